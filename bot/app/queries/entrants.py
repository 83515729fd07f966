"""Who is on an event's list, alone and in teams."""

from bot.app.access import (
    entrant_pressed,
    own_account,
    require_can_act_for,
    require_organiser,
    require_state,
    require_teams,
    team_pressed,
)
from bot.app.model.events import CHANGEABLE, OPEN, Event, Participant, Person, State
from bot.app.model.field import waiting_list
from bot.app.model.refusals import NotEntered, OnlyForARoundRobin, StaleButton
from bot.app.model.teams import Team
from bot.app.queries import sections
from bot.app.unit_of_work import UnitOfWork
from core.model import Entrant


async def sides(work: UnitOfWork, event: Event) -> list[Participant]:
    """Those who are paired and ranked, whose names everybody sees."""
    return await work.tx.entrants.of(event.id)


async def own(work: UnitOfWork, event: Event) -> list[Participant]:
    """The asker's entry first, and then their guests'."""
    return await work.tx.entrants.represented_by(event.id, work.actor.id)


async def own_or_refused(work: UnitOfWork, event: Event) -> list[Participant]:
    own_account(work)
    if not (players := await own(work, event)):
        raise NotEntered(event)
    return players


async def own_entry_if_any(work: UnitOfWork, event: Event) -> Participant | None:
    return await work.tx.entrants.with_account(event.id, work.actor.id)


async def to_manage(work: UnitOfWork, event: Event) -> list[Participant]:
    await require_organiser(work, event)
    return await sides(work, event)


async def one_to_manage(work: UnitOfWork, event: Event, entrant_id: int) -> Participant:
    """For an organiser, or for the captain of their team."""
    player = await work.tx.entrants.find(event.id, entrant_id)
    seat = await work.tx.entrants.seat_of(event.id, player) if player else None
    if not (seat and seat.is_team and seat.is_represented_by(work.actor.id)):
        await require_organiser(work, event)
    return await entrant_pressed(work, event, entrant_id)


async def position_of(work: UnitOfWork, event: Event, player: Participant) -> int:
    """From 0, among the teams and their players alike."""
    return (await work.tx.entrants.everybody(event.id)).index(player)


async def with_categories(work: UnitOfWork, event: Event) -> list[Entrant]:
    """Those of a planned section are still on the common list."""
    await require_organiser(work, event, *CHANGEABLE)
    everybody = await work.tx.entrants.with_labels(
        event.whole_id if event.state is State.PLANNED else event.id
    )
    if event.state is not State.PLANNED:
        return everybody
    field = (await sections.entry_list(work, await sections.whole_of(work, event))).by_section.get(
        event.section, []
    )
    own = {each.entrant.id for each in field}
    return [entrant for entrant in everybody if entrant.id in own]


async def may_have_ages(work: UnitOfWork, event: Event) -> bool:
    """Somebody's birth is known, or the list is still to come."""
    field = await with_categories(work, event)
    return not event.rules.boards and (not field or any(entrant.details.born for entrant in field))


async def roll(work: UnitOfWork, event: Event) -> list[Participant]:
    """People check in, but whole teams play a match early."""
    if event.has_started and not (event.rules.system.all_play_all or event.rules.checks_in_each_round):
        raise OnlyForARoundRobin
    listed = await (work.tx.entrants.of if event.has_started else work.tx.entrants.people)(event.id)
    return [player for player in listed if not player.withdrawn]


async def waiting(work: UnitOfWork, event: Event) -> list[Participant]:
    cap = event.rules.cap
    if event.has_started or not cap or await work.tx.entrants.rough_count(event.id) <= cap:
        return []
    return waiting_list(await sides(work, event), event.rules)


async def regulars(work: UnitOfWork, event: Event, *, only_own: bool, skip: int, limit: int) -> list[Person]:
    """People from earlier events who could be added. A member sees only those whom they have brought."""
    require_state(event, *OPEN)
    if not only_own:
        await require_organiser(work, event)
    guardian_id = own_account(work).id if only_own else None
    return await work.tx.people.remembered(event, guardian_id, skip=skip, limit=limit)


async def teams(work: UnitOfWork, event: Event) -> list[Team]:
    require_teams(event)
    return await work.tx.teams.of(event.id)


async def without_a_team(work: UnitOfWork, event: Event) -> list[Participant]:
    return await work.tx.teams.unattached(event.id)


async def team_of(work: UnitOfWork, event: Event, player: Participant) -> Team | None:
    return await work.tx.teams.find(event.id, player.seat_id)


async def team_to_lead(work: UnitOfWork, event: Event, team_id: int) -> Team:
    """For its captain or an organiser."""
    team = await team_pressed(work, event, team_id)
    await require_can_act_for(work, event, team.side)
    require_state(event, *OPEN)
    return team


async def person_pressed(work: UnitOfWork, event: Event, person_id: int) -> Person:
    people = await work.tx.people.with_ids(event.place.chat_id, [person_id])
    if not people:
        raise StaleButton
    return people[person_id]
