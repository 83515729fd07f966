"""The queue of everything that is still to be sent."""

import json
from collections.abc import Collection
from typing import Annotated

from pydantic import Field, TypeAdapter

from bot.app.model.chats import SUPERGROUPS_BELOW, Place
from bot.app.model.outbox import CheckGroup, Draw, Edit, OutboxMessage, OutboxRow, Priority, Receipt
from bot.storage.chats import chat_from
from bot.storage.sql import Store

_ERRANDS: TypeAdapter[OutboxMessage] = TypeAdapter(Annotated[OutboxMessage, Field(discriminator="do")])
DRAW = _ERRANDS.dump_json(Draw()).decode()
_CHECK = _ERRANDS.dump_json(CheckGroup()).decode()

_IS_CHECK = f"errand = '{_CHECK}'"
_IS_BASIC_GROUP = f"telegram_id BETWEEN {SUPERGROUPS_BELOW} AND 0"
UPGRADE_CHECKS = f"""SELECT 1 FROM outbox JOIN chat ON chat.id = chat_id
    WHERE {_IS_CHECK} AND {_IS_BASIC_GROUP} AND reachable"""

_MOST_LEFTOVERS = 10

READY_AT = f"max(due_at, free_at, iif(priority > {Priority.NEWS:d}, spare_at, 0))"
_SENDABLE = f"""FROM outbox JOIN chat ON chat.id = outbox.chat_id
    WHERE reachable AND outbox.chat_id NOT IN (SELECT value FROM json_each(:busy)) AND priority <= :lowest
    AND ({_IS_CHECK} OR NOT EXISTS (
        SELECT 1 FROM hold
        WHERE hold.chat_id = chat.id AND active AND hold.thread_id IN (-1, outbox.thread_id)))"""


