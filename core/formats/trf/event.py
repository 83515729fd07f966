"""The part of a file that players' events and teams' events have each their own way of stating."""

from collections.abc import Iterator
from typing import NamedTuple

from core.formats.trf.byes import booked_byes, grant, read_requests
from core.formats.trf.players import Row
from core.formats.trf.points import odd_scoring, read_scoring, wrong_totals
from core.formats.trf.problems import ByeContradicted, TrfWarning
from core.formats.trf.records import Records
from core.formats.trf.rounds import colourless_forfeits, read_rounds, rounds_paired
from core.formats.trf.systems import as_we_had_them
from core.model import EntrantId, Stage
from core.scoring import Scoring


class Event(NamedTuple):
    stage: Stage
    """With its entrants, its rounds and its byes, but taken for a Swiss that has ended."""
    scoring: Scoring
    colourless: frozenset[tuple[int, EntrantId]]
    warnings: list[TrfWarning]


def read_individual_event(records: Records, rows: dict[int, Row]) -> Event:
    played = rounds_paired(records, rows)
    warnings: list[TrfWarning] = [*_grant_byes(records, rows, played)]
    scoring = read_scoring(records)
    rounds = read_rounds(rows, played, scoring)
    entrants = tuple(as_we_had_them(records, (row.entrant for row in rows.values())))
    stage = Stage("swiss", entrants, played, rounds, booked_byes=booked_byes(rows, played))
    warnings += (*odd_scoring(records, scoring), *wrong_totals(rows, scoring, played))
    return Event(stage, scoring, frozenset(colourless_forfeits(rounds, rows)), warnings)


def _grant_byes(records: Records, rows: dict[int, Row], played: int) -> Iterator[ByeContradicted]:
    """Writes the byes into `rows`, up to the next round's, and yields those that a row contradicts."""
    for request in read_requests(records, rows, played + 1):
        if request.round_number <= played + 1:
            granted = grant(request, rows[request.number])
            if isinstance(granted, ByeContradicted):
                yield granted
            else:
                rows[request.number] = granted
