"""Changing a stage's number of rounds, which the title of each of its rounds shows."""

from bot.app import changes
from bot.app.model.events import Event, RoundSummary
from bot.app.unit_of_work import UnitOfWork


async def set_length(work: UnitOfWork, event: Event, current: RoundSummary, rounds: int) -> None:
    if rounds != current.planned_rounds:
        await work.tx.stages.set_planned_rounds(current.stage_id, rounds)
        await work.record(changes.LengthChanged(event))
