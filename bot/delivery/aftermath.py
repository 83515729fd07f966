"""What follows from a call: the bookkeeping after a success, and the reaction to each fault."""

import logging
import random
from collections.abc import Callable
from functools import partial

from telegram.error import ChatMigrated, RetryAfter, TelegramError

from bot.delivery.faults import Fault, fault_of, seconds_to_wait
from bot.delivery.parcels import Parcel
from bot.model.chats import NO_TOPIC, Chat, Place
from bot.model.errands import (
    Ask,
    Delete,
    Edit,
    Export,
    Illustrate,
    Job,
    Pin,
    Priority,
    Say,
    SetMenus,
    Unpin,
    Upload,
)
from bot.model.events import State
from bot.model.live import LiveKind
from bot.model.screens import OutgoingFile, Screen
from bot.services import chats, posting
from bot.services.creation import MAX_OPEN_EVENTS
from bot.services.finding import OPEN
from bot.services.work import Work
from bot.storage.traffic import WHOLE_CHAT
from bot.views import troubles
from bot.views.text import in_chat

log = logging.getLogger(__name__)

_LONGEST_BACKOFF = 60
_REDRAW_GAP = 3
_TRIES_AT_TIDYING = 3
_POSTED_AGAIN_IF_DELETED = {LiveKind.SIGNUP, LiveKind.TABLE, LiveKind.ROUND, LiveKind.FINAL}


async def finish(work: Work, job: Job) -> None:
    gap: float = _REDRAW_GAP
    live = await work.tx.live.find(job.live_id) if job.live_id else None
    is_table = live is not None and live.subject.kind is LiveKind.TABLE
    if live and is_table and (longer := await posting.large_table_gap(work, live.event_id)):
        gap = longer
        await work.tx.live.set_drawn(live.id, work.now)  # It was as dear if it came out the same.
    await work.tx.outbox.finish(job, again_at=work.now + gap)


async def delivered(work: Work, parcel: Parcel, message_id: int) -> None:
    job, tx = parcel.job, work.tx
    await finish(work, job)
    await tx.outbox.drop(parcel.merged_job_ids)
    chat = await tx.chats.find(job.chat.telegram_id)
    if chat is None or chat.telegram_id != job.chat.telegram_id:
        return  # the group was upgraded during the call, and the id belongs to the old one
    if isinstance(parcel.call, Say | Ask | Upload | OutgoingFile) or (
        isinstance(parcel.call, Edit) and not parcel.live
    ):
        await tx.traffic.set_event_behind(chat.id, message_id, _event_of(parcel))
    match parcel.call:
        case Say(screen, dialog_id=dialog_id):
            if dialog_id:
                await tx.dialogs.set_prompt(dialog_id, message_id)
            await tx.traffic.release(Place(chat.id, job.thread_id))
            if parcel.live or screen.keyboard:
                await tx.traffic.set_shown(chat.id, message_id, screen.digest, work.now)
            if parcel.live:
                await tx.live.set_posted(parcel.live.id, message_id, work.now)
                if parcel.live.subject.kind is LiveKind.TABLE:
                    await _pin_table(work, chat, parcel.live.place, message_id)
        case Edit(_, screen):
            await tx.traffic.set_shown(chat.id, message_id, screen.digest, work.now)
            if parcel.live:
                await tx.live.set_drawn(parcel.live.id, work.now)
        case Ask(dialog_id=dialog_id):
            await tx.dialogs.set_prompt(dialog_id, message_id)
        case Pin() | Unpin():
            await tx.live.set_pinned(chat.id, message_id, isinstance(parcel.call, Pin))


def _event_of(parcel: Parcel) -> int | None:
    errand = parcel.job.errand
    if isinstance(errand, Export | Illustrate):
        return errand.event_id
    return parcel.live.event_id if parcel.live else parcel.job.event_id


