"""The loop that empties the outbox: one call at a time in each chat, and many chats at once."""

import asyncio
import logging
from contextlib import nullcontext

from telegram import Bot
from telegram.error import TelegramError

from bot.app.jobs.pool import Weight
from bot.app.jobs.turns import Asker, asking
from bot.app.model.outbox import Edit, FileMessage, OutboxRow, Priority
from bot.app.unit_of_work import Runner, UnitOfWork, weight_of
from bot.chat.delivery import budget, holds, send_results
from bot.chat.delivery.clock_skew import ClockWatch
from bot.chat.delivery.faults import Fault, fault_of
from bot.chat.delivery.files import Files, NotYet
from bot.chat.delivery.prepared_calls import PreparedCall, pack
from bot.chat.delivery.telegram import Rights, perform
from bot.clock import Alarm
from bot.storage.database import Transaction
from bot.wording.text import voice

log = logging.getLogger(__name__)


class Sender:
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
        self._is_closing = self._has_no_place = False

    @property
    def idle(self) -> bool:
        return self._alarm.asleep and not self._busy_chats and self._files.idle

    def look_again(self) -> None:
        """After a commit. While the budget is spent nothing could go, and it looks anyway once that ends."""
        if not self._has_no_place:
            self._alarm.ring()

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
        self._has_no_place = used >= budget.CALLS_PER_SECOND
        if self._has_no_place:
            return self._overall.next_release()
        lowest = Priority.OLD_NOTICE if used < budget.NOTICES_PER_SECOND else Priority.TABLE
        outbox = self._runner.database.glance.outbox
        jobs = await outbox.ready(now, self._busy_chats, lowest, budget.CALLS_PER_SECOND - used)
        for job in jobs:
            limit = budget.NOTICES_PER_SECOND if job.priority >= Priority.NOTICE else budget.CALLS_PER_SECOND
            if job.chat.id not in self._busy_chats and self._overall.used(now) < limit:
                ticket = object()
                self._busy_chats.add(job.chat.id)
                self._overall.start(ticket, now)
                trips.create_task(self._trip(job, ticket, trips))
        if len(jobs) == budget.CALLS_PER_SECOND - used or any(
            job.chat.id not in self._busy_chats for job in jobs
        ):
            return now
        moments = (await outbox.next_ready_at(self._busy_chats, lowest), self._overall.next_release())
        return min((moment for moment in moments if moment is not None), default=None)

    async def _trip(self, job: OutboxRow, ticket: object, trips: asyncio.TaskGroup) -> None:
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
                    "Dropping a %r for chat %d that cannot be sent", job.outgoing.do, job.chat.telegram_id
                )
                await self._runner.run(lambda work: work.tx.outbox.drop([job.id]))
        finally:
            self._arrived.discard(job.id)
            self._busy_chats.discard(job.chat.id)
            self._alarm.ring()

    async def _deliver(self, job: OutboxRow, ticket: object, trips: asyncio.TaskGroup) -> None:
        if isinstance(job.outgoing, FileMessage):
            prepared = await self._files.pack(job, job.outgoing, trips)
        else:
            prepared = await self._pack(job)
        # A redraw that goes well is no news to the other loops, and most commits are of those.
        is_news = job.live_id is None
        if prepared is None:
            self._overall.refund(ticket)
            await self._runner.run(lambda work: send_results.finish(work, job), wakes_others=is_news)
        elif await self._runner.run(lambda work: self._book(work, prepared), wakes_others=False):
            await self._take_a_place(ticket)
            self._watch.note_call()
            outcome = await self._call(prepared)
            if not isinstance(outcome, TelegramError):
                self._arrived.add(job.id)
            self._watch.note_call()
            self._overall.end(ticket, self._clock.now())
            is_news |= isinstance(outcome, TelegramError)
            await self._runner.run(lambda work: self._settle(work, prepared, outcome), wakes_others=is_news)

    async def _pack(self, job: OutboxRow) -> PreparedCall | None:
        """A large event is drawn apart, so that no other chat's message waits for it."""
        runner = self._runner
        glance = runner.database.glance
        size, club_id = await glance.events.size_behind(job.live_id) if job.live_id else (0, 0)
        size += await runner.snapshots.histories.work_left(glance, club_id) if club_id else 0
        asking.set(Asker(job.chat.telegram_id))
        async with runner.right_of_way.given() if weight_of(size) is Weight.LIGHT else nullcontext():
            return await runner.read(size, lambda tx: pack(tx, runner.snapshots, job, self._clock.now()))

    async def _take_a_place(self, ticket: object) -> None:
        """Trips that the database held up have lost their places, and all go on at the same moment."""
        self._overall.refund(ticket)
        while self._overall.used(now := self._clock.now()) >= budget.CALLS_PER_SECOND:
            await self._clock.sleep(min((self._overall.next_release() or now) - now, 1))
        self._overall.start(ticket, now)

    async def _book(self, work: UnitOfWork, prepared: PreparedCall) -> bool:
        """Write the call down before making it, so that even a crash during it leaves the budget right."""
        job = prepared.job
        if not await work.tx.outbox.count_attempt(job.id):
            return False
        if isinstance(prepared.call, Edit):
            await work.tx.traffic.forget_shown(job.chat.id, prepared.call.message_id)
        await _spend(work.tx, job, await work.tx.traffic.recent_calls(job.chat.id), work.now)
        return True

    async def _call(self, prepared: PreparedCall) -> int | Rights | TelegramError:
        job = prepared.job
        as_html = job.id not in self._needs_plain_text
        try:
            return await perform(
                self._bot, job.chat.telegram_id, job.thread_id, prepared.call, as_html=as_html
            )
        except TelegramError as error:
            return error

    async def _settle(
        self, work: UnitOfWork, prepared: PreparedCall, outcome: int | Rights | TelegramError
    ) -> None:
        job = prepared.job
        # The call may have reached Telegram at any moment up to now, so the budget counts from now.
        await _spend(work.tx, job, (await work.tx.traffic.recent_calls(job.chat.id))[:-1], work.now)
        was_plain = job.id in self._needs_plain_text
        self._needs_plain_text.discard(job.id)
        if isinstance(outcome, int):
            await send_results.delivered(work, prepared, outcome)
        elif isinstance(outcome, Rights):
            await send_results.checked(work, job, outcome)
        elif fault_of(outcome) is Fault.BAD_MARKUP and not was_plain:
            log.error("Bad markup for chat %d, sending it plain: %s", job.chat.telegram_id, outcome)
            await work.tx.outbox.count_attempt(job.id, -1)
            self._needs_plain_text.add(job.id)
        else:
            await send_results.failed(work, prepared, outcome)


async def _spend(tx: Transaction, job: OutboxRow, earlier: list[float], now: float) -> None:
    calls = [*budget.within_a_minute(earlier, now), now]
    is_group = not job.chat.is_private
    free_at = budget.next_free(calls, is_group=is_group)
    spare_at = budget.next_spare(calls, is_group=is_group)
    await tx.traffic.set_budget(job.chat.id, calls, free_at, spare_at)
