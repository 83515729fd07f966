"""What a feature tells the router: its commands, its buttons, and the answers to its questions."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Concatenate, Generic, NamedTuple, ParamSpec

from bot.app.model.dialogs import Question
from bot.app.model.events import OPEN, Event, State
from bot.app.unit_of_work import UnitOfWork
from bot.chat import features
from bot.chat.request import EventHandler, Handler, Request
from bot.chat.ui.callbacks import Payload
from bot.chat.ui.help_entries import Entry, HelpTopic
from core.refusals import Refusal

Fields = ParamSpec("Fields")
AnswerHandler = Callable[[Request, Event, str, str], Awaitable[None]]
"""It gets the subject that the question was asked with, and then the text of the answer."""
ClubAnswerHandler = Callable[[Request, str, str], Awaitable[None]]


def _never(_: object) -> bool:
    return False


def always(_: object) -> bool:
    return True


def when_alone(words: str) -> bool:
    return not words


class Sections(Enum):
    """What a command means in an event that has sections, unless it names one."""

    AS_EVENTS = auto()
    """The common list until the start, and after it any of them, as if they were separate events."""
    EACH = auto()
    """Any of them, also before the start."""
    WHOLE = auto()
    ONLY_THE_WHOLE = auto()
    """A section's name is one of its own words."""
    ALL_ALIKE = auto()
    """What it changes they have in common, so the first will do."""


@dataclass(frozen=True, slots=True)
class EventCommand:
    handler: EventHandler
    looks: Callable[[str], bool] = _never
    """Whether, with these words, it only looks."""
    takes_words: bool = True
    """Other than an event's name."""
    takes_any_words: bool = False
    """So that they succeed is no sign that they were meant for it."""
    has_headings: Callable[[Event], bool] = _never
    """Whether, in that event, its words may begin with a name of their own and a colon."""
    states: Collection[State] = (*OPEN, State.FINISHED)
    """Those of the events that it may mean without their name."""
    sets_up: bool = False
    """It goes to the sign-up that its sender has just created."""
    means_now: bool = False
    """After an outage it is not even considered."""
    keeps: bool = False
    """It is still obeyed after an outage, since it overwrites nothing."""
    is_quiet: bool = False
    """It answers privately where it can."""
    sections: Sections = Sections.AS_EVENTS
    may_be_for_all: bool = False
    """Where the bot asks which section is meant, all of them are an answer."""
    narrow: Callable[[UnitOfWork, list[Event]], Awaitable[list[Event]]] | None = None
    ask: Callable[[Request, Sequence[Event]], Awaitable[None]] | None = None
    """Its own way to ask which event is meant."""
    for_the_club: Sequence[Callable[[Request], Awaitable[bool]]] = ()
    """Each answers, and says so, if the words are about the club and not about an event."""


look = partial(EventCommand, looks=always)
bare_look = partial(look, takes_words=False)
step = partial(EventCommand, takes_words=False, means_now=True)


class ButtonRoute(NamedTuple):
    kind: Callable[..., Payload]
    handler: Callable[..., Awaitable[None]]
    needs_an_event: bool


@dataclass(frozen=True, slots=True)
class On(Generic[Fields]):
    """A button's handler takes its payload's fields, by the same names, and mypy holds it to that."""

    kind: Callable[Fields, Payload]

    def call(self, handler: Callable[Concatenate[Request, Event, Fields], Awaitable[None]]) -> ButtonRoute:
        return ButtonRoute(self.kind, handler, needs_an_event=True)

    def call_without_event(
        self, handler: Callable[Concatenate[Request, Fields], Awaitable[None]]
    ) -> ButtonRoute:
        return ButtonRoute(self.kind, handler, needs_an_event=False)


@dataclass(frozen=True, slots=True)
class Feature:
    """Each folder of `features` has one, as `FEATURE` in its `routes`."""

    commands: Mapping[str, Handler] = field(default_factory=dict)
    event_commands: Mapping[str, EventCommand] = field(default_factory=dict)
    buttons: Sequence[ButtonRoute] = ()
    answers: Mapping[Question, AnswerHandler] = field(default_factory=dict)
    club_answers: Mapping[Question, ClubAnswerHandler] = field(default_factory=dict)
    """To questions about no event, whose names begin with "of-club"."""
    asks_again_after: tuple[type[Refusal], ...] = ()
    """The refusals of an answer that are worth another try."""
    help: Sequence[Entry] = ()


@cache
def all_features() -> list[Feature]:
    """A new folder is found without being listed."""
    folders = sorted(file.parent.name for file in Path(features.__file__).parent.glob("*/routes.py"))
    return [import_module(f"{features.__name__}.{name}.routes").FEATURE for name in folders]


@cache
def help_entries() -> list[Entry]:
    entries = [entry for feature in all_features() for entry in feature.help]
    return sorted(entries, key=lambda entry: (list(HelpTopic).index(entry.topic), entry.menu))
