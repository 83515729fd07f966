"""Updates from Telegram, from their arrival until they have had their effect."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from bot.storage.outbox import UPGRADE_CHECKS
from bot.storage.sql import Store

_MAY_GO_ON = f"""state = 'held' AND (max(received_at, :since) <= :before
    OR EXISTS (SELECT 1 FROM chat WHERE telegram_id = held_for) OR NOT EXISTS ({UPGRADE_CHECKS}))"""


@dataclass(frozen=True, slots=True)
class Received:
    id: int
    update: dict[str, Any]
    attempts: int = 0
    """By earlier starts, which did not live to finish it."""


class Inbox(Store):
    async def add(self, update: dict[str, Any], at: float) -> Received | None:
        """None for an update that has been here before."""
        row_id = await self._sql.number(
            "INSERT OR IGNORE INTO inbox (update_id, received_at, payload) VALUES (?, ?, ?) RETURNING id",
            [update["update_id"], at, json.dumps(update)],
        )
        return Received(row_id, update) if row_id else None

    async def waiting(self) -> list[Received]:
        query = "SELECT id, payload, attempts FROM inbox WHERE state = 'waiting' ORDER BY id"
        rows = await self._sql.rows(query)
        return [Received(row_id, json.loads(payload), attempts) for row_id, payload, attempts in rows]

    async def hold_if_unknown(self, row_id: int, telegram_chat_id: int) -> bool:
        """While groups are being checked for an upgrade. None overtakes an earlier one of its chat."""
        statement = f"""UPDATE inbox SET state = 'held', held_for = :chat WHERE id = :id AND (
            EXISTS (SELECT 1 FROM inbox WHERE state = 'held' AND held_for = :chat)
            OR NOT EXISTS (SELECT 1 FROM chat WHERE telegram_id = :chat) AND EXISTS ({UPGRADE_CHECKS}))
            RETURNING 1"""
        return bool(await self._sql.number(statement, {"id": row_id, "chat": telegram_chat_id}))

    async def oldest_held_at(self) -> float | None:
        ((moment,),) = await self._sql.rows("SELECT min(received_at) FROM inbox WHERE state = 'held'")
        return None if moment is None else float(moment)

    async def can_release(self, *, since: float, before: float) -> bool:
        query = f"SELECT 1 FROM inbox WHERE {_MAY_GO_ON} LIMIT 1"
        return bool(await self._sql.number(query, {"since": since, "before": before}))

    async def release(self, *, since: float, before: float) -> list[Received]:
        """Those that need wait no more, or have waited from `before`. No wait began earlier than `since`."""
        rows = await self._sql.rows(
            f"UPDATE inbox SET state = 'waiting', held_for = NULL WHERE {_MAY_GO_ON} RETURNING id, payload",
            {"since": since, "before": before},
        )
        return [Received(row_id, json.loads(payload)) for row_id, payload in sorted(map(tuple, rows))]

    async def count_attempt(self, updates: Iterable[Received]) -> None:
        statement = "UPDATE inbox SET attempts = attempts + 1 WHERE id = ?"
        await self._sql.run_many(statement, [[received.id] for received in updates])

    async def finish(self, row_id: int) -> None:
        await self._sql.run("UPDATE inbox SET state = 'done', payload = NULL WHERE id = ?", [row_id])

    async def set_aside(self, row_id: int) -> None:
        await self._sql.run("UPDATE inbox SET state = 'failed' WHERE id = ?", [row_id])

    async def count_as_received(self, at: float) -> None:
        """After a jump of the clock, which could make fresh ids look old enough to forget."""
        await self._sql.run("UPDATE inbox SET received_at = ?", [at])

    async def prune(self, before: float) -> None:
        statement = "DELETE FROM inbox WHERE state NOT IN ('waiting', 'held') AND received_at < ?"
        await self._sql.run(statement, [before])
