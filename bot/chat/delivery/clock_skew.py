"""The flood budgets are stored as times of day, and so mean nothing once the machine's clock is set."""

import logging

from bot.app.unit_of_work import Runner
from bot.chat.delivery.budget import MINUTE
from bot.clock import Alarm

log = logging.getLogger(__name__)

_NEGLIGIBLE = 0.5


class ClockWatch:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._clock = runner.clock
        self._setting: float | None = None
        self._last_call = self._clock.steady()

    def note_call(self) -> None:
        self._last_call = self._clock.steady()

    async def has_jumped(self) -> bool:
        """Since the last look. Of a jump while the bot was stopped, only one backwards leaves a trace."""
        before, self._setting = self._setting, self._read_setting()
        if before is not None:
            return abs(self._setting - before) > _NEGLIGIBLE
        async with self._runner.database.reading() as tx:
            return await tx.traffic.latest_call() > self._clock.now() + _NEGLIGIBLE

    def _read_setting(self) -> float:
        """Being interrupted between two readings would look like a jump."""
        while True:
            start, now, end = self._clock.steady(), self._clock.now(), self._clock.steady()
            if end - start < _NEGLIGIBLE / 2:
                return now - start

    async def start_afresh(self, alarm: Alarm) -> None:
        """After a minute without a call every budget is whole, whatever the clock says."""
        log.warning("The clock has jumped; messages wait for up to a minute")
        while (left := self._last_call + MINUTE - self._clock.steady()) > 0:
            await alarm.sleep(until=self._clock.now() + left)
        await self._runner.run(lambda work: work.tx.traffic.forget_times_after(work.now))
