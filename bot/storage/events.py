"""Events, and who organises or follows them."""

import json
import secrets
import sqlite3
from collections.abc import Collection
from functools import lru_cache

from pydantic import TypeAdapter

from bot.app.model.chats import Account, Chat, Place
from bot.app.model.events import IN_PLAY_FOR, Event, State
from bot.app.model.live import LiveKind
from bot.app.model.repetition import NO_REPETITION, Repetition
from bot.storage.journal import JournalledStore
from bot.storage.sql import AMONG, Parameters, Sql
from core.rules import Rules
from core.tournament_info import TournamentInfo

_INVOLVING = """
    SELECT event_id FROM organiser WHERE account_id = :account
    UNION SELECT event_id FROM follower WHERE account_id = :account
    UNION SELECT event_id FROM entrant JOIN person ON person.id = person_id
        WHERE account_id = :account OR guardian_id = :account"""

_ENTRANTS = "(SELECT max(position) FROM entrant WHERE event_id = event.id)"
_ROUNDS = """(SELECT total((SELECT max(number) FROM round WHERE stage_id = stage.id AND opened))
    FROM stage WHERE event_id = event.id)"""
_COST = f"{_ENTRANTS} * max({_ROUNDS}, 1)"
_EVENTS = "SELECT *, (SELECT count(*) FROM stage WHERE event_id = event.id) AS stages FROM event"

_INFO, _REPETITION = TypeAdapter(TournamentInfo), TypeAdapter(Repetition)


@lru_cache(maxsize=512)
def _info_from(stored: str) -> TournamentInfo:
    return _INFO.validate_json(stored)


@lru_cache(maxsize=512)
def _rules_from(stored: str, stages: int) -> Rules:
    return Rules.model_validate_json(stored).in_stage(stages or 1)


@lru_cache(maxsize=512)
def _first_start(stored: str) -> float | None:
    return next((start["at"] for start in json.loads(stored) if start["number"] == 1), None)


def _event_from(row: sqlite3.Row) -> Event:
    return Event(
        row["id"],
        Place(row["chat_id"], row["thread_id"]),
        row["name"],
        _rules_from(row["rules"], row["stages"]),
        row["seed"],
        row["link_key"],
        State(row["state"]),
        row["revision"],
        row["created_at"],
        row["changed_at"],
        row["started_at"],
        row["finished_at"],
        bool(row["unattended"]),
        info=_info_from(row["particulars"]),
        repetition=NO_REPETITION
        if row["repetition"] == "{}"
        else _REPETITION.validate_json(row["repetition"]),
        parent_id=row["parent_id"],
        section=row["section"],
        first_start=_first_start(row["starts"]),
    )


def new_link_key() -> str:
    return secrets.token_urlsafe(12)


async def family_of(sql: Sql, event_id: int) -> list[int]:
    """An event with its sections, from any of them. They all have the same organisers and times."""
    rows = await sql.rows(
        """WITH whole(id) AS (SELECT coalesce(parent_id, id) FROM event WHERE id = ?)
        SELECT id FROM whole
        UNION ALL SELECT event.id FROM whole JOIN event ON parent_id = whole.id WHERE state <> 'planned'""",
        [event_id],
    )
    return [row[0] for row in rows]


