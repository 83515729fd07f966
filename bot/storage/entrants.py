"""An event's entry list."""

import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import lru_cache
from typing import Any

from bot.app.model.events import Participant, Person, Role
from bot.storage.details import details_from
from bot.storage.journal import JournalledStore
from bot.storage.people import IN_LIST, REMEMBERED_RATING
from bot.storage.sql import AMONG
from core.eligibility import is_of_an_age
from core.model import Entrant, EntrantId
from core.names import with_surname

CAPTAIN_FIRST = "member.withdrawn, NOT member.captain, own.account_id IS NULL, member.position"
"""Until a captain is named, it is the first on the list who has an account."""
MAY_LEAD = "(member.captain OR NOT member.joined)"

_CAPTAIN = f"""SELECT coalesce(own.account_id, own.guardian_id)
    FROM entrant AS member JOIN person AS own ON own.id = member.person_id
    WHERE member.team_id = {{entrant}}.id AND {MAY_LEAD} ORDER BY {CAPTAIN_FIRST} LIMIT 1"""
_PLAYER_COLUMNS = (
    *("{entrant}.id", "{entrant}.name", "{entrant}.rating", "{entrant}.withdrawn", "{person}.account_id"),
    f"iif({{entrant}}.role = 'team', ({_CAPTAIN}), {{person}}.guardian_id)",
    *(
        "{entrant}.present",
        "{entrant}.fixed_board",
        "{entrant}.dropped_in",
        "{entrant}.role",
        "{entrant}.team_id",
        "{entrant}.expelled",
        "json_extract({person}.details, '$.surname')",
    ),
)
PLAYER_WIDTH = len(_PLAYER_COLUMNS)
ENTRANT_COLUMNS = """entrant.id, name, rating, withdrawn,
    (SELECT details FROM person WHERE person.id = person_id), labels, fixed_board, expelled, prize"""


def player_columns(entrant: str, person: str) -> str:
    return ", ".join(_PLAYER_COLUMNS).format(entrant=entrant, person=person)


LAST_POSITION = "SELECT max(position) FROM entrant WHERE event_id = ?"
_SEATED = "event_id = ? AND role <> 'squad'"
PLAYERS = (
    f"SELECT {player_columns('entrant', 'person')} FROM entrant LEFT JOIN person ON person.id = person_id"
)


def player_from(columns: Iterable[Any]) -> Participant:
    id_, name, rating, withdrawn, account_id, guardian_id, present, board, dropped_in, *rest = columns
    role, team, expelled, surname = rest
    return Participant(
        id_,
        with_surname(name, surname),
        rating,
        bool(withdrawn),
        account_id,
        guardian_id,
        bool(present),
        board,
        dropped_in,
        Role(role),
        team,
        bool(expelled),
    )


def entrant_from(columns: Iterable[Any]) -> Entrant:
    """The `ENTRANT_COLUMNS`, and perhaps the group."""
    id_, name, rating, withdrawn, stored, labels, board, expelled, prize, *rest = columns
    details, group = details_from(stored), rest[0] if rest else 1
    return Entrant(
        id_,
        name,
        rating,
        bool(withdrawn),
        details.title,
        _labels_from(labels),
        board,
        group,
        details=details,
        expelled=bool(expelled),
        prize=prize,
    )


@lru_cache(maxsize=256)
def _labels_from(stored: str) -> frozenset[str]:
    return frozenset(json.loads(stored))


