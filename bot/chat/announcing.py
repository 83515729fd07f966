"""Telling others than the sender. Each screen is drawn in the voice of the chat that it goes to."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.app.model.chats import Chat, Place
from bot.app.model.events import Event, Participant
from bot.app.model.outbox import Priority, Say
from bot.app.model.screens import Screen
from bot.app.model.snapshots import Snapshot
from bot.app.services import contacts
from bot.app.unit_of_work import UnitOfWork
from bot.chat.features.tiebreaks.views import menu
from bot.chat.request import Request
from bot.wording import tiebreaks
from bot.wording.text import in_chat

Drawn = Callable[[], Screen]


async def tell(
    work: UnitOfWork,
    chat: Chat,
    screen: Drawn,
    place: Place | None = None,
    *,
    priority: Priority = Priority.REPLY,
) -> None:
    with in_chat(chat):
        await work.tx.outbox.add(place or Place(chat.id), Say(screen()), at=work.now, priority=priority)


async def tell_event(work: UnitOfWork, event: Event, screen: Drawn) -> None:
    work.tx.outbox.event_id = event.id
    await tell(work, await work.tx.chats.get(event.place.chat_id), screen, event.place)


async def announce(request: Request, event: Event, screen: Drawn) -> bool:
    """In the event's chat. Returns whether the sender sees it where they are."""
    await tell_event(request.work, event, screen)
    return request.place == event.place


async def tell_organisers(
    work: UnitOfWork, event: Event, screen: Drawn, in_the_group: Drawn | None = None
) -> None:
    """Privately, or failing that in the event's chat."""
    chats = await contacts.of_organisers(work, event)
    for chat in chats:
        await tell(work, chat, screen)
    if not chats:
        await tell_event(work, event, in_the_group or screen)


async def tell_players(
    work: UnitOfWork,
    event: Event,
    players: Sequence[Participant],
    screen: Callable[[Sequence[Participant]], Screen],
    *,
    priority: Priority = Priority.REPLY,
) -> list[Participant]:
    """One message for all whom a person speaks for. Returns those who can't be told privately."""
    by_chat: dict[Chat | None, list[Participant]] = {}
    for player in players:
        by_chat.setdefault(await contacts.of_player(work, event, player), []).append(player)
    for chat, theirs in by_chat.items():
        if chat:
            await tell(work, chat, partial(screen, theirs), priority=priority)
    return by_chat.get(None, [])


async def announce_tiebreaks(request: Request, before: Event, after: Event) -> bool:
    """If they changed after the start. Returns whether the sender has been told with that."""
    work, old, new = request.work, before.rules, after.rules
    is_rerated = old.unrated != new.unrated and tiebreaks.needs_ratings(new)
    is_reordered = old.tiebreak_order != new.tiebreak_order and old.format == new.format
    if not (
        before.has_started and after.has_started and old.stage == new.stage and (is_reordered or is_rerated)
    ):
        return False
    was = work.snapshot(before)
    now = work.worked_out(("reordered", after.id, new), was.stage, partial(Snapshot.of, after, was.stage))
    return await announce(request, after, lambda: menu.announcement(was, now, work.actor.account))
