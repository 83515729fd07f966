"""Whom to erase, where they are known, and what is left to do afterwards."""

from collections.abc import Iterable

from bot.app.model.chats import Account
from bot.app.model.events import LogKind
from bot.app.model.people import Guest
from bot.storage.erasure.club import ClubErasure, Plan
from bot.storage.erasure.traces import ACCOUNT_COLUMNS, falling_with
from bot.storage.sql import Store

# The private chats of those whose account is gone. One is kept until it has been told so.
_DEPARTED = """SELECT id FROM chat WHERE telegram_id > 0 AND telegram_id NOT IN (SELECT id FROM account)
    AND NOT EXISTS (SELECT 1 FROM event WHERE chat_id = chat.id)
    AND NOT EXISTS (SELECT 1 FROM person WHERE chat_id = chat.id)"""
_OF_ORGANISERS = "change IN ('deputy-removed', 'handed-over', 'deputy', 'merged')"


class Erasure(Store):
    async def guests(self, chat_id: int) -> list[Guest]:
        """The last to have played first."""
        rows = await self._sql.rows(
            """SELECT person.id, person.name, event.name, max(entrant.id) AS latest FROM person
            LEFT JOIN entrant ON person_id = person.id LEFT JOIN event ON event.id = event_id
            WHERE person.chat_id = ? AND account_id IS NULL AND NOT erased AND merged_into IS NULL
            GROUP BY person.id ORDER BY latest DESC""",
            [chat_id],
        )
        return [Guest(*row[:3]) for row in rows]

    async def people_of(self, account_id: int) -> dict[int, set[int]]:
        """By club. A club that knows them only as a guardian is there too, with none."""
        clubs: dict[int, set[int]] = {}
        for chat_id, person_id, is_them in await self._sql.rows(
            """SELECT chat_id, id, :account IN (account_id, awaited_id) FROM person
            WHERE account_id = :account OR awaited_id = :account OR guardian_id = :account""",
            {"account": account_id},
        ):
            clubs.setdefault(chat_id, set()).update([person_id] if is_them else [])
        return clubs

    async def events_of(self, account_id: int) -> dict[int, int]:
        """Those that they organise, once did, or have changed; each with its chat."""
        rows = await self._sql.rows(
            f"""SELECT id, chat_id FROM event WHERE id IN (
                SELECT event_id FROM organiser WHERE account_id = :account
                UNION SELECT event_id FROM log WHERE account_id = :account
                UNION SELECT event_id FROM log INDEXED BY log_of_organisers WHERE {_OF_ORGANISERS}
                    AND undo GLOB '*"account_id":' || :account || '[,}}]*')""",
            {"account": account_id},
        )
        return {row["id"]: row["chat_id"] for row in rows}

    async def size_of(self, chat_id: int) -> tuple[int, int]:
        """How many rows an erasure in the club may have to read, and a number that changes with them."""
        ((size, version),) = await self._sql.rows(
            """SELECT total(revision) + total((SELECT max(position) FROM entrant WHERE event_id = event.id)),
                total(revision) + count(*) FROM event WHERE chat_id = ?""",
            [chat_id],
        )
        return int(size), int(version)

    async def plan(self, chat_id: int, people: set[int], account: Account | None, alias: str) -> Plan:
        """This only reads, and so can be done outside a transaction."""
        return await ClubErasure(self._sql, chat_id, alias).plan(people, account)

    async def carry_out(self, plan: Plan) -> set[int]:
        """Returns the events that they were entered in."""
        await self._leave_residue()
        await plan.carry_out(self._sql)
        return set(plan.traces.entries.values())

    async def record(self, event_ids: Iterable[int], *, by: int | None, at: float) -> None:
        """Unlike any other log entry, this doesn't make an old event the club's latest."""
        for event_id in event_ids:
            await self._sql.run(
                "INSERT INTO log (event_id, at, account_id, change, subject) VALUES (?, ?, ?, ?, '')",
                [event_id, at, by, LogKind.ERASED],
            )
            await self._sql.run("UPDATE event SET revision = revision + 1 WHERE id = ?", [event_id])

    async def empty_private_chat(self, chat_id: int) -> None:
        """Once its events and people have gone."""
        for table in ("outbox", "live_message", "dialog", "shown", "message_event"):
            await self._sql.run(f"DELETE FROM {table} WHERE chat_id = ?", [chat_id])

    async def drop_account(self, account_id: int) -> None:
        for table in ("organiser", "follower", "dialog"):
            await self._sql.run(f"DELETE FROM {table} WHERE account_id = ?", [account_id])
        for table, columns in ACCOUNT_COLUMNS.items():
            for column in columns:
                cleared = ", ".join(f"{each} = NULL" for each in falling_with(column))
                await self._sql.run(f"UPDATE {table} SET {cleared} WHERE {column} = ?", [account_id])
        await self._sql.run(
            "DELETE FROM inbox WHERE state = 'failed' AND instr(payload, ?)", [f'"id": {account_id},']
        )
        await self._sql.run("DELETE FROM redo WHERE instr(steps, ?)", [f":{account_id}"])
        await self._sql.run("DELETE FROM account WHERE id = ?", [account_id])
        await self._leave_residue()

    async def _leave_residue(self) -> None:
        await self._sql.run("INSERT OR IGNORE INTO residue VALUES (1)")

    async def is_sweep_due(self) -> bool:
        waiting = f"SELECT 1 FROM outbox WHERE chat_id IN ({_DEPARTED})"
        scrap = "SELECT 1 FROM holding_area WHERE is_scrap"
        return bool(await self._sql.number(f"SELECT NOT EXISTS ({waiting} UNION {scrap}) FROM residue"))

    async def drop_departed_chats(self) -> None:
        await self._sql.run(
            f"DELETE FROM chat WHERE id IN ({_DEPARTED}) AND id NOT IN (SELECT chat_id FROM outbox)"
        )
