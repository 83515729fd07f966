"""Refusals about byes and keeping apart, the organisers, and changes to a pairing."""

from dataclasses import dataclass

from bot.app.model.events import Board, Event, Participant
from bot.app.model.refusals.access import Unclear
from core.pairing.editing import Breach
from core.refusals import Refusal


@dataclass(eq=False)
class CapReached(Refusal):
    cap: int


@dataclass(eq=False)
class NotCheckedIn(Refusal):
    event: Event
    players: tuple[Participant, ...]


@dataclass(eq=False)
class TooManyBrought(Refusal):
    limit: int


class ClaimGone(Refusal):
    """The link was used, or its guest is no longer one."""


@dataclass(eq=False)
class AlreadyPlaying(Refusal):
    name: str


class FullByeIsAGift(Refusal):
    """Only an organiser gives one."""


@dataclass(eq=False)
class BadByeRequest(Refusal):
    text: str


class AllMeetInARoundRobin(Refusal):
    pass


class TooFewToKeepApart(Refusal):
    pass


class OnlyForARoundRobin(Refusal):
    pass


class LastOrganiser(Refusal):
    pass


@dataclass(eq=False)
class NotTheChief(Refusal):
    name: str


class OrganisersEnterResults(Refusal):
    pass


class PairingChanged(Refusal):
    pass


@dataclass(eq=False)
class BreaksRules(Refusal):
    breaches: tuple[Breach, ...]


@dataclass(eq=False)
class RoundHasResults(Refusal):
    number: int


class NoSuchRescue(Refusal):
    pass


@dataclass(eq=False)
class NothingToPostpone(Refusal):
    board: Board


class NotForYouToAgree(Refusal):
    pass


class NoGamesAmongThem(Refusal):
    pass


class TwoPlayersNeeded(Refusal):
    pass


@dataclass(eq=False)
class WhichRound(Unclear):
    postponed_in: int


@dataclass(eq=False)
class WhichGuest(Unclear):
    command: str
    names: tuple[str, ...]


@dataclass(eq=False)
class ByeInTheNewLastRound(Refusal):
    name: str
    number: int


class StillPlaying(Refusal):
    pass


@dataclass(eq=False)
class HasWithdrawn(Refusal):
    name: str


@dataclass(eq=False)
class NoPairingWithout(Refusal):
    name: str
