"""Tapping in on the night, in an event that pairs only those who have come."""

from bot.app import changes
from bot.app.access import current_round, require_state
from bot.app.model.events import Event, LogKind, State
from bot.app.queries.entrants import own_or_refused
from bot.app.services import entries
from bot.app.services.pairing import AN_EVENING
from bot.app.services.rescheduled import start_the_evening
from bot.app.unit_of_work import UnitOfWork


async def for_the_evening(work: UnitOfWork, event: Event) -> int | None:
    """Returns the round that the sender is checked in for, or None if tonight's is being played already."""
    require_state(event, State.RUNNING)
    players, round_ = await own_or_refused(work, event), await current_round(work, event)
    players = [await entries.bring_back(work, event, each) if each.withdrawn else each for each in players]
    if (
        not await work.tx.boards.all_in(round_.id)
        and work.now - await work.tx.log.last_time(event.id, LogKind.STARTED, LogKind.ROUND_OPENED)
        < AN_EVENING
    ):
        idle = [each for each in players if not await work.tx.boards.of_entrant(round_.id, each.id)]
        await entries.mark_present(work, event, idle, True)  # So the next who comes late can be given them.
        await work.record(changes.Arrived(event, players))
        return None
    await start_the_evening(work, event)
    await entries.mark_present(work, event, await own_or_refused(work, event), True)
    return round_.number + 1
