"""The loop that empties the outbox: one call at a time in each chat, and many chats at once."""

import asyncio
import logging
from contextlib import nullcontext

from telegram import Bot
from telegram.error import TelegramError

from bot.clock import Alarm
from bot.delivery import aftermath, budget, holds
from bot.delivery.faults import Fault, fault_of
from bot.delivery.files import Files, NotYet
from bot.delivery.jumps import ClockWatch
from bot.delivery.parcels import Parcel, pack
from bot.delivery.telegram import Rights, perform
from bot.model.errands import Edit, FileErrand, Job, Priority
from bot.services.pool import Weight
from bot.services.turns import Asker, asking
from bot.services.work import Runner, Work, weight_of
from bot.storage.database import Transaction
from bot.views.text import voice

log = logging.getLogger(__name__)


class Courier:
    def __init__(self, bot: Bot, runner: Runner, alarm: Alarm) -> None:
        self._bot = bot
        self._runner = runner
        self._clock = runner.clock
        self._alarm = alarm
        self._overall = budget.OverallBudget()
        self._watch = ClockWatch(runner)
        self._files = Files(runner, bot.username)
        self._busy_chats: set[int] = set()
        self._needs_plain_text: set[int] = set()
        self._arrived: set[int] = set()
        self._is_closing = False

    @property
    def idle(self) -> bool:
        return self._alarm.asleep and not self._busy_chats and self._files.idle

    def close(self) -> None:
        """Start nothing more. What still waits is in the outbox for the next start."""
        self._is_closing = True

    async def run(self) -> None:
        async with asyncio.TaskGroup() as trips:
            while True:
                if await self._watch.has_jumped():
                    await self._watch.start_afresh(self._alarm)
                    self._overall = budget.OverallBudget()
                moments = (await self._retry_holds(), await self._start_trips(trips))
                await self._alarm.sleep(until=min(filter(None, moments), default=None))

    async def _retry_holds(self) -> float | None:
        """Those that are due. Says when to look again."""
        moment = await self._runner.database.glance.traffic.next_retry_at()
        if moment is not None and moment <= self._clock.now():
            await self._runner.run(lambda work: work.tx.traffic.try_again_all_due(work.now))
            return self._clock.now()
        return moment

    async def _start_trips(self, trips: asyncio.TaskGroup) -> float | None:
        """Start all that the budgets allow, and say when to look again."""
        if self._is_closing:
            return None
        now = self._clock.now()
        used = self._overall.used(now)
        if used >= budget.CALLS_PER_SECOND:
            return self._overall.next_release()
        lowest = Priority.OLD_NOTICE if used < budget.NOTICES_PER_SECOND else Priority.TABLE
        busy = frozenset(self._busy_chats)
        outbox = self._runner.database.glance.outbox
        jobs = await outbox.ready(now, busy, lowest, budget.CALLS_PER_SECOND - used)
        if not jobs:
            moments = (await outbox.next_ready_at(busy, lowest), self._overall.next_release())
            return min((moment for moment in moments if moment is not None), default=None)
        for job in jobs:
            limit = budget.NOTICES_PER_SECOND if job.priority >= Priority.NOTICE else budget.CALLS_PER_SECOND
            if job.chat.id not in self._busy_chats and self._overall.used(now) < limit:
                ticket = object()
                self._busy_chats.add(job.chat.id)
                self._overall.start(ticket, now)
                trips.create_task(self._trip(job, ticket, trips))
        return now

    async def _trip(self, job: Job, ticket: object, trips: asyncio.TaskGroup) -> None:
        try:
            with voice(job.chat.language, self._bot.username, in_group=not job.chat.is_private):
                await self._deliver(job, ticket, trips)
        except NotYet:
            self._overall.refund(ticket)
        except Exception:
            # One that has arrived must not go again, whatever failed after that.
            if job.live_id and job.id not in self._arrived:
                if job.refused_since is None:
                    log.exception(
                        "A live message for chat %d cannot be sent, and waits", job.chat.telegram_id
                    )
                await self._runner.run(lambda work: holds.hold_job(work, job))
            else:
                log.exception(
                    "Dropping a %r for chat %d that cannot be sent", job.errand.do, job.chat.telegram_id
                )
                await self._runner.run(lambda work: work.tx.outbox.drop([job.id]))
        finally:
            self._arrived.discard(job.id)
            self._busy_chats.discard(job.chat.id)
            self._alarm.ring()

    async def _deliver(self, job: Job, ticket: object, trips: asyncio.TaskGroup) -> None:
        if isinstance(job.errand, FileErrand):
            parcel = await self._files.pack(job, job.errand, trips)
        else:
            parcel = await self._pack(job)
        if parcel is None:
            self._overall.refund(ticket)
            await self._runner.run(lambda work: aftermath.finish(work, job))
        elif await self._runner.run(lambda work: self._book(work, parcel)):
            await self._take_a_place(ticket)
            self._watch.note_call()
            outcome = await self._call(parcel)
            if not isinstance(outcome, TelegramError):
                self._arrived.add(job.id)
            self._watch.note_call()
            self._overall.end(ticket, self._clock.now())
            await self._runner.run(lambda work: self._settle(work, parcel, outcome))

    async def _pack(self, job: Job) -> Parcel | None:
        """A large event is drawn apart, so that no other chat's message waits for it."""
        runner = self._runner
        size = await runner.database.glance.events.size_behind(job.live_id) if job.live_id else 0
        asking.set(Asker(job.chat.telegram_id))
        async with runner.right_of_way.given() if weight_of(size) is Weight.LIGHT else nullcontext():
            return await runner.read(size, lambda tx: pack(tx, runner.snapshots, job, self._clock.now()))

    async def _take_a_place(self, ticket: object) -> None:
        """Trips that the database held up have lost their places, and all go on at the same moment."""
        self._overall.refund(ticket)
        while self._overall.used(now := self._clock.now()) >= budget.CALLS_PER_SECOND:
            await self._clock.sleep(min((self._overall.next_release() or now) - now, 1))
        self._overall.start(ticket, now)

    async def _book(self, work: Work, parcel: Parcel) -> bool:
        """Write the call down before making it, so that even a crash during it leaves the budget right."""
        job = parcel.job
        if not await work.tx.outbox.count_attempt(job.id):
            return False
        if isinstance(parcel.call, Edit):
            await work.tx.traffic.forget_shown(job.chat.id, parcel.call.message_id)
        await _spend(work.tx, job, await work.tx.traffic.recent_calls(job.chat.id), work.now)
        return True

    async def _call(self, parcel: Parcel) -> int | Rights | TelegramError:
        job = parcel.job
        as_html = job.id not in self._needs_plain_text
        try:
            return await perform(self._bot, job.chat.telegram_id, job.thread_id, parcel.call, as_html=as_html)
        except TelegramError as error:
            return error

    async def _settle(self, work: Work, parcel: Parcel, outcome: int | Rights | TelegramError) -> None:
        job = parcel.job
        # The call may have reached Telegram at any moment up to now, so the budget counts from now.
        await _spend(work.tx, job, (await work.tx.traffic.recent_calls(job.chat.id))[:-1], work.now)
        was_plain = job.id in self._needs_plain_text
        self._needs_plain_text.discard(job.id)
        if isinstance(outcome, int):
            await aftermath.delivered(work, parcel, outcome)
        elif isinstance(outcome, Rights):
            await aftermath.checked(work, job, outcome)
        elif fault_of(outcome) is Fault.BAD_MARKUP and not was_plain:
            log.error("Bad markup for chat %d, sending it plain: %s", job.chat.telegram_id, outcome)
            await work.tx.outbox.count_attempt(job.id, -1)
            self._needs_plain_text.add(job.id)
        else:
            await aftermath.failed(work, parcel, outcome)


async def _spend(tx: Transaction, job: Job, earlier: list[float], now: float) -> None:
    calls = [*budget.within_a_minute(earlier, now), now]
    is_group = not job.chat.is_private
    free_at, spare_at = (
        budget.next_free(calls, is_group=is_group),
        budget.next_spare(calls, is_group=is_group),
    )
    await tx.traffic.set_budget(job.chat.id, calls, free_at, spare_at)
