"""A whole file: its stage, its point system, and what it says about itself."""

from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from datetime import date

from core.formats.trf.brackets import read_bracket
from core.formats.trf.byes import later_byes
from core.formats.trf.colours import apparent_colour, stated_colour
from core.formats.trf.constraints import read_keep_apart, read_team_mates, read_virtual_points
from core.formats.trf.deciders import read_deciders
from core.formats.trf.event import read_individual_event
from core.formats.trf.info import read_info
from core.formats.trf.players import Row, read_rows
from core.formats.trf.problems import (
    AdjustmentIgnored,
    Field,
    PlayerCountDiffers,
    RoundCountTooLow,
    TrfWarning,
)
from core.formats.trf.records import Records, numbering_teams, whole_number
from core.formats.trf.rounds import with_empty_slots, with_rests
from core.formats.trf.systems import US_CHESS, System, is_team_event, read_type, states_old_rules, system_of
from core.formats.trf.teams import read_team_event
from core.formats.trf.unread import Unread, find_unread
from core.model import Bye, EntrantId, Stage
from core.pairing import FORMATS
from core.pairing.berger import round_count
from core.scoring import Scoring
from core.tournament_info import NO_INFO, TournamentInfo

_ROUND_ROBINS = ("roundrobin", "double-roundrobin", "team-roundrobin")
_DUTCH_RULES_IN_FORCE = date(2026, 2, 1)


@dataclass(frozen=True, slots=True, kw_only=True)
class TrfFile:
    stage: Stage
    """Entrant ids are the file's pairing numbers. In a team event a player's id is their number plus 1000."""
    scoring: Scoring
    name: str | None
    started: date | None
    ended: date | None
    tiebreaks: tuple[str, ...]
    """As the file has them, whether we know them or not, without the score that comes first."""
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
    info: TournamentInfo = NO_INFO
    program: str | None = None
    """Record `182`."""
    later_byes: Mapping[int, tuple[Bye, ...]] = field(default_factory=dict)
    """By round. Those for the next round are the stage's `booked_byes`."""
    withdrawn: frozenset[EntrantId] = frozenset()
    """Only our own files say. The stage has them as any file would, with a zero bye for the next round."""
    unread: tuple[Unread, ...] = ()
    bracket: Stage | None = None
    """Of our own knockout, which `stage` has as plain rounds."""

    @property
    def stage_with_withdrawals(self) -> Stage:
        stage, gone = self.stage, self.withdrawn | self.stage.annulled
        entrants = tuple(replace(e, withdrawn=True) if e.id in gone else e for e in stage.entrants)
        booked = tuple(bye for bye in stage.booked_byes if bye.entrant not in gone)
        return replace(stage, entrants=entrants, booked_byes=booked)

    @property
    def follows_older_rules(self) -> bool:
        """By its own account or by its date, it was not paired by the Dutch rules of February 2026."""
        day = self.started or self.ended
        return states_old_rules(self.type_code) or (day is not None and day < _DUTCH_RULES_IN_FORCE)


