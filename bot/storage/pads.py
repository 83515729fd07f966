"""The boards on the organisers' results pads."""

from collections.abc import Sequence

from bot.app.model.events import Board
from bot.storage.boards import BOARDS, UNDECIDED, WAITED_FOR, board_from
from bot.storage.sql import Store


class Pads(Store):
    async def boards(self, live_id: int) -> list[Board]:
        """From the top. A chat is anchored at its foot, so a board that comes later goes above the others."""
        rows = await self._sql.rows(
            f"""SELECT boards.* FROM pad_row JOIN ({BOARDS}) AS boards USING (game_id)
            WHERE live_id = ? ORDER BY pad_row.rowid DESC""",
            [live_id],
        )
        return [board_from(row) for row in rows]

    async def showing(self, game_id: int) -> list[int]:
        rows = await self._sql.rows("SELECT live_id FROM pad_row WHERE game_id = ?", [game_id])
        return [live_id for (live_id,) in rows]

    async def size(self, live_id: int) -> int:
        return await self._sql.number("SELECT count(*) FROM pad_row WHERE live_id = ?", [live_id])

    async def is_done(self, live_id: int) -> bool:
        query = f"SELECT 1 FROM pad_row JOIN game ON game.id = game_id WHERE live_id = ? AND {UNDECIDED}"
        return not await self._sql.number(query, [live_id])

    async def missing(self, round_id: int, chat_id: int, most: int) -> list[int]:
        """Of the round's first `most` open games, those that are on no pad in that chat."""
        rows = await self._sql.rows(
            f"""SELECT id FROM (
                SELECT id, board FROM game WHERE round_id = ? AND {WAITED_FOR} ORDER BY board LIMIT ?) AS open
            WHERE NOT EXISTS (
                SELECT 1 FROM pad_row JOIN live_message ON live_message.id = live_id
                WHERE game_id = open.id AND chat_id = ?)
            ORDER BY board""",
            [round_id, most, chat_id],
        )
        return [game_id for (game_id,) in rows]

    async def add(self, live_id: int, game_ids: Sequence[int]) -> None:
        await self._sql.run_many(
            "INSERT INTO pad_row VALUES (?, ?)", [[live_id, id_] for id_ in reversed(game_ids)]
        )
