"""Bringing a database file up to this release's schema."""

import sqlite3
from dataclasses import dataclass
from importlib.resources import files

import aiosqlite

from bot.storage.files import CannotOpen
from bot.storage.sql import Sql

APPLICATION_ID = 0x526B7072  # "Rkpr", in the file's header
_IDENTITY = """SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
    FROM pragma_user_version, pragma_application_id"""


@dataclass(eq=False)
class NewerSchema(Exception):
    found: int
    known: int


class MigrationFailed(CannotOpen):
    pass


class ForeignDatabase(Exception):
    """The file is some other program's database."""


def migrations() -> list[tuple[int, str]]:
    scripts = (file for file in files("migrations").iterdir() if file.name.endswith(".sql"))
    return sorted((int(file.name.partition("_")[0]), file.read_text("utf-8")) for file in scripts)


async def pending_migrations(sql: Sql) -> list[tuple[int, str]]:
    """Only reads, so that a file which we refuse is left exactly as it was."""
    version = _checked_version(*(await sql.rows(_IDENTITY))[0])
    return [(number, script) for number, script in migrations() if number > version]


def version_of(connection: sqlite3.Connection) -> int:
    """0 for an empty file. Raises unless this release can open it."""
    return _checked_version(*connection.execute(_IDENTITY).fetchone())


def _checked_version(version: int, application_id: int, definitions: int) -> int:
    if version > (known := migrations()[-1][0]):
        raise NewerSchema(version, known)
    if definitions and application_id != APPLICATION_ID:
        raise ForeignDatabase
    return version


async def apply_all(connection: aiosqlite.Connection, pending: list[tuple[int, str]]) -> None:
    """As one, so that after a failure the release that was there before can still open the file."""
    script = "\n".join(script for _number, script in pending)
    stamp = f"PRAGMA user_version = {pending[-1][0]}; PRAGMA application_id = {APPLICATION_ID};"
    try:
        await connection.executescript(f"BEGIN IMMEDIATE; {script}\n{stamp} COMMIT;")
    except sqlite3.Error as error:
        await connection.rollback()
        raise MigrationFailed(str(error)) from None
