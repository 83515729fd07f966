"""Live messages and their queued redraws."""

import sqlite3
import sys
from collections.abc import Iterable

from bot.app.model.chats import Place
from bot.app.model.live import LiveKind, LiveMessage, Redraw, Subject
from bot.app.model.outbox import Priority
from bot.storage.outbox import DRAW
from bot.storage.sql import Store

# The queue holds one drawing per live message: a second change only makes the first more urgent.
_QUEUE = """INSERT INTO outbox (chat_id, thread_id, priority, errand, live_id, created_at, due_at)
    SELECT chat_id, thread_id, {priority}, :draw, id, :now, max(:now, drawn_at + :gap)
    FROM live_message WHERE {which}
    ON CONFLICT (live_id) DO UPDATE SET version = version + 1, due_at = min(due_at, excluded.due_at),
        priority = min(priority, excluded.priority)"""
# A notice that is still to be sent keeps its place, or a large field's would hold up every other redraw.
_PRIORITY = f"iif(kind = 'notice' AND message_id IS NULL, {Priority.NOTICE:d}, :priority)"
_WANTED = "event_id = :event AND kind = :kind AND item BETWEEN :first AND :last"
_QUEUE_IN_THE_EVENT = _QUEUE.format(priority=_PRIORITY, which=f"{_WANTED} ORDER BY id")
_QUEUE_IN_A_ROUND = _QUEUE.format(priority=_PRIORITY, which=f"{_WANTED} AND round_id = :round ORDER BY item")


def _live_from(row: sqlite3.Row) -> LiveMessage:
    return LiveMessage(
        row["id"],
        Place(row["chat_id"], row["thread_id"]),
        row["event_id"],
        Subject(LiveKind(row["kind"]), row["round_id"], row["item"]),
        row["message_id"],
        row["posted_at"],
        bool(row["pinned"]),
    )


