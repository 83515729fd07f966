"""Refusals about results, rounds and their files."""

from dataclasses import dataclass

from bot.app.model.events import Board, Event, RoundSummary
from bot.app.model.refusals.access import Unclear
from bot.app.model.refusals.setup import NotEnoughEntrants
from core.refusals import Refusal


@dataclass(eq=False)
class NoGame(Refusal):
    round_number: int


@dataclass(eq=False)
class NoSuchRound(Refusal):
    text: str
    opened: int


@dataclass(eq=False)
class NoSuchBoard(Refusal):
    board: int
    round_number: int
    boards: int
    first: int = 1


class BoardNeeded(Refusal):
    """A score came with no board, from somebody who isn't playing."""


@dataclass(eq=False)
class NotYourBoard(Refusal):
    board: Board


@dataclass(eq=False)
class RoundIsOver(Refusal):
    number: int
    past_stage: int | None = None


class DrawsAreOff(Refusal):
    pass


class OrganisersRuling(Refusal):
    """Only an organiser awards a forfeit or clears a result."""


class OrganisersSplitResults(Refusal):
    """Only an organiser gives 0-0, ½-0 or 0-½."""


@dataclass(eq=False)
class RoundStillOpen(Refusal):
    event: Event
    round: RoundSummary
    missing: tuple[int, ...]
    disputed: tuple[int, ...]


@dataclass(eq=False, kw_only=True)
class TooManyByes(NotEnoughEntrants):
    """Enough are in the event, but only `count` of them have no bye in the round to be paired."""

    byes: int


@dataclass(eq=False)
class FinishWouldDiscard(Refusal):
    event: Event
    round_number: int
    open_boards: int
    disputed_boards: int
    postponed_games: int
    only_third_is_open: bool = False


@dataclass(eq=False)
class FinishIsEarly(Refusal):
    """Rounds remain, or a cut is planned."""

    event: Event
    round: RoundSummary


class NothingToUndo(Refusal):
    pass


class RestsOnIt(Refusal):
    """Later changes depend on the one that is to be taken back."""


class CannotRedo(Refusal):
    pass


class ChangedMeanwhile(Refusal):
    pass


@dataclass(eq=False)
class UnknownExport(Refusal):
    word: str
    known: tuple[str, ...] = ("trf", "games", "png")


class NotPlaying(Refusal):
    pass


@dataclass(eq=False)
class NoResultsGiven(Refusal):
    round_number: int


@dataclass(eq=False)
class RoundNeeded(Unclear):
    """A result for an event that is over must name either the event or the round."""

    event: Event
    last_round: int


class OnlyForARoundRobin(Refusal):
    pass


@dataclass(eq=False)
class NothingToPostpone(Refusal):
    board: Board


class NotForYouToAgree(Refusal):
    pass


class NoGamesAmongThem(Refusal):
    pass


@dataclass(eq=False)
class WhichRound(Unclear):
    postponed_in: int


class StillPlaying(Refusal):
    pass
