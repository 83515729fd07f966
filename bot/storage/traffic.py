"""What delivery remembers about each chat: its budget, its holds, and what its messages show."""

import json
from collections.abc import Sequence

from bot.app.model.chats import NO_TOPIC, Place
from bot.storage.sql import Store

WHOLE_CHAT = -1


class Traffic(Store):
    async def recent_calls(self, chat_id: int) -> list[float]:
        row = await self._sql.row("SELECT recent_calls FROM chat WHERE id = ?", [chat_id])
        return list(json.loads(row[0])) if row else []

    async def set_budget(self, chat_id: int, calls: Sequence[float], free_at: float, spare_at: float) -> None:
        await self._sql.run(
            "UPDATE chat SET recent_calls = ?, free_at = ?, spare_at = ? WHERE id = ?",
            [json.dumps(calls), free_at, spare_at, chat_id],
        )

    async def pause(self, chat_id: int, until: float) -> None:
        await self._sql.run("UPDATE chat SET free_at = max(free_at, ?) WHERE id = ?", [until, chat_id])

    async def latest_call(self) -> float:
        ((at,),) = await self._sql.rows("SELECT max(json_extract(recent_calls, '$[#-1]')) FROM chat")
        return float(at or 0)

    async def forget_times_after(self, now: float) -> None:
        """For a clock that was set back, which would leave every chat silent until it had caught up."""
        for statement in (
            """UPDATE chat SET recent_calls = '[]', free_at = min(free_at, :now), spare_at = :now
                WHERE spare_at > :now""",
            "UPDATE outbox SET due_at = :now WHERE due_at > :now",
            "UPDATE hold SET retry_at = :now WHERE retry_at > :now",
            "UPDATE live_message SET drawn_at = :now WHERE drawn_at > :now",
        ):
            await self._sql.run(statement, {"now": now})

    async def held_since(self, place: Place, *, tried_after: float) -> float | None:
        query = "SELECT since FROM hold WHERE chat_id = ? AND thread_id = ? AND retry_at > ?"
        row = await self._sql.row(query, [place.chat_id, place.thread_id, tried_after])
        return row["since"] if row else None

    async def hold(self, place: Place, *, since: float, retry_at: float) -> None:
        await self._sql.run(
            "REPLACE INTO hold (chat_id, thread_id, active, since, retry_at) VALUES (?, ?, 1, ?, ?)",
            [place.chat_id, place.thread_id, since, retry_at],
        )

    async def next_retry_at(self) -> float | None:
        ((moment,),) = await self._sql.rows("SELECT min(retry_at) FROM hold WHERE active")
        return None if moment is None else float(moment)

    async def try_again_all_due(self, now: float) -> None:
        await self._sql.run("UPDATE hold SET active = 0 WHERE active AND retry_at <= ?", [now])

    async def try_again(self, place: Place) -> None:
        await self._sql.run(
            "UPDATE hold SET active = 0 WHERE chat_id = ? AND thread_id IN (?, ?) AND active",
            [place.chat_id, place.thread_id, WHOLE_CHAT],
        )

    async def release(self, place: Place) -> None:
        await self._sql.run(
            "DELETE FROM hold WHERE chat_id = ? AND thread_id IN (?, ?)",
            [place.chat_id, place.thread_id, WHOLE_CHAT],
        )

    async def forget_topic(self, place: Place) -> None:
        """Send all that lived in a deleted topic to General."""
        for table in ("event", "live_message", "outbox"):
            await self._sql.run(
                f"UPDATE {table} SET thread_id = ? WHERE chat_id = ? AND thread_id = ?",
                [NO_TOPIC, place.chat_id, place.thread_id],
            )

    async def shown(self, chat_id: int, message_id: int) -> str | None:
        row = await self._sql.row(
            "SELECT digest FROM shown WHERE chat_id = ? AND message_id = ?", [chat_id, message_id]
        )
        return row["digest"] if row else None

    async def set_shown(self, chat_id: int, message_id: int, digest: str, at: float) -> None:
        await self._sql.run(
            "INSERT OR REPLACE INTO shown VALUES (?, ?, ?, ?)", [chat_id, message_id, digest, at]
        )

    async def forget_shown(self, chat_id: int, message_id: int) -> None:
        await self._sql.run("DELETE FROM shown WHERE chat_id = ? AND message_id = ?", [chat_id, message_id])

    async def event_behind(self, chat_id: int, message_id: int) -> int:
        """0 if the message is about none."""
        query = "SELECT event_id FROM message_event WHERE chat_id = ? AND message_id = ?"
        return await self._sql.number(query, [chat_id, message_id])

    async def set_event_behind(self, chat_id: int, message_id: int, event_id: int | None) -> None:
        """A menu may turn from one event to another, or to none."""
        where = [chat_id, message_id]
        await self._sql.run("DELETE FROM message_event WHERE chat_id = ? AND message_id = ?", where)
        await self._sql.run(
            "INSERT INTO message_event SELECT ?, ?, id FROM event WHERE id = ?", [*where, event_id]
        )

    async def prune(self, before: float) -> None:
        await self._sql.run("DELETE FROM shown WHERE at < ?", [before])
