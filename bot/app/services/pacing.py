"""Publishing a round, and deciding when whatever follows it comes by itself."""

from bot.app.access import current_round
from bot.app.model.events import Event, RoundSummary, State
from bot.app.services import posting, timing
from bot.app.unit_of_work import UnitOfWork
from core.limits import MIN_ENTRANTS
from core.rules import Advance


async def publish_round(work: UnitOfWork, event: Event) -> None:
    round_ = await current_round(work, event)
    await posting.post_round(work, event, round_)
    await work.tx.live.add_notices(event.id, round_.id, work.now)
    await set_timer(work, event)


async def set_timer(work: UnitOfWork, event: Event) -> None:
    """Call after any change that may have completed the round, or opened it again."""
    round_ = await work.tx.stages.current_round(event.id)
    if (
        round_ is not None
        and event.state is State.RUNNING
        and event.rules.next is not Advance.MANUAL
        and await work.tx.boards.all_in(round_.id)
        and await _can_go_on(work, event, round_)
        # A timer would only do again what an organiser has taken back.
        and not await work.tx.log.last_step_was_taken_back(event.id)
        # A file doesn't say who has left, so its field needs a look first.
        and not await work.tx.log.has_not_moved_since_a_takeover(event.id)
    ):
        await work.tx.timers.set_next_round(event.id, await timing.next_round_due(work, event, round_))
    else:
        await work.tx.timers.clear_next_round(event.id)
    await timing.rearm(work, event, round_)


async def _can_go_on(work: UnitOfWork, event: Event, round_: RoundSummary) -> bool:
    if round_.is_last:
        return not await work.tx.boards.postponed(event.id)
    return await work.tx.entrants.count_active(event.id, up_to=MIN_ENTRANTS) == MIN_ENTRANTS
