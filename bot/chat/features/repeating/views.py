"""An event that repeats: when the next is, and that it has paused."""

from zoneinfo import ZoneInfo

from markupsafe import Markup

from bot.app.model.events import Event
from bot.app.model.repetition import MOST_EMPTY
from bot.app.model.screens import Button, Screen
from bot.chat.features.repeating.payloads import ResumeSeries, ShowSeries, SkipOne, StopSeries
from bot.chat.ui.buttons import button, close, screen
from bot.wording.moments import day, moment, short_day
from bot.wording.text import _, lines, plain, titled
from core.times.wall import wall_time


def date_in_a_name(at: float, zone: ZoneInfo) -> str:
    return plain(short_day(wall_time(at, zone).date(), with_year=False))


def series_name(event: Event) -> str:
    return event.name.removesuffix(event.repetition.dated)


def series_button(event: Event) -> Button | None:
    is_latest = event.rules.repeat and event.repetition.state != "followed"
    return button(_("🔁 Repeating"), ShowSeries(), event) if is_latest else None


def outlook(event: Event, held_at: float | None, zone: ZoneInfo) -> Markup:
    name = titled(series_name(event))
    if held_at is None:
        return _("🔁 {event} is paused.", event=name)
    return _("🔁 The next {event} is on {day}.", event=name, day=day(held_at, zone))


def card(event: Event, held_at: float | None, zone: ZoneInfo) -> Screen:
    stop = button(_("Stop repeating"), StopSeries(), event, style="danger")
    if held_at is None:
        return screen(outlook(event, None, zone), [button(_("▶️ Resume"), ResumeSeries(), event), stop])
    return screen(
        lines(
            outlook(event, held_at, zone),
            _(
                "Its sign-up opens on {moment}.",
                moment=moment(held_at - 60 * event.rules.ahead, zone, held_at),
            ),
        ),
        [
            button(_("Skip {day}", day=date_in_a_name(held_at, zone)), SkipOne(int(held_at)), event),
            button(_("Skip none"), ResumeSeries(), event) if event.repetition.skipped_to else None,
        ],
        [stop, close()],
    )


def paused(event: Event) -> Screen:
    was_empty = event.repetition.empty + 1 >= MOST_EMPTY
    return screen(
        lines(
            _("🔁 {event} is paused.", event=titled(series_name(event))),
            _("The last {count} were never started.", count=MOST_EMPTY) if was_empty else None,
        ),
        [button(_("▶️ Resume"), ResumeSeries(), event), button(_("Stop repeating"), StopSeries(), event)],
    )


def stopped(event: Event) -> Markup:
    return _("{event} no longer repeats.", event=titled(series_name(event)))
