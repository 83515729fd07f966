"""Telling others than the sender. Each screen is drawn in the voice of the chat that it goes to."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.app.model.chats import Chat, Place
from bot.app.model.dialogs import ANNOUNCEMENT
from bot.app.model.events import Event, Participant
from bot.app.model.outbox import Priority, Say
from bot.app.model.screens import Screen
from bot.app.unit_of_work import UnitOfWork
from bot.chat import contacts
from bot.wording.text import in_chat

Drawn = Callable[[], Screen]


def is_answered_in(work: UnitOfWork, place: Place) -> bool:
    """Whether everybody there reads the sender's own answer."""
    return work.actor.place == place and work.actor.reads_an_answer


async def tell(
    work: UnitOfWork,
    chat: Chat,
    screen: Drawn,
    place: Place | None = None,
    *,
    priority: Priority = Priority.NEWS,
    about: tuple[Event, int] | None = None,
) -> None:
    """If it is `about` an entry of an event's log, an undo of that takes the message back too."""
    dialog_id = about and await work.tx.dialogs.open(
        chat.id, None, ANNOUNCEMENT, str(about[1]), at=work.now, event_id=about[0].id
    )
    with in_chat(chat):
        message = Say(screen(), dialog_id=dialog_id or None)
    await work.tx.outbox.add(place or Place(chat.id), message, at=work.now, priority=priority)


async def tell_event(work: UnitOfWork, event: Event, screen: Drawn, *, entry_id: int = 0) -> None:
    work.tx.outbox.event_id = event.id
    chat = await work.tx.chats.get(event.place.chat_id)
    await tell(work, chat, screen, event.place, about=(event, entry_id) if entry_id else None)


async def tell_organisers(
    work: UnitOfWork, event: Event, screen: Drawn, in_the_group: Drawn | None = None, *, entry_id: int = 0
) -> None:
    """Privately, or failing that in the event's chat."""
    chats = await contacts.of_organisers(work, event)
    for chat in chats:
        await tell(work, chat, screen, about=(event, entry_id) if entry_id else None)
    if not chats:
        await tell_event(work, event, in_the_group or screen, entry_id=entry_id)


async def tell_players(
    work: UnitOfWork,
    event: Event,
    players: Sequence[Participant],
    screen: Callable[[Sequence[Participant]], Screen],
    *,
    priority: Priority = Priority.NEWS,
    entry_id: int = 0,
) -> list[Participant]:
    """One message for all whom a person answers for. Returns those who can't be told privately."""
    by_chat: dict[Chat | None, list[Participant]] = {}
    for player in players:
        by_chat.setdefault(await contacts.of_player(work, event, player), []).append(player)
    about = (event, entry_id) if entry_id else None
    for chat, theirs in by_chat.items():
        if chat:
            await tell(work, chat, partial(screen, theirs), priority=priority, about=about)
    return by_chat.get(None, [])
