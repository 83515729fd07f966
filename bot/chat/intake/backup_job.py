"""The daily backup."""

import asyncio
import logging
import threading
from datetime import UTC, datetime
from pathlib import Path

from bot.clock import Alarm, Clock
from bot.storage.backups import BackupFailed, back_up_daily
from core.limits import MEGABYTE

log = logging.getLogger(__name__)

_SHORTEST_GAP, _LONGEST_GAP = 300, 3600
_GAP_PER_MEGABYTE = 60  # Each copy reads and writes the whole file.


class BackupJob:
    """Keeps today's copy up to date, since a club may run the bot for only one evening a week."""

    def __init__(self, database: Path, folder: Path, keep: int, clock: Clock) -> None:
        self._database = database
        self._folder = folder
        self._keep = keep
        self._clock = clock
        self._alarm = Alarm(clock)
        self._turn = threading.Lock()  # A copy under way outlives the task that is cancelled.

    @property
    def idle(self) -> bool:
        return self._alarm.asleep

    async def run(self) -> None:
        try:
            while True:
                gap = await asyncio.to_thread(self._back_up)
                await self._alarm.sleep(until=self._clock.now() + gap)
        finally:
            await asyncio.to_thread(self._back_up)

    def _back_up(self) -> float:
        """Returns the seconds until the next look."""
        today = datetime.fromtimestamp(self._clock.now(), UTC).date()
        try:
            with self._turn:
                if made := back_up_daily(self._database, self._folder, today, keep=self._keep):
                    log.info("Backed up to %s", made)
            megabytes = self._database.stat().st_size / MEGABYTE
        except BackupFailed as error:
            log.error("The daily backup to %s failed: %s", self._folder, error.cause)
        except Exception:  # No backup is worth stopping the bot for.
            log.exception("The daily backup to %s failed", self._folder)
        else:
            return min(max(megabytes * _GAP_PER_MEGABYTE, _SHORTEST_GAP), _LONGEST_GAP)
        return _LONGEST_GAP
