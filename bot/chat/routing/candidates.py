"""The events that a command could mean. `bot.chat.routing.which_event` chooses among them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from bot.app.access import is_named_organiser
from bot.app.model.chats import Chat
from bot.app.model.events import IN_PLAY_FOR, OPEN, OVER, Event, State
from bot.app.model.refusals import NoEvent
from bot.app.queries.finding import events_seen, past_events_called, plays_in
from bot.app.unit_of_work import UnitOfWork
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
    return events


def in_play(events: Sequence[Event], now: float) -> list[Event]:
    """Those that are open or only just over."""
    return [event for event in events if event.state in OPEN or now - event.changed_at < IN_PLAY_FOR]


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
        if named := [
            event for event in events if name in (_bare(event.name), _bare(without_number(event.name)))
        ]:
            return Naming(named, *naming)
    return None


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
    for event in sorted((e for e in events if e.state is State.SIGNUP), key=lambda e: -e.id):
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
