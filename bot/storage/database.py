"""The database file: one connection that writes, two that read, and the transactions on them."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any, Generic, TypeVar

import aiosqlite

from bot.storage import backups, files, migrate
from bot.storage.archives import Archives
from bot.storage.batches import Batches, LostWithItsBatch
from bot.storage.boards import Boards
from bot.storage.bracket_updates import BracketUpdates
from bot.storage.chats import Accounts, Chats
from bot.storage.constraints import PairingConstraints
from bot.storage.desk_requests import DeskRequests
from bot.storage.details import PlayerDetails
from bot.storage.dialogs import Dialogs
from bot.storage.drafts import Drafts
from bot.storage.entrants import Entrants
from bot.storage.erasure import Erasure
from bot.storage.events import Events
from bot.storage.files import CannotOpen, InUse
from bot.storage.holding import HoldingAreas
from bot.storage.inbox import Inbox
from bot.storage.journal import Journal, JournalledStore, Step
from bot.storage.list_columns import ListColumns
from bot.storage.live import LiveMessages
from bot.storage.log import Log
from bot.storage.members import CasualGames, Members
from bot.storage.occasions import Occasions
from bot.storage.outbox import Outbox
from bot.storage.pads import Pads
from bot.storage.people import People
from bot.storage.rounds import Rounds
from bot.storage.seasons import Seasons
from bot.storage.shares import Shares
from bot.storage.sql import Direct, Sql, Store
from bot.storage.stages import Stages
from bot.storage.teams import Teams
from bot.storage.timers import Timers
from bot.storage.times import Times
from bot.storage.traffic import Traffic
from bot.storage.trf_imports import TrfImports
from bot.storage.twins import Twins
from core.limits import MEGABYTE
from core.refusals import Refusal

log = logging.getLogger(__name__)

Unavailable = sqlite3.OperationalError
_PASSING = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)

T = TypeVar("T")
S = TypeVar("S", bound=Store)

_SWEPT_IN_A_MOMENT = 4 * MEGABYTE
_SAVEPOINTS_IN_MEMORY = "PRAGMA temp_store = MEMORY"  # or each tap would write some 90 kB to a temporary file
_CACHE_KB = 16_000  # Moving a long list touches some 10 MB.
SYNCHRONOUS = "FULL"
OLDEST_SQLITE = (3, 35)  # for RETURNING


def is_passing(error: Unavailable) -> bool:
    """A locked file or a full disk is worth trying again, unlike a fault in our own SQL."""
    return isinstance(error, LostWithItsBatch) or error.sqlite_errorcode & 0xFF in _PASSING


class _Store(Generic[S]):
    """Made on first use, since a transaction needs few of them."""

    def __init__(self, kind: type[S]) -> None:
        self._kind, self._is_journalled = kind, issubclass(kind, JournalledStore)

    def __set_name__(self, _owner: type, name: str) -> None:
        self._name = name

    def __get__(self, tx: "Transaction", _owner: type) -> S:
        needs = (tx._sql, tx._journal) if self._is_journalled else (tx._sql,)
        store = tx.__dict__[self._name] = self._kind(*needs)
        return store


class Transaction:
    accounts = _Store(Accounts)
    archives = _Store(Archives)
    boards = _Store(Boards)
    bracket_updates = _Store(BracketUpdates)
    casual = _Store(CasualGames)
    chats = _Store(Chats)
    constraints = _Store(PairingConstraints)
    desk_requests = _Store(DeskRequests)
    details = _Store(PlayerDetails)
    dialogs = _Store(Dialogs)
    drafts = _Store(Drafts)
    entrants = _Store(Entrants)
    erasure = _Store(Erasure)
    events = _Store(Events)
    holding = _Store(HoldingAreas)
    inbox = _Store(Inbox)
    list_columns = _Store(ListColumns)
    live = _Store(LiveMessages)
    log = _Store(Log)
    members = _Store(Members)
    occasions = _Store(Occasions)
    outbox = _Store(Outbox)
    pads = _Store(Pads)
    people = _Store(People)
    rounds = _Store(Rounds)
    seasons = _Store(Seasons)
    shares = _Store(Shares)
    stages = _Store(Stages)
    teams = _Store(Teams)
    timers = _Store(Timers)
    times = _Store(Times)
    traffic = _Store(Traffic)
    trf_imports = _Store(TrfImports)
    twins = _Store(Twins)

    def __init__(self, sql: Sql) -> None:
        self._sql = sql
        self._journal = Journal(sql)

    @asynccontextmanager
    async def attempt(self) -> AsyncIterator[None]:
        """A refusal inside takes back the block's writes, and leaves the transaction open to say why."""
        steps = [*self._journal.steps]
        await self._sql.run("SAVEPOINT attempt")
        try:
            yield
        except Refusal:
            await self._roll_back(steps)
            raise
        await self._sql.run("RELEASE attempt")

    @asynccontextmanager
    async def rehearsal(self) -> AsyncIterator[None]:
        """Whatever the block writes is taken back."""
        steps, event_id = [*self._journal.steps], self.outbox.event_id
        await self._sql.run("SAVEPOINT attempt")
        try:
            yield
        except Refusal:
            await self._roll_back(steps)
            raise
        finally:
            self.outbox.event_id = event_id
        await self._roll_back(steps)

    async def _roll_back(self, steps: list[Step]) -> None:
        await self._sql.run("ROLLBACK TO attempt")
        await self._sql.run("RELEASE attempt")
        self._journal.steps = steps


