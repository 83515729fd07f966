"""Changes that the event's chat must hear of, wherever they were made."""

import asyncio
from collections.abc import Callable

from bot.handlers.request import Request
from bot.model.chats import Chat, Place
from bot.model.errands import Say
from bot.model.events import Event
from bot.model.screens import Screen
from bot.model.snapshots import Snapshot
from bot.services.work import Work
from bot.views.text import in_chat
from bot.views.tiebreaks import menu, names


async def tell(work: Work, chat: Chat, screen: Callable[[], Screen]) -> None:
    """In another chat than the one that asked. `screen` is drawn in that chat's voice."""
    with in_chat(chat):
        await work.tx.outbox.add(Place(chat.id), Say(screen()), at=work.now)


async def announce(request: Request, event: Event, screen: Screen) -> bool:
    """Whether the sender sees it where they are."""
    await request.work.tx.outbox.add(event.place, Say(screen), at=request.work.now)
    return request.place == event.place


async def announce_tiebreaks(request: Request, before: Event, after: Event) -> bool:
    """If they changed after the start. Returns whether the sender has been told with that."""
    old, new = before.rules, after.rules
    is_rerated = old.unrated != new.unrated and names.needs_ratings(new)
    if not after.has_started or not (old.tiebreak_order != new.tiebreak_order or is_rerated):
        return False
    work = request.work
    was = work.snapshot(before)
    now = work.aside(
        ("reordered", after.id, after.rules), lambda: asyncio.to_thread(Snapshot.of, after, was.stage)
    )
    with in_chat(await request.work.tx.chats.get(after.place.chat_id)):
        return await announce(request, after, menu.announcement(was, now, work.actor.account))
