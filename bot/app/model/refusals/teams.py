"""Refusals about teams."""

from dataclasses import dataclass

from bot.app.model.events import Board, Event, Participant
from bot.app.model.refusals.access import Unclear
from core.model import Outcome
from core.refusals import Refusal


@dataclass(eq=False)
class WithoutATeam(Refusal):
    """They would be left out of the start."""

    event: Event
    players: tuple[Participant, ...]


class NoTeamsHere(Refusal):
    pass


@dataclass(eq=False)
class NotInATeam(Refusal):
    name: str


@dataclass(eq=False)
class NotTheCaptain(Refusal):
    team: str


@dataclass(eq=False)
class TeamIsFull(Refusal):
    team: str


@dataclass(eq=False)
class TeamIsFixed(Refusal):
    """After the start, nobody changes teams."""

    name: str


@dataclass(eq=False)
class TooFewForTeams(Refusal):
    players: int
    boards: int


@dataclass(eq=False)
class EmptyChair(Refusal):
    board: int


@dataclass(eq=False)
class NoMatchAhead(Refusal):
    team: str


@dataclass(eq=False)
class NoMatchNow(Refusal):
    team: str


@dataclass(eq=False)
class ByesAreForTeams(Refusal):
    name: str


@dataclass(eq=False)
class BoardsNeeded(Unclear):
    """Teams were listed for a knockout that is so far one of single players."""

    boards: int


@dataclass(eq=False)
class ForfeitWouldOverwrite(Refusal):
    event: Event
    match: Board
    outcome: Outcome
    games: int


class CategoriesAreForTeams(Refusal):
    pass
