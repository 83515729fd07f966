"""Restarting and extending the round timer."""

from bot.app.model.events import Event
from bot.app.services import timing_setup as setup
from bot.chat.features.times.handlers.starts import show_menu
from bot.chat.features.times.views import clock
from bot.chat.request import Request


async def change_clock(
    request: Request, event: Event, round_id: int, minutes: int, seen_end: int, in_menu: bool = False
) -> None:
    work = request.work
    if minutes:
        times = await setup.extend_timer(work, event, round_id, minutes, seen_end=seen_end)
    else:
        times = await setup.restart_timer(work, event, round_id)
    await request.confirm(clock.changed(times, work.now))
    if in_menu:
        await show_menu(request, event)
    else:
        await request.show(clock.panel(times))
