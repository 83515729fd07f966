"""What a club's organisers have said that the columns of a sheet hold."""

import json

from bot.storage.sql import Store
from core.formats.roster.entries import Column, Remembered

_MOST_KEPT = 50


class ListColumns(Store):
    async def of(self, chat_id: int) -> tuple[Remembered, ...]:
        rows = await self._sql.rows("SELECT headings, columns FROM list_columns WHERE chat_id = ?", [chat_id])
        return tuple(
            Remembered(key, tuple((at, Column(column)) for at, column in json.loads(columns)))
            for key, columns in rows
        )

    async def remember(self, chat_id: int, sheet: Remembered) -> None:
        """The sheet that has gone unused for longest makes room."""
        await self._sql.run(
            "INSERT OR REPLACE INTO list_columns (chat_id, headings, columns) VALUES (?, ?, ?)",
            [chat_id, sheet.key, json.dumps(sheet.columns)],
        )
        await self._sql.run(
            """DELETE FROM list_columns WHERE id IN (
                SELECT id FROM list_columns WHERE chat_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)""",
            [chat_id, _MOST_KEPT],
        )
