"""Every change to an event: who, when, what, and how to take it back."""

import json
import sqlite3

from bot.app.model.events import LogEntry, LogKind
from bot.storage.journal import JournalledStore, Step
from bot.storage.sql import AMONG

_DONE_FOR_GOOD = (
    LogKind.CREATED,
    LogKind.MOVED,
    LogKind.SHARED,
    LogKind.UNSHARED,
    LogKind.LOADED,
    LogKind.TRANSFERRED,
)
"""What somebody may try to undo, and can't."""
_FOR_GOOD = frozenset(
    {*_DONE_FOR_GOOD, LogKind.ERASED, LogKind.UNDONE}
    | {LogKind.DROPPED, LogKind.REINSTATED, LogKind.ORGANISER_LEFT}
)
# An entry that came in a club's file has no steps either.
_TAKEN_BACK = """undo IS NULL AND EXISTS (SELECT 1 FROM log AS later
    WHERE later.event_id = log.event_id AND later.id > log.id AND later.undoes = log.id)"""
_ENTRIES = f"""SELECT log.id, change, subject, name, at, account_id, undoes, {_TAKEN_BACK} AS is_final
    FROM log LEFT JOIN account ON account.id = account_id WHERE event_id = ?"""


def _entry_from(row: sqlite3.Row) -> LogEntry:
    change = LogKind(row["change"])
    is_taken_back = bool(row["is_final"]) and change not in _FOR_GOOD
    return LogEntry(
        row["id"],
        change,
        row["subject"],
        row["name"],
        row["at"],
        is_taken_back,
        row["account_id"],
        row["undoes"],
    )


