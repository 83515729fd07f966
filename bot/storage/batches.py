"""Many transactions, one wait for the disk.

Each is a savepoint in a batch, which commits once all who were queueing when it began have had their turn.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiosqlite

from bot.storage.sql import Sql, Statements

_STEPS_A_LOOK = 20_000
_PATIENCE_MS = 5_000


class LostWithItsBatch(sqlite3.OperationalError):
    """Through no fault of its own, so it is worth another try."""


class _Batch:
    def __init__(self) -> None:
        self._ended = asyncio.Event()
        self._failure: sqlite3.Error | None = None

    def end(self, failure: sqlite3.Error | None) -> None:
        self._failure = failure
        self._ended.set()

    async def on_disk(self) -> None:
        await self._ended.wait()
        if self._failure:
            raise self._failure


class Batches:
    def __init__(self, waiting: aiosqlite.Connection, direct: Statements) -> None:
        """Two ways to one connection: `waiting` is for whatever may wait for a lock or for the disk."""
        self._waiting, self._direct = Sql(waiting), Sql(direct)
        self._connection = waiting
        self._turn = asyncio.Lock()
        self._open: _Batch | None = None
        self.count = self._count_when_alone = 0
        self._committers: set[asyncio.Task[None]] = set()
        self._is_patient = True

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Sql]:
        """Even a block that raises waits for its batch, since it may have seen what the others wrote."""
        batch = None
        self.count += 1
        try:
            async with self._turn:
                batch = self._open or await self._begin()
                try:
                    async with self._savepoint():
                        yield self._direct
                except sqlite3.Error:
                    batch = None  # It hears of its own fault, and not of what that did to the batch.
                    raise
        except Exception:
            if batch:
                await batch.on_disk()
            raise
        await batch.on_disk()

    @asynccontextmanager
    async def alone(self) -> AsyncIterator[Sql]:
        """With no transaction open."""
        self._count_when_alone = self.count  # Those who queue from now on wait for this.
        async with self._turn:
            await self._commit()
            await self._wait_for_locks(True)
            yield self._waiting

    async def run_until_needed(self, statement: str, *, may_give_way: bool) -> bool:
        """Within `alone`. Returns False if it was broken off for a transaction."""
        await self._connection.set_progress_handler(
            lambda: may_give_way and self.count > self._count_when_alone, _STEPS_A_LOOK
        )
        try:
            await self._waiting.run(statement)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
                raise
            return False
        finally:
            await self._connection.set_progress_handler(lambda: False, 0)
        return True

    async def empty_the_log(self) -> bool:
        """Within `alone`. Returns False, without waiting, if a reader still needs it."""
        await self._wait_for_locks(False)
        try:
            return not await self._waiting.number("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            await self._wait_for_locks(True)

    async def close(self) -> None:
        """A transaction whose caller was cancelled while it waited for the disk is still on its way."""
        await asyncio.gather(*self._committers)

    async def _begin(self) -> _Batch:
        try:
            if not await self._begin_at_once():
                await self._wait_for_locks(True)
                await self._waiting.run("BEGIN IMMEDIATE")
        except BaseException:
            await self._connection.rollback()
            raise
        self._open = _Batch()
        committer = asyncio.create_task(self._commit_in_turn())
        self._committers.add(committer)
        committer.add_done_callback(self._committers.discard)
        return self._open

    async def _begin_at_once(self) -> bool:
        """False if another program has the lock, which the event loop must not wait for."""
        await self._wait_for_locks(False)
        try:
            await self._direct.run("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return False
        return True

    async def _wait_for_locks(self, is_patient: bool) -> None:
        if is_patient != self._is_patient:
            await self._direct.run(f"PRAGMA busy_timeout = {_PATIENCE_MS if is_patient else 0}")
            self._is_patient = is_patient

    @asynccontextmanager
    async def _savepoint(self) -> AsyncIterator[None]:
        await self._direct.run("SAVEPOINT member")
        try:
            yield
        except BaseException:
            try:
                await self._direct.run("ROLLBACK TO member")
            except sqlite3.Error as error:  # After a full disk, say, SQLite rolls back everything.
                await self._abandon(LostWithItsBatch(error))
            raise
        finally:
            if self._open:
                await self._release()

    async def _release(self) -> None:
        try:
            await self._direct.run("RELEASE member")
        except sqlite3.Error as error:
            await self._abandon(LostWithItsBatch(error))
            raise

    async def _commit_in_turn(self) -> None:
        async with self._turn:
            await self._commit()

    async def _commit(self) -> None:
        if self._open is None:
            return
        try:
            await self._connection.commit()
        except sqlite3.Error as error:
            await self._abandon(error)
        else:
            self._end(None)

    async def _abandon(self, failure: sqlite3.Error) -> None:
        self._end(failure)
        await self._connection.rollback()

    def _end(self, failure: sqlite3.Error | None) -> None:
        batch, self._open = self._open, None
        assert batch is not None
        batch.end(failure)
