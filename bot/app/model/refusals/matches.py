"""Refusals about match scores, brackets and the cut."""

from dataclasses import dataclass

from bot.app.model.events import Board, Event
from bot.app.model.refusals.access import Unclear
from core.model import MatchResult
from core.refusals import Refusal
from core.standings import Row


@dataclass(eq=False)
class WouldVoid(Unclear):
    """The result can only be entered once an organiser has seen what goes with it."""

    event: Event
    board: Board
    result: MatchResult | None
    voided: tuple[Board, ...]
    is_one_of_several: bool = False


@dataclass(eq=False)
class MatchNotOpen(Refusal):
    board: int


@dataclass(eq=False)
class JustEntered(Unclear):
    """A typed result may repeat what somebody else entered a moment ago, on `board`."""

    board: Board
    next_board: int


class BracketIsFixed(Refusal):
    pass


class PlacesGoByExit(Refusal):
    pass


@dataclass(eq=False)
class TooBigToPicture(Refusal):
    limit: int


class NoBracket(Refusal):
    pass


@dataclass(eq=False)
class FieldIsClosed(Refusal):
    is_cut: bool


@dataclass(eq=False)
class NoSuchStage(Refusal):
    number: int


class NoCutHere(Refusal):
    """The event is a bracket, or has had its cut."""


@dataclass(eq=False)
class FixedAtTheCut(Refusal):
    option: str


@dataclass(eq=False)
class CutMustWait(Refusal):
    event: Event


@dataclass(eq=False)
class TieOnTheCutLine(Refusal):
    event: Event
    ties: tuple[tuple[Row, ...], ...]


@dataclass(eq=False)
class CutTooLarge(Refusal):
    cut: int
    entrants: int


@dataclass(eq=False)
class WhoWon(Unclear):
    """The player who is named second has typed a score, perhaps with their own number first."""

    event: Event
    board: Board
    readings: tuple[MatchResult, MatchResult]
    is_open: bool


@dataclass(eq=False)
class ScoreNeeded(Unclear):
    board: Board


@dataclass(eq=False)
class NotOpponents(Refusal):
    first: str
    second: str
