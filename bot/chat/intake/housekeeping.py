"""Forgetting what is no longer needed. Events and their logs are kept for good."""

import math

from bot.app.model.chats import Place
from bot.app.model.dialogs import CANCEL_JOB, MISSED_STEP
from bot.app.model.outbox import Delete
from bot.app.unit_of_work import UnitOfWork

_HOUR, _DAY = 3600, 24 * 3600


async def tidy(work: UnitOfWork) -> None:
    # Longer than Telegram repeats an update (a day), shorter than it takes to reuse an id (a week).
    await work.tx.inbox.prune(work.now - 3 * _DAY)
    await work.tx.desk_requests.prune(work.now - 3 * _DAY)
    await work.tx.outbox.prune(work.now - _DAY)
    await work.tx.dialogs.prune(work.now - _DAY, announcements_before=work.now - 60 * _DAY)
    await work.tx.log.prune_redos(work.now - _DAY)
    await work.tx.holding.give_up(opened_before=work.now - _HOUR)
    await work.tx.events.prune_drafts(work.now - _DAY)
    await work.tx.traffic.prune(work.now - 60 * _DAY)
    await work.tx.erasure.drop_departed_chats()  # Blocking the bot after /forget makes one again.


async def follow_the_clock(work: UnitOfWork) -> None:
    """After it has been set. A step that was refused while it ran ahead would hold up results until then."""
    await work.tx.inbox.count_as_received(work.now)
    await work.tx.dialogs.close_after(MISSED_STEP, work.now)


async def clear_up_the_last_run(work: UnitOfWork) -> None:
    """A job that was cut off starts again, from its update or its place in the outbox, with a new notice."""
    for dialog_id, chat_id, message_id in await work.tx.dialogs.take_all(CANCEL_JOB):
        await work.tx.outbox.drop_unsent(chat_id, dialog_id)
        if message_id:
            await work.tx.outbox.add(Place(chat_id), Delete(message_id), at=work.now)
    await work.tx.outbox.resume_files(work.now)
    await work.tx.holding.give_up(opened_before=math.inf)
    await tidy(work)
