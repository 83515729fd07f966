"""Tidying the entry list: names, ratings and order."""

from dataclasses import replace
from random import Random

from bot.app.access import require_can_act_for, require_organiser
from bot.app.model.events import Event, LogKind, Participant, State
from bot.app.services.creation import checked_name
from bot.app.unit_of_work import UnitOfWork
from core.names import distinct_name
from core.seeding import Seeding


async def rename(work: UnitOfWork, event: Event, player: Participant, typed: str) -> Participant:
    await (require_can_act_for(work, event, player) if player.is_team else require_organiser(work, event))
    taken = {
        other.name.casefold() for other in await work.tx.entrants.everybody(event.id) if other.id != player.id
    }
    name = distinct_name(checked_name(typed), taken)
    if name != player.name:
        await work.tx.entrants.rename(player.id, name)
        await work.log(event, LogKind.RENAMED, f"{player.name} → {name}")
    return replace(player, name=name)


async def rate(work: UnitOfWork, event: Event, player: Participant, rating: int | None) -> Participant:
    """A player's own word counts until the start. Pairing numbers that have been drawn stay as they are."""
    if event.has_started or player.is_team or not player.is_represented_by(work.actor.id):
        await require_organiser(work, event)
    if rating != player.rating:
        await work.tx.entrants.rate(player.id, rating, work.now)
        await work.log(event, LogKind.RATED, player.name)
    return replace(player, rating=rating)


async def move(work: UnitOfWork, event: Event, player: Participant, position: int) -> None:
    await require_organiser(work, event, State.SIGNUP)
    order = [other for other in await work.tx.entrants.of(event.id) if other.id != player.id]
    order.insert(max(position - 1, 0), player)
    await _reorder(work, event, order)


async def shuffle(work: UnitOfWork, event: Event) -> None:
    await require_organiser(work, event, State.SIGNUP)
    order = await work.tx.entrants.of(event.id)
    Random(f"{event.seed}:{event.revision}").shuffle(order)
    await _reorder(work, event, order)


async def _reorder(work: UnitOfWork, event: Event, order: list[Participant]) -> None:
    """Whoever arranges the list means it to be the pairing numbers, so the seeding follows."""
    await work.tx.entrants.reorder([player.id for player in order])
    await work.tx.events.set_rules(
        event.id, event.name, event.rules.model_copy(update={"seeding": Seeding.ENTRY})
    )
    await work.log(event, LogKind.REORDERED)
