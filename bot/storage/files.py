"""The database as a file: who may hold it, how it is opened from outside, and what can be wrong with it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

OWNER_ONLY = 0o600  # It holds people's names. SQLite gives its -wal and -shm files the same mode.


@dataclass(eq=False)
class CannotOpen(Exception):
    cause: str
    sqlite_code: int = 0

    @property
    def is_damage(self) -> bool:
        return self.sqlite_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

    @property
    def is_a_lock(self) -> bool:
        return self.sqlite_code == sqlite3.SQLITE_BUSY


class InUse(Exception):
    """Another copy of the bot has this database open."""


@contextmanager
def failing_as(failure: type[CannotOpen]) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise failure(error.strerror or str(error)) from None
    except sqlite3.Error as error:
        raise failure(str(error), getattr(error, "sqlite_errorcode", 0) & 0xFF) from None


def as_damage(error: BaseException) -> CannotOpen | None:
    """SQLite notices a damaged page only when it comes to it, which may be long after opening."""
    if isinstance(error, BaseExceptionGroup):
        return next(filter(None, map(as_damage, error.exceptions)), None)
    failure = CannotOpen(str(error), getattr(error, "sqlite_errorcode", 0) & 0xFF)
    return failure if failure.is_damage else None


@contextmanager
def held(path: Path) -> Iterator[None]:
    """By one process at a time, under whichever name it knows the file. A dead process holds nothing."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(beside(path, ".lock"), timeout=0).acquire()
    except Timeout:
        raise InUse from None
    with lock:
        yield


def is_emptied(path: Path) -> bool:
    """SQLite takes a file of up to one byte for a new database, and deletes the log beside it."""
    with suppress(OSError):
        return path.is_file() and path.stat().st_size <= 1
    return False


def is_missing(path: Path) -> bool:
    """Not merely closed to us, which is another fault with another cure."""
    try:
        path.stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return False


def create_if_missing(path: Path) -> None:
    with suppress(FileExistsError):
        path.touch(OWNER_ONLY, exist_ok=False)


def beside(path: Path, ending: str) -> Path:
    return Path(f"{path.resolve()}{ending}")


def visit(path: Path) -> closing[sqlite3.Connection]:
    """A connection that neither creates nor migrates the file, and needs no lock."""
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True, isolation_level=None))


def first_damage(connection: sqlite3.Connection) -> str | None:
    try:
        (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.OperationalError:
        raise  # It couldn't be read, which is not to say that it is damaged.
    except sqlite3.DatabaseError as error:
        return str(error)
    return None if verdict == "ok" else str(verdict).splitlines()[-1]
