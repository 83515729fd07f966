"""A field in bulk, for an event that is taken over from a file.

None of it is journalled: taking the import back cancels the event, and leaves its rows.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.app.model.events import Event, Role
from bot.storage.details import details_json
from bot.storage.entrants import LAST_POSITION
from bot.storage.sql import Store
from core.model import Bye, Entrant, EntrantId, VirtualPoints


class TrfImports(Store):
    async def enter(
        self, event: Event, field: Sequence[Entrant], known: Mapping[str, int]
    ) -> dict[EntrantId, EntrantId]:
        """Names must differ. Those that aren't `known` people's become guests'.

        Returns the id that each entrant and team player now has.
        """
        if not event.rules.boards:
            return await self._enter(event, field, Role.SINGLE, await self._people(event, field, known))
        teams = await self._enter(event, field, Role.TEAM, {})
        players = [player for team in field for player in team.players]
        squads = await self._enter(event, players, Role.SQUAD, await self._people(event, players, known))
        await self._sql.run_many(
            "UPDATE entrant SET team_id = ? WHERE id = ?",
            [(teams[team.id], squads[player.id]) for team in field for player in team.players],
        )
        return teams | squads

    async def book(self, bookings: Mapping[int, Sequence[Bye]], ids: Mapping[EntrantId, EntrantId]) -> None:
        await self._sql.run_many(
            "INSERT INTO booking (entrant_id, round_number, kind) VALUES (?, ?, ?)",
            [(ids[bye.entrant], number, bye.kind.value) for number, byes in bookings.items() for bye in byes],
        )

    async def grant(self, grants: Sequence[VirtualPoints]) -> None:
        own: dict[EntrantId, list[tuple[int, int, str]]] = {}
        for grant in grants:
            for entrant in grant.entrants:
                own.setdefault(entrant, []).append((grant.rounds[0], grant.rounds[-1], str(grant.points)))
        await self._sql.run_many(
            "UPDATE entrant SET virtual_points = ? WHERE id = ?",
            [(json.dumps(spans), entrant) for entrant, spans in own.items()],
        )

    async def count_as_entered(self, stage_id: int, number: int) -> None:
        """A result that a round is stored with passes for a forfeit filled in, which an empty chair's is."""
        await self._sql.run(
            """UPDATE game SET automatic = 0 WHERE (white_id IS NULL) = (black_id IS NULL)
                AND round_id = (SELECT id FROM round WHERE stage_id = ? AND number = ?)""",
            [stage_id, number],
        )

    async def _enter(
        self, event: Event, entrants: Sequence[Entrant], role: Role, people: Mapping[str, int]
    ) -> dict[EntrantId, EntrantId]:
        last = await self._sql.number(LAST_POSITION, [event.id])
        await self._sql.run_many(
            """INSERT INTO entrant (event_id, person_id, name, rating, position, withdrawn, role)
            VALUES (?, ?, ?, ?, ?, ?, ?)""",
            [
                (event.id, people.get(each.name), each.name, each.rating, position, each.withdrawn, role)
                for position, each in enumerate(entrants, last + 1)
            ],
        )
        rows = await self._sql.rows(
            "SELECT id FROM entrant WHERE event_id = ? AND position > ? ORDER BY position", [event.id, last]
        )
        return {each.id: row[0] for each, row in zip(entrants, rows, strict=True)}

    async def _people(
        self, event: Event, players: Sequence[Entrant], known: Mapping[str, int]
    ) -> dict[str, int]:
        rows = [
            (each.name, each.rating, details_json(replace(each.details, title=each.title)))
            for each in players
            if each.name not in known
        ]
        new = await self._sql.rows(
            """INSERT INTO person (chat_id, name, rating, details)
            SELECT ?, json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]')
            FROM json_each(?) RETURNING name, id""",
            [event.place.chat_id, json.dumps(rows)],
        )
        return {each.name: known.get(each.name, 0) for each in players} | {row[0]: row[1] for row in new}
