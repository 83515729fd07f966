"""A club's people outside any event, and their casual games."""

import json
import sqlite3
from collections.abc import Iterable, Mapping

from bot.app.model.club import CasualGame, Member
from bot.storage.details import details_json
from bot.storage.sql import AMONG, Store
from core.details import Details
from core.model import Outcome

_MEMBERS = "SELECT id, chat_id, name, account_id, guardian_id, retired_at, erased FROM person"
_CASUAL = "SELECT id, list, first_id, second_id, outcome, at, confirmed FROM casual_game"
_IS_KNOWN = """merged_into IS NULL AND (listed OR EXISTS (
    SELECT 1 FROM entrant JOIN event ON event.id = event_id
    WHERE person_id = person.id AND state <> 'draft'))"""


def _member_from(row: sqlite3.Row) -> Member:
    return Member(row[0], row[1], row[2], row[3], row[4], row[5], bool(row[6]))


class Members(Store):
    async def of(self, chat_id: int) -> dict[int, Member]:
        """With the erased, whose games still count."""
        rows = await self._sql.rows(f"{_MEMBERS} WHERE chat_id = ? AND {_IS_KNOWN}", [chat_id])
        return {row[0]: _member_from(row) for row in rows}

    async def find(self, person_id: int) -> Member | None:
        """A button may name somebody who has been merged since."""
        which = "id = (SELECT coalesce(merged_into, id) FROM person WHERE id = ?)"
        row = await self._sql.row(f"{_MEMBERS} WHERE {which}", [person_id])
        return _member_from(row) if row else None

    async def behind(self, entrant_id: int) -> Member | None:
        row = await self._sql.row(
            f"{_MEMBERS} WHERE id = (SELECT person_id FROM entrant WHERE id = ?)", [entrant_id]
        )
        return _member_from(row) if row else None

    async def with_account(self, chat_id: int, account_id: int | None) -> Member | None:
        row = await self._sql.row(f"{_MEMBERS} WHERE chat_id = ? AND account_id = ?", [chat_id, account_id])
        return _member_from(row) if row else None

    async def clubs_of(self, account_id: int | None) -> list[int]:
        """Where they or their guests have played, or they have organised. The last to have changed first."""
        rows = await self._sql.rows(
            """SELECT chat_id FROM (
                SELECT chat_id FROM person WHERE account_id = ?1 OR guardian_id = ?1
                UNION SELECT chat_id FROM organiser JOIN event ON event.id = event_id
                    WHERE account_id = ?1 AND state <> 'draft') AS club
            WHERE chat_id NOT IN (SELECT chat_id FROM holding_area)
            ORDER BY (SELECT max(changed_at) FROM event WHERE event.chat_id = club.chat_id) DESC""",
            [account_id],
        )
        return [row[0] for row in rows]

    async def add_guest(self, chat_id: int, name: str) -> int:
        query = "INSERT INTO person (chat_id, name, listed) VALUES (?, ?, 1) RETURNING id"
        return await self._sql.number(query, [chat_id, name])

    async def put_on_the_list(self, people: Iterable[int]) -> None:
        query = f"UPDATE person SET listed = 1, retired_at = NULL WHERE id {AMONG}"
        await self._sql.run(query, [json.dumps(list(people))])

    async def rename(self, person_id: int, name: str) -> None:
        await self._sql.run("UPDATE person SET name = ?, renamed = 1 WHERE id = ?", [name, person_id])

    async def retire(self, person_id: int, at: float | None) -> None:
        await self._sql.run("UPDATE person SET retired_at = ? WHERE id = ?", [at, person_id])

    async def set_details(self, by_person: Mapping[int, Details]) -> None:
        rows = [[details_json(details), person] for person, details in by_person.items()]
        await self._sql.run_many("UPDATE person SET details = ? WHERE id = ?", rows)

    async def state_rating(
        self, person_id: int, list_: str, rating: int | None, at: float, *, is_start: bool
    ) -> None:
        """It takes the place of one that no game can have followed."""
        await self._sql.run(
            """DELETE FROM stated_rating WHERE person_id = ?1 AND list = ?2 AND is_start = ?3
            AND (is_start OR NOT EXISTS (
                SELECT 1 FROM entrant JOIN event ON event.id = event_id WHERE person_id = ?1 AND started_at
                UNION ALL SELECT 1 FROM casual_game WHERE ?1 IN (first_id, second_id)))""",
            [person_id, list_, is_start],
        )
        await self._sql.run(
            "INSERT INTO stated_rating (person_id, list, is_start, rating, at) VALUES (?, ?, ?, ?, ?)",
            [person_id, list_, is_start, rating, at],
        )

    async def note_a_change(self, chat_id: int, account_id: int) -> None:
        await self._sql.run(
            "INSERT OR REPLACE INTO club_change SELECT ?, ?, coalesce(max(id), 0) FROM log",
            [account_id, chat_id],
        )

    async def has_changed_since(self, chat_id: int, account_id: int | None, entry_id: int) -> bool:
        query = "SELECT 1 FROM club_change WHERE account_id = ? AND chat_id = ? AND after_id >= ?"
        return bool(await self._sql.number(query, [account_id, chat_id, entry_id]))


class CasualGames(Store):
    async def find(self, game_id: int) -> CasualGame | None:
        return next(iter(await self._games("WHERE id = ?", game_id)), None)

    async def latest(self, chat_id: int, *, skip: int, limit: int) -> list[CasualGame]:
        return await self._games(
            "WHERE chat_id = ? ORDER BY at DESC, id DESC LIMIT ? OFFSET ?", chat_id, limit, skip
        )

    async def between(self, one: int, other: int, *, since: float) -> list[CasualGame]:
        """The latest first."""
        which = "WHERE first_id IN (?1, ?2) AND second_id IN (?1, ?2) AND at >= ?3 ORDER BY id DESC"
        return await self._games(which, one, other, since)

    async def add(self, list_: str, first: Member, second: Member, outcome: Outcome, at: float) -> CasualGame:
        game_id = await self._sql.number(
            """INSERT INTO casual_game (chat_id, list, first_id, second_id, outcome, at, confirmed)
            VALUES (?, ?, ?, ?, ?, ?, 0) RETURNING id""",
            [first.club_id, list_, first.id, second.id, outcome.value, at],
        )
        return CasualGame(game_id, list_, first, second, outcome, at, is_confirmed=False)

    async def confirm(self, game_id: int) -> None:
        await self._sql.run("UPDATE casual_game SET confirmed = 1 WHERE id = ?", [game_id])

    async def remove(self, game_id: int) -> None:
        await self._sql.run("DELETE FROM casual_game WHERE id = ?", [game_id])

    async def _games(self, which: str, *values: object) -> list[CasualGame]:
        rows = await self._sql.rows(f"{_CASUAL} {which}", values)
        ids = json.dumps([person for row in rows for person in row[2:4]])
        people = {r[0]: _member_from(r) for r in await self._sql.rows(f"{_MEMBERS} WHERE id {AMONG}", [ids])}
        return [
            CasualGame(r[0], r[1], people[r[2]], people[r[3]], Outcome(r[4]), r[5], bool(r[6])) for r in rows
        ]
