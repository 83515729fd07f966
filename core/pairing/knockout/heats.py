"""The rules of one slot: who sits in it, who has White, and who comes out of it."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from core.board_results import decider
from core.model import Entrant, EntrantId, Game, Match, Outcome, TeamPlay
from core.pairing.knockout.layout import Slot
from core.pairing.round_robin import forfeit_between
from core.scoring import Scoring
from core.teams import with_boards


class Vacancy(Enum):
    UNDECIDED = auto()
    NOBODY = auto()
    """Both missed the match before, or the reset isn't needed."""


Seat = EntrantId | Vacancy
Seats = tuple[Seat, Seat]

_FIRST_WINS = (Outcome.FIRST_WON, Outcome.FIRST_BY_FORFEIT)
_SECOND_WINS = (Outcome.SECOND_WON, Outcome.SECOND_BY_FORFEIT)


class Heat(NamedTuple):
    """One slot as things stand. Somebody who faces nobody is its winner, without a match."""

    slot: Slot
    seats: Seats
    """The upper line and the lower. The match's `first` may be either."""
    match: Match | None
    winner: Seat
    loser: Seat


def exits_without_a_match(seats: Seats) -> Seats:
    """The winner and the loser, where a seat is vacant."""
    upper, lower = seats
    if Vacancy.UNDECIDED in seats:
        return Vacancy.UNDECIDED, Vacancy.UNDECIDED
    return lower if upper is Vacancy.NOBODY else upper, Vacancy.NOBODY


def exits_of(match: Match) -> Seats:
    """The winner and the loser."""
    outcome = match.final_outcome
    if outcome in _FIRST_WINS:
        return match.first, match.second
    if outcome in _SECOND_WINS:
        return match.second, match.first
    neither = Vacancy.NOBODY if outcome is Outcome.DOUBLE_FORFEIT else Vacancy.UNDECIDED
    return neither, neither


def seats_of_the_reset(seats: Seats, unbeaten: Seat) -> Seats:
    """It is played only if the grand final's loser came to it unbeaten."""
    loser, _winner = seats
    is_needless = loser is not Vacancy.UNDECIDED and (loser is Vacancy.NOBODY or loser != unbeaten)
    return (Vacancy.NOBODY, Vacancy.NOBODY) if is_needless else seats


def is_between(match: Match, seats: Seats) -> bool:
    return (match.first, match.second) in (seats, seats[::-1])


def counts_for_colours(match: Match) -> bool:
    outcome = match.final_outcome
    return outcome is None or outcome.played


def new_match(
    slot: Slot, upper: Entrant, lower: Entrant, upper_whites_ahead: int, teams: TeamPlay | None
) -> Match:
    """White goes to whoever has had it less, and otherwise to the upper line. A leaver forfeits."""
    first, second = (lower, upper) if upper_whites_ahead > 0 else (upper, lower)
    match = Match(slot.board, first.id, second.id, (Game(forfeit_between(first, second)),), slot.round)
    return with_boards(match, first, second, teams.boards) if teams else match


def decided(match: Match, teams: TeamPlay | None, seed_of: Callable[[EntrantId], int]) -> tuple[Match, bool]:
    """FIDE C.07, 12: a level team match goes by board count, top boards and bottom board elimination.

    Also says whether only a decider can settle it.
    """
    if teams is None:
        return match, False
    bare = replace(match, decider=None)
    if match.outcome is not Outcome.DRAW:
        return bare, False
    if by_boards := decider(bare, Scoring()):
        winner = by_boards.leader
    elif match.decider is None and teams.seed_decides:
        winner = min(match.first, match.second, key=seed_of)
    else:
        return match, True
    return replace(bare, decider=Outcome.FIRST_WON if winner == match.first else Outcome.SECOND_WON), False
