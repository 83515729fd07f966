"""An event from another program's TRF file."""

import asyncio
from dataclasses import replace
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from bot.model.chats import Place
from bot.model.events import Change, Event, State
from bot.model.files import Attachment
from bot.model.live import LiveKind, Subject
from bot.model.refusals import UnreadableTrf
from bot.services import creation, posting, recognising
from bot.services.attachments import content_of
from bot.services.pacing import set_timer
from bot.services.work import Work
from core.formats.trf import BadTrf, read_trf
from core.model import Stage
from core.particulars import Particulars
from core.renumbering import with_ids
from core.takeover import Takeover, take_over

_SEEDS = range(2**63)
_YEARS = range(1971, 3000)


def plan_from(work: Work, file: Attachment, rounds: int | None = None) -> Takeover:
    content = content_of(work, file)

    def read() -> Takeover:
        try:
            return take_over(read_trf(content), rounds)
        except BadTrf as fault:
            raise UnreadableTrf(file.name, fault) from None

    return work.aside(("takeover", file.id, rounds), lambda: asyncio.to_thread(read))


async def carry_out(work: Work, place: Place, plan: Takeover, name: str, file_name: str) -> Event:
    """Whoever does it organises the event, which is first stored as cancelled: /undo leads back there."""
    tx, lots, zone = work.tx, plan.stage.lots, await work.tx.times.zone(place.chat_id)
    event = await creation.draft(
        work, place, name, seed=lots if lots is not None and lots in _SEEDS else None
    )
    event = replace(event, name=await creation.name_among_the_open(work, event), rules=plan.rules)
    await tx.events.set_rules(event.id, event.name, event.rules)
    await tx.events.set_particulars(
        event.id, _particulars(plan, datetime.fromtimestamp(work.now, zone).date())
    )
    stage = await _enter(work, event, plan)
    if stage.rounds:
        await _store_the_play(work, event, stage)
        await tx.events.set_state(event.id, State.RUNNING, _noon(plan.file.started, zone, work.now))
    await tx.events.set_state(event.id, State.CANCELLED, work.now)
    await work.log(event, Change.CREATED, event.name)

    people = [player for each in stage.entrants for player in (each.players if stage.teams else [each])]
    await tx.details.add({player.id: replace(player.details, title=player.title) for player in people})
    await (
        tx.events.reopen(event.id) if stage.rounds else tx.events.set_state(event.id, State.SIGNUP, work.now)
    )
    await work.log(event, Change.TAKEN_OVER, file_name)
    if plan.is_over:  # A step of its own, so that /undo reopens it as it does any finished event.
        await tx.events.set_state(event.id, State.FINISHED, _noon(plan.file.ended, zone, work.now))
        await work.log(event, Change.FINISHED)
        await posting.post(work, event, Subject(LiveKind.FINAL))
    event = await tx.events.get(event.id)
    await set_timer(work, event)
    await posting.post_again(work, event)
    return event


async def _enter(work: Work, event: Event, plan: Takeover) -> Stage:
    """The field, and what its pairings are to heed. Returns the stage under the entrants' new ids."""
    tx = work.tx
    field = plan.stage.entrants
    players = [player for each in field for player in (each.players if event.rules.boards else [each])]
    people = await recognising.from_before(work, event, players, may_ask=False)
    known = {player.name: person.id for player, person in zip(players, people, strict=True) if person}
    ids = await tx.takeovers.enter(event, field, known)
    stage = with_ids(plan.stage, ids)
    await tx.takeovers.book(plan.bookings, ids)
    await tx.takeovers.grant(stage.virtual_points)
    for group in (*stage.keep_apart, *stage.clubs):
        if group.rounds and len(group.entrants) > 1:
            await tx.wishes.keep_apart(event.id, group.entrants, group.rounds)
    return stage


async def _store_the_play(work: Work, event: Event, stage: Stage) -> None:
    tx = work.tx
    stage_id = await tx.stages.add(event.id, stage)
    for round_ in stage.rounds:
        await tx.rounds.add(stage_id, round_, work.now)
    for round_ in stage.early:
        for match in round_.matches:
            await tx.rounds.add_early(stage_id, round_.number, match)
    for game in stage.playoff:
        await tx.stages.add_playoff_game(event.id, game)
    await tx.takeovers.count_as_entered(stage_id)


def _particulars(plan: Takeover, today: date) -> Particulars:
    """A round that was played elsewhere has the file's day or none, and the others get theirs here."""
    stated, rounds = plan.file.particulars, plan.stage.rounds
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
