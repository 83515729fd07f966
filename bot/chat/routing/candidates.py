"""The events that a command could mean. `bot.chat.routing.which_event` chooses among them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from bot.app.access import is_named_organiser
from bot.app.model.chats import Chat
from bot.app.model.events import IN_PLAY_FOR, OPEN, OVER, Event, State
from bot.app.model.refusals import NoEvent
from bot.app.queries import sections
from bot.app.queries.finding import events_seen, past_events_called, plays_in
from bot.app.unit_of_work import UnitOfWork
from bot.chat.feature import Sections
from core.names import clean_name, without_accents, without_number

_MOST_CONSIDERED = 60
_JUST_CREATED = 10 * 60
_WORD = re.compile(r"\S+")
_QUOTES = '"“”«»'
_AFTER_A_NAME = ",:" + _QUOTES
_LONGEST_NAME = 32  # words
_MONTHS_AND_NAMES = ("jan", "mar", "april", "may", "june", "august", "abril", "julio", "domingo", "август")


@dataclass(frozen=True, slots=True)
class Naming:
    """The events that a command's first words name."""

    events: Sequence[Event]
    rest: str
    is_a_heading: bool
    """A colon follows the name, as it does a team's or a category's."""


async def recent(work: UnitOfWork, chat: Chat, words: str = "") -> list[Event]:
    """The open ones first, then the last changed, and then an older one that the words name. Never none."""
    events = await events_seen(work, chat, OPEN + OVER, limit=_MOST_CONSIDERED)
    if not events:
        raise NoEvent
    if len(events) == _MOST_CONSIDERED and (names := {name for _naming, name in _beginnings(words)}):
        names -= {_bare(event.name) for event in events}
        events += await past_events_called(work, chat, lambda name: _bare(name) in names)
    for whole in [event for event in events if event.rules.sections]:
        events += await sections.of(work, whole, State.PLANNED)
    return events


async def with_sections_as(work: UnitOfWork, events: Sequence[Event], how: Sections) -> list[Event]:
    meant: dict[int, list[Event]] = {}
    for event in events:
        if how is Sections.EACH and event.rules.sections:
            meant[event.id] = await sections.of(work, event, State.PLANNED) or [event]
        elif how in (Sections.WHOLE, Sections.ONLY_THE_WHOLE) and event.section:
            meant[event.whole_id] = [await sections.whole_of(work, event)]
        elif how is Sections.ALL_ALIKE and event.section:
            meant[event.whole_id] = (await sections.of(work, event, *OPEN))[:1] or [event]
        else:
            meant[event.id] = [event]
    return [event for each in meant.values() for event in each]


def likeliest(events: Sequence[Event], now: float) -> list[Event]:
    """Of several with one name, as weekly events and their sections have."""
    ids = {event.id for event in events}
    planned = [event for event in events if event.state is State.PLANNED and event.parent_id not in ids]
    latest = [event for event in events if event.whole_id == events[0].whole_id]
    return [*in_play(events, now), *planned] or latest


def in_play(events: Sequence[Event], now: float) -> list[Event]:
    """Those that are open or only just over."""
    return [
        event
        for event in events
        if event.state in OPEN or (event.state in OVER and now - event.changed_at < IN_PLAY_FOR)
    ]


async def replied_to(
    work: UnitOfWork, chat: Chat, message_id: int | None, on_its_buttons: int
) -> Event | None:
    """What one of our messages is about. For one from before that was recorded, its buttons say."""
    if message_id is None:
        return None
    live = await work.tx.live.behind(chat.id, message_id)
    event_id = live.event_id if live else await work.tx.traffic.event_behind(chat.id, message_id)
    return await work.tx.events.find(event_id or on_its_buttons)


def named_first(events: Sequence[Event], words: str) -> Naming | None:
    """By the longest whole name that the words begin with. "Blitz" is also the name of "Blitz (2)"."""
    for naming, name in _beginnings(words):
        if named := [event for event in events if name in _names_of(event)]:
            return Naming(named, *naming)
    return None


def _names_of(event: Event) -> list[str]:
    """A section also answers to its own name and, once it has its entrants, to that of the whole event."""
    names = [event.name, without_number(event.name)]
    if event.section:
        names += [
            event.section,
            re.sub(r"(?i)^under[ -]?", "U", event.section),
            f"{event.whole_name} {event.section}",
        ]
        names += [] if event.state is State.PLANNED else [event.whole_name, without_number(event.whole_name)]
    return list(map(_bare, names))


def partly_named_first(events: Sequence[Event], words: str) -> Naming | None:
    """By some of a name's words, as "blitz" is of "Friday blitz"."""
    for naming, name in _beginnings(words):
        if named := [event for event in events if f" {name} " in f" {_bare(event.name)} "]:
            return Naming(named, *naming)
    return None


def _beginnings(words: str) -> list[tuple[tuple[str, bool], str]]:
    """The longest first. One without a letter is a board or a round, whatever an event may be called."""
    ends = [word.end() for word in _WORD.finditer(words.partition("\n")[0])][:_LONGEST_NAME]
    found = [((words[end:].strip(), words[end - 1] == ":"), _bare(words[:end])) for end in reversed(ends)]
    return [each for each in found if any(map(str.isalpha, each[1]))]


@lru_cache(maxsize=4096)
def _bare(name: str) -> str:
    return without_accents(clean_name(name)).lstrip(_QUOTES).rstrip(_AFTER_A_NAME)


async def may_be_a_persons(work: UnitOfWork, naming: Naming, words: str) -> bool:
    """Whether an event's name in front of a list may be the start of a person's, as in "May Chen"."""
    name = words[: len(words) - len(naming.rest)].rstrip(" ")
    if not (name.isalpha() and naming.rest[:1].isalpha()):
        return False
    known = await work.tx.people.folded_names(naming.events[0].place.chat_id, like=[name])
    return name.casefold() in _MONTHS_AND_NAMES or any(
        each.split()[:1] == [name.casefold()] for _id, each in known
    )


async def just_created(work: UnitOfWork, events: Sequence[Event]) -> Event | None:
    """The sender's newest sign-up, while they are likely to be still setting it up."""
    for event in sorted(
        (e for e in events if e.state is State.SIGNUP and not e.section), key=lambda e: -e.id
    ):
        by, at = await work.tx.log.creation(event.id)
        if work.now - at < _JUST_CREATED and by == work.actor.id and await is_named_organiser(work, event):
            return event
    return None


async def own_first(work: UnitOfWork, events: Sequence[Event]) -> list[Event]:
    """The sender's own before the others; of either, those that are running, and then the last changed."""
    order = {}
    for event in events:
        plays = await plays_in(work, event)
        is_own = plays or await is_named_organiser(work, event)
        order[event.id] = not is_own, event.state is not State.RUNNING, not plays, -event.changed_at
    return sorted(events, key=lambda event: order[event.id])
