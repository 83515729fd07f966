"""Keeping an event's timers in step with it."""

from bot.model.events import Event, RoundHead
from bot.services.work import Work


async def rearm(work: Work, event: Event, round_: RoundHead | None) -> None:
    pass


async def next_round_due(work: Work, event: Event, round_: RoundHead) -> float:
    return work.now + event.rules.wait