class Entrants(JournalledStore):
    async def of(self, event_id: int) -> list[Participant]:
        """Those who are paired and ranked: in a team event, the teams."""
        return await self._listed(_SEATED, event_id)

    async def people(self, event_id: int) -> list[Participant]:
        """Those who sit at a board: in a team event, the teams' players and those without a team."""
        return await self._listed("event_id = ? AND role <> 'team'", event_id)

    async def everybody(self, event_id: int) -> list[Participant]:
        return await self._listed("event_id = ?", event_id)

    async def all_but(self, event_id: int, entrants: Iterable[EntrantId]) -> list[Participant]:
        return await self._listed(
            f"event_id = ? AND entrant.id NOT {AMONG}", event_id, json.dumps([*entrants])
        )

    async def with_a_representative(self, event_id: int) -> list[Participant]:
        """Members, and the guests whom members have brought."""
        return await self._listed("event_id = ? AND coalesce(account_id, guardian_id) IS NOT NULL", event_id)

    async def folded_names(self, event_id: int) -> list[str]:
        """Everybody's. They come as one text, which is far quicker than a row for each."""
        query = "SELECT json_group_array(name) FROM entrant WHERE event_id = ?"
        ((names,),) = await self._sql.rows(query, [event_id])
        return list(json.loads(names.casefold()))

    async def _listed(self, which: str, *values: object) -> list[Participant]:
        rows = await self._sql.rows(f"{PLAYERS} WHERE {which} ORDER BY position", values)
        return [player_from(row) for row in rows]

    async def seat_of(self, event_id: int, player: Participant) -> Participant:
        """Their team, or else themselves."""
        return (await self.find(event_id, player.team_id) if player.team_id else None) or player

    async def with_labels(self, event_id: int) -> list[Entrant]:
        rows = await self._sql.rows(
            f"SELECT {ENTRANT_COLUMNS} FROM entrant WHERE {_SEATED} ORDER BY position",
            [event_id],
        )
        return list(map(entrant_from, rows))

    async def labels_of(self, entrants: Sequence[EntrantId]) -> dict[EntrantId, frozenset[str]]:
        query = f"SELECT id, labels FROM entrant WHERE id {AMONG}"
        return {row[0]: _labels_from(row[1]) for row in await self._sql.rows(query, [json.dumps(entrants)])}

    async def find(self, event_id: int, entrant_id: int) -> Participant | None:
        row = await self._sql.row(f"{PLAYERS} WHERE entrant.id = ? AND event_id = ?", [entrant_id, event_id])
        return player_from(row) if row else None

    async def with_account(self, event_id: int, account_id: int | None) -> Participant | None:
        row = await self._sql.row(
            f"{PLAYERS} WHERE event_id = ? AND person_id IN (SELECT id FROM person WHERE account_id = ?)",
            [event_id, account_id],
        )
        return player_from(row) if row else None

    async def any_rated(self, event_id: int) -> bool:
        return bool(
            await self._sql.number("SELECT 1 FROM entrant WHERE event_id = ? AND rating LIMIT 1", [event_id])
        )

    async def any_acts_alone(self, event_id: int) -> bool:
        """Whether anybody but an organiser can act for somebody who is playing."""
        query = """SELECT 1 FROM entrant JOIN person ON person.id = person_id
            WHERE event_id = :event AND NOT withdrawn AND coalesce(account_id, guardian_id, 0) NOT IN (
                SELECT 0 UNION ALL SELECT account_id FROM organiser WHERE event_id = :event)
            LIMIT 1"""
        return bool(await self._sql.number(query, {"event": event_id}))

    async def represented_by(self, event_id: int, account_id: int | None) -> list[Participant]:
        """Their own entry first, then their guests."""
        rows = await self._sql.rows(
            f"""{PLAYERS} WHERE event_id = :event AND person_id IN (
                SELECT id FROM person WHERE account_id = :account
                UNION ALL SELECT id FROM person WHERE guardian_id = :account AND account_id IS NULL)
            ORDER BY account_id IS NULL, position""",
            {"event": event_id, "account": account_id},
        )
        return [player_from(row) for row in rows]

    async def rough_count(self, event_id: int) -> int:
        """By index, and so too high where some have been removed."""
        return await self._sql.number(LAST_POSITION, [event_id])

    async def count_active(self, event_id: int, *, up_to: int = -1) -> int:
        return await self._sql.number(
            f"SELECT count(*) FROM (SELECT 1 FROM entrant WHERE {_SEATED} AND NOT withdrawn LIMIT ?)",
            [event_id, up_to],
        )

    async def add(
        self, event_id: int, person: Person, name: str, *, rated_at: float | None, present: bool, role: Role
    ) -> Participant:
        """With the person's rating. `rated_at` says that it was typed for this entry."""
        last = await self._sql.number(LAST_POSITION, [event_id])
        labels, board = await self._habits(person.id)
        if person.details.born and labels != "[]":  # Last year's U12 may be too old now.
            labels = json.dumps([label for label in json.loads(labels) if not is_of_an_age(label)])
        entrant_id = await self._journal.insert(
            "entrant",
            event_id=event_id,
            person_id=person.id,
            name=name,
            rating=person.rating,
            rated_at=rated_at,
            position=last + 1,
            labels=labels,
            fixed_board=board,
            present=present,
            role=role,
        )
        return Participant(
            EntrantId(entrant_id),
            name,
            person.rating,
            False,
            person.account_id,
            person.guardian_id,
            present,
            board,
            role=role,
        )

    async def take_in(self, event_id: int, held_in: int) -> bool:
        """From the event that held them, which then goes. False if one of them has entered since."""
        last = await self._sql.number(LAST_POSITION, [event_id])
        shift = ", position = position + :last" if last else ""  # It costs an index, even for nothing.
        try:
            await self._sql.run(
                f"UPDATE entrant SET event_id = :event{shift} WHERE event_id = :held",
                {"event": event_id, "last": last, "held": held_in},
            )
        except sqlite3.IntegrityError:
            return False
        await self._sql.run("DELETE FROM event WHERE id = ?", [held_in])
        return True

    async def chosen_sections(self, event_id: int) -> dict[EntrantId, str]:
        query = "SELECT id, chosen_section FROM entrant WHERE event_id = ? AND chosen_section IS NOT NULL"
        return {row[0]: row[1] for row in await self._sql.rows(query, [event_id])}

    async def choose_sections(self, chosen: Mapping[EntrantId, str | None]) -> None:
        await self._journal.update_each(
            "entrant", {id_: {"chosen_section": name} for id_, name in chosen.items()}
        )

    async def move(self, entrants: Sequence[EntrantId], event_id: int) -> None:
        """To the end of another list. Their byes go with them."""
        last = await self._sql.number(LAST_POSITION, [event_id])
        rows = {int(id_): {"event_id": event_id, "position": n} for n, id_ in enumerate(entrants, last + 1)}
        await self._journal.update_each("entrant", rows)
        listed = [json.dumps(entrants)]
        claims = await self._sql.rows(f"SELECT id FROM claim WHERE entrant_id {AMONG}", listed)
        await self._journal.update_each("claim", {row[0]: {"event_id": event_id} for row in claims})

    async def section_of(self, person_id: int, whole_id: int) -> int:
        """The one in which they are playing, or 0."""
        return await self._sql.number(
            """SELECT event_id FROM entrant JOIN event ON event.id = event_id
            WHERE person_id = ? AND parent_id = ? AND (expelled OR NOT withdrawn) AND state <> 'cancelled'""",
            [person_id, whole_id],
        )

    async def set_expelled(self, entrant_id: EntrantId, expelled: bool) -> None:
        await self._journal.update("entrant", entrant_id, expelled=expelled)

    async def set_prize(self, entrant_id: EntrantId, cents: int | None) -> None:
        await self._journal.update("entrant", entrant_id, prize=cents)

    async def _habits(self, person_id: int) -> tuple[str, int | None]:
        """Somebody who was a junior last week, or needed a board by the door, still is and does."""
        earlier = await self._sql.row(
            "SELECT labels, fixed_board FROM entrant WHERE person_id = ? ORDER BY event_id DESC LIMIT 1",
            [person_id],
        )
        return (earlier[0], earlier[1]) if earlier else ("[]", None)

    async def pass_on(self, entrant_id: EntrantId, mistaken: Person, person: Person) -> None:
        """The entry was made for the wrong person, and loses what it had from them."""
        await self._journal.update("entrant", entrant_id, person_id=person.id)
        labels, board = await self._habits(mistaken.id)
        ((rating, own_labels, own_board),) = await self._sql.rows(
            """SELECT iif(rated_at IS NULL, NULL, rating), labels, nullif(fixed_board, ?)
            FROM entrant WHERE id = ?""",
            [board, entrant_id],
        )
        await self._journal.update("entrant", entrant_id, rating=rating, fixed_board=own_board)
        await self.set_labels({entrant_id: _labels_from(own_labels) - _labels_from(labels)})

    async def remove(self, entrant_id: EntrantId) -> None:
        """A rating goes with its entry, unless it is the only one that the club has heard of."""
        for table in ("booking", "bench"):
            await self._journal.delete(table, "entrant_id = ?", entrant_id)
        query = f"""SELECT person_id, rating FROM entrant JOIN event ON event.id = event_id
            WHERE entrant.id = ? AND rated_at IS NOT NULL AND rating AND 'yes' = {IN_LIST}"""
        typed = await self._sql.row(query, [entrant_id])
        await self._journal.delete("entrant", "id = ?", entrant_id)
        if typed and not await self._sql.number(
            f"SELECT {REMEMBERED_RATING} FROM person WHERE id = ?", typed[:1]
        ):
            await self._journal.update("person", typed[0], rating=typed[1])

    async def rename(self, entrant_id: EntrantId, name: str, *, only_here: bool = False) -> None:
        await self._journal.update("entrant", entrant_id, name=name)
        if not only_here:
            person_id = await self._sql.number("SELECT person_id FROM entrant WHERE id = ?", [entrant_id])
            await self._journal.update("person", person_id, name=name)

    async def rate(self, entrant_id: EntrantId, rating: int | None, at: float | None) -> None:
        """`at` is when it was typed, if it was."""
        await self._journal.update("entrant", entrant_id, rating=rating, rated_at=at)

    async def rate_each(self, ratings: Mapping[EntrantId, int], at: float) -> None:
        rows: dict[int, dict[str, float]] = {
            id_: {"rating": rating, "rated_at": at} for id_, rating in ratings.items()
        }
        await self._journal.update_each("entrant", rows)

    async def set_withdrawn(
        self, entrant_id: EntrantId, withdrawn: bool, *, dropped_in: int | None = None
    ) -> None:
        await self._journal.update("entrant", entrant_id, withdrawn=withdrawn, dropped_in=dropped_in)

    async def set_present(self, entrants: Iterable[EntrantId], present: bool) -> None:
        await self._journal.update_each("entrant", {id_: {"present": present} for id_ in entrants})

    async def set_fixed_board(self, entrant_id: EntrantId, board: int | None) -> None:
        await self._journal.update("entrant", entrant_id, fixed_board=board)

    async def set_labels(self, labels: Mapping[EntrantId, Set[str]]) -> None:
        rows: dict[int, dict[str, str]] = {
            id_: {"labels": json.dumps(sorted(own))} for id_, own in labels.items()
        }
        await self._journal.update_each("entrant", rows)

    async def reorder(self, order: Sequence[EntrantId]) -> None:
        await self._journal.update_each("entrant", {id_: {"position": n} for n, id_ in enumerate(order, 1)})
