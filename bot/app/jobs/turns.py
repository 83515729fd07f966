"""Whose turn it is for heavy work, and how much of it one person or chat may have."""

import asyncio
import time
from collections import Counter, deque
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from bot.app.model.job_refusals import OutOfWorkingTime, TooManyJobs
from bot.clock import Clock

MOST_JOBS = 10
MINUTES_AN_HOUR = 20
_HOUR = 3600


@dataclass(eq=False, slots=True)
class Asker:
    """One request, timer or file that may need heavy work."""

    telegram_chat_id: int = 0
    account_id: int | None = None
    on_job: Callable[[], None] = lambda: None
    """Called whenever it begins to wait for a job."""
    has_a_job: asyncio.Event = field(default_factory=asyncio.Event)
    is_cancelled: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def payers(self) -> set[int]:
        """A private chat has its person's id."""
        return {self.telegram_chat_id, self.account_id or self.telegram_chat_id}


asking: ContextVar[Asker | None] = ContextVar("asking", default=None)


class Usage:
    """Kept in memory: all that a restart gives anybody is a fresh hour."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._spells: deque[tuple[float, int, float]] = deque()
        self._seconds: dict[int, float] = {}
        self._jobs: Counter[int] = Counter()

    def of(self, asker: Asker) -> float:
        """Seconds of work in the last hour, for their person or their chat, whichever had more."""
        while self._spells and self._spells[0][0] <= self._clock.steady() - _HOUR:
            _at, payer, seconds = self._spells.popleft()
            if (left := self._seconds.pop(payer, 0) - seconds) > 1e-6:
                self._seconds[payer] = left
        return max(self._seconds.get(payer, 0) for payer in asker.payers)

    def charge(self, asker: Asker, seconds: float) -> None:
        self.of(asker)
        for payer in asker.payers:
            self._spells.append((self._clock.steady(), payer, seconds))
            self._seconds[payer] = self._seconds.get(payer, 0) + seconds

    def require_time(self, asker: Asker) -> None:
        if self.of(asker) >= MINUTES_AN_HOUR * 60:
            raise OutOfWorkingTime(MINUTES_AN_HOUR)

    @contextmanager
    def one_more_job(self, asker: Asker) -> Iterator[None]:
        self.require_time(asker)
        if any(self._jobs[payer] >= MOST_JOBS for payer in asker.payers):
            raise TooManyJobs(MOST_JOBS)
        self._jobs.update(asker.payers)
        try:
            yield
        finally:
            self._jobs -= Counter(asker.payers)


class Lane:
    """One job at a time. The next is that of whoever has had the least."""

    def __init__(self, usage: Usage) -> None:
        self._usage = usage
        self._is_taken = False
        self._waiting: dict[asyncio.Future[None], Asker] = {}

    @asynccontextmanager
    async def turn(self, asker: Asker) -> AsyncIterator[None]:
        if self._is_taken:
            await self._wait(asker)
        self._is_taken, start = True, time.monotonic()
        try:
            yield
        finally:
            self._usage.charge(asker, time.monotonic() - start)
            self._hand_on()

    async def _wait(self, asker: Asker) -> None:
        called = asyncio.get_running_loop().create_future()
        self._waiting[called] = asker
        try:
            await called
        except asyncio.CancelledError:
            if not called.cancelled():  # Its turn had just come.
                self._hand_on()
            raise
        finally:
            del self._waiting[called]

    def _hand_on(self) -> None:
        waiting = [called for called in self._waiting if not called.done()]
        self._is_taken = bool(waiting)
        if waiting:
            min(waiting, key=lambda called: self._usage.of(self._waiting[called])).set_result(None)