class Outbox(Store):
    event_id: int | None = None
    """The event that whatever is added from now on is about."""

    async def add(
        self,
        place: Place,
        outgoing: OutboxMessage,
        *,
        at: float,
        priority: Priority = Priority.REPLY,
        delay: float = 0,
    ) -> None:
        """An edit replaces any that still waits for the same message."""
        await self._sql.run(
            """INSERT INTO outbox (chat_id, thread_id, priority, errand, edits, created_at, due_at, event_id)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (chat_id, edits) DO UPDATE
            SET errand = excluded.errand, event_id = excluded.event_id, version = version + 1,
                due_at = iif(refused_since, excluded.due_at, due_at)""",
            [
                place.chat_id,
                place.thread_id,
                priority,
                _ERRANDS.dump_json(outgoing).decode(),
                outgoing.message_id if isinstance(outgoing, Edit) else None,
                at,
                at + delay,
                self.event_id,
            ],
        )

    async def latest_id(self) -> int:
        return await self._sql.number("SELECT max(id) FROM outbox")

    async def put_last(self, telegram_chat_id: int, after_id: int, *, may_drop: bool) -> None:
        """The chat's newest replies get only what its budget has left over.

        Rounds and the like keep their place, since everybody waits for those.
        """
        values = {"chat": telegram_chat_id, "after": after_id, "last": Priority.LEFTOVER}
        in_chat = "chat_id = (SELECT id FROM chat WHERE telegram_id = :chat)"
        await self._sql.run(
            f"""UPDATE outbox SET priority = :last WHERE id > :after AND +{in_chat} AND (live_id IS NULL
                OR priority < {Priority.REPLY:d}
                AND (SELECT kind FROM live_message WHERE id = live_id) IN ('pairings', 'games'))""",
            values,
        )
        if not may_drop:
            return
        # Receipts go out many to a message, and say what has changed.
        await self._sql.run(
            f"""DELETE FROM outbox WHERE id > :after AND id IN (
                SELECT id FROM outbox WHERE {in_chat} AND priority = :last AND live_id IS NULL
                    AND json_extract(errand, '$.do') NOT IN ('receipt', 'edit', 'delete', 'unpin', 'menus')
                ORDER BY id LIMIT -1 OFFSET {_MOST_LEFTOVERS})""",
            values,
        )

    async def put_off_menus(self, until: float) -> None:
        statement = "UPDATE outbox SET due_at = ? WHERE json_extract(errand, '$.do') = 'menus'"
        await self._sql.run(statement, [until])

    async def add_checks(self, at: float) -> None:
        """Of each basic group, and each other with a table that may need pinning; the last to play first."""
        await self._sql.run(
            f"""INSERT INTO outbox (chat_id, thread_id, priority, errand, created_at, due_at)
            SELECT id, 0, :priority, :check, :at, :at FROM chat
            WHERE reachable AND telegram_id < 0 AND id NOT IN (SELECT chat_id FROM outbox WHERE {_IS_CHECK})
                AND ({_IS_BASIC_GROUP} OR can_pin = 0
                    AND EXISTS (SELECT 1 FROM event WHERE chat_id = chat.id AND state = 'running'))
            ORDER BY (SELECT max(changed_at) FROM event WHERE chat_id = chat.id) DESC""",
            {"priority": Priority.OLD_NOTICE, "check": _CHECK, "at": at},
        )

    async def hasten_checks(self, title: str, at: float) -> None:
        """Those of the groups with this title."""
        await self._sql.run(
            f"""UPDATE outbox SET priority = min(priority, ?), due_at = iif(refused_since, ?, due_at)
            WHERE {_IS_CHECK} AND (SELECT title FROM chat WHERE id = chat_id) = ?""",
            [Priority.NOTICE, at, title],
        )

    async def put_off_checks(self, until: float) -> None:
        statement = f"UPDATE outbox SET due_at = max(due_at, ?), refused_since = NULL WHERE {_IS_CHECK}"
        await self._sql.run(statement, [until])

    async def set_refused(self, job: OutboxRow, at: float) -> float:
        """Returns when the chat last had a job refused for the first time."""
        statement = "UPDATE outbox SET refused_since = coalesce(refused_since, ?), due_at = ? WHERE id = ?"
        await self._sql.run(statement, [at, at, job.id])
        query = "SELECT max(refused_since) FROM outbox WHERE chat_id = ?"
        ((latest,),) = await self._sql.rows(query, [job.chat.id])
        return float(latest or at)

    async def retry(self, job: OutboxRow, *, now: float, at_the_latest: float) -> None:
        """A chat's refused jobs all go again at one moment, so that they keep their order."""
        waiting = "chat_id = :chat AND refused_since IS NOT NULL AND due_at > :now"
        values = {"chat": job.chat.id, "job": job.id, "now": now}
        ((planned,),) = await self._sql.rows(f"SELECT min(due_at) FROM outbox WHERE {waiting}", values)
        await self._sql.run(
            f"UPDATE outbox SET due_at = :at WHERE id = :job OR {waiting}",
            values | {"at": min(planned or at_the_latest, at_the_latest)},
        )

    async def has_refused_drawing(self, chat_id: int, event_id: int) -> bool:
        query = """SELECT 1 FROM outbox JOIN live_message ON live_message.id = live_id
            WHERE outbox.chat_id = ? AND live_message.event_id = ? AND refused_since IS NOT NULL"""
        return bool(await self._sql.number(query, [chat_id, event_id]))

    async def drop_unsent(self, chat_id: int, dialog_id: int) -> None:
        query = "DELETE FROM outbox WHERE chat_id = ? AND json_extract(errand, '$.dialog_id') = ?"
        await self._sql.run(query, [chat_id, dialog_id])

    async def drop_edit(self, chat_id: int, message_id: int) -> None:
        await self._sql.run("DELETE FROM outbox WHERE chat_id = ? AND edits = ?", [chat_id, message_id])

    async def ready(
        self, now: float, busy_chats: Collection[int], lowest: Priority, limit: int
    ) -> list[OutboxRow]:
        """The most urgent jobs that their chats' budgets allow now; a chat may have several."""
        rows = await self._sql.rows(
            f"""SELECT chat.*, outbox.id AS job_id, thread_id, priority, errand, live_id, version, attempts,
                event_id, refused_since
            {_SENDABLE} AND {READY_AT} <= :now ORDER BY priority, outbox.id LIMIT :limit""",
            {"busy": json.dumps(list(busy_chats)), "lowest": lowest, "now": now, "limit": limit},
        )
        return [
            OutboxRow(
                row["job_id"],
                chat_from(row),
                row["thread_id"],
                Priority(row["priority"]),
                _ERRANDS.validate_json(row["errand"]),
                row["live_id"],
                row["version"],
                row["attempts"],
                row["event_id"],
                row["refused_since"],
            )
            for row in rows
        ]

    async def next_ready_at(self, busy_chats: Collection[int], lowest: Priority) -> float | None:
        ((moment,),) = await self._sql.rows(
            f"SELECT min({READY_AT}) {_SENDABLE}",
            {"busy": json.dumps(list(busy_chats)), "lowest": lowest},
        )
        return None if moment is None else float(moment)

    async def receipts_after(self, job: OutboxRow, limit: int) -> list[tuple[int, Receipt]]:
        """Those about the same event that wait right behind this one, with their ids."""
        rows = await self._sql.rows(
            """SELECT id, errand, event_id FROM outbox
            WHERE chat_id = ? AND thread_id = ? AND priority = ? AND id > ? ORDER BY id LIMIT ?""",
            [job.chat.id, job.thread_id, job.priority, job.id, limit],
        )
        receipts = []
        for job_id, errand_json, event_id in rows:
            if event_id != job.event_id or not isinstance(
                outgoing := _ERRANDS.validate_json(errand_json), Receipt
            ):
                break
            receipts.append((job_id, outgoing))
        return receipts

    async def count_attempt(self, job_id: int, step: int = 1) -> bool:
        """False if the job has been withdrawn meanwhile."""
        statement = "UPDATE outbox SET attempts = attempts + ? WHERE id = ? RETURNING 1"
        return bool(await self._sql.number(statement, [step, job_id]))

    async def finish(self, job: OutboxRow, *, again_at: float) -> None:
        """A job that changed while it was on its way stays, to go again no sooner than `again_at`."""
        await self._sql.run("DELETE FROM outbox WHERE id = ? AND version = ?", [job.id, job.version])
        await self._sql.run(
            """UPDATE outbox SET attempts = 0, refused_since = NULL, due_at = iif(priority > ?, ?, due_at)
            WHERE id = ?""",
            [Priority.NEWS, again_at, job.id],
        )

    async def resume_files(self, at: float) -> None:
        await self._sql.run(
            """UPDATE outbox SET due_at = min(due_at, ?)
            WHERE refused_since IS NULL
                AND json_extract(errand, '$.do') IN ('export', 'illustrate', 'berger', 'typeset')""",
            [at],
        )

    async def put_off(self, job_id: int, until: float) -> bool:
        """False if it is gone."""
        return bool(
            await self._sql.rows("UPDATE outbox SET due_at = ? WHERE id = ? RETURNING 1", [until, job_id])
        )

    async def drop(self, job_ids: Collection[int]) -> None:
        await self._sql.run_many("DELETE FROM outbox WHERE id = ?", [[job_id] for job_id in job_ids])

    async def drop_all(self, chat_id: int) -> None:
        await self._sql.run("DELETE FROM outbox WHERE chat_id = ?", [chat_id])

    async def prune(self, before: float) -> None:
        """A late reply is pointless, but a live message is worth drawing at any time."""
        await self._sql.run("DELETE FROM outbox WHERE live_id IS NULL AND created_at < ?", [before])
