"""An event's entry list."""

import json
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import lru_cache
from typing import Any

from bot.model.events import Event, Player
from bot.storage.journal import JournalledStore
from core.model import Entrant, EntrantId

_PLAYERS = """SELECT entrant.id, entrant.name, entrant.rating, withdrawn, account_id
    FROM entrant LEFT JOIN person ON person.id = person_id"""


def player_from(columns: Iterable[Any]) -> Player:
    id_, name, rating, withdrawn, account_id = columns
    return Player(id_, name, rating, bool(withdrawn), account_id)


def entrant_from(columns: Iterable[Any]) -> Entrant:
    id_, name, rating, withdrawn, labels = columns
    return Entrant(id_, name, rating, bool(withdrawn), labels=_labels_from(labels))


@lru_cache(maxsize=256)
def _labels_from(stored: str) -> frozenset[str]:
    return frozenset(json.loads(stored))


class Entrants(JournalledStore):
    async def of(self, event_id: int) -> list[Player]:
        rows = await self._sql.rows(f"{_PLAYERS} WHERE event_id = ? ORDER BY position", [event_id])
        return [player_from(row) for row in rows]

    async def with_labels(self, event_id: int) -> list[Entrant]:
        rows = await self._sql.rows(
            "SELECT id, name, rating, withdrawn, labels FROM entrant WHERE event_id = ? ORDER BY position",
            [event_id],
        )
        return list(map(entrant_from, rows))

    async def find(self, event_id: int, entrant_id: int) -> Player | None:
        row = await self._sql.row(f"{_PLAYERS} WHERE entrant.id = ? AND event_id = ?", [entrant_id, event_id])
        return player_from(row) if row else None

    async def with_account(self, event_id: int, account_id: int | None) -> Player | None:
        row = await self._sql.row(
            f"{_PLAYERS} WHERE event_id = ? AND person_id IN (SELECT id FROM person WHERE account_id = ?)",
            [event_id, account_id],
        )
        return player_from(row) if row else None

    async def count_active(self, event_id: int, *, up_to: int = -1) -> int:
        return await self._sql.number(
            "SELECT count(*) FROM (SELECT 1 FROM entrant WHERE event_id = ? AND NOT withdrawn LIMIT ?)",
            [event_id, up_to],
        )

    async def add_guest(self, event: Event, name: str, rating: int | None) -> Player:
        person_id = await self._journal.insert(
            "person", chat_id=event.place.chat_id, name=name, rating=rating
        )
        return await self._add(event, person_id, name, rating, None)

    async def add_member(self, event: Event, account_id: int, name: str, rating: int | None) -> Player:
        """The club remembers a member's rating. Their other events share the person, so undo leaves it."""
        member = {"chat": event.place.chat_id, "account": account_id, "name": name, "rating": rating}
        person = await self._sql.row(
            """UPDATE person SET rating = coalesce(:rating, rating)
            WHERE chat_id = :chat AND account_id = :account RETURNING id, rating""",
            member,
        )
        if person is None:
            (person,) = await self._sql.rows(
                """INSERT INTO person (chat_id, account_id, name, rating)
                VALUES (:chat, :account, :name, :rating) RETURNING id, rating""",
                member,
            )
        return await self._add(event, person["id"], name, person["rating"], account_id)

    async def _add(
        self, event: Event, person_id: int, name: str, rating: int | None, account_id: int | None
    ) -> Player:
        last = await self._sql.number("SELECT max(position) FROM entrant WHERE event_id = ?", [event.id])
        # A member who was a junior last week still is.
        earlier = account_id and await self._sql.row(
            "SELECT labels FROM entrant WHERE person_id = ? ORDER BY event_id DESC LIMIT 1", [person_id]
        )
        entrant_id = await self._journal.insert(
            "entrant",
            event_id=event.id,
            person_id=person_id,
            name=name,
            rating=rating,
            position=last + 1,
            labels=earlier["labels"] if earlier else "[]",
        )
        return Player(EntrantId(entrant_id), name, rating, False, account_id)

    async def remove(self, entrant_id: EntrantId) -> None:
        await self._journal.delete("entrant", entrant_id)

    async def rename(self, entrant_id: EntrantId, name: str) -> None:
        await self._journal.update("entrant", entrant_id, name=name)

    async def rate(self, entrant_id: EntrantId, rating: int | None) -> None:
        person_id = await self._sql.number("SELECT person_id FROM entrant WHERE id = ?", [entrant_id])
        await self._journal.update("entrant", entrant_id, rating=rating)
        await self._journal.update("person", person_id, rating=rating)

    async def set_withdrawn(self, entrant_id: EntrantId, withdrawn: bool) -> None:
        await self._journal.update("entrant", entrant_id, withdrawn=withdrawn)

    async def set_labels(self, labels: Mapping[EntrantId, Set[str]]) -> None:
        rows: dict[int, dict[str, str]] = {
            id_: {"labels": json.dumps(sorted(own))} for id_, own in labels.items()
        }
        await self._journal.update_each("entrant", rows)

    async def reorder(self, order: Sequence[EntrantId]) -> None:
        await self._journal.update_each("entrant", {id_: {"position": n} for n, id_ in enumerate(order, 1)})
