"""Making a file at the moment of sending: outside any transaction, and off the event loop."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.app.jobs.pool import Weight
from bot.app.model.events import Event, State
from bot.app.model.outbox import Export, FileMessage, Illustrate, OutboxRow, PrintBerger, Say, Typeset
from bot.app.model.screens import OutgoingFile
from bot.app.model.site import Link
from bot.app.unit_of_work import Runner, UnitOfWork, weight_of
from bot.chat.delivery.prepared_calls import PreparedCall
from bot.chat.delivery.working import Watch
from bot.chat.features.refusals import refusal
from bot.chat.ui import birth_dates
from bot.chat.ui.troubles import own_fault
from bot.documents.exports import picture
from bot.documents.file_names import in_the_chats_language, stem
from bot.documents.kinds import KINDS
from bot.documents.order import Order, PrintedFile
from bot.documents.printing import template_named
from bot.documents.printing.sending import before_the_start, berger, of_all_sections
from bot.documents.typesetting import Manuscript, in_own_process
from bot.storage.database import Transaction
from bot.storage.entries import entries_of
from bot.wording.text import speak_of
from core.refusals import Refusal

log = logging.getLogger(__name__)

_LIGHT_CELLS, _HEAVY_CELLS = 2_500, 8_000
_LOOK_AGAIN_SECONDS = 60

_Maker = Callable[[], OutgoingFile | PrintedFile | Say]


class NotYet(Exception):
    """The file takes a while. Its outbox row has been put off, and comes up again once it is made."""


class Files:
    def __init__(self, runner: Runner, bot_username: str) -> None:
        self._runner, self._bot_username = runner, bot_username
        self._making: dict[int, asyncio.Task[PreparedCall | None]] = {}

    @property
    def idle(self) -> bool:
        return all(making.done() for making in self._making.values())

    async def pack(
        self, job: OutboxRow, outgoing: FileMessage, tasks: asyncio.TaskGroup
    ) -> PreparedCall | None:
        """Raises `NotYet` rather than keep the chat's other messages waiting."""
        if job.id not in self._making:
            is_slow = asyncio.Event()
            making = self._making[job.id] = tasks.create_task(self._make(job, outgoing, is_slow))
            making.add_done_callback(lambda _done: is_slow.set())
            await is_slow.wait()

        async def put_off(work: UnitOfWork) -> None:
            if not self._making[job.id].done():
                await work.tx.outbox.put_off(job.id, work.now + _LOOK_AGAIN_SECONDS)

        if not self._making[job.id].done():
            await self._runner.run(put_off)
            raise NotYet
        return self._making.pop(job.id).result()

    async def _make(
        self, job: OutboxRow, outgoing: FileMessage, is_slow: asyncio.Event
    ) -> PreparedCall | None:
        runner, chat = self._runner, job.chat.telegram_id
        asked_by = outgoing.asked_by if isinstance(outgoing, Export) else None
        watch = Watch(
            runner, self._bot_username, chat, job.thread_id, asked_by, job.event_id, on_slow=is_slow.set
        )
        async with watch:
            prepared = await _pack(runner, job, outgoing)
        if is_slow.is_set() and not await runner.run(lambda work: work.tx.outbox.put_off(job.id, work.now)):
            del self._making[job.id]  # Its outbox row has gone, with an erasure perhaps.
        return prepared


async def _pack(runner: Runner, job: OutboxRow, outgoing: FileMessage) -> PreparedCall | None:
    events = runner.database.glance.events
    event_id = outgoing.event_id if isinstance(outgoing, Export | Illustrate) else None
    try:
        size = await events.size(event_id) if event_id else 0
        made = await _made(runner, job, outgoing, weight_of(size))
        if isinstance(made, PrintedFile):
            made = OutgoingFile(
                made.name, await _typeset(runner, made.manuscript), made.caption_html, made.related
            )
        if isinstance(made, OutgoingFile) and not isinstance(outgoing, Typeset):
            of_the_event = stem(await events.get(event_id)) if event_id else ""
            made = replace(made, name=in_the_chats_language(made.name, of_the_event))
        return PreparedCall(job, made) if made else None
    except Refusal as error:
        instead = refusal(error)
    except Exception:
        log.exception("A file for chat %d could not be made", job.chat.telegram_id)
        instead = own_fault()
    # Nobody asked for an illustration, so nobody is told that there is none.
    return None if isinstance(outgoing, Illustrate) else PreparedCall(job, Say(instead))


