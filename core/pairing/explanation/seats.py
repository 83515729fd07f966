"""Reading rounds from one entrant's side."""

from collections.abc import Iterator
from dataclasses import dataclass

from core.kinds import RoundKind
from core.model import Colour, EntrantId, Match, Round, Stage


@dataclass(frozen=True, slots=True)
class AtBoard:
    board: int
    opponent: EntrantId
    colour: Colour | None
    """None in a format without colours."""


Seat = AtBoard | RoundKind
"""A game, or the kind of round without one."""


def seat_in(round_: Round, entrant: EntrantId, *, colours: bool) -> Seat:
    for match in round_.matches:
        if entrant == match.first:
            return AtBoard(match.board, match.second, Colour.WHITE if colours else None)
        if entrant == match.second:
            return AtBoard(match.board, match.first, Colour.BLACK if colours else None)
    return next((bye.kind for bye in round_.byes if bye.entrant == entrant), RoundKind.NOT_ENTERED)


def opponents_in(round_: Round) -> dict[EntrantId, EntrantId]:
    return {m.first: m.second for m in round_.matches} | {m.second: m.first for m in round_.matches}


def matches_of(stage: Stage, entrant: EntrantId) -> Iterator[tuple[int, Match]]:
    """Each with the number of its round."""
    for round_ in stage.rounds:
        yield from ((round_.number, m) for m in round_.matches if entrant in (m.first, m.second))


def rounds_met(stage: Stage, one: EntrantId, other: EntrantId) -> tuple[int, ...]:
    """FIDE C.04.2, 3.5: a forfeit is no meeting."""
    return tuple(
        number
        for number, match in matches_of(stage, one)
        if other in (match.first, match.second) and match.is_meeting
    )
