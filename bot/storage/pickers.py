"""The outcome buttons that are open on a round's messages."""

from bot.app.model.live import Picker, ResultButtons
from bot.storage.boards import BOARDS, board_from
from bot.storage.sql import Store


class Pickers(Store):
    async def on(self, live_id: int) -> list[Picker]:
        """From the top of the keyboard: the newest first."""
        rows = await self._sql.rows(
            f"""SELECT boards.*, height FROM picker JOIN ({BOARDS}) AS boards USING (game_id)
            WHERE live_id = ? ORDER BY picker.rowid DESC""",
            [live_id],
        )
        return [Picker(board_from(row), ResultButtons(row["height"])) for row in rows]

    async def others_on(self, live_id: int, game_id: int) -> int:
        return await self._sql.number(
            "SELECT count(*) FROM picker WHERE live_id = ? AND game_id <> ?", [live_id, game_id]
        )

    async def open(self, live_id: int, game_id: int, height: ResultButtons, at: float) -> None:
        await self._sql.run(
            """INSERT INTO picker VALUES (?, ?, ?, ?) ON CONFLICT (live_id, game_id) DO UPDATE
            SET height = max(height, excluded.height), wanted_at = excluded.wanted_at""",
            [live_id, game_id, height, at],
        )

    async def mark_answered(self, game_id: int) -> None:
        await self._sql.run("UPDATE picker SET wanted_at = 0 WHERE game_id = ?", [game_id])

    async def close_from_the_top(self, event_id: int, round_id: int, unwanted_since: float) -> None:
        """Close the unwanted ones that have no wanted one above them."""
        await self._sql.run(
            """DELETE FROM picker WHERE live_id IN (
                SELECT id FROM live_message
                WHERE event_id = :event AND kind IN ('round', 'pairings') AND round_id = :round)
            AND NOT EXISTS (
                SELECT 1 FROM picker AS above
                WHERE above.live_id = picker.live_id AND above.rowid >= picker.rowid
                    AND above.wanted_at >= :since)""",
            {"event": event_id, "round": round_id, "since": unwanted_since},
        )

    async def close_all(self, live_id: int, unwanted_since: float) -> None:
        await self._sql.run(
            "DELETE FROM picker WHERE live_id = ? AND wanted_at < ?", [live_id, unwanted_since]
        )
