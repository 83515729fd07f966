"""The cut: from an event's first stage to its final one."""

from dataclasses import replace

from bot.app import changes
from bot.app.access import current_round, require_organiser
from bot.app.model.events import Event, LogKind, Participant, Role, State
from bot.app.model.refusals import (
    CutMustWait,
    EventFull,
    NoCutHere,
    NotEnoughEntrants,
    RoundHasResults,
    StaleButton,
    TieOnTheCutLine,
)
from bot.app.model.snapshots import Snapshot
from bot.app.model.times import Purpose
from bot.app.model.undoing import Requalified
from bot.app.services.length import set_length
from bot.app.services.pairing import lined_up, paired
from bot.app.unit_of_work import UnitOfWork
from core.limits import MIN_ENTRANTS
from core.names import in_a_row


async def make_now(work: UnitOfWork, event: Event) -> None:
    """Also for an event that has finished without one."""
    await require_organiser(work, event, State.RUNNING, State.FINISHED)
    if not event.rules.has_cut:
        raise NoCutHere
    await make(work, event)


async def make(work: UnitOfWork, event: Event) -> None:
    """It refuses before it writes anything."""
    tx, snapshot, last = work.tx, work.current_snapshot(event), await current_round(work, event)
    is_complete = await tx.boards.all_in(last.id) and not await tx.boards.postponed(event.id)
    if not (snapshot.play_is_over and is_complete):
        raise CutMustWait(event)
    cut, rules = snapshot.cut(event.rules), event.rules.in_stage(2)
    if len(cut.seeds) < MIN_ENTRANTS:
        raise NotEnoughEntrants(event, len(cut.seeds), last.number)
    if len(cut.seeds) > rules.system.max_entrants:
        raise EventFull(rules.system.max_entrants)
    if cut.ties:
        raise TieOnTheCutLine(event, cut.ties)
    stage = rules.applied_to(rules.stage_for(cut.seeds), event.seed)
    pairing = paired(work, event, stage, ("cut", rules))
    await set_length(work, event, last, last.number)  # If it ended early, that is for good.
    await tx.drafts.drop_all(event.id)
    await tx.times.start_afresh(event.id)
    first_round = await lined_up(work, replace(event, rules=rules), pairing.round)
    await tx.rounds.add(await tx.stages.add(event.id, stage), first_round, work.now)
    await tx.events.reopen(event.id)
    await work.log(event, LogKind.CUT, in_a_row(entrant.name for entrant in cut.seeds))
    await work.record(changes.CutMade(await tx.events.get(event.id), last))


async def can_be_replaced(work: UnitOfWork, event: Event, player: Participant) -> bool:
    """A qualifier can, until the final stage has its first result."""
    if event.rules.stage == 1 or player.role is Role.SQUAD or await has_missed_the_cut(work, event, player):
        return False
    return not await _has_results(work, event)


async def has_missed_the_cut(work: UnitOfWork, event: Event, player: Participant) -> bool:
    if event.rules.stage == 1:
        return False
    return not await work.tx.stages.seat_number((await current_round(work, event)).stage_id, player.seat_id)


async def decline(work: UnitOfWork, event: Event, player: Participant) -> None:
    await work.tx.entrants.set_withdrawn(player.id, True)
    await _drop(work, event, LogKind.WITHDREW, player.name)


async def make_again(work: UnitOfWork, event: Event, stage_id: int, *, with_results: bool) -> None:
    """After a correction in the first stage. A button names the final stage that it was drawn for."""
    await require_organiser(work, event, State.RUNNING, State.FINISHED)
    round_ = await current_round(work, event)
    if event.rules.stage == 1 or round_.stage_id != stage_id:
        raise StaleButton
    if not with_results and await _has_results(work, event):
        raise RoundHasResults(round_.number)
    await work.tx.events.reopen(event.id)
    await _drop(work, event, LogKind.CUT_DROPPED)


async def requalified(work: UnitOfWork, event: Event, mended: Snapshot) -> Requalified:
    """`mended` is the first stage with a correction in it."""
    seated = work.current_snapshot(event).stage.entrants
    cut = mended.cut(event.rules, playing_on={entrant.id for entrant in seated})
    return Requalified(
        seated, cut, (await current_round(work, event)).stage_id, await _has_results(work, event)
    )


async def _has_results(work: UnitOfWork, event: Event) -> bool:
    round_ = await current_round(work, event)
    return (
        round_.number > 1
        or await work.tx.boards.any_entered(round_.id)
        or await work.tx.stages.has_early_games(round_.stage_id)
    )


async def _drop(work: UnitOfWork, event: Event, change: LogKind, subject: str = "") -> None:
    stage_id = (await current_round(work, event)).stage_id
    dropped = await work.tx.rounds.drop_all(stage_id)
    await work.tx.stages.drop(stage_id)
    await work.log(event, change, subject)
    await work.record(changes.CutDropped(event, dropped))
    # The new cut is made from the committed table, and may have a tie to ask about, so the timer takes it.
    await work.tx.timers.set(event.id, Purpose.NEXT_ROUND, work.now)
