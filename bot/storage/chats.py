"""Chats and accounts."""

import json
import sqlite3
from collections.abc import Sequence

from bot.app.model.chats import Account, Chat
from bot.storage.sql import AMONG, Store


def chat_from(row: sqlite3.Row) -> Chat:
    can_pin = None if row["can_pin"] is None else bool(row["can_pin"])
    return Chat(
        row["id"],
        row["telegram_id"],
        row["title"],
        row["language"],
        bool(row["reachable"]),
        can_pin,
        row["greeted_at"],
        bool(row["language_is_settled"]),
        row["menu_edition"],
    )


class Chats(Store):
    async def get(self, chat_id: int) -> Chat:
        (row,) = await self._sql.rows("SELECT * FROM chat WHERE id = ?", [chat_id])
        return chat_from(row)

    async def find(self, telegram_id: int) -> Chat | None:
        """By the id it has now, or the one it had before it became a supergroup."""
        row = await self._sql.row(
            "SELECT * FROM chat WHERE telegram_id = :id OR former_telegram_id = :id", {"id": telegram_id}
        )
        return chat_from(row) if row else None

    async def former_id(self, chat_id: int) -> int:
        """0 unless it has become a supergroup."""
        return await self._sql.number("SELECT former_telegram_id FROM chat WHERE id = ?", [chat_id])

    async def meet(self, telegram_id: int, title: str) -> Chat:
        chat = await self.find(telegram_id)
        if chat and (chat.title == title or chat.telegram_id != telegram_id):
            return chat
        (row,) = await self._sql.rows(
            """INSERT INTO chat (telegram_id, title) VALUES (?, ?)
            ON CONFLICT (telegram_id) DO UPDATE SET title = excluded.title RETURNING *""",
            [telegram_id, title],
        )
        return chat_from(row)

    async def set_reachable(self, chat_id: int, reachable: bool) -> None:
        await self._sql.run("UPDATE chat SET reachable = ? WHERE id = ?", [reachable, chat_id])

    async def set_can_pin(self, chat_id: int, can_pin: bool) -> None:
        await self._sql.run("UPDATE chat SET can_pin = ? WHERE id = ?", [can_pin, chat_id])

    async def set_greeted(self, chat_id: int, at: float) -> None:
        await self._sql.run("UPDATE chat SET greeted_at = ? WHERE id = ?", [at, chat_id])

    async def set_language(self, chat_id: int, language: str, *, settled: bool) -> None:
        await self._sql.run(
            "UPDATE chat SET language = ?, language_is_settled = ? WHERE id = ?", [language, settled, chat_id]
        )

    async def set_menu_edition(self, chat_id: int, edition: int) -> None:
        await self._sql.run("UPDATE chat SET menu_edition = ? WHERE id = ?", [edition, chat_id])

    async def first_word_about_pinning(self, chat_id: int) -> bool:
        """True only the first time that it is asked for a chat."""
        statement = (
            "UPDATE chat SET told_about_pinning = 1 WHERE id = ? AND NOT told_about_pinning RETURNING 1"
        )
        return bool(await self._sql.number(statement, [chat_id]))

    async def absorb(self, chat_id: int, twin_id: int) -> None:
        """Take over all that was stored under the supergroup's id before we knew that it was this chat."""
        ids = {"chat": chat_id, "twin": twin_id}
        await self._sql.run(
            "DELETE FROM outbox WHERE chat_id = :twin AND json_extract(errand, '$.do') = 'greet'", ids
        )
        tables = ("person", "event", "dialog", "live_message", "outbox", "shown", "message_event")
        for table in (*tables, "list_columns", "season", "casual_game", "club_share"):
            await self._sql.run(f"UPDATE OR REPLACE {table} SET chat_id = :chat WHERE chat_id = :twin", ids)
        await self._sql.run(
            """UPDATE chat SET can_pin = coalesce(twin.can_pin, chat.can_pin),
                recent_calls = iif(twin.free_at > 0, twin.recent_calls, chat.recent_calls),
                free_at = max(twin.free_at, chat.free_at)
            FROM chat AS twin WHERE chat.id = :chat AND twin.id = :twin""",
            ids,
        )
        await self._sql.run("DELETE FROM chat WHERE id = :twin", ids)

    async def renumber(self, chat_id: int, telegram_id: int) -> None:
        await self._sql.run(
            """UPDATE chat SET former_telegram_id = telegram_id, telegram_id = ?, reachable = 1,
                menu_edition = NULL WHERE id = ?""",
            [telegram_id, chat_id],
        )

    async def forget_message_ids(self, chat_id: int) -> None:
        """Message ids start again in a supergroup, where the old ones would name other people's messages."""
        for statement in (
            """DELETE FROM outbox WHERE chat_id = ?
                AND json_extract(errand, '$.do') IN ('pin', 'unpin', 'delete', 'no-buttons')""",
            """UPDATE outbox SET errand = json_remove(errand, '$.reply_to', '$.message_id'), edits = NULL,
                version = version + (edits IS NOT NULL) WHERE chat_id = ?""",
            """UPDATE outbox SET errand = json_set(errand, '$.do', 'say')
                WHERE chat_id = ? AND json_extract(errand, '$.do') = 'edit'""",
            "UPDATE dialog SET message_id = NULL, menu_message_id = NULL WHERE chat_id = ?",
            "DELETE FROM live_message WHERE chat_id = ?",
            "DELETE FROM shown WHERE chat_id = ?",
            "DELETE FROM message_event WHERE chat_id = ?",
            "DELETE FROM hold WHERE chat_id = ?",
        ):
            await self._sql.run(statement, [chat_id])


class Accounts(Store):
    async def meet(self, account: Account) -> None:
        await self._sql.run(
            """INSERT INTO account (id, name) VALUES (?, ?)
            ON CONFLICT (id) DO UPDATE SET name = excluded.name WHERE name <> excluded.name""",
            [account.id, account.name],
        )

    async def with_ids(self, ids: Sequence[int]) -> list[Account]:
        query = f"SELECT id, name FROM account WHERE id {AMONG}"
        return [Account(*row) for row in await self._sql.rows(query, [json.dumps(ids)])]

    async def wants_notices(self, account_id: int) -> bool:
        return bool(await self._sql.number("SELECT notices FROM account WHERE id = ?", [account_id]))

    async def set_notices(self, account_id: int, wanted: bool) -> None:
        await self._sql.run("UPDATE account SET notices = ? WHERE id = ?", [wanted, account_id])
