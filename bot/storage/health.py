"""A look at a database from outside, whether the bot is running or not. It changes nothing."""

import os
from dataclasses import dataclass
from pathlib import Path

from bot.storage import migrate
from bot.storage.files import CannotOpen, InUse, beside, failing_as, first_damage, held, visit

_BACKLOG = """SELECT
    (SELECT count(*) FROM inbox WHERE state IN ('waiting', 'held')),
    (SELECT count(*) FROM inbox WHERE state = 'failed'),
    (SELECT count(*) FROM outbox),
    (SELECT min(received_at) FROM inbox WHERE state = 'waiting')"""


@dataclass(frozen=True, slots=True)
class Backlog:
    updates: int = 0
    set_aside: int = 0
    messages: int = 0
    oldest_update_at: float | None = None


@dataclass(frozen=True, slots=True)
class Health:
    version: int
    latest_version: int
    damage: str | None
    backlog: Backlog


def examine(path: Path) -> Health:
    with failing_as(CannotOpen), visit(path) as connection:
        if not os.access(path, os.W_OK):
            raise CannotOpen("read-only")
        version, damage = migrate.version_of(connection), first_damage(connection)
        backlog = Backlog(*connection.execute(_BACKLOG).fetchone()) if version and not damage else Backlog()
    return Health(version, migrate.migrations()[-1][0], damage, backlog)


def is_in_use(path: Path) -> bool:
    # Without a log nobody has it open, and a lock file made by another user could keep the bot out.
    if not beside(path, "-wal").exists():
        return False
    try:
        with failing_as(CannotOpen), held(path):
            return False
    except InUse:
        return True
