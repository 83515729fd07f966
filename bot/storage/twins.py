"""One human who is stored as two people, and two who only share a name."""

import json
import sqlite3
from collections.abc import Iterable

from bot.app.model.events import Person
from bot.storage.details import details_json
from bot.storage.journal import JournalledStore
from bot.storage.sql import AMONG
from core.model import EntrantId

_SHARED_EVENTS = """SELECT event_id FROM entrant WHERE person_id = ?1
    INTERSECT SELECT event_id FROM entrant WHERE person_id = ?2"""
_OUTSIDE_EVENTS = (("casual_game", "first_id"), ("casual_game", "second_id"), ("stated_rating", "person_id"))


class Twins(JournalledStore):
    async def are_apart(self, one: int, other: int) -> bool:
        """Somebody has said that they are two."""
        query = "SELECT 1 FROM namesake WHERE first_id = ? AND second_id = ?"
        return bool(await self._sql.number(query, sorted([one, other])))

    async def set_apart(self, one: int, others: Iterable[int]) -> None:
        pairs = [sorted([one, other]) for other in others if other != one]
        await self._sql.run_many("INSERT OR IGNORE INTO namesake VALUES (?, ?)", pairs)

    async def of_one_account(self, chat_id: int) -> list[tuple[int, int]]:
        """The later and the earlier of each two."""
        rows = await self._sql.rows(
            """SELECT max(id), min(id) FROM person WHERE chat_id = ? AND account_id IS NOT NULL
            GROUP BY account_id HAVING count(*) > 1""",
            [chat_id],
        )
        return [(later, earlier) for later, earlier in rows]

    async def shared_events(self, one: int, other: int) -> list[int]:
        return [row[0] for row in await self._sql.rows(_SHARED_EVENTS, [one, other])]

    async def open_events(self, person_id: int) -> list[int]:
        rows = await self._sql.rows(
            """SELECT event_id FROM entrant JOIN event ON event.id = event_id
            WHERE person_id = ? AND state IN ('signup', 'running') ORDER BY event_id""",
            [person_id],
        )
        return [row[0] for row in rows]

    async def move_entries(self, source: int, target: int) -> None:
        """All but those in events that both are in."""
        rows = await self._sql.rows(
            f"SELECT id FROM entrant WHERE person_id = ?1 AND event_id NOT IN ({_SHARED_EVENTS})",
            [source, target],
        )
        await self._journal.update_each("entrant", {row["id"]: {"person_id": target} for row in rows})
        for table, column in _OUTSIDE_EVENTS:
            rows = await self._sql.rows(f"SELECT id FROM {table} WHERE {column} = ?", [source])
            await self._journal.update_each(table, {row["id"]: {column: target} for row in rows})

    async def merge(self, gone: Person, kept: Person) -> None:
        """`gone` stays as another name for `kept`, who gets whatever only the other had."""
        await self.move_entries(gone.id, kept.id)
        aliases = await self._sql.rows("SELECT id FROM person WHERE merged_into = ?", [gone.id])
        await self._journal.update_each("person", {row["id"]: {"merged_into": kept.id} for row in aliases})
        ((rating, awaited_id),) = await self._sql.rows(
            """SELECT coalesce(kept.rating, gone.rating), coalesce(kept.awaited_id, gone.awaited_id)
            FROM person AS kept, person AS gone WHERE kept.id = ? AND gone.id = ?""",
            [kept.id, gone.id],
        )
        await self._journal.update(
            "person", gone.id, merged_into=kept.id, account_id=None, guardian_id=None, awaited_id=None
        )
        await self._journal.update(
            "person",
            kept.id,
            rating=rating,
            listed=kept.is_listed or gone.is_listed,
            details=details_json(kept.details.over(gone.details)),
            guardian_id=None if kept.account_id else kept.guardian_id or gone.guardian_id,
            awaited_id=None if kept.account_id else awaited_id,
        )

    async def fill_in_rating(self, person: Person, event_ids: Iterable[int]) -> None:
        """Where they entered unrated for want of a history."""
        rows = await self._sql.rows(
            f"""SELECT id FROM entrant WHERE person_id = ? AND rating IS NULL AND rated_at IS NULL
            AND event_id {AMONG}""",
            [person.id, json.dumps(list(event_ids))],
        )
        await self._journal.update_each("entrant", {row["id"]: {"rating": person.rating} for row in rows})

    async def take_typed_rating(self, source: EntrantId, target: EntrantId) -> None:
        """If it is the later of the two entries'."""
        row = await self._sql.row(
            """SELECT rating, rated_at FROM entrant
            WHERE id = ? AND rated_at >= (SELECT coalesce(rated_at, 0) FROM entrant WHERE id = ?)""",
            [source, target],
        )
        if row:
            await self._journal.update("entrant", target, **dict(row))

    async def follow_merges(self, event_id: int) -> bool:
        """An entry that an undo brings back may be of somebody who has been merged since.

        Returns False if that would enter one person twice.
        """
        rows = await self._sql.rows(
            """SELECT entrant.id, merged_into FROM entrant JOIN person ON person.id = person_id
            WHERE event_id = ? AND merged_into IS NOT NULL""",
            [event_id],
        )
        try:
            await self._journal.update_each("entrant", {row[0]: {"person_id": row[1]} for row in rows})
        except sqlite3.IntegrityError:
            return False
        return True
