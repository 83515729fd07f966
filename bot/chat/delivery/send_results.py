"""What follows from a call: the bookkeeping after a success, and the reaction to each fault."""

import logging
import random

from telegram.error import ChatMigrated, InvalidToken, RetryAfter, TelegramError

from bot.app.model.chats import NO_TOPIC, Chat, Place
from bot.app.model.events import State
from bot.app.model.live import LiveKind
from bot.app.model.outbox import (
    Ask,
    CheckGroup,
    Delete,
    Edit,
    Export,
    Illustrate,
    OutboxRow,
    Pin,
    Priority,
    RemoveButtons,
    Say,
    SetMenus,
    Unpin,
    Upload,
)
from bot.app.model.screens import OutgoingFile
from bot.app.unit_of_work import UnitOfWork
from bot.chat import chats, posting
from bot.chat.delivery import holds
from bot.chat.delivery.faults import Fault, fault_of, seconds_to_wait
from bot.chat.delivery.prepared_calls import PreparedCall
from bot.chat.delivery.telegram import Rights
from bot.chat.ui import troubles
from bot.storage.traffic import WHOLE_CHAT

log = logging.getLogger(__name__)

_LONGEST_BACKOFF = 60
_REDRAW_GAP = 3
_TRIES_AT_TIDYING = 3
_REPLY_IS_TRIED_FOR = 3600
_POSTED_AGAIN_IF_DELETED = {LiveKind.SIGNUP, LiveKind.TABLE, LiveKind.ROUND, LiveKind.FINAL}


async def finish(work: UnitOfWork, job: OutboxRow) -> None:
    gap: float = _REDRAW_GAP
    live = await work.tx.live.find(job.live_id) if job.live_id else None
    is_table = live is not None and live.subject.kind is LiveKind.TABLE
    if live and is_table and (longer := await posting.large_table_gap(work, live.event_id)):
        gap = longer
        await work.tx.live.set_drawn(live.id, work.now)  # It was as dear if it came out the same.
    await work.tx.outbox.finish(job, again_at=work.now + gap)


async def delivered(work: UnitOfWork, prepared: PreparedCall, message_id: int) -> None:
    job, tx = prepared.job, work.tx
    await finish(work, job)
    await tx.outbox.drop(prepared.merged_job_ids)
    chat = await tx.chats.find(job.chat.telegram_id)
    if chat is None or chat.telegram_id != job.chat.telegram_id:
        return  # the group was upgraded during the call, and the id belongs to the old one
    if isinstance(prepared.call, Say | Ask | Upload | OutgoingFile) or (
        isinstance(prepared.call, Edit) and not prepared.live
    ):
        await tx.traffic.set_event_behind(chat.id, message_id, _event_of(prepared))
    sent = job.outgoing if isinstance(prepared.call, OutgoingFile) else prepared.call
    if isinstance(sent, Say | Ask | Illustrate) and sent.dialog_id:
        await tx.dialogs.set_prompt(sent.dialog_id, message_id)
    match prepared.call:
        case Say(screen):
            await tx.traffic.release(Place(chat.id, job.thread_id))
            if prepared.live or screen.keyboard:
                await tx.traffic.set_shown(chat.id, message_id, screen.digest, work.now)
            if prepared.live:
                await tx.live.set_posted(prepared.live.id, message_id, work.now)
                if prepared.live.subject.kind is LiveKind.TABLE:
                    await _pin_table(work, chat, prepared.live.place, message_id)
        case Edit(_, screen):
            await tx.traffic.set_shown(chat.id, message_id, screen.digest, work.now)
            if prepared.live:
                await tx.live.set_drawn(prepared.live.id, work.now)
        case Pin() | Unpin():
            await tx.live.set_pinned(chat.id, message_id, isinstance(prepared.call, Pin))


def _event_of(prepared: PreparedCall) -> int | None:
    outgoing = prepared.job.outgoing
    if isinstance(outgoing, Export | Illustrate):
        return outgoing.event_id
    return prepared.live.event_id if prepared.live else prepared.job.event_id


async def checked(work: UnitOfWork, job: OutboxRow, rights: Rights) -> None:
    await finish(work, job)
    chat = await work.tx.chats.get(job.chat.id)
    if rights.can_pin and not chat.can_pin:
        await _unpin_old_tables(work, chat)
    await chats.set_pin_right(work, chat, rights.can_pin)
    if not rights.can_pin and (tables := await work.tx.live.tables(chat.id)):
        await _say_once_that_pinning_is_off(work, tables[-1].place)


async def failed(work: UnitOfWork, prepared: PreparedCall, error: TelegramError) -> None:
    """Unless it is finished here, the job stays in the outbox and goes again."""
    job, fault = prepared.job, fault_of(error)
    if fault is not Fault.MAYBE_SENT or isinstance(error, InvalidToken):  # A refused token sends nothing.
        await work.tx.outbox.count_attempt(job.id, -1)
    match error, fault:
        case ChatMigrated(), _:
            await chats.migrate(work, job.chat.telegram_id, error.new_chat_id)
        case _ if isinstance(job.outgoing, CheckGroup):
            await _check_failed(work, job, fault, error)
        case RetryAfter(), _ if isinstance(
            job.outgoing, SetMenus
        ):  # That limit is the bot's, not the chat's.
            await work.tx.outbox.put_off_menus(work.now + seconds_to_wait(error))
        case RetryAfter(), _:
            await work.tx.traffic.pause(job.chat.id, work.now + seconds_to_wait(error))
        case _, Fault.NOT_SENT | Fault.MAYBE_SENT if not _is_tidying_that_keeps_failing(job):
            log.warning("Telegram could not be reached for chat %d: %s", job.chat.telegram_id, error)
            backoff = min(2 ** (job.attempts + 1), _LONGEST_BACKOFF) * random.uniform(1, 1.5)
            await work.tx.traffic.pause(job.chat.id, work.now + backoff)
        case _:
            await _refused(work, prepared, fault, error)


