"""Restarting and extending the round timer."""

from bot.app.model.events import Event
from bot.app.model.refusals import StaleButton
from bot.app.model.times import ClockButton
from bot.app.services import timing_setup as setup
from bot.chat.features.times.handlers.starts import show_menu
from bot.chat.features.times.views import clock
from bot.chat.request import Request


async def change_clock(request: Request, event: Event) -> None:
    work, callback = request.work, ClockButton.parse(request.word)
    if callback is None:
        raise StaleButton
    if callback.minutes:
        times = await setup.extend_timer(
            work, event, request.number, callback.minutes, seen_end=callback.seen_end
        )
    else:
        times = await setup.restart_timer(work, event, request.number)
    await request.confirm(clock.changed(times, work.now))
    if callback.in_menu:
        await show_menu(request, event)
    else:
        await request.show(clock.panel(times))
