"""The whole entry list of an event that has not started."""

from collections.abc import Iterable
from dataclasses import replace

from bot.app.model.events import Event, Participant
from bot.app.model.field import Entries, waiting_list, with_a_place
from bot.storage.database import Transaction
from core.model import Entrant
from core.sections import allot


async def entries_of(tx: Transaction, event: Event) -> Entries:
    people, sides = await tx.entrants.people(event.id), await tx.entrants.of(event.id)
    known = {each.id: each for each in await tx.details.filled_in([person.entrant for person in people])}
    for team in await tx.teams.of(event.id):
        known[team.id] = replace(team.entrant, players=tuple(known[player.id] for player in team.players))

    def described(players: Iterable[Participant]) -> list[Entrant]:
        return [known[player.id] for player in players]

    placed, stated = described(with_a_place(sides, event.rules)), event.rules.sections
    if stated:  # A category's label may stand in for an age that isn't known.
        labels = await tx.entrants.labels_of([each.id for each in placed])
        placed = [replace(each, labels=labels[each.id]) for each in placed]
    return Entries(
        event,
        placed,
        described(waiting_list(sides, event.rules)),
        described(await tx.teams.unattached(event.id)),
        frozenset(person.id for person in people if person.present and event.rules.checkin),
        allot(stated, placed, await tx.entrants.chosen_sections(event.id), event.age_day) if stated else (),
    )
