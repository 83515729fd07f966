"""Making a file at the moment of sending: outside any transaction, and off the event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from zoneinfo import ZoneInfo

from bot.delivery.parcels import Parcel
from bot.documents.exports import picture
from bot.documents.kinds import KINDS
from bot.documents.order import Order
from bot.documents.printing.sending import before_the_start, berger
from bot.model.errands import Export, FileErrand, Illustrate, Job, PrintBerger, Say
from bot.model.events import State
from bot.model.screens import OutgoingFile
from bot.services.work import Runner
from bot.storage.entries import entries_of
from bot.views import birth_dates
from bot.views.refusals import refusal
from bot.views.troubles import own_fault
from core.refusals import Refusal

log = logging.getLogger(__name__)

# Threads of their own, so that a queue of long documents never holds up a pairing or a table.
_workshop = ThreadPoolExecutor(max_workers=2, thread_name_prefix="files")


async def pack_file(runner: Runner, job: Job, errand: FileErrand) -> Parcel | None:
    make = await _maker(runner, job, errand)
    if make is None:
        return None
    try:
        return Parcel(job, await asyncio.wrap_future(_workshop.submit(copy_context().run, make)))
    except Refusal as error:
        instead = refusal(error)
    except Exception:
        log.exception("A file for chat %d could not be made", job.chat.telegram_id)
        instead = own_fault()
    # Nobody asked for an illustration, so nobody is told that there is none.
    return None if isinstance(errand, Illustrate) else Parcel(job, Say(instead))


async def _maker(runner: Runner, job: Job, errand: FileErrand) -> Callable[[], OutgoingFile | Say] | None:
    """None if the file needs the event's start, which has been taken back meanwhile."""
    if isinstance(errand, PrintBerger):
        return partial(berger, errand.words, await _zone(runner, job.chat.id))
    snapshot = await runner.snapshots.latest(errand.event_id)
    if snapshot is None:
        return await _maker_before_the_start(runner, errand) if isinstance(errand, Export) else None
    zone = await _zone(runner, snapshot.event.place.chat_id)
    if isinstance(errand, Illustrate):
        return partial(picture, Order(snapshot, zone))
    kind, whole = KINDS[errand.kind], snapshot
    if not errand.for_organiser:
        snapshot = await asyncio.to_thread(snapshot.without_birth_and_sex)
    elif kind.holds_details and not job.chat.is_private and snapshot.has_birthdays:
        # They were entered while the errand waited, or an earlier release queued it.
        return partial(Say, birth_dates.only_privately(snapshot.event, errand.kind))
    stage = snapshot.earlier if errand.stage == 1 and snapshot.earlier else snapshot
    async with runner.database.reading() as tx:
        calendar = await tx.times.calendar(stage.event)
        bookings = await tx.wishes.byes_by_round(errand.event_id)
    order = Order(stage, zone, errand.variant, calendar, bookings, lacks_details=snapshot is not whole)
    return partial(kind.make, order)


async def _maker_before_the_start(runner: Runner, errand: Export) -> Callable[[], OutgoingFile] | None:
    async with runner.database.reading() as tx:
        event = await tx.events.get(errand.event_id)
        if event.state is not State.SIGNUP or not KINDS[errand.kind].is_printed:
            return None
        entries, zone = await entries_of(tx, event), await tx.times.zone(event.place.chat_id)
    return partial(before_the_start, entries, f"{errand.kind} {errand.variant}", zone)


async def _zone(runner: Runner, chat_id: int) -> ZoneInfo:
    async with runner.database.reading() as tx:
        return await tx.times.zone(chat_id)
