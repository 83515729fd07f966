"""An event's life: the start, each next round, and the end."""

from bot.model.events import Change, Event, RoundHead, State
from bot.model.live import LiveKind, Subject
from bot.model.refusals import FinishWouldDiscard, NotEnoughEntrants, RoundIsOver, RoundStillOpen, StaleButton
from bot.services import posting, timing
from bot.services.access import current_round, require_organiser
from bot.services.pairing import Paired, next_round
from bot.services.work import Work
from core.limits import MIN_ENTRANTS
from core.model import Stage
from core.rules import Advance
from core.seeding import seeded


async def begin(work: Work, event: Event) -> None:
    await require_organiser(work, event, State.SIGNUP)
    entrants = [player.entrant for player in await work.tx.entrants.of(event.id)]
    if len(entrants) < MIN_ENTRANTS:
        raise NotEnoughEntrants(event, len(entrants))
    rules = event.rules
    stage = Stage(rules.format, seeded(entrants, rules.seeding, event.seed), rules.rounds_for(len(entrants)))
    paired = work.aside(
        ("pairing", event.id, event.revision), lambda: next_round(event, rules.applied_to(stage, event.seed))
    )
    stage_id = await work.tx.stages.add(event.id, stage)
    await work.tx.stages.add_round(stage_id, paired.round, work.now, paired.position)
    await work.tx.events.set_state(event.id, State.RUNNING, work.now)
    await work.log(event, Change.STARTED)
    await posting.post(work, event, Subject(LiveKind.START))
    await posting.post(work, event, Subject(LiveKind.TABLE))
    await _publish_round(work, await work.tx.events.get(event.id))
    await posting.redraw(work, event, LiveKind.SIGNUP)


async def advance(work: Work, event: Event, *, after_round_id: int | None = None) -> None:
    """Open the next round now or, after the last, finish. A button names the round that it was drawn for."""
    await require_organiser(work, event, State.RUNNING)
    round_ = await current_round(work, event)
    if after_round_id not in (None, round_.id):
        raise RoundIsOver(round_.number - 1)
    missing, disputed = await work.tx.boards.holding(round_.id)
    if missing or disputed:
        raise RoundStillOpen(round_.number, missing, disputed)
    if not await _can_go_on(work, event, round_):
        raise NotEnoughEntrants(event, await work.tx.entrants.count_active(event.id), round_.number)
    await _move_on(work, event, round_)


async def advance_on_time(work: Work, event_id: int) -> None:
    """Every change sets or clears the timer, so one that is still due means that the round is ready."""
    due_at = await work.tx.timers.next_round_due(event_id)
    if due_at is not None and due_at <= work.now:
        event = await work.tx.events.get(event_id)
        await _move_on(work, event, await current_round(work, event))


async def stop_waiting(work: Work, event_id: int) -> Event:
    """The timer can't open the round, and leaves it to an organiser."""
    event = await work.tx.events.get(event_id)
    await work.tx.timers.clear_next_round(event.id)
    await posting.redraw_event(work, event)
    return event


async def set_timer(work: Work, event: Event) -> None:
    """Call after any change that may have completed the round, or opened it again."""
    round_ = await work.tx.stages.current_round(event.id)
    if (
        round_ is not None
        and event.state is State.RUNNING
        and event.rules.next is Advance.AUTO
        and await work.tx.boards.all_in(round_.id)
        and await _can_go_on(work, event, round_)
        # A timer would only do again what an organiser has taken back.
        and not await work.tx.log.last_step_was_taken_back(event.id)
    ):
        await work.tx.timers.set_next_round(event.id, await timing.next_round_due(work, event, round_))
    else:
        await work.tx.timers.clear_next_round(event.id)
    await timing.rearm(work, event, round_)


async def finish(work: Work, event: Event, *, confirmed: bool, in_round: int | None = None) -> None:
    """Open games count for nothing, disputed results stand, and a round with no result is dropped."""
    await require_organiser(work, event, State.RUNNING)
    round_ = await current_round(work, event)
    if in_round not in (None, round_.number):
        raise StaleButton
    missing, disputed = await work.tx.boards.holding(round_.id)
    if (missing or disputed) and not confirmed:
        raise FinishWouldDiscard(event, round_.number, len(missing), len(disputed))
    if missing and round_.number > 1 and not await work.tx.boards.any_reported(round_.id):
        await work.tx.stages.drop_round(round_.id)
    await _finish(work, event, round_)


async def cancel(work: Work, event: Event) -> None:
    await require_organiser(work, event, State.SIGNUP, State.RUNNING)
    await work.tx.events.set_state(event.id, State.CANCELLED, work.now)
    await set_timer(work, await work.tx.events.get(event.id))
    await work.log(event, Change.CANCELLED)
    await posting.redraw_everything(work, event)


async def _can_go_on(work: Work, event: Event, round_: RoundHead) -> bool:
    return round_.is_last or await work.tx.entrants.count_active(event.id, up_to=MIN_ENTRANTS) == MIN_ENTRANTS


async def _move_on(work: Work, event: Event, over: RoundHead) -> None:
    if over.is_last:
        await _finish(work, event, over)
        return
    paired = work.aside(("pairing", event.id, event.revision), lambda: _paired_from_storage(work, event))
    assert paired is not None  # the revision in the key is the one that was paired
    await work.tx.stages.add_round(over.stage_id, paired.round, work.now, paired.position)
    await work.log(event, Change.ROUND_OPENED, str(paired.round.number))
    await work.tx.live.drop_personal(event.id, before_round_id=over.id)
    await _publish_round(work, event)
    await posting.redraw(work, event, LiveKind.ROUND, LiveKind.PAIRINGS, LiveKind.BOARD, round_id=over.id)
    await posting.redraw(work, event, LiveKind.NOTICE, round_id=over.id)
    await posting.redraw(work, event, LiveKind.TABLE)


async def _paired_from_storage(work: Work, event: Event) -> Paired | None:
    """None if the event has changed since; the work then starts again on its new revision."""
    snapshot = await work.snapshots.latest(event.id)
    if snapshot is None or snapshot.event.revision != event.revision:
        return None
    return await next_round(event, snapshot.stage)


async def _publish_round(work: Work, event: Event) -> None:
    round_ = await current_round(work, event)
    await posting.post_round(work, event, round_)
    await work.tx.live.add_notices(event.id, round_.id, work.now)
    await set_timer(work, event)


async def _finish(work: Work, event: Event, last: RoundHead) -> None:
    await work.tx.events.set_state(event.id, State.FINISHED, work.now)
    await set_timer(work, await work.tx.events.get(event.id))
    await work.log(event, Change.FINISHED)
    await posting.redraw_event(work, event)
    await posting.redraw(work, event, LiveKind.ROUND, LiveKind.BOARD, LiveKind.NOTICE, round_id=last.id)
    await posting.post(work, event, Subject(LiveKind.FINAL))