class _Connection:
    """Tasks that share a connection share its transaction, so they take turns."""

    def __init__(self, connection: aiosqlite.Connection | Direct) -> None:
        self._connection = connection
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        sql = Sql(self._connection)
        async with self._turn:
            await asyncio.sleep(0)  # Or a burst of drawings would run back to back, ahead of every tap.
            try:
                await sql.run("BEGIN")
                yield Transaction(sql)
                await self._connection.commit()
            except BaseException:
                await self._connection.rollback()
                raise


class Database:
    def __init__(
        self,
        writer: aiosqlite.Connection,
        reader: aiosqlite.Connection | Direct,
        *,
        direct: Direct | None = None,
        glancer: Direct | None = None,
        path: Path | None = None,
    ) -> None:
        """`direct` is the writer's own connection, without its thread."""
        self._writer = Batches(writer, direct or writer)
        self._reader = _Connection(reader)
        self._path = path
        self.glance = Transaction(Sql(glancer or reader))
        """For the quick looks that follow every commit. It waits for no reader, and is no steady view."""

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """On disk when the block ends; rolled back if it raises. Never call Telegram inside."""
        async with self._writer.transaction() as sql:
            yield Transaction(sql)

    def reading(self) -> AbstractAsyncContextManager[Transaction]:
        """A steady view of what is committed, which holds up no writer."""
        return self._reader.transaction()

    async def flush(self) -> None:
        await self._writer.close()

    def read_apart(self, body: Callable[[Transaction], Coroutine[Any, Any, T]]) -> T:
        """A steady view on a connection of its own. This blocks, so call it from a thread."""

        async def read(path: Path) -> T:
            async with (
                AsyncExitStack() as stack,
                _Connection(_connect_to_read(stack, path)).transaction() as tx,
            ):
                return await body(tx)

        assert self._path is not None
        return asyncio.run(read(self._path))

    async def sweep(self, *, is_a_lull: bool = True) -> None:
        """Empty the log and write the file afresh, since SQLite leaves deleted text lying in both.

        A large file is written only in a lull, and that gives way to the first transaction that comes.
        """
        async with self._writer.alone() as sql:
            size = await sql.number("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
            is_afresh = size <= _SWEPT_IN_A_MOMENT or is_a_lull
            if is_afresh:
                await sql.run("PRAGMA temp_store = FILE")  # for its copy of the whole database
                try:
                    is_afresh = await self._writer.run_until_needed(
                        "VACUUM", may_give_way=size > _SWEPT_IN_A_MOMENT
                    )
                finally:
                    await sql.run(_SAVEPOINTS_IN_MEMORY)
            if await self._writer.empty_the_log() and is_afresh:
                await sql.run("DELETE FROM residue")

    @property
    def transactions(self) -> int:
        """How many there have been, which tells a lull."""
        return self._writer.count


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    async with AsyncExitStack() as stack:
        with files.failing_as(CannotOpen):
            if sqlite3.sqlite_version_info < OLDEST_SQLITE:
                raise CannotOpen(f"SQLite {sqlite3.sqlite_version} < {'.'.join(map(str, OLDEST_SQLITE))}")
            stack.enter_context(files.held(path))
            files.create_if_missing(path)
            writer, direct = await _connect_both_ways(stack, path)
            await _back_up_if_outdated(Sql(writer), path)
            await _prepare(writer)
            reader, glancer = _connect_to_read(stack, path), _connect_to_read(stack, path)
        database = Database(writer, reader, direct=direct, glancer=glancer, path=path)
        stack.push_async_callback(database.flush)
        yield database


@asynccontextmanager
async def read_database(path: Path) -> AsyncIterator[Transaction]:
    """A steady view of a file that a running bot has open."""
    async with AsyncExitStack() as stack:
        with files.failing_as(CannotOpen):
            reader = await _connect(stack, path)
            await Sql(reader).run("PRAGMA query_only = ON")
            if await migrate.pending_migrations(Sql(reader)):
                raise InUse  # by an older release
        async with _Connection(reader).transaction() as tx:
            yield tx


@asynccontextmanager
async def scratch_database() -> AsyncIterator[Transaction]:
    """Empty, in memory, and gone afterwards."""
    async with AsyncExitStack() as stack:
        connection = await _connect(stack, Path(":memory:"))
        await _prepare(connection)
        async with _Connection(connection).transaction() as tx:
            yield tx


async def _connect(stack: AsyncExitStack, path: Path) -> aiosqlite.Connection:
    connection = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
    connection.row_factory = sqlite3.Row
    return connection


def _connect_to_read(stack: AsyncExitStack, path: Path) -> Direct:
    connection = stack.enter_context(files.visit(path))
    connection.row_factory = sqlite3.Row
    connection.execute("PRAGMA query_only = ON")
    return Direct(connection)


async def _connect_both_ways(stack: AsyncExitStack, path: Path) -> tuple[aiosqlite.Connection, Direct]:
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False, cached_statements=512)
    connection.row_factory = sqlite3.Row
    threaded = await stack.enter_async_context(aiosqlite.Connection(lambda: connection, iter_chunk_size=64))
    return threaded, Direct(connection)