async def _made(
    runner: Runner, job: OutboxRow, outgoing: FileMessage, weight: Weight
) -> OutgoingFile | PrintedFile | Say | None:
    """A large event's snapshot is got in its turn, or all who wait would hold one."""

    async def made(reading: Transaction) -> OutgoingFile | PrintedFile | Say | None:
        make = await _maker(reading, runner, job, outgoing)
        return make and make()

    if weight is not Weight.LIGHT:
        return await runner.pool.in_a_thread(
            lambda: runner.database.read_apart(made), weight, is_counted=True
        )
    async with runner.database.reading() as tx:
        make = await _maker(tx, runner, job, outgoing)
    return make and await asyncio.to_thread(make)


async def _typeset(runner: Runner, manuscript: Manuscript) -> bytes:
    if not in_own_process.get():
        return await asyncio.to_thread(manuscript.typeset)
    cells = manuscript.cells
    weight = (
        Weight.LIGHT if cells <= _LIGHT_CELLS else Weight.UNKNOWN if cells < _HEAVY_CELLS else Weight.HEAVY
    )
    return await runner.pool.in_a_process(manuscript.typeset_once, weight)


async def _maker(tx: Transaction, runner: Runner, job: OutboxRow, outgoing: FileMessage) -> _Maker | None:
    """None if the file needs the event's start, which has been taken back meanwhile."""
    if isinstance(outgoing, PrintBerger):
        return partial(berger, outgoing.words, await tx.times.zone(job.chat.id))
    if isinstance(outgoing, Typeset):
        manuscript = Manuscript.of(
            template_named(outgoing.template), outgoing.sheet, outgoing.pixels_per_point
        )
        return partial(PrintedFile, outgoing.name, manuscript, outgoing.caption_html)
    event = await tx.events.get(outgoing.event_id)
    speak_of(event)
    snapshot, zone = await runner.snapshots.within(tx, event), await tx.times.zone(event.place.chat_id)
    if isinstance(outgoing, Illustrate):
        return partial(picture, Order(snapshot, zone)) if snapshot else None
    kind, whole, address = KINDS[outgoing.kind], snapshot, await _address(tx, runner, event)
    if event.state is State.DIVIDED:
        orders = [
            Order(own, zone, outgoing.variant, address=await _address(tx, runner, section))
            for section in await tx.events.sections_of(event.id)
            if section.state is not State.CANCELLED and (own := await runner.snapshots.within(tx, section))
        ]
        return partial(of_all_sections, event, orders) if orders and kind.is_printed else None
    if snapshot is None:
        if event.state is not State.SIGNUP or not kind.is_printed:
            return None
        return partial(
            before_the_start,
            await entries_of(tx, event),
            f"{outgoing.kind} {outgoing.variant}",
            zone,
            address,
        )
    if not outgoing.for_organiser:
        snapshot = await asyncio.to_thread(snapshot.without_birth_and_sex)
    elif kind.holds_details and not job.chat.is_private and snapshot.has_birthdays:
        # They were entered while the file waited, or an earlier release queued it.
        return partial(Say, birth_dates.only_privately(snapshot.event, outgoing.kind))
    stage = snapshot.earlier if outgoing.stage == 1 and snapshot.earlier else snapshot
    calendar = await tx.times.calendar(stage.event)
    bookings = await tx.constraints.byes_by_round(outgoing.event_id)
    order = Order(stage, zone, outgoing.variant, calendar, bookings, snapshot is not whole, address)
    return partial(kind.make, order)


async def _address(tx: Transaction, runner: Runner, event: Event) -> str:
    token = await tx.shares.token_of(event.whole_id)
    return runner.site.page(Link(token, event.id if event.section else 0)) if runner.site and token else ""