class LiveMessages(Store):
    async def find(self, live_id: int) -> LiveMessage | None:
        return await self._one("id = ?", live_id)

    async def in_slot(self, chat_id: int, event_id: int, subject: Subject) -> LiveMessage | None:
        return await self._one("event_id = ? AND chat_id = ? AND slot = ?", event_id, chat_id, subject.slot)

    async def behind(self, chat_id: int, message_id: int | None) -> LiveMessage | None:
        return await self._one("chat_id = ? AND message_id = ?", chat_id, message_id)

    async def _one(self, which: str, *parameters: object) -> LiveMessage | None:
        row = await self._sql.row(f"SELECT * FROM live_message WHERE {which}", parameters)
        return _live_from(row) if row else None

    async def of_kind(self, event_id: int, kind: LiveKind) -> list[LiveMessage]:
        query = "SELECT * FROM live_message WHERE event_id = ? AND kind = ? ORDER BY id"
        return [_live_from(row) for row in await self._sql.rows(query, [event_id, kind])]

    async def pages_of(self, chat_id: int, event_id: int, round_id: int) -> set[int]:
        """Those of the round's message that the chat has."""
        query = """SELECT item FROM live_message
            WHERE event_id = ? AND kind = 'round' AND round_id = ? AND +chat_id = ?"""
        return {page for (page,) in await self._sql.rows(query, [event_id, round_id, chat_id])}

    async def tables(self, chat_id: int) -> list[LiveMessage]:
        """The tables of the chat's running events, and any others that are still pinned."""
        rows = await self._sql.rows(
            """SELECT live_message.* FROM live_message JOIN event ON event.id = event_id
            WHERE live_message.chat_id = ? AND kind = 'table' AND (pinned OR state = 'running')""",
            [chat_id],
        )
        return [_live_from(row) for row in rows]

    async def add(
        self, place: Place, event_id: int, subject: Subject, message_id: int | None, at: float
    ) -> int:
        return await self._sql.number(
            """INSERT INTO live_message
                (chat_id, thread_id, event_id, kind, slot, round_id, item, message_id, posted_at)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id""",
            [
                place.chat_id,
                place.thread_id,
                event_id,
                subject.kind,
                subject.slot,
                subject.round_id,
                subject.item,
                message_id,
                message_id and at,
            ],
        )

    async def add_notices(
        self, event_id: int, round_id: int, at: float, *, only_for: int | None = None
    ) -> None:
        """One for each player who can be told privately, wants to be, and hasn't been."""
        await self._sql.run(
            """INSERT OR IGNORE INTO live_message (chat_id, thread_id, event_id, kind, slot, round_id, item)
            SELECT chat.id, 0, event.id, 'notice',
                printf('notice:%d:%d', :round, entrant.id), :round, entrant.id
            FROM entrant
            JOIN event ON event.id = entrant.event_id
            JOIN person ON person.id = person_id
            JOIN account ON account.id = coalesce(person.account_id, person.guardian_id)
            JOIN chat ON chat.telegram_id = account.id
            WHERE event.id = :event AND NOT withdrawn AND notices AND reachable AND chat.id <> event.chat_id
                AND account.id = coalesce(:account, account.id)
                AND (role = 'single'
                    OR team_id IN (SELECT id FROM entrant WHERE event_id = :event AND NOT withdrawn))""",
            {"event": event_id, "round": round_id, "account": only_for},
        )
        which = """event_id = :event AND kind = 'notice' AND round_id = :round AND message_id IS NULL
            AND (:account IS NULL OR chat_id = (SELECT id FROM chat WHERE telegram_id = :account))"""
        await self._queue(which, Priority.NOTICE, at, 0, event=event_id, round=round_id, account=only_for)

    async def queue_notices_in(self, chat_id: int, event_id: int, at: float) -> None:
        which = "event_id = :event AND chat_id = :chat AND kind IN ('notice', 'board')"
        await self._queue(which, Priority.REDRAW, at, 0, event=event_id, chat=chat_id)

    async def queue_posted_in(self, chat_id: int, at: float) -> None:
        which = "chat_id = :chat AND message_id IS NOT NULL"
        await self._queue(which, Priority.OLD_NOTICE, at, 0, chat=chat_id)

    async def queue(self, live_id: int, priority: Priority, at: float, *, gap: float = 0) -> None:
        await self._queue("id = :id", priority, at, gap, id=live_id)

    async def queue_all(
        self, event_id: int, redraws: Iterable[Redraw], at: float, *, round_id: int | None = None
    ) -> None:
        """The event's messages, or only those of one round."""
        common = {"event": event_id, "round": round_id, "draw": DRAW, "now": at}
        await self._sql.run_many(
            _QUEUE_IN_THE_EVENT if round_id is None else _QUEUE_IN_A_ROUND,
            [
                {
                    "kind": kind,
                    "first": -sys.maxsize if item is None else item,
                    "last": sys.maxsize if item is None else item,
                    "priority": priority,
                    "gap": gap,
                    **common,
                }
                for kind, item, priority, gap in redraws
            ],
        )

    async def _queue(
        self, which: str, priority: Priority, now: float, gap: float, **parameters: object
    ) -> None:
        timing = {"priority": priority, "draw": DRAW, "now": now, "gap": gap}
        await self._sql.run(
            _QUEUE.format(priority=":priority", which=f"{which} ORDER BY id"), timing | parameters
        )

    async def set_posted(self, live_id: int, message_id: int | None, at: float) -> None:
        await self._sql.run(
            "UPDATE live_message SET message_id = ?, posted_at = ?, drawn_at = ?, pinned = 0 WHERE id = ?",
            [message_id, at, at, live_id],
        )

    async def set_drawn(self, live_id: int, at: float) -> None:
        await self._sql.run("UPDATE live_message SET drawn_at = ? WHERE id = ?", [at, live_id])

    async def set_pinned(self, chat_id: int, message_id: int, pinned: bool) -> None:
        await self._sql.run(
            "UPDATE live_message SET pinned = ? WHERE chat_id = ? AND message_id = ?",
            [pinned, chat_id, message_id],
        )

    async def drop(self, live_id: int) -> None:
        await self._sql.run("DELETE FROM live_message WHERE id = ?", [live_id])

    async def drop_personal(self, event_id: int, *, before_round_id: int) -> None:
        await self._sql.run(
            "DELETE FROM live_message WHERE event_id = ? AND kind IN ('notice', 'board') AND round_id < ?",
            [event_id, before_round_id],
        )
