"""Updates go before drawings: somebody is watching a spinner for each tap, and nobody for a drawing."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

_PATIENCE_SECONDS = 0.04  # A longer wait leaves more of Telegram's limit unused.
_ANSWERING_SECONDS = 0.001  # A tap's answer leaves a few turns of the event loop after its commit.


class RightOfWay:
    def __init__(self, patience: float = _PATIENCE_SECONDS) -> None:
        """`patience` keeps a stream of updates, or a slow one, from stopping all drawing."""
        self._patience = patience
        self._takers = 0
        self._is_clear = asyncio.Event()
        self._turn = asyncio.Lock()

    @contextmanager
    def taken(self) -> Iterator[None]:
        self._takers += 1
        self._is_clear.clear()
        try:
            yield
        finally:
            self._takers -= 1
            if not self._takers:
                self._is_clear.set()

    @asynccontextmanager
    async def given(self) -> AsyncIterator[None]:
        """One at a time, or all who waited would crowd into the same gap."""
        since = asyncio.get_running_loop().time()
        async with self._turn:
            await self._gap(since)
            yield

    async def gap(self) -> None:
        """For a quick look, which needn't take turns."""
        await self._gap(asyncio.get_running_loop().time())

    async def _gap(self, waiting_since: float) -> None:
        if not self._takers:
            return
        with suppress(TimeoutError):
            async with asyncio.timeout_at(waiting_since + self._patience):
                while self._takers:
                    await self._is_clear.wait()
                    await asyncio.sleep(_ANSWERING_SECONDS)
