"""Deadlines, kept as rows so that a restart forgets none."""

from bot.app.model.times import Purpose
from bot.storage.sql import Store


class Timers(Store):
    async def set(self, event_id: int, purpose: Purpose, due_at: float) -> None:
        await self._sql.run("INSERT OR REPLACE INTO timer VALUES (?, ?, ?)", [event_id, purpose, due_at])

    async def clear(self, event_id: int, purpose: Purpose) -> None:
        await self._sql.run("DELETE FROM timer WHERE event_id = ? AND purpose = ?", [event_id, purpose])

    async def next_round_due(self, event_id: int) -> float | None:
        row = await self._sql.row(
            "SELECT due_at FROM timer WHERE event_id = ? AND purpose = ?", [event_id, Purpose.NEXT_ROUND]
        )
        return row["due_at"] if row else None

    async def earliest(self, limit: int) -> list[tuple[int, Purpose, float]]:
        """Event ids, each with a timer's purpose and time. Of two at once, a reminder is first."""
        rows = await self._sql.rows(
            "SELECT event_id, purpose, due_at FROM timer ORDER BY due_at, event_id, purpose LIMIT ?", [limit]
        )
        return [(event_id, Purpose(purpose), due_at) for event_id, purpose, due_at in rows]

    async def none_before(self, moment: float) -> None:
        await self._sql.run("UPDATE timer SET due_at = :moment WHERE due_at < :moment", {"moment": moment})
