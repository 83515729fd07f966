"""Our own polling loop. An update is on disk before Telegram is told that it arrived."""

import asyncio
import logging
import math
from collections.abc import Callable
from functools import partial
from typing import Any

from telegram import Bot
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from bot.app.unit_of_work import Runner, UnitOfWork
from bot.chat import chats
from bot.chat.delivery.faults import is_from_a_gateway, seconds_to_wait
from bot.chat.delivery.transport import call_plainly
from bot.chat.incoming import Incoming, read_update, trimmed
from bot.chat.intake.dispatcher import Fresh
from bot.chat.intake.upgrades import Upgrades
from bot.storage.inbox import Received

log = logging.getLogger(__name__)

_ALLOWED_UPDATES = ["message", "callback_query", "my_chat_member"]
_POLL_SECONDS = 30
_LONGEST_BACKOFF = 30
# Of two copies the newcomer gives way, since the other has the events. It meets its first conflict at once.
_NEWCOMER_FOR = 15
_NEWCOMERS_CONFLICTS, _ESTABLISHED_CONFLICTS = 3, 20
_CALM_AFTER = 120
# In a row. At the start a refused token is most likely a wrong one; later it gets some ten minutes.
_REFUSALS_AT_THE_START, _REFUSALS_LATER = 3, 25
_ABSENCE = 23 * 3600  # Telegram keeps an update for a day.


class TokenRefused(Exception):
    pass


class AnotherCopyIsPolling(Exception):
    pass


class Poller:
    def __init__(
        self, bot: Bot, runner: Runner, submit: Callable[[Received], None], upgrades: Upgrades
    ) -> None:
        self._bot = bot
        self._runner = runner
        self._clock = runner.clock
        self._submit = submit
        self._upgrades = upgrades
        self._has_connected = False
        self._refusals = 0
        self._polling_since = 0.0
        self._last_conflict_at, self._conflicts_left = -math.inf, 0

    async def connect(self) -> None:
        """Waits for the network, however long that takes."""
        failures = 0
        while True:
            try:
                await self._bot.initialize()
            except TelegramError as error:
                failures += 1
                await self._wait_out(error, failures)
            else:
                self._has_connected, self._refusals = True, 0
                return

    async def run(self) -> None:
        offset, failures, has_webhook = None, 0, True
        self._polling_since, answered_at = self._clock.steady(), self._clock.now()
        while True:
            try:
                if has_webhook:
                    await self._bot.delete_webhook(drop_pending_updates=False)
                    has_webhook = False
                batch = await self._fetch(offset)
            except TelegramError as error:
                failures += 1
                has_webhook = has_webhook or "webhook" in error.message.lower()
                await self._wait_out(error, failures)
                continue
            failures = self._refusals = 0
            # By the time of day, since a steady clock stands still while the machine sleeps.
            if self._clock.now() - answered_at > _ABSENCE:
                await self._runner.run(chats.check_after_absence)
            answered_at = self._clock.now()
            # Ids may start again lower after a quiet week, so an offset is kept only until it is confirmed.
            offset = batch[-1]["update_id"] + 1 if batch else None
            if wanted := [(update, read) for update in map(trimmed, batch) if (read := self._read(update))]:
                with self._runner.right_of_way.taken():
                    fresh = await self._runner.run(partial(self._store, updates=wanted), wakes_others=False)
                    for received in fresh:
                        self._submit(received)
                if len(fresh) < len(wanted):  # Only one that is held is news to the other loops.
                    self._runner.after_commit()
                await self._let_them_be_handled()

    async def _let_them_be_handled(self) -> None:
        """What comes meanwhile could only queue, and so may as well share the next poll and commit."""
        await asyncio.sleep(0)  # for their tasks to start
        await self._runner.right_of_way.gap()

    async def _fetch(self, offset: int | None) -> list[dict[str, Any]]:
        """The library's typed call fails as a whole over one malformed update, and would do so for ever."""
        batch = await call_plainly(
            self._bot,
            "getUpdates",
            patience=_POLL_SECONDS + 15,
            offset=offset,
            timeout=_POLL_SECONDS,
            allowed_updates=_ALLOWED_UPDATES,
        )
        return [
            update
            for update in batch
            if isinstance(update, dict) and isinstance(update.get("update_id"), int)
        ]

    async def _store(self, work: UnitOfWork, updates: list[tuple[dict[str, Any], Incoming]]) -> list[Fresh]:
        """Returns those that are to be handled now."""
        return [
            Fresh(stored.id, update, incoming=incoming)
            for update, incoming in updates
            if (stored := await work.tx.inbox.add(update, work.now))
            and not await self._upgrades.holds(work, stored.id, incoming)
        ]

    def _read(self, update: dict[str, Any]) -> Incoming | None:
        try:
            return read_update(update, self._bot.bot)
        except Exception as error:
            log.warning(
                "Skipping update %d, which is malformed (%s)", update["update_id"], type(error).__name__
            )
            return None

    async def _wait_out(self, error: TelegramError, failures: int) -> None:
        # At the start, a gateway's 404 means a wrong BOT_API_URL. Later it is an outage.
        is_outage = self._has_connected and is_from_a_gateway(error)
        if isinstance(error, InvalidToken) and not is_outage:
            self._count_refusal()
        else:
            self._refusals = 0
        if isinstance(error, Conflict) and "webhook" not in error.message.lower():
            self._count_conflict()
        pause = (
            seconds_to_wait(error)
            if isinstance(error, RetryAfter)
            else min(2 ** (failures - 1), _LONGEST_BACKOFF)
        )
        if self._has_connected or not self._refusals:  # At the start, a refusal ends in its own sentence.
            cause = "it has refused the token" if self._refusals else error  # whose text may hold the token
            log.warning("No updates from Telegram (%s); trying again in %.0f s", cause, pause)
        await self._clock.sleep(pause)

    def _count_refusal(self) -> None:
        self._refusals += 1
        if self._refusals >= (_REFUSALS_LATER if self._has_connected else _REFUSALS_AT_THE_START):
            raise TokenRefused from None

    def _count_conflict(self) -> None:
        now = self._clock.steady()
        if now - self._last_conflict_at > _CALM_AFTER:
            is_newcomer = now - self._polling_since < _NEWCOMER_FOR
            self._conflicts_left = _NEWCOMERS_CONFLICTS if is_newcomer else _ESTABLISHED_CONFLICTS
            if not is_newcomer:
                log.error("Another program is polling with this token, and takes some of the updates")
        self._last_conflict_at = now
        self._conflicts_left -= 1
        if not self._conflicts_left:
            raise AnotherCopyIsPolling
