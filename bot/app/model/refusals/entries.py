"""Refusals about entering, byes and keeping apart."""

from dataclasses import dataclass

from bot.app.model.events import Event, Participant
from bot.app.model.refusals.access import Unclear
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


@dataclass(eq=False)
class WhichGuest(Unclear):
    command: str
    names: tuple[str, ...]


@dataclass(eq=False)
class ByeInTheNewLastRound(Refusal):
    name: str
    number: int


@dataclass(eq=False)
class HasWithdrawn(Refusal):
    name: str


@dataclass(eq=False)
class NoPairingWithout(Refusal):
    name: str
