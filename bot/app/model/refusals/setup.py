"""Refusals about an event's rules and its entry list."""

from dataclasses import dataclass

from bot.app.model.events import Event, Participant, Person
from bot.app.model.refusals.access import Unclear
from core.refusals import Refusal


@dataclass(eq=False)
class TooManyEvents(Refusal):
    limit: int


@dataclass(eq=False)
class StrayWords(Refusal):
    words: str


@dataclass(eq=False)
class FixedAtTheStart(Refusal):
    option: str


@dataclass(eq=False)
class RoundsAlreadyOpened(Refusal):
    opened: int


@dataclass(eq=False)
class BadName(Refusal):
    limit: int


@dataclass(eq=False)
class BadRating(Refusal):
    text: str


@dataclass(eq=False)
class BadNumber(Refusal):
    text: str
    lowest: int
    highest: int


@dataclass(eq=False)
class EventFull(Refusal):
    limit: int


@dataclass(eq=False)
class NoLateEntry(Refusal):
    last_round: bool
    has_vacancy: bool = False


@dataclass(eq=False)
class NotEnoughEntrants(Refusal):
    event: Event
    count: int
    after_round: int = 0


@dataclass(eq=False)
class NotEntered(Refusal):
    event: Event


@dataclass(eq=False)
class NoSuchPlayer(Refusal):
    name: str
    candidates: tuple[Participant, ...] = ()
    are_guesses: bool = False
    are_namesakes: bool = False


@dataclass(eq=False)
class WhichPerson(Unclear):
    """The club knows several by a name that is to be entered."""

    name: str
    candidates: tuple[Person, ...]


@dataclass(eq=False)
class PlayedTogether(Refusal):
    first: Person
    second: Person
    event_name: str


@dataclass(eq=False)
class NobodyToMerge(Refusal):
    typed: str


@dataclass(eq=False)
class MayBePlaying(Refusal):
    """A member wants to join a running event in which a guest has their name."""

    member: Person
    guests: tuple[Person, ...]
    """All whom they may be, and those in the event first."""
    rating: int | None


class NobodyNamed(Refusal):
    """A deputy must be a member, named or replied to."""


@dataclass(eq=False)
class BadTimeControl(Refusal):
    text: str


class RoundsFixedByAcceleration(Refusal):
    """Past rounds' virtual points follow from the number of rounds."""


class MayNotSetLanguage(Refusal):
    """In a group, that is for an admin or the organiser of an open event."""


@dataclass(eq=False)
class UnknownLanguage(Refusal):
    typed: str


@dataclass(eq=False)
class UnreadablePlan(Refusal):
    words: str
