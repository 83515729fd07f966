"""The people whom a club remembers, and the links by which a guest becomes a member.

A person outlives any one entry, and other events share them, so taking an entry back leaves the person.
"""

import json
import sqlite3
import sys
from collections.abc import Collection, Iterable
from functools import cache

from bot.app.model.events import Event, Person
from bot.storage.details import details_from
from bot.storage.journal import JournalledStore
from bot.storage.sql import AMONG
from core.model import EntrantId
from core.namesakes import spellings

# A draft's are those of a long list that is still being stored, and don't count yet.
_ENTRIES = "FROM entrant JOIN event ON event.id = event_id WHERE person_id = person.id AND state <> 'draft'"
IN_LIST = "coalesce(json_extract(rules, '$.rated'), 'yes')"


def _last_stated(list_: str) -> str:
    """In an entry that still stands, so an undo or a cancellation forgets it, or else by an admin."""
    return f"""(SELECT coalesce(rating, -1) FROM (
        SELECT entrant.rating, rated_at AS at, entrant.id {_ENTRIES}
            AND rated_at IS NOT NULL AND state <> 'cancelled' AND {IN_LIST} = {list_}
        UNION ALL SELECT rating, at, 0 FROM stated_rating
            WHERE person_id = person.id AND NOT is_start AND list = {list_})
        ORDER BY at DESC, id DESC LIMIT 1)"""


_IN_THE_MAIN_LIST = _last_stated("'yes'")
REMEMBERED_RATING = f"nullif(coalesce({_IN_THE_MAIN_LIST}, person.rating), -1)"
_PEOPLE = f"""SELECT id, name, {REMEMBERED_RATING}, account_id, guardian_id, details,
        (SELECT count(*) {_ENTRIES}), (SELECT event.name {_ENTRIES} ORDER BY event.id DESC LIMIT 1),
        listed, renamed
    FROM person"""
_REGULARS = f"""SELECT id, (SELECT max(entrant.id) {_ENTRIES}) AS last_entry
    FROM person WHERE chat_id = :chat AND (last_entry OR listed) AND NOT erased AND merged_into IS NULL
        AND (retired_at IS NULL OR EXISTS (SELECT 1 {_ENTRIES} AND created_at > retired_at))
        AND (:guardian IS NULL OR guardian_id = :guardian AND account_id IS NULL)
        AND NOT EXISTS (SELECT 1 FROM entrant WHERE person_id = person.id AND event_id = :event)"""
_FEW, _LAST_CHARACTER = 12, chr(sys.maxunicode)


@cache
def _folding_to() -> dict[str, list[str]]:
    """For a letter, the others outside ASCII whose folding begins with it."""
    letters: dict[str, list[str]] = {}
    for letter in map(chr, range(0x80, 0x20000)):
        if (folded := letter.casefold()) != letter:
            letters.setdefault(folded[0], []).append(letter)
    return letters


def _person_from(row: sqlite3.Row) -> Person:
    id_, name, rating, account_id, guardian_id, details, events, last_event, listed, renamed = row
    return Person(
        id_,
        name,
        rating,
        account_id,
        guardian_id,
        details_from(details),
        events,
        last_event,
        bool(listed),
        bool(renamed),
    )


