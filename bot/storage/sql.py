"""The few ways in which the stores talk to a connection."""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import aiosqlite

Parameters = Sequence[Any] | Mapping[str, Any]


class Sql:
    """Every call is one hop to the connection's thread, and leaves no cursor open."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, statement: str, parameters: Parameters = ()) -> None:
        await self._connection.execute_fetchall(statement, parameters)

    async def run_many(self, statement: str, rows: Iterable[Parameters]) -> None:
        cursor = await self._connection.executemany(statement, rows)
        await cursor.close()

    async def rows(self, statement: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        return list(await self._connection.execute_fetchall(statement, parameters))

    async def row(self, statement: str, parameters: Parameters = ()) -> sqlite3.Row | None:
        return next(iter(await self.rows(statement, parameters)), None)

    async def number(self, statement: str, parameters: Parameters = ()) -> int:
        """The first value of the first row; 0 if there is none."""
        row = await self.row(statement, parameters)
        return int(row[0] or 0) if row else 0


class Store:
    """One subject's queries, inside one transaction."""

    def __init__(self, sql: Sql) -> None:
        self._sql = sql
