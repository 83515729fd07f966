"""Teams: who is in them, who leads them, and who is left out of a round."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from bot.app.model.events import Participant, Role
from bot.app.model.teams import Team
from bot.storage.entrants import CAPTAIN_FIRST, LAST_POSITION, MAY_LEAD, PLAYERS, player_columns, player_from
from bot.storage.journal import JournalledStore
from core.model import EntrantId

_MEMBERS = f"""SELECT {player_columns("member", "own")},
        row_number() OVER (PARTITION BY member.team_id ORDER BY NOT {MAY_LEAD}, {CAPTAIN_FIRST}) = 1
        AND {MAY_LEAD}
    FROM entrant AS member JOIN person AS own ON own.id = member.person_id"""


class Teams(JournalledStore):
    async def of(self, event_id: int) -> list[Team]:
        return await self._teams("event_id = :event", "member.event_id = :event", event=event_id)

    async def find(self, event_id: int, team_id: int) -> Team | None:
        which = "event_id = :event AND entrant.id = :team"
        return next(
            iter(await self._teams(which, "member.team_id = :team", event=event_id, team=team_id)), None
        )

    async def _teams(self, sides: str, members: str, **parameters: int) -> list[Team]:
        players: defaultdict[int | None, list[Participant]] = defaultdict(list)
        captains: dict[int | None, Participant] = {}
        for *columns, leads in await self._sql.rows(
            f"{_MEMBERS} WHERE {members} ORDER BY member.position", parameters
        ):
            player = player_from(columns)
            players[player.team_id].append(player)
            captains |= {player.team_id: player} if leads else {}
        rows = await self._sql.rows(
            f"{PLAYERS} WHERE {sides} AND role = 'team' ORDER BY position", parameters
        )
        return [Team(side, tuple(players[side.id]), captains.get(side.id)) for side in map(player_from, rows)]

    async def unattached(self, event_id: int) -> list[Participant]:
        which = "event_id = ? AND role = 'squad' AND team_id IS NULL"
        return list(
            map(player_from, await self._sql.rows(f"{PLAYERS} WHERE {which} ORDER BY position", [event_id]))
        )

    async def people_of(self, entrants: Collection[EntrantId]) -> list[EntrantId]:
        """A team's players in its place, and anybody else as they are."""
        found: list[EntrantId] = []
        for entrant in entrants:
            rows = await self._sql.rows("SELECT id FROM entrant WHERE team_id = ?", [entrant])
            found += [row[0] for row in rows] or [entrant]
        return found

    async def add(self, event_id: int, name: str) -> Team:
        last = await self._sql.number(LAST_POSITION, [event_id])
        team_id = await self._journal.insert(
            "entrant", event_id=event_id, name=name, position=last + 1, role=Role.TEAM
        )
        return Team(Participant(EntrantId(team_id), name, None, False, None, role=Role.TEAM), (), None)

    async def put(self, event_id: int, players: Iterable[EntrantId], team_id: EntrantId | None) -> None:
        """After those who are in it. With None, they have no team."""
        places = enumerate(players, await self._sql.number(LAST_POSITION, [event_id]) + 1)
        await self._journal.update_each(
            "entrant",
            {
                id_: {"team_id": team_id, "position": place, "captain": False, "joined": False}
                for place, id_ in places
            },
        )

    async def bar_from_leading(self, player: EntrantId) -> None:
        """Until they are named its captain."""
        await self._journal.update("entrant", player, joined=True)

    async def set_captain(self, team: Team, captain: EntrantId) -> None:
        await self._journal.update_each("entrant", {p.id: {"captain": p.id == captain} for p in team.players})

    async def set_role(self, players: Iterable[EntrantId], role: Role) -> None:
        await self._journal.update_each("entrant", {id_: {"role": role} for id_ in players})

    async def benched(self, event_id: int, stage: int, number: int) -> frozenset[EntrantId]:
        rows = await self._sql.rows(
            """SELECT entrant_id FROM entrant JOIN bench ON entrant_id = entrant.id
            WHERE event_id = ? AND stage = ? AND number = ?""",
            [event_id, stage, number],
        )
        return frozenset(row[0] for row in rows)

    async def set_benched(self, player: EntrantId, stage: int, number: int, benched: bool) -> None:
        if benched:
            await self._journal.insert("bench", entrant_id=player, stage=stage, number=number)
        else:
            await self._journal.delete(
                "bench", "entrant_id = ? AND stage = ? AND number = ?", player, stage, number
            )