async def _back_up_if_outdated(sql: Sql, path: Path) -> None:
    if await migrate.pending_migrations(sql) and (version := await sql.number("PRAGMA user_version")):
        backup = await asyncio.to_thread(backups.back_up_before_migrating, path, version)
        log.info("Migrating the database from schema %d, of which %s is a backup", version, backup)


async def _prepare(writer: aiosqlite.Connection) -> None:
    sql = Sql(writer)
    pending = await migrate.pending_migrations(sql)
    # A migration may rebuild a table, and dropping the old one must not cascade.
    for pragma in ("journal_mode = WAL", f"synchronous = {SYNCHRONOUS}", "foreign_keys = OFF"):
        await sql.run(f"PRAGMA {pragma}")
    # Only some builds of SQLite overwrite deleted text, such as a handled update's, unless asked to.
    await sql.run("PRAGMA secure_delete = ON")
    await sql.run(f"PRAGMA cache_size = -{_CACHE_KB}")
    if pending:
        await migrate.apply_all(writer, pending)
    await sql.run("PRAGMA foreign_keys = ON")
    await sql.run(_SAVEPOINTS_IN_MEMORY)
    # A read-only file opens without complaint; better to find out now than at the first result.
    await sql.run(f"PRAGMA application_id = {migrate.APPLICATION_ID}")
