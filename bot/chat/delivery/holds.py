"""Messages that Telegram refuses wait in the outbox, and are tried again less and less often."""

import logging
from functools import partial

from bot.app.model.chats import Chat, Place
from bot.app.model.events import OPEN
from bot.app.model.outbox import OutboxRow, Priority, Say
from bot.app.services.creation import MAX_OPEN_EVENTS
from bot.app.unit_of_work import UnitOfWork
from bot.chat import contacts
from bot.chat.announcing import tell
from bot.chat.ui import troubles
from bot.storage.traffic import WHOLE_CHAT

log = logging.getLogger(__name__)

_SHORTEST_WAIT, _LONGEST_WAIT = 30, 300
_HOUR = 3600
_DAY = 24 * _HOUR


def _next_try(since: float, now: float) -> float:
    """Each wait is as long as all before it. After a day, the chat is most likely given up by its people."""
    lasted = now - since
    return now + (_HOUR if lasted > _DAY else min(max(lasted, _SHORTEST_WAIT), _LONGEST_WAIT))


async def hold_place(work: UnitOfWork, chat: Chat, thread_id: int, cause: str) -> None:
    """The bot may not write there. No update tells when a group's own permissions change back."""
    place = Place(chat.id, thread_id)
    # A hold that nothing has run into for long may have ended meanwhile, so this one starts afresh.
    known_since = await work.tx.traffic.held_since(place, tried_after=work.now - _HOUR)
    since = known_since or work.now
    await work.tx.traffic.hold(place, since=since, retry_at=_next_try(since, work.now))
    if known_since:
        return
    log.info("The bot may not write in chat %d, so its messages wait: %s", chat.telegram_id, cause)
    screen = partial(troubles.muted if thread_id == WHOLE_CHAT else troubles.topic_closed, chat.title)
    events = await work.tx.events.seen_from(chat.id, OPEN, limit=MAX_OPEN_EVENTS)
    affected = [event for event in events if thread_id in (WHOLE_CHAT, event.place.thread_id)]
    organisers = {each for event in affected for each in await contacts.of_organisers(work, event)}
    for private_chat in organisers:
        await tell(work, private_chat, screen, priority=Priority.REPLY)


async def hold_job(work: UnitOfWork, job: OutboxRow) -> None:
    """The fault may lie in this one message, so the chat's others go on."""
    since = await work.tx.outbox.set_refused(job, work.now)
    await work.tx.outbox.retry(job, now=work.now, at_the_latest=_next_try(since, work.now))


async def hold_drawing(work: UnitOfWork, job: OutboxRow, cause: str) -> None:
    """A live message is never given up. Its organisers are told once, however many wait."""
    live = await work.tx.live.find(job.live_id or 0)
    if live is None:
        return
    is_news = not await work.tx.outbox.has_refused_drawing(job.chat.id, live.event_id)
    await hold_job(work, job)
    if not is_news:
        return
    log.error("Telegram refuses a live message for chat %d, which waits: %s", job.chat.telegram_id, cause)
    event = await work.tx.events.get(live.event_id)
    if event.place.chat_id != job.chat.id:
        return  # A private notice only repeats what the event's chat shows.
    screen = partial(troubles.message_refused, event.name, cause)
    organisers = await contacts.of_organisers(work, event)
    for private_chat in organisers:
        await tell(work, private_chat, screen, priority=Priority.REPLY)
    if not organisers:
        await work.tx.outbox.add(event.place, Say(screen(), only_now=True), at=work.now)