async def _refused(work: UnitOfWork, prepared: PreparedCall, fault: Fault, error: TelegramError) -> None:
    job = prepared.job
    match fault:
        case Fault.ALREADY_SO if isinstance(prepared.call, Edit | Unpin):
            await delivered(work, prepared, prepared.call.message_id)
        case Fault.TOO_OLD_TO_DELETE if isinstance(prepared.call, Delete):
            await finish(work, job)
            closing = Edit(prepared.call.message_id, troubles.closed_menu())
            await work.tx.outbox.add(Place(job.chat.id, job.thread_id), closing, at=work.now)
        case Fault.MESSAGE_GONE:
            await _replace_message(work, prepared)
        case Fault.UNREACHABLE:
            await chats.lost(work, job.chat)
        case Fault.MUTED:
            await holds.hold_place(work, job.chat, WHOLE_CHAT, error.message)
        case Fault.TOPIC_CLOSED:
            await holds.hold_place(work, job.chat, job.thread_id, error.message)
        case Fault.TOPIC_GONE if job.thread_id != NO_TOPIC:
            await work.tx.traffic.forget_topic(Place(job.chat.id, job.thread_id))
        case _ if job.live_id:
            await holds.hold_drawing(work, job, error.message)
        case Fault.UNKNOWN if _is_worth_another_try(job, work.now):
            log.warning("Telegram refuses a %r for chat %d: %s", job.outgoing.do, job.chat.telegram_id, error)
            await holds.hold_job(work, job)
        case _:
            await _give_up(work, job, fault, error)


async def _check_failed(work: UnitOfWork, job: OutboxRow, fault: Fault, error: TelegramError) -> None:
    """None of this holds up the chat's messages."""
    if isinstance(error, RetryAfter):
        await work.tx.outbox.put_off_checks(work.now + seconds_to_wait(error))
    elif fault is Fault.UNREACHABLE:
        await finish(work, job)
        await chats.lost(work, job.chat)
    elif fault in (Fault.NOT_SENT, Fault.MAYBE_SENT) or _is_worth_another_try(job, work.now):
        log.warning("Could not list the admins of chat %d yet: %s", job.chat.telegram_id, error)
        await holds.hold_job(work, job)
    else:
        await _give_up(work, job, fault, error)


def _is_tidying_that_keeps_failing(job: OutboxRow) -> bool:
    """It isn't worth holding up the chat's pairings for."""
    return (
        isinstance(job.outgoing, Delete | RemoveButtons | Pin | Unpin | SetMenus)
        and job.attempts >= _TRIES_AT_TIDYING
    )


def _is_worth_another_try(job: OutboxRow, now: float) -> bool:
    if isinstance(job.outgoing, Say) and job.outgoing.only_now:
        return False
    return now - (job.refused_since or now) < _REPLY_IS_TRIED_FOR


async def _give_up(work: UnitOfWork, job: OutboxRow, fault: Fault, error: TelegramError) -> None:
    await finish(work, job)
    place = Place(job.chat.id, job.thread_id)
    if fault is Fault.NO_PINNING:
        await work.tx.chats.set_can_pin(job.chat.id, False)
        await _say_once_that_pinning_is_off(work, place)
    elif fault is Fault.NO_FILES:
        await work.tx.outbox.add(place, Say(troubles.files_not_allowed()), at=work.now)
    elif fault is not Fault.ALREADY_SO:
        log.error("Telegram rejected a %r for chat %d: %s", job.outgoing.do, job.chat.telegram_id, error)


async def _replace_message(work: UnitOfWork, prepared: PreparedCall) -> None:
    """Somebody deleted it; bots are not told."""
    live = prepared.live
    if live and live.subject.kind in _POSTED_AGAIN_IF_DELETED:
        await work.tx.live.set_posted(live.id, None, work.now)
    elif live:
        await work.tx.live.drop(live.id)
    else:
        await work.tx.outbox.drop([prepared.job.id])


async def _pin_table(work: UnitOfWork, chat: Chat, place: Place, message_id: int) -> None:
    if chat.can_pin is False:  # It may have been promoted since, by an update that expired unseen.
        await work.tx.outbox.add(place, CheckGroup(), at=work.now)
        return
    await work.tx.outbox.add(place, Pin(message_id), at=work.now, priority=Priority.PLAY)
    await _unpin_old_tables(work, chat)


async def _unpin_old_tables(work: UnitOfWork, chat: Chat) -> None:
    for table in await work.tx.live.tables(chat.id):
        is_over = (await work.tx.events.get(table.event_id)).state is not State.RUNNING
        if is_over and table.pinned and table.message_id is not None:
            await work.tx.outbox.add(
                table.place, Unpin(table.message_id), at=work.now, priority=Priority.TABLE
            )


async def _say_once_that_pinning_is_off(work: UnitOfWork, place: Place) -> None:
    if await work.tx.chats.first_word_about_pinning(place.chat_id):
        await work.tx.outbox.add(place, Say(troubles.cannot_pin()), at=work.now)
