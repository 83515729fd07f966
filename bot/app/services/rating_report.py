"""Filling in what the report for a rating officer needs. That can be done even after the finish."""

from collections.abc import Mapping
from dataclasses import replace

from bot.app.access import require_organiser
from bot.app.model.events import OPEN, Event, LogKind, State
from bot.app.model.rating_report import info_of, people_in
from bot.app.unit_of_work import UnitOfWork
from core.details import Details
from core.formats.typed_details import require_distinct_ids
from core.formats.typed_info import InfoField, with_typed
from core.model import Entrant, EntrantId
from core.names import in_a_row
from core.tournament_info import TournamentInfo


async def require_an_organiser(work: UnitOfWork, event: Event) -> None:
    await require_organiser(work, event, *OPEN, State.FINISHED)


async def known_info(work: UnitOfWork, event: Event) -> TournamentInfo:
    """With the rounds of both stages, as their days are typed."""
    snapshot = work.snapshot(event) if event.has_started else None
    known = info_of(event, snapshot, await work.tx.times.calendar(event))
    if snapshot and snapshot.earlier:
        earlier = info_of(event, snapshot.earlier, await work.tx.times.calendar(snapshot.earlier.event))
        return replace(known, round_days=earlier.round_days + known.round_days)
    return known


async def people(work: UnitOfWork, event: Event) -> list[Entrant]:
    """With their details. Once play has begun, they stand in the order of the report's numbers."""
    await require_an_organiser(work, event)
    if round_ := await work.tx.stages.current_round(event.id, 1):
        return people_in(await work.tx.stages.field(round_.stage_id), are_teams=bool(event.rules.boards))
    return await work.tx.details.filled_in([each.entrant for each in await work.tx.entrants.people(event.id)])


async def state(work: UnitOfWork, event: Event, typed: Mapping[InfoField, str]) -> Event:
    await require_an_organiser(work, event)
    info = event.info
    for which, text in typed.items():
        info = with_typed(info, which, text)
    if info != event.info:
        await work.tx.events.set_info(event.id, info)
        await work.log(event, LogKind.INFO, ", ".join(typed))
    return replace(event, info=info)


async def set_details(work: UnitOfWork, event: Event, details: Mapping[EntrantId, Details]) -> None:
    """As one change, however many players it is about."""
    field = await people(work, event)
    changed = {p.id: details[p.id] for p in field if details.get(p.id, p.details) != p.details}
    if changed:
        require_distinct_ids(field, changed)
        await work.tx.details.set(changed)
        await work.log(event, LogKind.DETAILS, in_a_row(p.name for p in field if p.id in changed))
