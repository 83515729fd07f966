"""An event's life: the start, each next round, and the end."""

from dataclasses import replace

from bot.app import changes
from bot.app.access import current_round, require_organiser
from bot.app.model.events import OPEN, Board, Event, LogKind, RoundSummary, State
from bot.app.model.field import with_a_place
from bot.app.model.pairings import Paired, Rescue, Step, version_of
from bot.app.model.refusals import (
    DeadEnd,
    FinishIsEarly,
    FinishWouldDiscard,
    NotCheckedIn,
    PairingChanged,
    RoundIsOver,
    RoundStillOpen,
    StaleButton,
    WithoutATeam,
    WrongState,
)
from bot.app.queries import sections as section_queries
from bot.app.queries.boards import postponed_until
from bot.app.services import cuts, drafts, sections
from bot.app.services.length import set_length
from bot.app.services.pairing import lined_up, paired, rescued
from bot.app.services.settling import open_boards
from bot.app.unit_of_work import UnitOfWork
from core.clubs import by_club
from core.model import Section, Stage
from core.names import in_a_row
from core.rules import Advance


async def begin(
    work: UnitOfWork,
    event: Event,
    *,
    without_the_absent: bool = False,
    insist: bool = False,
    as_it_stands: bool = False,
) -> Step:
    """With sections, all that are waiting. `as_it_stands` starts them although some entries are in doubt."""
    await require_organiser(work, event, State.SIGNUP, State.DIVIDED)
    if not without_the_absent:
        await require_everybody(work, event)
    if not event.rules.sections:
        return await _open_next(work, event, insist=insist)
    if event.state is State.SIGNUP:
        await sections.divide(work, event, as_it_stands=as_it_stands)
    waiting = await section_queries.of(work, event, State.SIGNUP)
    if not waiting:
        raise WrongState(event)
    steps, stuck = [], []
    for section in waiting:
        try:
            steps.append(await _open_next(work, section, insist=insist))
        except DeadEnd as dead_end:  # The others need not wait for it.
            stuck.append(dead_end)
    return Step(of_sections=tuple(steps), dead_ends=tuple(stuck))


async def require_everybody(work: UnitOfWork, event: Event) -> None:
    """That the start would leave nobody on the list out."""
    if event.rules.checkin and not event.rules.checks_in_each_round:
        placed = await work.tx.entrants.people(event.id)
        placed = placed if event.rules.boards else with_a_place(placed, event.rules)
        if absent := tuple(player for player in placed if not player.present):
            raise NotCheckedIn(event, absent)
    if unattached := await work.tx.teams.unattached(event.id):
        raise WithoutATeam(event, tuple(unattached))


async def advance(work: UnitOfWork, event: Event, *, after_round_id: int | None = None) -> Step:
    """Open the next round now or, after the last, finish. A button names the round that it was drawn for.

    Only the typed command publishes a draft that is waiting, since a button may have been tapped twice.
    """
    await require_organiser(work, event, State.RUNNING)
    round_ = await current_round(work, event)
    if after_round_id not in (None, round_.id):
        raise RoundIsOver(round_.number - 1)
    if not round_.is_last:
        return await _open_next(work, event, insist=after_round_id is None)
    missing, disputed = await work.tx.boards.holding(round_.id)
    if event.rules.system.layout:
        missing = tuple(board.number for board in await _unplayed_in_a_bracket(work, event, round_))
    if missing or disputed:
        raise RoundStillOpen(event, round_, missing, disputed)
    await (cuts.make(work, event) if event.rules.has_cut else finish(work, event, confirmed=False))
    return Step()


async def advance_on_time(work: UnitOfWork, event_id: int) -> Step:
    """Every change sets or clears the timer, so one that is still due means that the round is ready."""
    due_at = await work.tx.timers.next_round_due(event_id)
    if due_at is None or due_at > work.now:
        return Step()
    event = await work.tx.events.get(event_id)
    round_ = await current_round(work, event)
    if round_.is_last:
        await _end_the_stage(work, event, round_)
        return Step()
    return await _open_next(work, event, insist=False)


async def publish_draft(work: UnitOfWork, event: Event, number: int, version: str) -> Step:
    await require_organiser(work, event, *OPEN)
    stage = await drafts.next_to_pair(work, event, number)
    official = paired(work, event, stage)
    draft = await work.tx.drafts.find(event.id, official)
    if draft is None or version_of(draft) != version:
        raise PairingChanged
    await _open(work, event, stage, replace(official, round=draft))
    return Step()


async def rescue(work: UnitOfWork, event: Event, number: int, how: Rescue) -> Step:
    """Under review, the pairing that keeps the event alive only replaces the draft."""
    await require_organiser(work, event, *OPEN)
    stage = await drafts.next_to_pair(work, event, number)
    pairing = rescued(work, event, stage, how)
    if how is Rescue.KEEP_ALIVE and event.rules.next is Advance.REVIEW:
        official = paired(work, event, stage)
        await drafts.unpublished(work, event, stage, official)
        await work.tx.drafts.edit(event.id, official, pairing.round)
        await work.log(event, LogKind.DRAFT, str(number))
        return Step(await drafts.unpublished(work, event, stage, official))
    await _open(work, event, stage, pairing)
    return Step()


async def stop_waiting(work: UnitOfWork, event_id: int) -> None:
    """The timer can't open the round, and leaves it to an organiser."""
    await work.record(changes.RoundHeld(await work.tx.events.get(event_id)))


