"""An event from another program's TRF file."""

import asyncio
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from functools import partial
from zoneinfo import ZoneInfo

from bot.app import changes
from bot.app.jobs.pool import Weight
from bot.app.model.chats import Place
from bot.app.model.events import Event, LogKind, State
from bot.app.model.files import Attachment
from bot.app.model.refusals import StaleButton, UnreadableTrf
from bot.app.queries import recognising
from bot.app.services import creation
from bot.app.services.attachments import content_of
from bot.app.unit_of_work import Runner, UnitOfWork, weight_of
from core.details import Details
from core.formats.trf import BadTrf, read_trf
from core.limits import MAX_SQUAD
from core.model import Entrant, EntrantId, Round, Stage
from core.renumbering import with_ids
from core.tournament_info import TournamentInfo
from core.trf_import import TrfImport, plan_import

_BYTES_A_RESULT, _ROWS_A_SLICE = 20, 200
_SEEDS = range(2**63)
_YEARS = range(1971, 3000)


def plan_from(work: UnitOfWork, file: Attachment, rounds: int | None = None) -> TrfImport:
    content = content_of(work, file)

    def read() -> TrfImport:
        try:
            return plan_import(read_trf(content), rounds)
        except BadTrf as fault:
            raise UnreadableTrf(file.name, fault) from None

    weight = weight_of(len(content) // _BYTES_A_RESULT)
    return work.outside_transaction(
        ("trf import", file.id, rounds), lambda: work.runner.pool.in_a_thread(read, weight, is_counted=True)
    )


async def carry_out(work: UnitOfWork, place: Place, plan: TrfImport, name: str, file_name: str) -> Event:
    """Whoever does it organises the event, which is first stored as cancelled: /undo leads back there."""
    tx, zone = work.tx, await work.tx.times.zone(place.chat_id)
    await creation.require_room(work, place, sum(len(each.matches) for each in plan.stage.rounds))
    name = await creation.name_among_the_open(work, place, creation.checked_name(name))
    stored = work.outside_transaction(("stored import", place), lambda: _store(work, place, plan, name))
    if not await tx.holding.release(stored.area, place.chat_id):
        raise StaleButton
    event = await tx.events.get(stored.event_id)
    if work.actor.id is not None:
        await tx.events.add_organiser(event.id, work.actor.id)
    await tx.events.set_rules(event.id, name, plan.rules)
    await tx.events.set_info(event.id, _info(plan, datetime.fromtimestamp(work.now, zone).date()))
    if plan.stage.rounds:
        await tx.events.set_state(event.id, State.RUNNING, _noon(plan.file.started, zone, work.now))
    await tx.events.set_state(event.id, State.CANCELLED, work.now)
    await work.log(event, LogKind.CREATED, name)

    await tx.details.save(stored.news)
    await (
        tx.events.reopen(event.id)
        if plan.stage.rounds
        else tx.events.set_state(event.id, State.SIGNUP, work.now)
    )
    await work.log(event, LogKind.IMPORTED, file_name)
    if plan.is_over:  # A step of its own, so that /undo reopens it as it does any finished event.
        await tx.events.set_state(event.id, State.FINISHED, _noon(plan.file.ended, zone, work.now))
        await work.log(event, LogKind.FINISHED)
        await work.record(changes.Finished(event, None))
    event = await tx.events.get(event.id)
    await work.record(changes.Placed(event))
    return event


@dataclass(frozen=True, slots=True)
class _Stored:
    area: int
    event_id: int
    news: dict[int, Details]
    """What the file adds to the details of people whom the club knows."""


async def _store(asked: UnitOfWork, place: Place, plan: TrfImport, name: str) -> _Stored:
    """In a holding area, a slice at a time, so that other chats' taps come in between."""
    runner, field, lots = asked.runner, plan.stage.entrants, plan.stage.lots
    seed = lots if lots is not None and lots in _SEEDS else secrets.randbits(62)

    async def begin(work: UnitOfWork) -> Event:
        area = Place(await work.tx.holding.open(work.now), place.thread_id)
        return await work.tx.events.add_draft(area, name, plan.rules, seed, work.now)

    event = await runner.run(begin)
    players = [player for each in field for player in (each.players if plan.rules.boards else [each])]
    people = await runner.read(
        len(players),
        lambda tx: recognising.from_before(
            replace(asked, tx=tx), replace(event, place=place), players, may_ask=False
        ),
    )
    known = {player.name: person.id for player, person in zip(players, people, strict=True) if person}
    details = (
        (person, replace(each.details, title=each.title))
        for each, person in zip(players, people, strict=True)
    )
    news = {p.id: new for p, stated in details if p and (new := stated.over(p.details)) != p.details}
    store = partial(_store_the_play, runner, event, plan, known)
    is_light = weight_of(len(players) * max(len(plan.stage.rounds), 1)) is Weight.LIGHT
    await (store() if is_light else runner.pool.in_slices(store))
    return _Stored(event.place.chat_id, event.id, news)


async def _store_the_play(runner: Runner, event: Event, plan: TrfImport, known: Mapping[str, int]) -> None:
    ids: dict[EntrantId, EntrantId] = {}
    size = _ROWS_A_SLICE // (MAX_SQUAD if event.rules.boards else 1)
    for start in range(0, len(plan.stage.entrants), size):
        ids |= await runner.run(partial(_enter, event, plan.stage.entrants[start : start + size], known))
    # Rounds get their new ids one by one, so that memory never holds the event twice.
    stage = await asyncio.to_thread(with_ids, replace(plan.stage, rounds=()), ids)
    stage_id = await runner.run(partial(_store_the_rest, event, plan, stage, ids))
    size = _ROWS_A_SLICE // (event.rules.boards or 1)
    for round_ in plan.stage.rounds:
        (round_,) = (
            await asyncio.to_thread(with_ids, Stage(stage.format, (), 1, (round_,), teams=stage.teams), ids)
        ).rounds
        for start in range(0, max(len(round_.matches), len(round_.byes), 1), size):
            part = replace(
                round_, matches=round_.matches[start : start + size], byes=round_.byes[start : start + size]
            )
            await runner.run(partial(_store_a_part, stage_id, part))
    for round_ in stage.early if stage_id else ():
        await runner.run(partial(_store_early_games, stage_id, round_))


async def _enter(
    event: Event, field: Sequence[Entrant], known: Mapping[str, int], work: UnitOfWork
) -> dict[EntrantId, EntrantId]:
    return await work.tx.trf_imports.enter(event, field, known)


async def _store_a_part(stage_id: int, part: Round, work: UnitOfWork) -> None:
    await work.tx.rounds.add_part(stage_id, part, work.now)


async def _store_early_games(stage_id: int, round_: Round, work: UnitOfWork) -> None:
    for match in round_.matches:
        await work.tx.rounds.add_early(stage_id, round_.number, match)
    await work.tx.trf_imports.count_as_entered(stage_id, round_.number)


async def _store_the_rest(
    event: Event, plan: TrfImport, stage: Stage, ids: Mapping[EntrantId, EntrantId], work: UnitOfWork
) -> int:
    """All but the rounds. Returns the stage's id, or 0 before the start."""
    tx = work.tx
    await tx.trf_imports.book(plan.bookings, ids)
    await tx.trf_imports.grant(stage.virtual_points)
    for group in (*stage.keep_apart, *stage.clubs):
        if group.rounds and len(group.entrants) > 1:
            await tx.constraints.keep_apart(event.id, group.entrants, group.rounds)
    if not plan.stage.rounds:
        return 0
    stage_id = await tx.stages.add(event.id, stage)
    for game in stage.playoff:
        await tx.stages.add_playoff_game(event.id, game)
    return stage_id


def _info(plan: TrfImport, today: date) -> TournamentInfo:
    """A round that was played elsewhere has the file's day or none, and the others get theirs here."""
    stated, rounds = plan.file.info, plan.stage.rounds
    played = sum(any(game.outcome for match in r.matches for game in match.games) for r in rounds)
    days = (*stated.round_days, *[None] * played)[:played]
    is_outrun = stated.ended is not None and stated.ended < today and len(rounds) < plan.stage.planned_rounds
    return replace(
        stated,
        ended=None if is_outrun else stated.ended,
        time_control=None if plan.rules.time else stated.time_control,
        round_days=days,
    )


def _noon(day: date | None, zone: ZoneInfo, now: float) -> float:
    """Of a day that is past; otherwise now."""
    return min(datetime.combine(day, time(12), zone).timestamp(), now) if day and day.year in _YEARS else now