async def failed(work: Work, parcel: Parcel, error: TelegramError) -> None:
    """Unless it is finished here, the job stays in the outbox and goes again."""
    job, fault = parcel.job, fault_of(error)
    if fault is not Fault.MAYBE_SENT:
        await work.tx.outbox.count_attempt(job.id, -1)
    match error, fault:
        case RetryAfter(), _ if isinstance(job.errand, SetMenus):  # That limit is the bot's, not the chat's.
            await work.tx.outbox.put_off_menus(work.now + seconds_to_wait(error))
        case RetryAfter(), _:
            await work.tx.traffic.pause(job.chat.id, work.now + seconds_to_wait(error))
        case ChatMigrated(), _:
            await chats.migrate(work, job.chat.telegram_id, error.new_chat_id)
        case _, Fault.NOT_SENT | Fault.MAYBE_SENT if not _is_tidying_that_keeps_failing(job):
            log.warning("Telegram could not be reached for chat %d: %s", job.chat.telegram_id, error)
            backoff = min(2 ** (job.attempts + 1), _LONGEST_BACKOFF) * random.uniform(1, 1.5)
            await work.tx.traffic.pause(job.chat.id, work.now + backoff)
        case _, Fault.ALREADY_SO if isinstance(parcel.call, Edit | Unpin):
            await delivered(work, parcel, parcel.call.message_id)
        case _, Fault.MESSAGE_GONE:
            await _replace_message(work, parcel)
        case _, Fault.UNREACHABLE:
            await chats.lost(work, job.chat)
        case _, Fault.MUTED:
            await _hold(work, job.chat, WHOLE_CHAT)
        case _, Fault.TOPIC_CLOSED:
            await _hold(work, job.chat, job.thread_id)
        case _, Fault.TOPIC_GONE if job.thread_id != NO_TOPIC:
            await work.tx.traffic.forget_topic(Place(job.chat.id, job.thread_id))
        case _:
            await _give_up(work, job, fault, error)


def _is_tidying_that_keeps_failing(job: Job) -> bool:
    """It isn't worth holding up the chat's pairings for."""
    return isinstance(job.errand, Delete | Pin | Unpin | SetMenus) and job.attempts >= _TRIES_AT_TIDYING


async def _give_up(work: Work, job: Job, fault: Fault, error: TelegramError) -> None:
    await finish(work, job)
    place = Place(job.chat.id, job.thread_id)
    if fault is Fault.NO_PINNING:
        await work.tx.chats.set_can_pin(job.chat.id, False)
        await _say_once_that_pinning_is_off(work, place)
    elif fault is Fault.NO_FILES:
        await work.tx.outbox.add(place, Say(troubles.files_not_allowed()), at=work.now)
    elif fault is not Fault.ALREADY_SO:
        log.error("Telegram rejected a %r for chat %d: %s", job.errand.do, job.chat.telegram_id, error)


async def _replace_message(work: Work, parcel: Parcel) -> None:
    """Somebody deleted it; bots are not told."""
    live = parcel.live
    if live and live.subject.kind in _POSTED_AGAIN_IF_DELETED:
        await work.tx.live.set_posted(live.id, None, work.now)
    elif live:
        await work.tx.live.drop(live.id)
    else:
        await work.tx.outbox.drop([parcel.job.id])


async def _pin_table(work: Work, chat: Chat, place: Place, message_id: int) -> None:
    if chat.can_pin is False:
        await _say_once_that_pinning_is_off(work, place)
        return
    await work.tx.outbox.add(place, Pin(message_id), at=work.now, priority=Priority.PLAY)
    for table in await work.tx.live.tables(chat.id):
        is_over = (await work.tx.events.get(table.event_id)).state is not State.RUNNING
        if is_over and table.pinned and table.message_id is not None:
            await work.tx.outbox.add(
                table.place, Unpin(table.message_id), at=work.now, priority=Priority.TABLE
            )


async def _say_once_that_pinning_is_off(work: Work, place: Place) -> None:
    if await work.tx.chats.first_word_about_pinning(place.chat_id):
        await work.tx.outbox.add(place, Say(troubles.cannot_pin()), at=work.now)


async def _hold(work: Work, chat: Chat, thread_id: int) -> None:
    if not await work.tx.traffic.hold(Place(chat.id, thread_id)):
        return
    log.info("The bot may not write in chat %d, so its messages wait", chat.telegram_id)
    screen = partial(troubles.muted if thread_id == WHOLE_CHAT else troubles.topic_closed, chat.title)
    events = await work.tx.events.seen_from(chat.id, OPEN, limit=MAX_OPEN_EVENTS)
    affected = [event for event in events if thread_id in (WHOLE_CHAT, event.place.thread_id)]
    for account_id in {
        account.id for event in affected for account in await work.tx.events.organisers(event.id)
    }:
        await _tell_privately(work, account_id, screen)


async def _tell_privately(work: Work, account_id: int, screen: Callable[[], Screen]) -> None:
    chat = await work.tx.chats.find(account_id)
    if chat and chat.reachable:
        with in_chat(chat):
            await work.tx.outbox.add(Place(chat.id), Say(screen()), at=work.now)