async def finish(
    work: UnitOfWork, event: Event, *, confirmed: bool, may_be_early: bool = True, in_round: int | None = None
) -> None:
    """Open games count for nothing, disputed results stand, and a round with no result is dropped."""
    await require_organiser(work, event, State.RUNNING)
    tx, round_ = work.tx, await current_round(work, event)
    if in_round not in (None, round_.number):
        raise StaleButton
    missing, disputed = await tx.boards.holding(round_.id)
    late = await postponed_until(work, event, round_)
    if (missing or disputed or late) and not confirmed:
        unplayed = sum(board.record.outcome is None for board in late)
        disputes = len(disputed) + len(late) - unplayed
        if not event.rules.system.layout:
            raise FinishWouldDiscard(event, round_.number, len(missing), disputes, unplayed)
        matches = {b.match_number: b.bracket_round for b in await _unplayed_in_a_bracket(work, event, round_)}
        only_third = [each and each.section for each in matches.values()] == [Section.THIRD_PLACE]
        raise FinishWouldDiscard(event, round_.number, len(matches), disputes, 0, only_third)
    if not may_be_early and (event.rules.has_cut or not round_.is_last):
        raise FinishIsEarly(event, round_)
    is_untouched = missing and round_.number > 1 and not await tx.boards.any_entered(round_.id)
    if is_untouched and not await tx.stages.has_early_games(round_.stage_id):
        await tx.rounds.drop(round_.id)
    await _finish(work, event, round_)


async def _unplayed_in_a_bracket(work: UnitOfWork, event: Event, round_: RoundSummary) -> list[Board]:
    """It can't go on without a postponed match, as a Swiss can."""
    unplayed = (board for board in await open_boards(work, event, round_) if not board.record.outcome)
    return sorted(unplayed, key=lambda board: board.number)


async def cancel(work: UnitOfWork, event: Event) -> None:
    await require_organiser(work, event, State.SIGNUP, State.RUNNING)
    await work.tx.events.set_state(event.id, State.CANCELLED, work.now)
    await work.log(event, LogKind.CANCELLED)
    await work.record(changes.Cancelled(event))


async def _open_next(work: UnitOfWork, event: Event, *, insist: bool) -> Step:
    """A round waits for an organiser under review, or where another pairing would avoid a dead end.

    With `insist`, a draft that they have been shown goes out.
    """
    stage = await drafts.next_to_pair(work, event)
    if event.rules.system.is_played_out(stage):  # Everybody is through or out ahead of time.
        round_ = await current_round(work, event)
        await set_length(work, event, round_, round_.number)
        await _end_the_stage(work, event, round_)
        return Step()
    official = paired(work, event, stage)
    draft = await work.tx.drafts.find(event.id, official)
    is_reviewed = event.rules.next is Advance.REVIEW and not event.rules.system.layout
    needs_a_look = is_reviewed or (official.alive is not None and bool(stage.rounds))
    if needs_a_look and not (draft and insist):
        held = await drafts.unpublished(work, event, stage, official)
        await stop_waiting(work, event.id)
        return Step(held, is_news=draft is None)
    await _open(work, event, stage, replace(official, round=draft or official.round))
    if official.strands and official.alive is None and stage.rounds:
        await work.record(changes.NoRoundCanFollow(event))
    return Step()


async def _open(work: UnitOfWork, event: Event, stage: Stage, pairing: Paired) -> None:
    over = await work.tx.stages.current_round(event.id)
    if event.rules.checks_in_each_round:
        await work.tx.entrants.set_present([each.id for each in stage.entrants], False)
    if (number := pairing.round.number) <= event.rules.clubs_apart_until and event.rules.system.by_score:
        # A later change of club or of the option must not change what this round was paired by.
        clubs = (frozenset(each.id for each in club) for club in by_club(stage.entrants).values() if club[1:])
        await work.tx.constraints.note_kept_apart(event.id, clubs, number)
    if over is None:
        await _start(work, event, stage, pairing)
        return
    await work.tx.rounds.add(
        over.stage_id, await lined_up(work, event, pairing.round), work.now, pairing.position
    )
    await work.log(event, LogKind.ROUND_OPENED, str(pairing.round.number))
    await work.record(changes.RoundOpened(event, over))


async def _start(work: UnitOfWork, event: Event, stage: Stage, pairing: Paired) -> None:
    """Those without a place, or not checked in, come off the list."""
    tx, starting = work.tx, {each.id for entrant in stage.entrants for each in (entrant, *entrant.players)}
    left_out = await tx.entrants.all_but(event.id, starting)
    for player in sorted(left_out, key=lambda player: player.is_team):
        await tx.entrants.remove(player.id)
    for team in stage.entrants if stage.teams else ():  # Whoever joins it later doesn't change its seeding.
        await tx.entrants.rate(team.id, team.rating, None)
    first_round = await lined_up(work, event, pairing.round)
    await tx.rounds.add(await tx.stages.add(event.id, stage), first_round, work.now, pairing.position)
    await tx.events.set_state(event.id, State.RUNNING, work.now)
    await work.log(event, LogKind.STARTED, in_a_row(player.name for player in left_out))
    await work.record(changes.Started(await tx.events.get(event.id), left_out))


async def _end_the_stage(work: UnitOfWork, event: Event, last: RoundSummary) -> None:
    await (cuts.make(work, event) if event.rules.has_cut else _finish(work, event, last))


async def _finish(work: UnitOfWork, event: Event, last: RoundSummary) -> None:
    await work.tx.events.set_state(event.id, State.FINISHED, work.now)
    await work.log(event, LogKind.FINISHED)
    await work.record(changes.Finished(event, last))
