"""The queue behind getUpdates."""

import asyncio
from dataclasses import dataclass
from typing import Any

from .clock import Clock, Signal
from .errors import Conflict, Json

UPDATE_LIFETIME = 24 * 3600
TAP_LIFETIME = 150
MAX_POLL_SECONDS = 50
MAX_BATCH = 100
# Telegram ignores an offset further ahead than this, which is how a bot survives the ids restarting.
_OFFSET_SLACK = 10


@dataclass
class _Queued:
    body: Json
    expires: float
    # A repeat carries an old id, which the very next offset would otherwise confirm unseen.
    must_be_seen: bool = False

    @property
    def id(self) -> int:
        return int(self.body["update_id"])


class UpdateQueue:
    def __init__(self, clock: Clock, changed: Signal) -> None:
        self.next_id = 500_000_001
        self.allowed: list[str] = []
        self.webhook_url = ""
        self.history: list[Json] = []
        self._clock, self._changed = clock, changed
        self._queue: list[_Queued] = []
        self._poller: asyncio.Future[None] | None = None

    @property
    def pending(self) -> int:
        self._expire()
        return len(self._queue)

    @property
    def settled(self) -> bool:
        return self._poller is not None and not self._poller.done() and not self._queue

    def push(self, kind: str, payload: Any) -> Json | None:
        """Queue an update, unless the bot's last `allowed_updates` left its kind out."""
        if self.allowed and kind not in self.allowed:
            return None
        return self.push_raw({kind: payload})

    def push_raw(self, body: Json) -> Json:
        is_repeat = "update_id" in body
        if not is_repeat:
            body = {"update_id": self.next_id} | body
            self.next_id += 1
        lifetime = TAP_LIFETIME if "callback_query" in body else UPDATE_LIFETIME
        self._queue.append(_Queued(body, self._clock.now() + lifetime, must_be_seen=is_repeat))
        self.history.append(body)
        if self._poller and not self._poller.done():
            self._poller.set_result(None)
        return body

    def discard_all(self) -> None:
        self._queue.clear()

    async def poll(self, offset: int, limit: int, seconds: int) -> list[Json]:
        if self.webhook_url:
            raise Conflict(
                "can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first"
            )
        self._evict_poller()
        self._confirm(offset)
        if not self.pending and seconds > 0:
            await self._wait(min(seconds, MAX_POLL_SECONDS))
        batch = self._queue[: min(max(limit, 1), MAX_BATCH)]
        for update in batch:
            update.must_be_seen = False
        return [update.body for update in batch]

    def _evict_poller(self) -> None:
        if self._poller and not self._poller.done():
            reason = "terminated by other getUpdates request; make sure that only one bot instance is running"
            self._poller.set_exception(Conflict(reason))

    async def _wait(self, seconds: float) -> None:
        poller = self._poller = asyncio.get_running_loop().create_future()
        timer = asyncio.create_task(self._time_out(poller, self._clock.now() + seconds))
        self._changed.fire()
        try:
            await poller
        finally:
            timer.cancel()

    async def _time_out(self, poller: asyncio.Future[None], deadline: float) -> None:
        # The clock may have jumped before this task got its first turn.
        if (remaining := deadline - self._clock.now()) > 0:
            await self._clock.sleep(remaining)
        if not poller.done():
            poller.set_result(None)

    def _confirm(self, offset: int) -> None:
        if offset < 0:
            del self._queue[:offset]
            return
        # Ids need not rise along the queue, so naming an update confirms all that stand before it.
        for position, update in reversed(list(enumerate(self._queue))):
            if update.id == offset - 1 and not update.must_be_seen:
                del self._queue[: position + 1]
                break
        if offset <= self.next_id + _OFFSET_SLACK:
            self._queue = [update for update in self._queue if update.id >= offset or update.must_be_seen]

    def _expire(self) -> None:
        now = self._clock.now()
        self._queue = [update for update in self._queue if now <= update.expires]
