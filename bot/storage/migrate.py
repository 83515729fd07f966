"""Bringing a database file up to this release's schema."""

import sqlite3
from dataclasses import dataclass
from importlib.resources import files

import aiosqlite

from bot.storage.sql import Sql

APPLICATION_ID = 0x526B7072  # "Rkpr", in the file's header


@dataclass(eq=False)
class NewerSchema(Exception):
    found: int
    known: int


class ForeignDatabase(Exception):
    """The file is some other program's database."""


def migrations() -> list[tuple[int, str]]:
    scripts = (file for file in files("migrations").iterdir() if file.name.endswith(".sql"))
    return sorted((int(file.name.partition("_")[0]), file.read_text("utf-8")) for file in scripts)


async def pending_migrations(sql: Sql) -> list[tuple[int, str]]:
    """Only reads, so that a file which we refuse is left exactly as it was."""
    known = migrations()
    version = await sql.number("PRAGMA user_version")
    if version > known[-1][0]:
        raise NewerSchema(version, known[-1][0])
    is_empty = not await sql.number("SELECT count(*) FROM sqlite_schema")
    if not is_empty and await sql.number("PRAGMA application_id") != APPLICATION_ID:
        raise ForeignDatabase
    return [(number, script) for number, script in known if number > version]


async def apply(connection: aiosqlite.Connection, number: int, script: str) -> None:
    """A migration and its version number commit together or not at all."""
    stamp = f"PRAGMA user_version = {number}; PRAGMA application_id = {APPLICATION_ID};"
    try:
        await connection.executescript(f"BEGIN IMMEDIATE; {script}\n{stamp} COMMIT;")
    except sqlite3.Error:
        await connection.rollback()
        raise
