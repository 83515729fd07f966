"""The few ways in which the stores talk to a connection."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Iterable, Mapping, Sequence
from contextlib import closing
from typing import Any, Protocol

AMONG = "IN (SELECT value FROM json_each(?))"

Parameters = Sequence[Any] | Mapping[str, Any]

_STATEMENTS_AT_A_STRETCH = 200
_ROWS_AT_A_STRETCH = 500


class Statements(Protocol):
    def execute_fetchall(self, sql: str, parameters: Parameters, /) -> Awaitable[Iterable[sqlite3.Row]]: ...

    def executemany(self, sql: str, rows: Iterable[Parameters], /) -> Awaitable[object]: ...


class Direct:
    """Runs statements on the event loop, as a hop to the connection's thread costs more than most of them."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._statements = 0

    async def execute_fetchall(self, sql: str, parameters: Parameters, /) -> list[sqlite3.Row]:
        """A long result or a long transaction must not stop all sending and answering, so both pause."""
        cursor = self._connection.execute(sql, parameters)
        rows = cursor.fetchmany(_ROWS_AT_A_STRETCH)
        if len(rows) == _ROWS_AT_A_STRETCH:
            with closing(cursor):
                while fetched := cursor.fetchmany(_ROWS_AT_A_STRETCH):
                    rows += fetched
                    await asyncio.sleep(0)
        self._statements += 1
        if self._statements % _STATEMENTS_AT_A_STRETCH == 0:
            await asyncio.sleep(0)
        return rows

    async def executemany(self, sql: str, rows: Iterable[Parameters], /) -> None:
        self._connection.executemany(sql, rows)

    async def commit(self) -> None:
        self._connection.commit()

    async def rollback(self) -> None:
        self._connection.rollback()


class Sql:
    """Every call leaves no cursor open."""

    def __init__(self, connection: Statements) -> None:
        self._connection = connection

    async def run(self, statement: str, parameters: Parameters = ()) -> None:
        await self._connection.execute_fetchall(statement, parameters)

    async def run_many(self, statement: str, rows: Iterable[Parameters]) -> None:
        await self._connection.executemany(statement, rows)

    async def rows(self, statement: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        return list(await self._connection.execute_fetchall(statement, parameters))

    async def row(self, statement: str, parameters: Parameters = ()) -> sqlite3.Row | None:
        return next(iter(await self._connection.execute_fetchall(statement, parameters)), None)

    async def number(self, statement: str, parameters: Parameters = ()) -> int:
        """The first value of the first row; 0 if there is none."""
        row = await self.row(statement, parameters)
        return int(row[0] or 0) if row else 0


class Store:
    """One subject's queries, inside one transaction."""

    def __init__(self, sql: Sql) -> None:
        self._sql = sql