def read_trf(data: bytes, *, as_format: str | None = None, encoding: str | None = None) -> TrfFile:
    """Raises `BadTrf`, and nothing else, whatever the bytes.

    `as_format` overrules the file's own type, but never turns a team event into an individual one.
    """
    records = Records(data, encoding)
    rows = _in_pairing_order(read_rows(records), records)
    wants_teams = as_format is not None and FORMATS[as_format].for_teams
    # Where no type says otherwise, asking for US Chess rules takes the teams for team-mates.
    wants_team_mates = as_format == US_CHESS and read_type(records) is None
    teams = wants_teams or (is_team_event(records) and not wants_team_mates)
    stage, scoring, colourless, warnings = (read_team_event if teams else read_individual_event)(
        records, rows
    )
    system = System(as_format, True) if as_format and teams == wants_teams else system_of(records, stage)
    rounds, numbers = stage.rounds, {entrant.id for entrant in stage.entrants}
    deciders = read_deciders(records, numbers)
    if system.format in _ROUND_ROBINS:
        rounds, scoring = with_rests(with_empty_slots(rounds, deciders.unopened), scoring)
    stated_rounds = _stated_rounds(records, len(rounds), warnings)
    planned = stated_rounds or max(len(rounds), _full_length(system.format, len(numbers)))
    stage = replace(stage, format=system.format, planned_rounds=planned, rounds=rounds)
    stage = replace(stage, initial_colour=stated_colour(records) or apparent_colour(stage, colourless))
    stage = replace(stage, playoff=deciders.playoff, lots=deciders.lots, annulled=deciders.annulled)
    if system.format == US_CHESS:
        stage = replace(stage, clubs=tuple(read_team_mates(records, rows)))
    if system.format == "double-roundrobin" and (read_type(records) or "").startswith("BERGER_"):
        stage = replace(stage, plain_cycles=True)
    info = read_info(records, warnings)
    warnings += _doubts(records, rows)
    file = TrfFile(
        stage=_with_constraints(stage, scoring, records),
        scoring=scoring,
        name=records.value("012"),
        started=info.started,
        ended=info.ended,
        tiebreaks=_tiebreaks(records, scoring),
        states_tiebreaks=records.last("212", "202") is not None,
        unrated=deciders.unrated,
        type_code=read_type(records),
        pairable=system.pairable,
        teams=teams,
        states_rounds=stated_rounds is not None,
        colourless=colourless,
        warnings=tuple(sorted(warnings, key=lambda warning: warning.line)),
        info=info,
        program=records.value("182"),
        later_byes=later_byes(records, rows, stage),
        withdrawn=deciders.withdrawn,
        unread=tuple(find_unread(records, rows, stage)),
    )
    return file if as_format else replace(file, bracket=read_bracket(records, file.stage_with_withdrawals))


def _in_pairing_order(rows: dict[int, Row], records: Records) -> dict[int, Row]:
    """`XXC rank` asks for the order of the lines instead of the numbers."""
    by_line = any("rank" in record.value.lower() for record in records.every("XXC"))
    return rows if by_line else {number: rows[number] for number in sorted(rows)}


def _stated_rounds(records: Records, played: int, warnings: list[TrfWarning]) -> int | None:
    record = records.last("142", "XXR")
    if record is None or whole_number(record.value) == 0:
        return None
    stated = record.number(record.value, Field.ROUND)
    if stated < played:
        warnings.append(RoundCountTooLow(record.line, stated, played))
    return max(stated, played)


def _full_length(format_: str, entrants: int) -> int:
    return round_count(entrants, double=format_ == "double-roundrobin") if format_ in _ROUND_ROBINS else 0


def _with_constraints(stage: Stage, scoring: Scoring, records: Records) -> Stage:
    baku = (read_type(records) or "").endswith("_BAKU")
    numbers = {entrant.id for entrant in stage.entrants}
    match_points = stage.teams is not None and not scoring.by_games
    with numbering_teams() if stage.teams else nullcontext():
        return replace(
            stage,
            accelerated=baku and not records.last("250", "XXA"),
            virtual_points=read_virtual_points(records, numbers, match_points=match_points),
            keep_apart=tuple(read_keep_apart(records, numbers)),
        )


def _tiebreaks(records: Records, scoring: Scoring) -> tuple[str, ...]:
    codes = (records.value("212") or records.value("202") or "").replace(",", " ").upper().split()
    primary = scoring.games and ("GPTS" if scoring.by_games else "MPTS")
    return tuple(code for place, code in enumerate(codes) if code != "PTS" and (place or code != primary))


def _doubts(records: Records, rows: Mapping[int, Row]) -> Iterator[TrfWarning]:
    record = records.last("062")
    if record and (stated := whole_number(record.value)) and stated != len(rows):
        yield PlayerCountDiffers(record.line, stated, len(rows))
    yield from (AdjustmentIgnored(record.line) for record in records.every("299"))
