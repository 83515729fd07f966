"""Seasons, and the events that an admin has put in one or left out."""

import sqlite3

from bot.app.model.club import Season
from bot.storage.sql import Store
from core.seasons import SeasonRules

_SEASONS = "SELECT id, chat_id, name, rules, opened_at, closed_at FROM season"


def _season_from(row: sqlite3.Row) -> Season:
    return Season(row[0], row[1], row[2], SeasonRules.model_validate_json(row[3]), row[4], row[5])


class Seasons(Store):
    async def of(self, chat_id: int) -> list[Season]:
        """The open ones first, and of either kind the latest."""
        order = "ORDER BY closed_at NOTNULL, closed_at DESC, id DESC"
        return [
            _season_from(row)
            for row in await self._sql.rows(f"{_SEASONS} WHERE chat_id = ? {order}", [chat_id])
        ]

    async def find(self, season_id: int) -> Season | None:
        row = await self._sql.row(f"{_SEASONS} WHERE id = ?", [season_id])
        return _season_from(row) if row else None

    async def add(self, chat_id: int, name: str, rules: SeasonRules, at: float) -> Season:
        season_id = await self._sql.number(
            "INSERT INTO season (chat_id, name, rules, opened_at) VALUES (?, ?, ?, ?) RETURNING id",
            [chat_id, name, rules.model_dump_json(), at],
        )
        return Season(season_id, chat_id, name, rules, at, None)

    async def save(self, season: Season) -> None:
        await self._sql.run(
            "UPDATE season SET name = ?, rules = ?, closed_at = ? WHERE id = ?",
            [season.name, season.rules.model_dump_json(), season.closed_at, season.id],
        )

    async def remove(self, season_id: int) -> None:
        await self._sql.run("DELETE FROM season WHERE id = ?", [season_id])

    async def exceptions(self, season_id: int) -> dict[int, bool]:
        """Whether each counts, by event."""
        rows = await self._sql.rows(
            "SELECT event_id, counts FROM season_event WHERE season_id = ?", [season_id]
        )
        return {row[0]: bool(row[1]) for row in rows}

    async def set_counted(self, season_id: int, event_id: int, counts: bool) -> None:
        await self._sql.run(
            "INSERT OR REPLACE INTO season_event (season_id, event_id, counts) VALUES (?, ?, ?)",
            [season_id, event_id, counts],
        )

    async def finished_within(self, season: Season) -> list[int]:
        rows = await self._sql.rows(
            """SELECT id FROM event WHERE chat_id = ? AND state = 'finished'
            AND finished_at >= ? AND finished_at <= coalesce(?, 9e99)""",
            [season.club_id, season.opened_at, season.closed_at],
        )
        return [row[0] for row in rows]
