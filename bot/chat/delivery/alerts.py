"""Telling the bot's owner of the errors in its log. Not by the outbox: the database may be what is wrong."""

import asyncio
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from telegram import Bot
from telegram.error import TelegramError

from bot.app.model.chats import NO_TOPIC
from bot.app.model.outbox import Say
from bot.chat.delivery.faults import Fault, fault_of
from bot.chat.delivery.telegram import perform
from bot.chat.ui import troubles
from bot.clock import Alarm, Clock
from bot.locales import DEFAULT_LANGUAGE
from bot.logs import summary
from bot.storage.database import Database
from bot.wording.text import voice

log = logging.getLogger(__name__)

_AT_MOST_EVERY = 3600
_GATHER_FOR = 5  # Errors come in bunches.
_RETRY_AFTER = 60
_URGENT = b"urgent"


class Alerts(logging.Handler):
    def __init__(self, bot: Bot, owner_id: int, clock: Clock, stamp: Path) -> None:
        """The time of the file `stamp` is that of the last alert, so that restarts don't make a flood."""
        super().__init__(logging.ERROR)
        self._bot = bot
        self._owner_id = owner_id
        self._clock = clock
        self._stamp = stamp
        self._loop = asyncio.get_running_loop()
        self._alarm = Alarm(clock)
        self._language = DEFAULT_LANGUAGE
        self._untold, self._latest = 0, ""
        self._due_at = 0.0
        self._quiet_until, self._last_was_urgent = 0.0, False
        with suppress(OSError):
            self._quiet_until = min(stamp.stat().st_mtime, clock.now()) + _AT_MOST_EVERY
            self._last_was_urgent = stamp.read_bytes() == _URGENT

    @property
    def idle(self) -> bool:
        return self._alarm.asleep

    @contextmanager
    def listening(self) -> Iterator[None]:
        logging.getLogger("bot").addHandler(self)
        try:
            yield
        finally:
            logging.getLogger("bot").removeHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        """From any thread."""
        if not self._untold:
            self._due_at = max(self._clock.now() + _GATHER_FOR, self._quiet_until)
        self._untold, self._latest = self._untold + 1, summary(record, self._bot.token)
        self._loop.call_soon_threadsafe(self._alarm.ring)

    async def run(self, database: Database) -> None:
        async with database.reading() as tx:
            if chat := await tx.chats.find(self._owner_id):
                self._language = chat.language
        while True:
            await self._alarm.sleep(until=self._due_at if self._untold else None)
            if self._clock.now() >= self._due_at:
                await self.tell()

    async def tell(self, *, is_urgent: bool = False) -> None:
        """Now, unless the last alert is too recent. An urgent one waits only for another such.

        Docker starts the bot again whatever stopped it, so the same urgent news may come every minute.
        """
        count, now = self._untold, self._clock.now()
        if not count or (now < self._quiet_until and (self._last_was_urgent or not is_urgent)):
            return
        with voice(self._language, "", in_group=False):
            alert = Say(troubles.errors_for_the_owner(count, self._latest))
        try:
            await perform(self._bot, self._owner_id, NO_TOPIC, alert, as_html=True)
        except TelegramError as error:
            log.warning("The owner could not be told of errors: %s", error)
            if fault_of(error) in (Fault.NOT_SENT, Fault.FLOOD):
                self._due_at = now + _RETRY_AFTER
                return
        else:
            self._untold -= count
        self._due_at = self._quiet_until = now + _AT_MOST_EVERY
        self._last_was_urgent = is_urgent
        with suppress(OSError):
            self._stamp.write_bytes(_URGENT if is_urgent else b"")
            os.utime(self._stamp, (now, now))
