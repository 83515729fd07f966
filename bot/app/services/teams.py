"""Making teams, and arranging them."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.app.access import (
    organises,
    own_account,
    require_can_act_for,
    require_organiser,
    require_state,
    require_teams,
)
from bot.app.model.events import OPEN, Event, LogKind, Participant, Person, Role, State
from bot.app.model.refusals import EventFull, TeamIsFixed, TeamIsFull, TooFewForTeams
from bot.app.model.teams import Team
from bot.app.services import entries, squads
from bot.app.unit_of_work import UnitOfWork
from core.formats.roster.entries import Entry
from core.formats.roster.teams import TeamEntry
from core.limits import MAX_SQUAD, MIN_ENTRANTS
from core.names import distinct_name
from core.teams import fair_teams


async def add(
    work: UnitOfWork, event: Event, listed: Sequence[TeamEntry]
) -> list[tuple[Team | None, list[Participant]]]:
    """Returns each team with those who are new in it. A name that waits for a team means that person."""
    await require_organiser(work, event, *OPEN)
    added, newcomers = await squads.enter(work, event, listed)
    if newcomers:
        await entries.entered(work, event, newcomers)
    return added


async def add_players(
    work: UnitOfWork, event: Event, team: Team, listed: Sequence[Entry]
) -> list[Participant]:
    """A captain's guests, or an organiser's."""
    await require_can_act_for(work, event, team.side)
    require_state(event, *OPEN)
    _added, players = await squads.enter(work, event, [TeamEntry(team.name, tuple(listed))])
    if players:
        await entries.entered(work, event, players)
    return players


async def found(work: UnitOfWork, event: Event, name: str) -> Team:
    """A member's own team, which they captain."""
    require_teams(event)
    require_state(event, *OPEN)
    player = await work.tx.entrants.with_account(event.id, own_account(work).id)
    player = player or await entries.enter_member(work, event, await entries.joiner(work, event, None), None)
    await entries.require_places(work, event, len(await work.tx.entrants.of(event.id)), 1)
    taken = set(await work.tx.entrants.folded_names(event.id))
    team = await work.tx.teams.add(event.id, distinct_name(name, taken))
    await _put(work, event, player, team)
    await work.tx.teams.set_captain(replace(team, players=(player,)), player.id)
    await entries.entered(work, event, [team.side, player])
    return team


async def join(work: UnitOfWork, event: Event, team: Team, rating: int | None = None) -> Participant | Person:
    """After the start it takes the captain's or an organiser's word, and only the person is returned."""
    require_state(event, *OPEN)
    player = await work.tx.entrants.with_account(event.id, own_account(work).id)
    if player and player.team_id == team.id:
        return player
    person = await (work.tx.people.behind(player.id) if player else entries.joiner(work, event, rating))
    if event.has_started and not (team.side.is_represented_by(work.actor.id) or await organises(work, event)):
        _require_room(event, player, team)
        return person
    return await _take_in(work, event, team, person, rating)


async def admit(
    work: UnitOfWork, event: Event, team: Team, person: Person, rating: int | None
) -> Participant:
    await require_can_act_for(work, event, team.side)
    require_state(event, *OPEN)
    return await _take_in(work, event, team, person, rating)


async def _take_in(
    work: UnitOfWork, event: Event, team: Team, person: Person, rating: int | None
) -> Participant:
    player = await work.tx.entrants.with_account(event.id, person.account_id)
    if player and player.team_id == team.id:
        return player
    player = player or await entries.enter_member(work, event, person, rating)
    await _put(work, event, player, team)
    if not team.has_a_member_as_captain:
        await work.tx.teams.bar_from_leading(player.id)
    await work.log(event, LogKind.TEAM, f"{player.name} → {team.name}")
    return player


async def move(work: UnitOfWork, event: Event, player: Participant, team: Team) -> None:
    await require_organiser(work, event, *OPEN)
    if player.team_id != team.id:
        await _put(work, event, player, team)
        await work.log(event, LogKind.TEAM, f"{player.name} → {team.name}")


async def reorder(work: UnitOfWork, event: Event, team: Team, player: Participant, board: int) -> None:
    """The board order is the captain's until the start, and an organiser's after it."""
    await (
        require_organiser(work, event) if event.has_started else require_can_act_for(work, event, team.side)
    )
    require_state(event, *OPEN)
    order = [other.id for other in team.players if other.id != player.id]
    order.insert(board - 1, player.id)
    if order != [other.id for other in team.players]:
        await work.tx.entrants.reorder(order)
        await work.log(event, LogKind.TEAM, f"{team.name}: {order.index(player.id) + 1}. {player.name}")


async def make_captain(work: UnitOfWork, event: Event, team: Team, player: Participant) -> None:
    await require_can_act_for(work, event, team.side)
    require_state(event, *OPEN)
    if team.captain != player:
        await work.tx.teams.set_captain(team, player.id)
        await work.log(event, LogKind.TEAM, f"{team.name}: © {player.name}")


async def split_fairly(
    work: UnitOfWork, event: Event, *, everybody: bool, name_after: Callable[[str], str]
) -> int:
    """Those who are here: `everybody`, or just those without a team. Returns the number of new teams."""
    boards, tx = require_teams(event), work.tx
    await require_organiser(work, event, State.SIGNUP)
    old = await tx.teams.of(event.id) if everybody else []
    people = await (tx.entrants.people if everybody else tx.teams.unattached)(event.id)
    here = [player.entrant for player in people if player.present or not event.rules.checkin]
    if len(here) < boards * (MIN_ENTRANTS if everybody else 1):
        raise TooFewForTeams(len(here), boards)
    await tx.teams.put(event.id, [player.id for team in old for player in team.players], None)
    for team in old:
        await tx.entrants.remove(team.id)
    fair = fair_teams(here, boards)
    if len(fair) + len(await tx.entrants.of(event.id)) > event.rules.max_entrants:
        raise EventFull(event.rules.max_entrants)
    taken = set(await tx.entrants.folded_names(event.id))
    for squad in fair:
        team = await tx.teams.add(event.id, distinct_name(name_after(squad[0].name), taken))
        taken.add(team.name.casefold())
        await tx.teams.put(event.id, [player.id for player in squad], team.id)
    await work.log(event, LogKind.FAIR_TEAMS)
    return len(fair)


async def named(work: UnitOfWork, event: Event, name: str) -> Team | None:
    sides = await work.tx.entrants.of(event.id)
    side = next((side for side in sides if side.name.casefold() == name.casefold()), None)
    return await work.tx.teams.find(event.id, side.id) if side else None


def _require_room(event: Event, player: Participant | None, team: Team) -> None:
    if len(team.players) >= MAX_SQUAD:
        raise TeamIsFull(team.name)
    if player and (player.role is not Role.SQUAD or (player.team_id and event.has_started)):
        raise TeamIsFixed(player.name)


async def _put(work: UnitOfWork, event: Event, player: Participant, team: Team) -> None:
    _require_room(event, player, team)
    await work.tx.teams.put(event.id, [player.id], team.id)
    if player.team_id and (left := await work.tx.teams.find(event.id, player.team_id)) and not left.players:
        await work.tx.entrants.remove(left.id)
