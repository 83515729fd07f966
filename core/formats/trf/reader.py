"""A whole file: its stage, its point system, and what it says about itself."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date

from core.formats.trf.byes import booked_byes, grant, read_requests
from core.formats.trf.colours import apparent_colour, stated_colour
from core.formats.trf.constraints import read_keep_apart, read_virtual_points
from core.formats.trf.dates import read_date
from core.formats.trf.deciders import read_deciders
from core.formats.trf.players import Row, read_rows
from core.formats.trf.points import odd_scoring, read_scoring, wrong_totals
from core.formats.trf.problems import (
    AdjustmentIgnored,
    ByeContradicted,
    Field,
    PlayerCountDiffers,
    RoundCountTooLow,
    TrfWarning,
)
from core.formats.trf.records import Records, whole_number
from core.formats.trf.rounds import (
    colourless_forfeits,
    read_rounds,
    rounds_paired,
    with_empty_slots,
    with_rests,
)
from core.formats.trf.systems import PROGRAM, System, read_system, read_type, states_old_rules
from core.model import Entrant, EntrantId, Stage
from core.pairing.berger import round_count
from core.scoring import Scoring

_ROUND_ROBINS = ("roundrobin", "double-roundrobin")
_DUTCH_RULES_IN_FORCE = date(2026, 2, 1)


@dataclass(frozen=True, slots=True, kw_only=True)
class TrfFile:
    stage: Stage
    """Entrant ids are the file's pairing numbers. Of a team event, it holds the players and their games."""
    scoring: Scoring
    name: str | None
    started: date | None
    ended: date | None
    tiebreaks: tuple[str, ...]
    """As the file has them, whether we know them or not, without `PTS`."""
    states_tiebreaks: bool
    """If it does and has none, equal points share a place."""
    unrated: int | None
    """The rating that unrated players count with in tie-breaks."""
    type_code: str | None
    """Record `192`."""
    pairable: bool
    """Whether `stage.format` is the event's own system, and not just the nearest that we have."""
    teams: bool
    states_rounds: bool
    """If not, `stage.planned_rounds` is the rounds present, or a round robin's full length."""
    colourless: frozenset[tuple[int, EntrantId]]
    """Round and player, for both sides of each forfeit that was recorded without colours."""
    warnings: tuple[TrfWarning, ...]

    @property
    def follows_older_rules(self) -> bool:
        """By its own account or by its date, it was not paired by the Dutch rules of February 2026."""
        day = self.started or self.ended
        return states_old_rules(self.type_code) or (day is not None and day < _DUTCH_RULES_IN_FORCE)


def read_trf(data: bytes, *, as_format: str | None = None) -> TrfFile:
    """Raises `BadTrf`, and nothing else, whatever the bytes. `as_format` overrules the file's own type."""
    records = Records(data)
    rows = _in_pairing_order(read_rows(records), records)
    system = read_system(records, rows)
    if as_format and not system.teams:
        system = System(as_format, pairable=True)
    played = rounds_paired(rows)
    # In a team event, the numbers in bye, acceleration and ban records are the teams'.
    warnings: list[TrfWarning] = [] if system.teams else [*_grant_byes(records, rows, played)]
    scoring = read_scoring(records)
    rounds = read_rounds(rows, played, scoring)
    deciders = read_deciders(records, rows)
    if system.format in _ROUND_ROBINS:
        rounds, scoring = with_rests(with_empty_slots(rounds, deciders.unopened), scoring)
    colourless = frozenset(colourless_forfeits(rounds, rows))
    stated_rounds = _stated_rounds(records, played, warnings)
    stage = Stage(
        system.format,
        _entrants(records, rows),
        stated_rounds or max(played, _full_length(system.format, len(rows))),
        rounds,
        booked_byes=booked_byes(rows, played),
    )
    stage = replace(stage, initial_colour=stated_colour(records) or apparent_colour(stage, colourless))
    stage = replace(stage, playoff=deciders.playoff, lots=deciders.lots, annulled=deciders.annulled)
    started, ended = read_date(records.last("042"), warnings), read_date(records.last("052"), warnings)
    warnings += _doubts(records, rows, scoring, played)
    return TrfFile(
        stage=stage if system.teams else _with_constraints(stage, records, rows),
        scoring=scoring,
        name=records.value("012"),
        started=started,
        ended=ended,
        tiebreaks=_tiebreaks(records),
        states_tiebreaks=records.last("212", "202") is not None,
        unrated=deciders.unrated,
        type_code=read_type(records),
        pairable=system.pairable,
        teams=system.teams,
        states_rounds=stated_rounds is not None,
        colourless=colourless,
        warnings=tuple(sorted(warnings, key=lambda warning: warning.line)),
    )


def _in_pairing_order(rows: dict[int, Row], records: Records) -> dict[int, Row]:
    """`XXC rank` asks for the order of the lines instead of the numbers."""
    by_line = any("rank" in record.value.lower() for record in records.every("XXC"))
    return rows if by_line else {number: rows[number] for number in sorted(rows)}


def _grant_byes(records: Records, rows: dict[int, Row], played: int) -> Iterator[ByeContradicted]:
    """Writes the byes into `rows`, up to the next round's, and yields those that a row contradicts."""
    for request in read_requests(records, rows, played + 1):
        if request.round_number <= played + 1:
            granted = grant(request, rows[request.number])
            if isinstance(granted, ByeContradicted):
                yield granted
            else:
                rows[request.number] = granted


def _stated_rounds(records: Records, played: int, warnings: list[TrfWarning]) -> int | None:
    record = records.last("142", "XXR")
    if record is None or whole_number(record.value) == 0:
        return None
    stated = record.number(record.value, Field.ROUND)
    if stated < played:
        warnings.append(RoundCountTooLow(record.line, stated, played))
    return max(stated, played)


def _full_length(format_: str, players: int) -> int:
    return round_count(players, double=format_ != "roundrobin") if format_ in _ROUND_ROBINS else 0


def _entrants(records: Records, rows: Mapping[int, Row]) -> tuple[Entrant, ...]:
    """Our own files keep in a comment each name that had to be cut or respelled."""
    entrants = {number: row.entrant for number, row in rows.items()}
    for comment in records.every("###") if records.value("182") == PROGRAM else ():
        digits, _, name = comment.value.partition(" ")
        if name and (number := whole_number(digits)) in entrants:
            entrants[number] = replace(entrants[number], name=name)
    return tuple(entrants.values())


def _with_constraints(stage: Stage, records: Records, rows: Mapping[int, Row]) -> Stage:
    baku = (read_type(records) or "").endswith("_BAKU")
    return replace(
        stage,
        accelerated=baku and not records.last("250", "XXA"),
        virtual_points=read_virtual_points(records, rows),
        keep_apart=tuple(read_keep_apart(records, rows)),
    )


def _tiebreaks(records: Records) -> tuple[str, ...]:
    codes = (records.value("212") or records.value("202") or "").replace(",", " ").upper().split()
    return tuple(code for code in codes if code != "PTS")


def _doubts(records: Records, rows: Mapping[int, Row], scoring: Scoring, played: int) -> Iterator[TrfWarning]:
    record = records.last("062")
    if record and (stated := whole_number(record.value)) and stated != len(rows):
        yield PlayerCountDiffers(record.line, stated, len(rows))
    yield from odd_scoring(records, scoring)
    yield from (AdjustmentIgnored(record.line) for record in records.every("299"))
    yield from wrong_totals(rows, scoring, played)
