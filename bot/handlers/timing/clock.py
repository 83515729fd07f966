"""Restarting and extending the round timer."""

from bot.handlers.request import Request
from bot.handlers.timing.starts import show_menu
from bot.model.events import Event
from bot.model.refusals import StaleButton
from bot.model.times import ClockPress
from bot.services import timing_setup as setup
from bot.views.timing import clock


async def change_clock(request: Request, event: Event) -> None:
    work, press = request.work, ClockPress.parse(request.word)
    if press is None:
        raise StaleButton
    if press.minutes:
        times = await setup.extend_timer(work, event, request.number, press.minutes, seen_end=press.seen_end)
    else:
        times = await setup.restart_timer(work, event, request.number)
    await request.confirm(clock.changed(times, work.now))
    if press.in_menu:
        await show_menu(request, event)
    else:
        await request.show(clock.panel(times))
