"""Copies of the database. All of this blocks, so a running bot does it in a thread."""

import errno
import glob
import os
import secrets
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime
from pathlib import Path

from bot.storage import migrate
from bot.storage.files import CannotOpen, beside, create_if_missing, failing_as, first_damage, held, visit

_COMPANIONS = ("-wal", "-shm")
_SKIPPED_IDS = 1_000_000
_ANY_DAY = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]"
# Whatever changes a club comes from an update, or adds a row with an id that is never used again.
_PROGRESS = """SELECT (SELECT total(seq) FROM sqlite_sequence), max(received_at), total(payload IS NULL)
    FROM inbox"""


class BackupFailed(CannotOpen):
    pass


class Damaged(BackupFailed):
    pass


class WouldDestroy(Exception):
    """The name belongs to a database in use, or to something that is not a plain file."""


def back_up(database: Path, target: Path) -> None:
    """As of one moment, whatever is being written. An older `target` stands until the new one is sound."""
    with failing_as(BackupFailed):
        target = target.resolve()
        ours = {beside(database, ending) for ending in ("", ".lock", *_COMPANIONS)}
        if target in ours or beside(target, "-wal").exists() or (target.exists() and not target.is_file()):
            raise WouldDestroy
        with _sound_copy(database, target) as copy:
            copy.replace(target)
        _sync(target.parent)


def holds_something_else(path: Path) -> bool:
    """Than a database of ours, so that a backup must not take its place."""
    try:
        if not path.is_file() or not path.stat().st_size:
            return False
        with visit(path) as connection:
            return not migrate.version_of(connection)
    except (OSError, sqlite3.Error, migrate.ForeignDatabase, migrate.NewerSchema):
        return True


def back_up_before_migrating(database: Path, version: int) -> Path:
    target = _variant(database, f"schema-{version}")
    try:
        back_up(database, target)
    except WouldDestroy:
        raise BackupFailed(f"{target.name} is in use") from None
    return target


def back_up_daily(database: Path, folder: Path, today: date, *, keep: int) -> Path | None:
    """None if today's copy is up to date. Old ones go only once the new one is on disk."""
    target, pattern = _daily(database, folder, today), _pattern(database, _ANY_DAY)
    with failing_as(BackupFailed):
        if (progress := _progress(target)) and progress == _progress(database):
            return None
        if folder.is_file():
            raise BackupFailed(f"{folder} is a file, and not a folder")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        newest = max(folder.glob(pattern), default=None)
        if newest is None:
            _sync(folder.parent)  # It may have just been made.
        elif not _has_had_events(database) and _has_had_events(newest):
            raise BackupFailed(f"the database has no events, unlike {newest.name}; check DATABASE_PATH")
        for cut_short in folder.glob(f".{pattern}.*.part*"):
            cut_short.unlink()
        back_up(database, target)
        for old in sorted(set(folder.glob(pattern)) - {target}, reverse=True)[keep - 1 :]:
            old.unlink()
    return target


def newest_backup(database: Path, folders: Iterable[Path]) -> Path | None:
    """Of the daily ones in these folders, and those made before a migration."""
    dailies = (max(folder.glob(_pattern(database, _ANY_DAY)), default=None) for folder in folders)
    found = [*filter(None, dailies), *database.parent.glob(_pattern(database, "schema-*"))]
    return max(found, key=lambda path: path.lstat().st_mtime, default=None)


def spare_todays(database: Path, folder: Path, restored: Path, now: datetime) -> Path | None:
    """After an older one is restored, the next start would write over it. Returns its new name."""
    todays = _daily(database, folder, now.date())
    with failing_as(BackupFailed):
        if not todays.exists() or todays.samefile(restored):
            return None
        return todays.rename(_replaced(folder / database.name, now))


def restore(backup: Path, database: Path, now: datetime) -> Path | None:
    """Returns where the database that it replaced, if there was one, is kept."""
    database = database.resolve()
    with failing_as(BackupFailed), held(database), _sound_copy(backup, database) as copy:
        kept = _replaced(database, now)
        _skip_ids(copy, _last_ids(database))
        # Moved, since a damaged one can't be copied; and with its log, or SQLite would replay that here.
        for ending in (*_COMPANIONS, ""):
            with suppress(FileNotFoundError):
                beside(database, ending).rename(beside(kept, ending))
        copy.replace(database)
        _sync(database.parent)
    return kept if kept.exists() else None


def _progress(path: Path) -> tuple[float, ...] | None:
    with suppress(sqlite3.Error), visit(path) as connection:
        return tuple(connection.execute(_PROGRESS).fetchone())
    return None


def _has_had_events(path: Path) -> bool:
    """An erasure may take the last one, and must still reach the backups."""
    with suppress(sqlite3.Error), visit(path) as connection:
        return connection.execute("SELECT 1 FROM sqlite_sequence WHERE name = 'event'").fetchone() is not None
    return False


def _last_ids(path: Path) -> dict[str, int]:
    """Empty where the file is missing or too damaged to say. It is not changed, nor is its log."""
    untouched = f"{path.as_uri()}?mode=ro&immutable=1"
    with suppress(sqlite3.Error), closing(sqlite3.connect(untouched, uri=True)) as connection:
        return dict(connection.execute("SELECT name, seq FROM sqlite_sequence"))
    return {}


def _skip_ids(copy: Path, used_since: Mapping[str, int]) -> None:
    """The chats keep buttons for games that the backup lacks. A new game must not get one of their ids."""
    with visit(copy) as connection:
        counted = "SELECT name FROM sqlite_schema WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%'"
        own = dict(connection.execute("SELECT name, seq FROM sqlite_sequence"))
        next_ids = [
            (table, max(own.get(table, 0), used_since.get(table, 0)) + _SKIPPED_IDS)
            for (table,) in connection.execute(counted).fetchall()
        ]
        connection.execute("BEGIN")
        connection.execute("DELETE FROM sqlite_sequence")
        connection.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", next_ids)
        connection.execute("COMMIT")


@contextmanager
def _sound_copy(source: Path, target: Path) -> Iterator[Path]:
    """Checked and on disk, under a passing name beside `target`."""
    copy = target.with_name(f".{target.name}.{secrets.token_hex(4)}.part")
    create_if_missing(copy)
    try:
        with visit(source) as connection:
            if not migrate.version_of(connection):
                raise migrate.ForeignDatabase  # An empty file is nobody's backup.
            if damage := first_damage(connection):
                raise Damaged(damage)
            # Unlike a copy of the pages, this leaves deleted text behind.
            connection.execute("VACUUM INTO ?", [str(copy)])
        with copy.open("r+b") as file:
            os.fsync(file.fileno())
        yield copy
    finally:
        copy.unlink(missing_ok=True)


def _sync(folder: Path) -> None:
    """A file's name is on disk only once its folder is. Windows can't open one."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        except OSError as error:
            if error.errno != errno.EINVAL:  # Some shared disks can't sync a folder.
                raise
        finally:
            os.close(descriptor)


def _pattern(database: Path, label: str) -> str:
    return f"{glob.escape(database.stem)}-{label}.db"


def _daily(database: Path, folder: Path, day: date) -> Path:
    return folder / _variant(database, day.isoformat()).name


def _replaced(database: Path, now: datetime) -> Path:
    return _variant(database, f"replaced-{now:%Y%m%d-%H%M%S}-{secrets.token_hex(2)}")


def _variant(database: Path, label: str) -> Path:
    return database.with_name(f"{database.stem}-{label}.db")
