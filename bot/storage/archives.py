"""A whole club, out of the database and into it. Table and column names come from our own code."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.app.model.archive.file import Archive, Record
from bot.app.model.archive.rows import TABLES, Club, json_columns, owner_of, references
from bot.app.model.chats import Chat
from bot.app.model.refusals import BadClubFile, Flaw
from bot.storage.chats import chat_from
from bot.storage.events import new_link_key
from bot.storage.people import REMEMBERED_RATING
from bot.storage.sql import Store
from core.model import EntrantId

_EVENTS = """chat_id = :chat AND state <> 'draft'
    AND (SELECT state FROM event AS whole WHERE whole.id = event.parent_id) IS NOT 'draft'"""


def _of_the_club(table: str) -> str:
    if owner := owner_of(table):
        column, owning = owner
        return f"{column} IN (SELECT id FROM {owning} WHERE {_of_the_club(owning)})"
    return _EVENTS if table == "event" else "chat_id = :chat"


def _records(table: str, rows: list[sqlite3.Row]) -> list[Record]:
    flags = [name for name, field in TABLES[table].model_fields.items() if field.annotation is bool]
    return [
        dict(row)
        | {name: bool(row[name]) for name in flags}
        | {name: row[name] and json.loads(row[name]) for name in json_columns(table)}
        for row in rows
    ]


def _stored(table: str, row: Record) -> Record:
    stated = {name: row[name] for name in json_columns(table) if row[name] is not None}
    for name in stated.keys() & {"details", "particulars", "repetition"}:  # These are kept without defaults.
        stated[name] = {
            key: value for key, value in stated[name].items() if value and (key, value) != ("state", "on")
        }
    return row | {name: json.dumps(value, ensure_ascii=False) for name, value in stated.items()}


class Reserved(NamedTuple):
    last_ids: Mapping[str, int]
    members: Mapping[int, int]


def to_store(archive: Archive, reserved: Reserved, chat_id: int) -> dict[str, list[Record]]:
    """Its rows under their new ids, each after those that it refers to."""
    numbering = archive.numbered_after(reserved.last_ids)
    numbering["person"] |= reserved.members
    tables, here = dict(archive.renumbered(numbering).tables), set(reserved.members.values())
    people = (row | {"chat_id": chat_id} for row in tables["person"] if row["id"] not in here)
    return tables | {
        "person": sorted(people, key=lambda row: row["merged_into"] is not None),
        "entrant": sorted(tables["entrant"], key=lambda row: row["team_id"] is not None),
        **{
            table: [row | {"chat_id": chat_id} for row in tables[table]]
            for table in ("season", "casual_game")
        },
        "event": [row | {"chat_id": chat_id, "link_key": new_link_key()} for row in tables["event"]],
    }


class Archives(Store):
    async def clubs(self) -> list[tuple[Chat, int]]:
        """The chats that have events, each with how many."""
        rows = await self._sql.rows(
            """SELECT chat.*, count(*) AS events FROM chat JOIN event ON chat_id = chat.id
            WHERE state NOT IN ('draft', 'planned', 'divided') GROUP BY chat.id ORDER BY chat.id"""
        )
        return [(chat_from(row), row["events"]) for row in rows]

    async def chat(self, chat_id: int) -> Chat | None:
        row = await self._sql.row("SELECT * FROM chat WHERE id = ?", [chat_id])
        return chat_from(row) if row else None

    async def of(self, chat_id: int) -> Archive:
        """With the database's own ids."""
        (club,) = await self._sql.rows(
            f"SELECT {', '.join(Club.model_fields)} FROM chat WHERE id = ?", [chat_id]
        )
        tables = {
            table: await self._read(table, _of_the_club(table), {"chat": chat_id})
            for table in TABLES
            if table != "account"
        }
        named = {
            row[column]
            for table, rows in tables.items()
            for column, target in references(table).items()
            if target == "account"
            for row in rows
        }
        which = "id IN (SELECT value FROM json_each(:ids))"
        accounts = await self._read("account", which, {"ids": json.dumps(list(named))})
        return Archive(dict(club), {"account": accounts, **tables})

    async def _read(self, table: str, which: str, values: Mapping[str, object]) -> list[Record]:
        derived = {"rating": f"{REMEMBERED_RATING} AS rating"} if table == "person" else {}
        columns = ", ".join(derived.get(column, column) for column in TABLES[table].model_fields)
        rows = await self._sql.rows(f"SELECT {columns} FROM {table} WHERE {which} ORDER BY id", values)
        return _records(table, rows)

    async def births(self, chat_id: int) -> set[tuple[int, float]]:
        """Each event's seed and time of creation, by which it is known in any installation."""
        rows = await self._sql.rows("SELECT seed, created_at FROM event WHERE chat_id = ?", [chat_id])
        return {(seed, at) for seed, at in rows}

    async def casual_times(self, chat_id: int) -> set[float]:
        return {
            row[0] for row in await self._sql.rows("SELECT at FROM casual_game WHERE chat_id = ?", [chat_id])
        }

    async def set_up(self, chat_id: int, club: Record) -> None:
        await self._sql.run(
            """UPDATE chat SET language = :language, language_is_settled = 1, zone = coalesce(:zone, zone)
            WHERE id = :chat""",
            {"language": club["language"], "zone": club["zone"], "chat": chat_id},
        )

    async def add(self, chat_id: int, archive: Archive) -> list[int]:
        """All at once. Returns the ids of the events."""
        tables = to_store(archive, await self.reserve(chat_id, archive), chat_id)
        for table, rows in tables.items():
            await self.insert(table, rows)
        return [row["id"] for row in tables["event"]]

    async def reveal(self, events: Sequence[Record]) -> None:
        """They were stored as drafts, which nobody sees."""
        await self._sql.run_many("UPDATE event SET state = :state WHERE id = :id", events)

    async def reserve(self, club_id: int, archive: Archive) -> Reserved:
        """Every row gets a new id, so none can reach a row that is here or is added meanwhile."""
        last_ids = {row[0]: row[1] for row in await self._sql.rows("SELECT name, seq FROM sqlite_sequence")}
        for table in archive.tables.keys() - {"account"}:
            await self._sql.run("DELETE FROM sqlite_sequence WHERE name = ?", [table])
            last = last_ids.get(table, 0) + len(archive.tables[table])
            await self._sql.run("INSERT INTO sqlite_sequence VALUES (?, ?)", [table, last])
        return Reserved(last_ids, await self._members(club_id, archive))

    async def _members(self, chat_id: int, archive: Archive) -> dict[int, int]:
        """Those of the file's people whom the club already knows by their account, with their ids here."""
        which = "SELECT account_id, id FROM person WHERE chat_id = ? AND account_id IS NOT NULL"
        here = {row[0]: row[1] for row in await self._sql.rows(which, [chat_id])}
        return {
            p["id"]: here.pop(p["account_id"]) for p in archive.tables["person"] if p["account_id"] in here
        }

    async def insert(self, table: str, rows: list[Record]) -> None:
        if not rows:
            return
        verb = "INSERT OR IGNORE" if table == "account" else "INSERT"  # A file renames nobody.
        columns, values = ", ".join(rows[0]), ", ".join(f":{name}" for name in rows[0])
        try:
            await self._sql.run_many(
                f"{verb} INTO {table} ({columns}) VALUES ({values})", (_stored(table, row) for row in rows)
            )
        except sqlite3.IntegrityError:
            raise BadClubFile(Flaw.DUPLICATE, table) from None

    async def awaiting(self, chat_id: int, account_id: int) -> list[tuple[int, EntrantId]]:
        """For each guest who waits for this account, their latest event and entry."""
        rows = await self._sql.rows(
            """SELECT event_id, max(entrant.id) FROM person JOIN entrant ON person_id = person.id
            WHERE chat_id = :chat AND awaited_id = :account AND account_id IS NULL AND event_id NOT IN (
                SELECT event_id FROM entrant
                WHERE person_id IN (SELECT id FROM person WHERE account_id = :account))
            GROUP BY person.id""",
            {"chat": chat_id, "account": account_id},
        )
        return [(event_id, entrant_id) for event_id, entrant_id in rows]
