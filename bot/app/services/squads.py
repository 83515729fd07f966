"""Entering teams with their players: worked out first by reading alone, and then stored."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.app.model.events import Event, Participant
from bot.app.model.refusals import TeamIsFull
from bot.app.model.teams import Team
from bot.app.queries import recognising
from bot.app.services import categories, entries
from bot.app.services.entries import Newcomer
from bot.app.unit_of_work import UnitOfWork
from core.formats.roster.entries import Entry
from core.formats.roster.teams import TeamEntry, by_team
from core.limits import MAX_SQUAD
from core.names import distinct_name


class Squad(NamedTuple):
    """What a list adds to one team, or to those who have none."""

    name: str | None
    team: Team | None
    """If the event has it already."""
    members: list[tuple[Entry, Participant | None]]
    """Each with their entry, if they have one and are waiting for a team."""
    categories: Sequence[str]

    @property
    def is_all_new(self) -> bool:
        return self.team is None and not any(player for _entry, player in self.members)


def to_place(pairs: Iterable[tuple[Entry, Participant | None]]) -> tuple[TeamEntry, ...]:
    """Of a list whose people are matched with their entries. Whoever has a team stays in it."""
    return by_team(entry for entry, player in pairs if not player or (entry.team and not player.team_id))


async def enter(
    work: UnitOfWork, event: Event, listed: Sequence[TeamEntry]
) -> tuple[list[tuple[Team | None, list[Participant]]], list[Participant]]:
    """Part of a change that `entries.entered` completes, with the newcomers that this also returns."""
    squads, newcomers = await planned(work, event, listed)
    guests = await entries.enter_newcomers(work, event, newcomers, None)
    waiting = {player.id: entry for squad in squads for entry, player in squad.members if player}
    await work.tx.details.add({id_: entry.details for id_, entry in waiting.items()})
    await work.tx.entrants.rate_each({id_: e.rating for id_, e in waiting.items() if e.rating}, work.now)
    return await settle(work, event, list(with_players(squads, guests)))


async def planned(
    work: UnitOfWork, event: Event, listed: Sequence[TeamEntry]
) -> tuple[list[Squad], list[Newcomer]]:
    """This only reads. It refuses if the event can't take them. Nobody is listed twice in a team."""
    sides = {side.name.casefold(): side for side in await work.tx.entrants.of(event.id)}
    taken, squads = set(await work.tx.entrants.folded_names(event.id)), []
    for entry in _each_team_once(listed):
        side = sides.get(entry.name.casefold()) if entry.name else None
        team = await work.tx.teams.find(event.id, side.id) if side else None
        name = team.name if team else entry.name and distinct_name(entry.name, taken)
        inside = await recognising.among(work, event, team.players if team else (), entry.players)
        wanted = [each for each, player in zip(entry.players, inside, strict=True) if player is None]
        if name:
            taken.add(name.casefold())
            if len(team.players if team else ()) + len(wanted) > MAX_SQUAD:
                raise TeamIsFull(name)
        labels = entry.categories if name and not (team and team.players) else ()
        squads.append(Squad(name, team, [(each, None) for each in wanted], labels))
    if new_teams := [squad.name for squad in squads if squad.name and not squad.team]:
        await entries.require_places(work, event, len(sides), len(new_teams))
    squads = await _with_those_who_wait(work, event, squads)
    new = [entry for squad in squads for entry, player in squad.members if player is None]
    return squads, await entries.identified(work, event, new, None, beside=new_teams)


def _each_team_once(listed: Sequence[TeamEntry]) -> Iterable[TeamEntry]:
    teams: dict[str | None, TeamEntry] = {}
    for entry in listed:
        key = entry.name and entry.name.casefold()
        if earlier := teams.get(key):
            named = {player.name.casefold() for player in earlier.players} if key else ()
            more = (player for player in entry.players if player.name.casefold() not in named)
            teams[key] = replace(earlier, players=(*earlier.players, *more))
        else:
            teams[key] = entry
    return teams.values()


async def _with_those_who_wait(work: UnitOfWork, event: Event, squads: list[Squad]) -> list[Squad]:
    wanted = [entry for squad in squads if squad.name for entry, _player in squad.members]
    found = iter(await recognising.among(work, event, await work.tx.teams.unattached(event.id), wanted))
    return [
        squad._replace(members=[(entry, next(found)) for entry, _player in squad.members])
        if squad.name
        else squad
        for squad in squads
    ]


def with_players(
    squads: Iterable[Squad], guests: Iterable[Participant]
) -> Iterator[tuple[Squad, list[Participant]]]:
    """`guests` are the entries that were made for the plan's newcomers, in its order."""
    guest = iter(guests)
    for squad in squads:
        yield squad, [player or next(guest) for _entry, player in squad.members]


async def settle(
    work: UnitOfWork,
    event: Event,
    squads: Sequence[tuple[Squad, list[Participant]]],
    named: Sequence[str] = (),
) -> tuple[list[tuple[Team | None, list[Participant]]], list[Participant]]:
    """Makes the teams, and puts their players in. `named` is as for `categories.put_in`."""
    added: list[tuple[Team | None, list[Participant]]] = []
    newcomers: list[Participant] = []
    labels = {}
    for squad, players in squads:
        team = squad.team
        if squad.name and team is None:
            team = await work.tx.teams.add(event.id, squad.name)
            newcomers.append(team.side)
        if team:
            await work.tx.teams.put(event.id, [player.id for player in players], team.id)
            labels[team.id] = squad.categories
        added.append((team, players))
        newcomers += players
    await categories.put_in(work, event, labels, named)
    return added, newcomers


def boards_in(event: Event, pairs: Iterable[tuple[Entry, Participant | None]]) -> dict[str, int]:
    """By name. Before the start, a list's boards also hold for those who were in their teams already."""
    return {} if event.has_started else {entry.name: entry.board for entry, _player in pairs if entry.board}


async def order_boards(work: UnitOfWork, teams: Iterable[Team], boards: Mapping[str, int]) -> None:
    for team in teams:
        order = [player for player in team.players if player.name not in boards]
        for player in sorted((p for p in team.players if p.name in boards), key=lambda p: boards[p.name]):
            order.insert(boards[player.name] - 1, player)
        if order != list(team.players):
            await work.tx.entrants.reorder([player.id for player in order])
