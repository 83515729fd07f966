"""Every change to an event: who, when, what, and how to take it back."""

from bot.model.events import Change, LogEntry
from bot.storage.journal import JournalledStore

_FOR_GOOD = frozenset({Change.CREATED, Change.MOVED, Change.UNDONE})


class Log(JournalledStore):
    async def record(
        self,
        event_id: int,
        change: Change,
        subject: str,
        *,
        by: int | None,
        at: float,
        undoes: int | None = None,
    ) -> None:
        """Log all that the journal has seen since the last entry as one change."""
        steps = self._journal.take_steps()
        await self._sql.run(
            """INSERT INTO log (event_id, at, account_id, change, subject, undo, undoes)
            VALUES (?, ?, ?, ?, ?, ?, ?)""",
            [event_id, at, by, change, subject, None if change in _FOR_GOOD else steps, undoes],
        )
        await self._sql.run(
            "UPDATE event SET revision = revision + 1, changed_at = ? WHERE id = ?", [at, event_id]
        )

    async def last_undoable(self, event_id: int) -> LogEntry | None:
        row = await self._sql.row(
            """SELECT log.id, change, subject, name FROM log LEFT JOIN account ON account.id = account_id
            WHERE event_id = ? AND undo IS NOT NULL ORDER BY log.id DESC LIMIT 1""",
            [event_id],
        )
        return LogEntry(row["id"], Change(row["change"]), row["subject"], row["name"]) if row else None

    async def take_back(self, entry_id: int) -> None:
        """Only ever the last undoable entry: its steps assume that nothing came after."""
        ((steps,),) = await self._sql.rows("SELECT undo FROM log WHERE id = ?", [entry_id])
        await self._journal.reverse(steps)
        await self._sql.run("UPDATE log SET undo = NULL WHERE id = ?", [entry_id])

    async def last_step_was_taken_back(self, event_id: int) -> bool:
        """Whether the latest start, opening of a round or finish has been undone."""
        return bool(
            await self._sql.number(
                """SELECT undo IS NULL FROM log
                WHERE event_id = ? AND change IN ('started', 'round-opened', 'finished')
                ORDER BY id DESC LIMIT 1""",
                [event_id],
            )
        )