class Events(JournalledStore):
    async def _where(self, which: str, parameters: Parameters) -> list[Event]:
        return [_event_from(row) for row in await self._sql.rows(f"{_EVENTS} WHERE {which}", parameters)]

    async def find(self, event_id: int) -> Event | None:
        return next(iter(await self._where("id = ?", [event_id])), None)

    async def get(self, event_id: int) -> Event:
        (event,) = await self._where("id = ?", [event_id])
        return event

    async def sections_of(self, whole_id: int) -> list[Event]:
        """In the order in which the rules name them."""
        return await self._where(
            """parent_id = ?1 AND section <> '' ORDER BY (
                SELECT key FROM event AS whole, json_each(whole.rules, '$.sections')
                WHERE whole.id = ?1 AND value = event.section), section""",
            [whole_id],
        )

    async def spare_section(self, whole: Event) -> int:
        """One without a name.

        Its row is never taken back, since messages may outlive an undo of its start.
        """
        rows = await self._sql.rows("SELECT id, section FROM event WHERE parent_id = ?", [whole.id])
        return next((id_ for id_, section in rows if not section), 0) or await self._sql.number(
            """INSERT INTO event
                (chat_id, thread_id, name, rules, seed, link_key, state, created_at, changed_at, parent_id)
            SELECT chat_id, thread_id, name, ?, seed / 2 + ?, ?, 'planned', created_at, changed_at, id
            FROM event WHERE id = ? RETURNING id""",
            [Rules(format=whole.rules.format).model_dump_json(), len(rows), new_link_key(), whole.id],
        )

    async def name_section(self, event_id: int, section: str) -> None:
        await self._journal.update("event", event_id, section=section)

    async def open_section(self, whole: Event, event_id: int, at: float) -> None:
        """With all that is common. Its revision then follows from the list's, which its pairing rests on."""
        (common,) = await self._sql.rows(
            "SELECT starts, particulars, unattended FROM event WHERE id = ?", [whole.id]
        )
        await self._journal.update("event", event_id, state=State.SIGNUP, **dict(common))
        for organiser in await self.organisers(whole.id):
            await self._journal.insert("organiser", event_id=event_id, account_id=organiser.id)
        await self._sql.run(
            "INSERT OR IGNORE INTO follower SELECT account_id, ? FROM follower WHERE event_id = ?",
            [event_id, whole.id],
        )
        query = "UPDATE event SET revision = revision + ?, changed_at = ? WHERE id = ?"
        await self._sql.run(query, [whole.revision, at, event_id])

    async def touch(self, event_ids: Collection[int], at: float) -> None:
        """They have changed by an entry in another event's log."""
        query = f"UPDATE event SET revision = revision + 1, changed_at = ? WHERE id {AMONG}"
        await self._sql.run(query, [at, json.dumps(list(event_ids))])

    async def with_link(self, link_key: str) -> Event | None:
        return next(iter(await self._where("link_key = ?", [link_key])), None)

    async def seen_from(
        self,
        chat_id: int,
        states: Collection[State],
        *,
        account_id: int | None = None,
        skip: int = 0,
        limit: int,
    ) -> list[Event]:
        """A chat's events and, given an account, those it has a part in; the last changed first."""
        return await self._where(
            f"""(chat_id = :chat OR id IN ({_INVOLVING}))
                AND state IN (SELECT value FROM json_each(:states))
            ORDER BY state NOT IN ('signup', 'running'), changed_at DESC, id DESC
            LIMIT :limit OFFSET :skip""",
            {
                "chat": chat_id,
                "account": account_id,
                "states": json.dumps(list(states)),
                "limit": limit,
                "skip": skip,
            },
        )

    async def finished_since(self, chat_id: int, moment: float, most: int) -> list[int]:
        """Or on the day before, which may be the same rating period. The latest first.

        One that ended before it began, by a clock that was set back, may have games of any day.
        """
        rows = await self._sql.rows(
            """SELECT id FROM event WHERE chat_id = ? AND state = 'finished'
            AND (finished_at >= ?2 - 86400 OR finished_at < started_at) ORDER BY finished_at DESC LIMIT ?3""",
            [chat_id, moment, most],
        )
        return [row[0] for row in rows]

    async def first_played_at(self, event_id: int) -> float | None:
        row = await self._sql.row(
            """SELECT min(played_at) FROM stage JOIN round ON stage.id = stage_id
            JOIN game ON round.id = round_id WHERE event_id = ?""",
            [event_id],
        )
        return row[0] if row else None

    async def latest_by_name(self, chat_id: int) -> dict[str, int]:
        rows = await self._sql.rows(
            "SELECT name, max(id) FROM event WHERE chat_id = ? AND state = 'finished' GROUP BY name",
            [chat_id],
        )
        return {row[0]: row[1] for row in rows}

    async def name_among_others(self, event_id: int, chat: Chat, now: float) -> str | None:
        """Its name, if the chat has another event in play that it could be taken for."""
        own = f"OR id IN ({_INVOLVING})" if chat.is_private else ""
        row = await self._sql.row(
            f"""SELECT name FROM event WHERE id = :event AND EXISTS (
                SELECT 1 FROM event WHERE (chat_id = :chat {own}) AND id <> :event AND (
                    state IN ('signup', 'running')
                    OR state IN ('finished', 'cancelled') AND changed_at > :since))""",
            {"event": event_id, "chat": chat.id, "account": chat.telegram_id, "since": now - IN_PLAY_FOR},
        )
        return row["name"] if row else None

    async def outdate(self, chat_id: int) -> None:
        """Whatever was worked out about the club's events is to be worked out again."""
        await self._sql.run("UPDATE event SET revision = revision + 1 WHERE chat_id = ?", [chat_id])

    async def outdate_those_of(self, people: Collection[int]) -> None:
        which = f"SELECT event_id FROM entrant WHERE person_id {AMONG}"
        await self._sql.run(
            f"UPDATE event SET revision = revision + 1 WHERE id IN ({which})", [json.dumps(list(people))]
        )

    async def size(self, event_id: int) -> int:
        """Entrants times rounds, roughly: what any work on the whole event grows with."""
        query = f"SELECT total({_COST}) FROM event WHERE id = ?1 OR parent_id = ?1"
        return int(await self._sql.number(query, [event_id]))

    async def size_behind(self, live_id: int) -> tuple[int, int]:
        """With the club's id if it is a final post, which needs the club's ratings too."""
        row = await self._sql.row(
            f"""SELECT (SELECT {_COST} FROM event WHERE id = event_id), iif(kind = ?, chat_id, 0)
            FROM live_message WHERE id = ?""",
            [LiveKind.FINAL, live_id],
        )
        return (int(row[0] or 0), row[1]) if row else (0, 0)

    async def games_stored(self, chat_id: int, account_id: int | None) -> int:
        """Roughly, with an entry as a game: the more of the chat's and those that the account created."""
        total = f"SELECT total({_ENTRANTS} * (1 + {_ROUNDS} / 2.0)) FROM event"
        created = "SELECT event_id FROM log WHERE account_id = ? AND change IN ('created', 'loaded')"
        return await self._sql.number(
            f"SELECT max(({total} WHERE chat_id = ?), ({total} WHERE id IN ({created})))",
            [chat_id, account_id],
        )

    async def last_created(self, chat_id: int, most: int) -> list[Event]:
        return await self._where(
            """chat_id = ? AND state NOT IN ('draft', 'cancelled') AND parent_id IS NULL
            ORDER BY id DESC LIMIT ?""",
            [chat_id, most],
        )

    async def involves(self, event_id: int, account_id: int) -> bool:
        """It, or any of its sections."""
        parameters = {"event": event_id, "account": account_id}
        query = (
            f"SELECT 1 FROM event WHERE (id = :event OR parent_id = :event) AND id IN ({_INVOLVING}) LIMIT 1"
        )
        return bool(await self._sql.number(query, parameters))

    async def add_draft(self, place: Place, name: str, rules: Rules, seed: int, at: float) -> Event:
        (row,) = await self._sql.rows(
            """INSERT INTO event
                (chat_id, thread_id, name, rules, seed, link_key, state, created_at, changed_at)
            VALUES (?, ?, ?, ?, ?, ?, 'draft', ?, ?) RETURNING *, 0 AS stages""",
            [place.chat_id, place.thread_id, name, rules.model_dump_json(), seed, new_link_key(), at, at],
        )
        return _event_from(row)

    async def drop_draft(self, event_id: int) -> None:
        await self._sql.run("DELETE FROM event WHERE id = ? AND state = 'draft'", [event_id])

    async def prune_drafts(self, before: float) -> None:
        await self._sql.run(
            """DELETE FROM event WHERE state = 'draft' AND changed_at < ?
            AND chat_id NOT IN (SELECT chat_id FROM holding_area)""",
            [before],
        )

    async def set_rules(self, event_id: int, name: str, rules: Rules) -> None:
        await self._journal.update("event", event_id, name=name, rules=rules.model_dump_json())

    async def set_info(self, event_id: int, info: TournamentInfo) -> None:
        stored = _INFO.dump_json(info, exclude_defaults=True).decode()
        for id_ in await family_of(self._sql, event_id):
            await self._journal.update("event", id_, particulars=stored)

    async def set_repetition(self, event_id: int, repetition: Repetition) -> None:
        stored = _REPETITION.dump_json(repetition, exclude_defaults=True).decode()
        await self._sql.run("UPDATE event SET repetition = ? WHERE id = ?", [stored, event_id])

    async def repeating(self, chat_id: int) -> list[Event]:
        """The latest of each series."""
        return await self._where(
            """chat_id = ? AND state <> 'draft' AND instr(repetition, '"followed"') = 0
            AND json_extract(rules, '$.repeat') IS NOT NULL ORDER BY id""",
            [chat_id],
        )

    async def with_ids(self, ids: Collection[int]) -> list[Event]:
        return await self._where(f"id {AMONG} ORDER BY finished_at, id", [json.dumps(list(ids))])

    async def set_state(self, event_id: int, state: State, at: float) -> None:
        stamp = {State.RUNNING: {"started_at": at}, State.FINISHED: {"finished_at": at}}.get(state, {})
        await self._journal.update("event", event_id, state=state, **stamp)

    async def reopen(self, event_id: int) -> None:
        await self._journal.update("event", event_id, state=State.RUNNING, finished_at=None)

    async def set_topic(self, event_id: int, thread_id: int) -> None:
        query = "UPDATE event SET thread_id = ?1 WHERE id = ?2 OR parent_id = ?2"
        await self._sql.run(query, [thread_id, event_id])

    async def organisers(self, event_id: int) -> list[Account]:
        rows = await self._sql.rows(
            """SELECT account.id, name FROM organiser JOIN account ON account.id = account_id
            WHERE event_id = ? ORDER BY organiser.id""",
            [event_id],
        )
        return [Account(*row) for row in rows]

    async def add_organiser(self, event_id: int, account_id: int) -> None:
        for id_ in await family_of(self._sql, event_id):
            await self._journal.insert("organiser", event_id=id_, account_id=account_id)

    async def remove_organiser(self, event_id: int, account_id: int) -> None:
        for id_ in await family_of(self._sql, event_id):
            await self._journal.delete("organiser", "event_id = ? AND account_id = ?", id_, account_id)

    async def set_unattended(self, event_id: int, unattended: bool) -> None:
        for id_ in await family_of(self._sql, event_id):
            await self._journal.update("event", id_, unattended=unattended)

    async def follow(self, event_id: int, account_id: int) -> None:
        family = [(account_id, id_) for id_ in await family_of(self._sql, event_id) or [event_id]]
        await self._sql.run_many("INSERT OR IGNORE INTO follower VALUES (?, ?)", family)