class People(JournalledStore):
    async def remembered(
        self, event: Event, guardian_id: int | None, *, skip: int, limit: int
    ) -> list[Person]:
        """Those who are not in this event, the last to have played first. Given a guardian, only theirs."""
        rows = await self._sql.rows(
            f"{_REGULARS} ORDER BY last_entry DESC LIMIT :limit OFFSET :skip",
            _scope(event, guardian_id) | {"limit": limit, "skip": skip},
        )
        people = await self.with_ids(event.place.chat_id, [row["id"] for row in rows])
        return [people[row["id"]] for row in rows]

    async def find(self, event: Event, guardian_id: int | None, person_id: int) -> Person | None:
        row = await self._sql.row(f"{_REGULARS} AND id = :id", _scope(event, guardian_id) | {"id": person_id})
        return await self.get(person_id) if row else None

    async def last_guests(self, event: Event, most: int) -> list[int]:
        """Those of the last event, by preference one of this name, who are not in this one."""
        rows = await self._sql.rows(
            f"""SELECT person_id FROM entrant WHERE NOT withdrawn AND event_id = (
                SELECT id FROM event WHERE chat_id = :chat AND state = 'finished'
                ORDER BY instr(name, :name) = 1 DESC, id DESC LIMIT 1)
            AND person_id IN (SELECT id FROM ({_REGULARS} AND account_id IS NULL))
            ORDER BY position LIMIT :most""",
            _scope(event, None) | {"name": event.name.removesuffix(event.repetition.dated), "most": most + 1},
        )
        return [row[0] for row in rows] if len(rows) <= most else []

    async def get(self, person_id: int) -> Person:
        (row,) = await self._sql.rows(f"{_PEOPLE} WHERE id = ?", [person_id])
        return _person_from(row)

    async def rating_in(self, person_id: int, list_: str) -> int | None:
        """That of the main list stands in until they have one in this."""
        query = f"SELECT coalesce({_last_stated(':list')}, {REMEMBERED_RATING}) FROM person WHERE id = :id"
        return max(await self._sql.number(query, {"list": list_, "id": person_id}), 0) or None

    async def in_event(self, event_id: int, *, only_untyped: bool = False) -> dict[EntrantId, int]:
        """The person behind each entry."""
        query = """SELECT id, person_id FROM entrant
            WHERE event_id = ? AND person_id AND NOT (? AND rated_at NOTNULL)"""
        return {row[0]: row[1] for row in await self._sql.rows(query, [event_id, only_untyped])}

    async def with_ids(self, chat_id: int, ids: Iterable[int]) -> dict[int, Person]:
        """Without any who are another club's, erased, or merged into somebody."""
        rows = await self._sql.rows(
            f"{_PEOPLE} WHERE id {AMONG} AND +chat_id = ? AND NOT erased AND +merged_into IS NULL",
            [json.dumps(list(ids)), chat_id],
        )
        return {row["id"]: _person_from(row) for row in rows}

    async def called(self, chat_id: int, names: Iterable[str]) -> dict[str, list[Person]]:
        """Those whom the club knows by each name, the earliest first. The keys are casefolded."""
        wanted, ids = {name.casefold() for name in names}, dict[str, set[int]]()
        for person_id, name in await self.folded_names(chat_id, like=wanted) if wanted else ():
            if name in wanted or name.endswith(")"):
                for spelling in spellings(name) & wanted:
                    ids.setdefault(spelling, set()).add(person_id)
        people = await self.with_ids(chat_id, set[int]().union(*ids.values())) if ids else {}
        return {name: [people[id_] for id_ in sorted(own) if id_ in people] for name, own in ids.items()}

    async def folded_names(self, chat_id: int, *, like: Collection[str] = ()) -> list[tuple[int, str]]:
        """Each with the person whom it means. SQLite itself folds the case of ASCII letters only.

        Given a few names, it may leave out those that begin with another letter.
        """
        initials = {name.casefold()[:1] for name in like}
        starts = {start for letter in initials for start in (letter, *_folding_to().get(letter, ()))}
        ranges = [(start, start + _LAST_CHARACTER) for start in starts]
        ((ids, names),) = await self._sql.rows(
            """SELECT json_group_array(coalesce(merged_into, person.id)), json_group_array(name)
            FROM json_each(?) CROSS JOIN person WHERE chat_id = ? AND NOT erased
                AND name COLLATE NOCASE
                    BETWEEN json_extract(value, '$[0]') AND json_extract(value, '$[1]')""",
            [
                json.dumps(
                    ranges if 0 < len(initials) <= _FEW else [("", _LAST_CHARACTER)], ensure_ascii=False
                ),
                chat_id,
            ],
        )
        return list(zip(json.loads(ids), json.loads(names.casefold()), strict=True))

    async def count_up_to(self, chat_id: int, most: int) -> int:
        return await self._sql.number(
            "SELECT count(*) FROM (SELECT 1 FROM person WHERE chat_id = ? LIMIT ?)", [chat_id, most]
        )

    async def fide_ids(self, chat_id: int) -> dict[int, int]:
        """Of everybody who has one, by person."""
        rows = await self._sql.rows(
            """SELECT id, json_extract(details, '$.fide_id') AS fide_id FROM person
            WHERE chat_id = ? AND fide_id AND merged_into IS NULL""",
            [chat_id],
        )
        return {row[0]: row[1] for row in rows}

    async def entries_in(self, event_id: int, people: Iterable[int]) -> dict[int, EntrantId]:
        rows = await self._sql.rows(
            f"SELECT person_id, id FROM entrant WHERE +event_id = ? AND person_id {AMONG}",
            [event_id, json.dumps(list(people))],
        )
        return {row[0]: row[1] for row in rows}

    async def behind(self, entrant_id: int) -> Person:
        """Not for a team."""
        return await self.get(
            await self._sql.number("SELECT person_id FROM entrant WHERE id = ?", [entrant_id])
        )

    async def new_guest(self, event: Event, name: str, guardian_id: int | None) -> Person:
        person_id = await self._sql.number(
            "INSERT INTO person (chat_id, guardian_id, name) VALUES (?, ?, ?) RETURNING id",
            [event.place.chat_id, guardian_id, name],
        )
        return Person(person_id, name, None, None, guardian_id)

    async def member(self, chat_id: int, account_id: int, name: str) -> Person:
        values = {"chat": chat_id, "account": account_id, "name": name}
        if known := await self._sql.number(
            """UPDATE person SET name = iif(renamed, name, :name)
            WHERE chat_id = :chat AND account_id = :account RETURNING id""",
            values,
        ):
            return await self.get(known)
        person_id = await self._sql.number(
            "INSERT INTO person (chat_id, account_id, name) VALUES (:chat, :account, :name) RETURNING id",
            values,
        )
        return Person(person_id, name, None, account_id, None)

    async def claim_token(self, event_id: int, entrant_id: EntrantId, fresh_token: str) -> str:
        """The link that is already out, if there is one."""
        (row,) = await self._sql.rows(
            """INSERT INTO claim (token, event_id, entrant_id) VALUES (?, ?, ?)
            ON CONFLICT (entrant_id) DO UPDATE SET token = token RETURNING token""",
            [fresh_token, event_id, entrant_id],
        )
        return str(row["token"])

    async def claim(self, token: str) -> tuple[int, EntrantId] | None:
        """Its event and entrant."""
        row = await self._sql.row("SELECT event_id, entrant_id FROM claim WHERE token = ?", [token])
        return (row["event_id"], row["entrant_id"]) if row else None

    async def use_up_claim(self, token: str) -> None:
        """Not journalled: undoing a claim must not revive a link that reached the wrong person."""
        await self._sql.run("DELETE FROM claim WHERE token = ?", [token])


def _scope(event: Event, guardian_id: int | None) -> dict[str, object]:
    return {"chat": event.place.chat_id, "event": event.id, "guardian": guardian_id}
