"""Firing the timers that are stored in the database."""

import asyncio
import logging

from bot.app.jobs.heap import Heap
from bot.app.model.times import Purpose
from bot.app.timers import BACKLOG_SECONDS
from bot.app.unit_of_work import Runner
from bot.chat.delivery.clock_skew import ClockWatch
from bot.chat.delivery.working import Watch
from bot.chat.intake import housekeeping
from bot.chat.routing.timers import give_up, handle_timer
from bot.clock import Alarm
from bot.storage.database import Unavailable

log = logging.getLogger(__name__)

_TIDY_EVERY = 3600
_SWEEP_AT_MOST_EVERY = 60
_FIRED_AT_ONCE = 50


class Scheduler:
    def __init__(self, runner: Runner, alarm: Alarm, bot_username: str) -> None:
        self._bot_username = bot_username
        self._runner = runner
        self._alarm = alarm
        self._firing: set[int] = set()
        self._may_sweep_at = 0.0
        self._transactions_at_the_last_sweep = -1
        self._heap = Heap()

    @property
    def idle(self) -> bool:
        return self._alarm.asleep and not self._firing

    async def run(self) -> None:
        clock = self._runner.clock
        # What people sent during an outage, a correction perhaps, comes before a round that is overdue.
        await self._runner.run(lambda work: work.tx.timers.none_before(work.now + BACKLOG_SECONDS))
        tidy_at, watch = clock.now() + _TIDY_EVERY, ClockWatch(self._runner)
        async with asyncio.TaskGroup() as tasks:
            while True:
                if await watch.has_jumped():
                    tidy_at = clock.now() + _TIDY_EVERY
                    await self._runner.run(housekeeping.follow_the_clock)
                if clock.now() >= tidy_at:
                    tidy_at = clock.now() + _TIDY_EVERY
                    await self._runner.run(housekeeping.tidy)
                    await asyncio.to_thread(self._runner.snapshots.forget_the_large)
                self._heap.trim_if_due(
                    clock.steady(), may_pause=lambda: not self._runner.snapshots.holds_a_large_one
                )
                next_times = (tidy_at, await self._sweep_if_due(), await self._fire_due(tasks))
                await self._alarm.sleep(until=min(filter(None, next_times)))

    async def _sweep_if_due(self) -> float | None:
        """After an erasure. Returns when to look again."""
        runner, database = self._runner, self._runner.database
        if await database.glance.holding.any_scrap():
            await runner.run(lambda work: work.tx.holding.delete_a_slice())  # Its commit rings for the next.
            return None
        if not await database.glance.erasure.is_sweep_due():
            return None
        if runner.clock.now() >= self._may_sweep_at:
            is_a_lull = database.transactions == self._transactions_at_the_last_sweep
            await runner.run(lambda work: work.tx.erasure.drop_departed_chats())
            try:
                await database.sweep(is_a_lull=is_a_lull)
            except Unavailable as error:
                log.error("The database could not be swept after an erasure, trying again: %s", error)
            self._may_sweep_at = runner.clock.now() + _SWEEP_AT_MOST_EVERY
            self._transactions_at_the_last_sweep = database.transactions
        return self._may_sweep_at

    async def _fire_due(self, tasks: asyncio.TaskGroup) -> float | None:
        """Returns when the next one is due."""
        timers = await self._runner.database.glance.timers.earliest(_FIRED_AT_ONCE)
        for event_id, purpose, due_at in timers:
            if due_at > self._runner.clock.now():
                return due_at
            if event_id not in self._firing:
                self._firing.add(event_id)
                tasks.create_task(self._fire(event_id, purpose))
        return None

    async def _fire(self, event_id: int, purpose: Purpose) -> None:
        try:
            glance = self._runner.database.glance
            event = await glance.events.get(event_id)
            chat = await glance.chats.get(event.place.chat_id)
            async with Watch(
                self._runner, self._bot_username, chat.telegram_id, event.place.thread_id, event_id=event_id
            ):
                await self._runner.run(lambda work: handle_timer(work, event_id, purpose, self._bot_username))
        except Exception:
            log.exception("The %s timer of event %d failed, and is left to its organiser", purpose, event_id)
            await self._runner.run(lambda work: give_up(work, event_id, purpose))
        finally:
            self._firing.discard(event_id)
            self._alarm.ring()
