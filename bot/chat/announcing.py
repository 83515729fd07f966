"""Telling others than the sender. Each screen is drawn in the voice of the chat that it goes to."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.app.model.chats import Chat, Place
from bot.app.model.dialogs import ANNOUNCEMENT
from bot.app.model.events import Event, Participant
from bot.app.model.outbox import Priority, RemoveButtons, Say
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
    offer: str = "",
) -> None:
    """If it is `about` an entry of an event's log, an undo of that takes the message back too.

    `offer` has a word for each thing that its buttons offer, for `end_offer`.
    """
    with in_chat(chat):
        drawn = screen()
    dialog_id = None
    if about and (about[1] or offer):
        subject = f"{about[1]} {offer}" if offer and drawn.keyboard else str(about[1])
        dialog_id = await work.tx.dialogs.open(
            chat.id, None, ANNOUNCEMENT, subject, at=work.now, event_id=about[0].id
        )
    message = Say(drawn, dialog_id=dialog_id)
    await work.tx.outbox.add(place or Place(chat.id), message, at=work.now, priority=priority)


async def end_offer(work: UnitOfWork, event: Event, offer: str, *, entry_id: int = 0) -> None:
    """It has been taken up, or is too late. A message loses its buttons with the last of its offers.

    A `*` in `offer` stands for anything.
    """
    for _dialog_id, chat_id, message_id in await work.tx.dialogs.end_offers(event.id, offer, entry_id):
        if message_id:
            await work.tx.outbox.add(Place(chat_id), RemoveButtons(message_id), at=work.now)


async def tell_event(
    work: UnitOfWork, event: Event, screen: Drawn, *, entry_id: int = 0, offer: str = ""
) -> None:
    work.tx.outbox.event_id = event.id
    chat = await work.tx.chats.get(event.place.chat_id)
    await tell(work, chat, screen, event.place, about=(event, entry_id), offer=offer)


async def tell_organisers(
    work: UnitOfWork,
    event: Event,
    screen: Drawn,
    in_the_group: Drawn | None = None,
    *,
    entry_id: int = 0,
    offer: str = "",
) -> None:
    """Privately, or failing that in the event's chat."""
    chats = await contacts.of_organisers(work, event)
    for chat in chats:
        await tell(work, chat, screen, about=(event, entry_id), offer=offer)
    if not chats:
        await tell_event(work, event, in_the_group or screen, entry_id=entry_id, offer=offer)


async def tell_players(
    work: UnitOfWork,
    event: Event,
    players: Sequence[Participant],
    screen: Callable[[Sequence[Participant]], Screen],
    *,
    priority: Priority = Priority.NEWS,
    entry_id: int = 0,
    offer: Callable[[Sequence[Participant]], str] = lambda _theirs: "",
) -> list[Participant]:
    """One message for all whom a person answers for. Returns those who can't be told privately."""
    by_chat: dict[Chat | None, list[Participant]] = {}
    for player in players:
        by_chat.setdefault(await contacts.of_player(work, event, player), []).append(player)
    for chat, theirs in by_chat.items():
        if chat:
            await tell(
                work,
                chat,
                partial(screen, theirs),
                priority=priority,
                about=(event, entry_id),
                offer=offer(theirs),
            )
    return by_chat.get(None, [])
