"""Rows that are too many for one transaction wait in a chat that is none of Telegram's.

Moving them into a club or out of it is one quick step, so the change counts at once or not at all.
"""

import json

from bot.storage.sql import AMONG, Store

_FIRST_TELEGRAM_ID = -(2**62)
_ROWS_A_SLICE = 400
_EVENTS = "SELECT id FROM event WHERE chat_id = :chat"
_STAGES = f"SELECT id FROM stage WHERE event_id IN ({_EVENTS})"
_ROUNDS = f"SELECT id FROM round WHERE stage_id IN ({_STAGES})"
_ENTRANTS = f"SELECT id FROM entrant WHERE event_id IN ({_EVENTS})"
_ALIASES = "SELECT 1 FROM person AS alias WHERE alias.merged_into = person.id AND alias.id <> person.id"
# A long list's new people are stored in their club at once, where nobody knows them until they have an entry.
_STRAYS = f"""DELETE FROM person WHERE id {AMONG} AND account_id IS NULL AND merged_into IS NULL
    AND NOT listed AND NOT EXISTS ({_ALIASES})
    AND NOT EXISTS (SELECT 1 FROM entrant WHERE person_id = person.id)
    AND NOT EXISTS (SELECT 1 FROM game WHERE first_person_id = person.id OR second_person_id = person.id)"""
# Those that refer to others come first. What is small goes with its event.
_SCRAPPED = (
    ("game", f"round_id IN ({_ROUNDS})"),
    ("match", f"round_id IN ({_ROUNDS})"),
    ("bye", f"round_id IN ({_ROUNDS})"),
    ("seat", f"stage_id IN ({_STAGES})"),
    ("stage", f"event_id IN ({_EVENTS})"),
    ("log", f"event_id IN ({_EVENTS}) ORDER BY event_id DESC, id DESC"),
    ("booking", f"EXISTS ({_ENTRANTS} AND id = entrant_id)"),
    ("bench", f"EXISTS ({_ENTRANTS} AND id = entrant_id)"),
    ("entrant", f"event_id IN ({_EVENTS}) AND team_id IS NOT NULL"),
    ("entrant", f"event_id IN ({_EVENTS})"),
    ("event", "chat_id = :chat"),
    ("season", "chat_id = :chat"),
    ("casual_game", "chat_id = :chat"),
    ("person", f"chat_id = :chat AND NOT EXISTS ({_ALIASES})"),
    ("chat", "id = :chat"),
)


class HoldingAreas(Store):
    async def open(self, at: float, *, is_scrap: bool = False) -> int:
        """Returns its chat's id."""
        chat_id = await self._sql.number(
            """INSERT INTO chat (telegram_id, title, reachable)
            SELECT ? - coalesce(max(id), 0), '', 0 FROM chat RETURNING id""",
            [_FIRST_TELEGRAM_ID],
        )
        await self._sql.run("INSERT INTO holding_area VALUES (?, ?, ?)", [chat_id, at, is_scrap])
        return chat_id

    async def release(self, area: int, club: int) -> bool:
        """Its events and people become the club's.

        False if it has been given up meanwhile, or somebody who is entered in it has been erased or merged.
        """
        lost = f"""SELECT 1 FROM entrant JOIN person ON person.id = person_id
            WHERE event_id IN ({_EVENTS}) AND (erased OR merged_into IS NOT NULL)"""
        statement = f"""DELETE FROM holding_area
            WHERE chat_id = :chat AND NOT is_scrap AND NOT EXISTS ({lost}) RETURNING 1"""
        if not await self._sql.rows(statement, {"chat": area}):
            return False
        await self._move(area, club)
        await self._sql.run("DELETE FROM chat WHERE id = ?", [area])
        return True

    async def scrap_all_of(self, chat_id: int, at: float) -> None:
        """Its events and people can no longer be reached, and are deleted by and by."""
        anything = """SELECT 1 FROM event WHERE chat_id = ?1
            UNION ALL SELECT 1 FROM person WHERE chat_id = ?1
            UNION ALL SELECT 1 FROM season WHERE chat_id = ?1 LIMIT 1"""
        if not await self._sql.number(anything, [chat_id]):
            return
        for table in ("timer", "share", "claim", "follower", "organiser", "live_message", "dialog"):
            await self._sql.run(f"DELETE FROM {table} WHERE event_id IN ({_EVENTS})", {"chat": chat_id})
        await self._sql.run("UPDATE event SET state = 'draft', link_key = id WHERE chat_id = ?", [chat_id])
        await self._move(chat_id, await self.open(at, is_scrap=True))

    async def give_up(self, *, opened_before: float) -> None:
        await self._sql.run("UPDATE holding_area SET is_scrap = 1 WHERE opened_at < ?", [opened_before])

    async def any_scrap(self) -> int:
        """Its chat's id, or 0."""
        return await self._sql.number("SELECT chat_id FROM holding_area WHERE is_scrap LIMIT 1")

    async def delete_a_slice(self) -> None:
        values = {"chat": await self.any_scrap()}
        for table, which in _SCRAPPED:
            chosen = f"SELECT id FROM {table} WHERE {which} LIMIT {_ROWS_A_SLICE}"
            person = "person_id" if table == "entrant" else "NULL"
            delete = f"DELETE FROM {table} WHERE id IN ({chosen}) RETURNING {person}"
            if gone := await self._sql.rows(delete, values):
                await self._sql.run(_STRAYS, [json.dumps([row[0] for row in gone if row[0]])])
                return

    async def _move(self, source: int, target: int) -> None:
        for table in ("event", "person", "season", "casual_game"):
            await self._sql.run(f"UPDATE {table} SET chat_id = ? WHERE chat_id = ?", [target, source])