class Log(JournalledStore):
    async def record(
        self,
        event_id: int,
        change: LogKind,
        subject: str,
        *,
        by: int | None,
        at: float,
        undoes: int | None = None,
        earlier_steps: str = "[]",
    ) -> int:
        """Log all that the journal has seen since the last entry as one change."""
        steps = self._journal.take_steps(earlier_steps)
        entry_id = await self._sql.number(
            """INSERT INTO log (event_id, at, account_id, change, subject, undo, undoes)
            VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id""",
            [event_id, at, by, change, subject, None if change in _FOR_GOOD else steps, undoes],
        )
        if change is LogKind.UNDONE:
            await self._sql.run("INSERT INTO redo VALUES (?, ?)", [entry_id, steps])
        # A merge is the club's change, and doesn't bring an old event back into play.
        await self._sql.run(
            "UPDATE event SET revision = revision + 1, changed_at = iif(?, changed_at, ?) WHERE id = ?",
            [change is LogKind.MERGED, at, event_id],
        )
        return entry_id

    async def last_undoable(self, event_id: int) -> LogEntry | None:
        row = await self._sql.row(f"{_ENTRIES} AND undo IS NOT NULL ORDER BY log.id DESC LIMIT 1", [event_id])
        return _entry_from(row) if row else None

    async def last_undoable_by(
        self, event_id: int, account_id: int | None, *, since: float
    ) -> LogEntry | None:
        row = await self._sql.row(
            f"{_ENTRIES} AND undo IS NOT NULL AND account_id = ? AND at >= ? ORDER BY log.id DESC LIMIT 1",
            [event_id, account_id, since],
        )
        return _entry_from(row) if row else None

    async def find(self, event_id: int, entry_id: int) -> LogEntry | None:
        row = await self._sql.row(f"{_ENTRIES} AND log.id = ?", [event_id, entry_id])
        return _entry_from(row) if row else None

    async def after(self, event_id: int, entry_id: int, *, limit: int) -> list[LogEntry]:
        """The earliest first."""
        rows = await self._sql.rows(
            f"{_ENTRIES} AND log.id > ? ORDER BY log.id LIMIT ?", [event_id, entry_id, limit]
        )
        return [_entry_from(row) for row in rows]

    async def last_for_good(self, chat_id: int, account_id: int | None, *, after_id: int) -> LogEntry | None:
        """In the whole club: an erasure, or something of this account's that no undo takes back.

        None if they have made another change since.
        """
        row = await self._sql.row(
            f"""SELECT event_id, id FROM log WHERE event_id IN (SELECT id FROM event WHERE chat_id = ?)
                AND id > ? AND (change = 'erased' OR account_id IS ? AND undo IS NOT NULL
                    OR account_id IS ? AND change {AMONG})
            ORDER BY id DESC LIMIT 1""",
            [chat_id, after_id, account_id, account_id, json.dumps(_DONE_FOR_GOOD)],
        )
        entry = await self.find(*row) if row else None
        return entry if entry and entry.change in _FOR_GOOD else None

    async def last_undo(self, event_id: int) -> int:
        query = "SELECT id FROM log WHERE event_id = ? AND change = 'undone' ORDER BY id DESC LIMIT 1"
        return await self._sql.number(query, [event_id])

    async def latest(self, event_id: int, *, skip: int, limit: int) -> list[LogEntry]:
        rows = await self._sql.rows(
            f"{_ENTRIES} ORDER BY log.id DESC LIMIT ? OFFSET ?", [event_id, limit, skip]
        )
        return [_entry_from(row) for row in rows]

    async def last_time(self, event_id: int, *changes: LogKind) -> float:
        """0 if never."""
        return await self._sql.number(
            f"""SELECT at FROM log WHERE event_id = ? AND change {AMONG}
            ORDER BY id DESC LIMIT 1""",
            [event_id, json.dumps(changes)],
        )

    async def creation(self, event_id: int) -> tuple[int | None, float]:
        """Who opened its sign-up, and when."""
        row = await self._sql.row(
            "SELECT account_id, at FROM log WHERE event_id = ? ORDER BY id LIMIT 1", [event_id]
        )
        return (row[0], row[1]) if row else (None, 0)

    async def last_id_by(self, event_id: int, account_id: int | None) -> int:
        query = "SELECT id FROM log WHERE event_id = ? AND account_id IS ? ORDER BY id DESC LIMIT 1"
        return await self._sql.number(query, [event_id, account_id])

    async def latest_id(self, event_id: int) -> int:
        return await self._sql.number("SELECT max(id) FROM log WHERE event_id = ?", [event_id])

    async def count_plain_results(self, event_id: int, round_id: int, *, after_id: int) -> int:
        """The entries that changed nothing but games of this round."""
        return await self._sql.number(
            """SELECT count(*) FROM log WHERE event_id = ? AND id > ? AND change IN ('result', 'objection')
            AND undo IS NOT NULL AND NOT EXISTS (
                SELECT 1 FROM json_each(undo) WHERE json_extract(value, '$[1]') <> 'game'
                    OR (SELECT round_id FROM game WHERE game.id = json_extract(value, '$[2]')) IS NOT ?)""",
            [event_id, after_id, round_id],
        )

    async def has_steps(self, entry_id: int) -> bool:
        """Without reading them, since those of a long list are many."""
        query = """SELECT undo IS NOT NULL OR EXISTS (SELECT 1 FROM redo WHERE log_id = id)
            FROM log WHERE id = ?"""
        return bool(await self._sql.number(query, [entry_id]))

    async def steps_of(self, entry_id: int) -> list[Step] | None:
        """What takes it back or, for an undo, redoes it. None once that has been done, or if nothing can."""
        ((steps,),) = await self._sql.rows(
            "SELECT coalesce(undo, (SELECT steps FROM redo WHERE log_id = id)) FROM log WHERE id = ?",
            [entry_id],
        )
        return None if steps is None else list(json.loads(steps))

    async def take_back(self, entry_id: int) -> bool:
        """The steps assume that nothing rests on them. Returns False if the database knows better."""
        try:
            await self._journal.reverse(await self.steps_of(entry_id) or [])
        except sqlite3.IntegrityError:
            return False
        await self._sql.run("UPDATE log SET undo = NULL WHERE id = ?", [entry_id])
        await self._sql.run("DELETE FROM redo WHERE log_id = ?", [entry_id])
        return True

    @property
    def unlogged_steps(self) -> int:
        return len(self._journal.steps)

    async def prune_redos(self, before: float) -> None:
        await self._sql.run("DELETE FROM redo WHERE (SELECT at FROM log WHERE id = log_id) < ?", [before])

    async def last_step_was_taken_back(self, event_id: int) -> bool:
        """Whether the latest start, opening of a round, cut or finish has been undone."""
        return bool(
            await self._sql.number(
                f"""SELECT {_TAKEN_BACK} FROM log
                WHERE event_id = ? AND change IN ('started', 'round-opened', 'cut', 'finished')
                ORDER BY id DESC LIMIT 1""",
                [event_id],
            )
        )

    async def has_not_moved_since_its_import(self, event_id: int) -> bool:
        """The event came from a file, and has had no result and no round since."""
        return bool(
            await self._sql.number(
                """SELECT change = 'taken-over' FROM log
                WHERE event_id = ? AND change IN ('taken-over', 'started', 'round-opened', 'result')
                ORDER BY id DESC LIMIT 1""",
                [event_id],
            )
        )

    async def an_organiser_left(self, event_id: int) -> bool:
        query = "SELECT 1 FROM log WHERE event_id = ? AND change = ? LIMIT 1"
        return bool(await self._sql.number(query, [event_id, LogKind.ORGANISER_LEFT]))
