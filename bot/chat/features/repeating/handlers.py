"""Skipping a week of an event that repeats, resuming it and stopping it."""

from bot.app.access import require_organiser
from bot.app.model.events import Event
from bot.app.queries import times
from bot.app.services import repeating
from bot.app.timers import next_in_the_series
from bot.chat.features.repeating import views
from bot.chat.request import Request


async def show(request: Request, event: Event) -> None:
    work = request.work
    await require_organiser(work, event)
    await request.show(
        views.card(event, await next_in_the_series(work, event), await times.zone_of(work, event))
    )


async def skip(request: Request, event: Event, held_at: int) -> None:
    await show(request, await repeating.skip(request.work, event, held_at))


async def resume(request: Request, event: Event) -> None:
    await show(request, await repeating.resume(request.work, event))


async def stop(request: Request, event: Event) -> None:
    await repeating.stop(request.work, event)
    await request.conclude(views.stopped(event))
