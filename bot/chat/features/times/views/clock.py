"""The round timer, for an organiser."""

from math import ceil

from markupsafe import Markup

from bot.app.model.screens import Screen
from bot.app.model.times import RoundTimes
from bot.chat.features.times.payloads import ChangeClock
from bot.chat.ui.buttons import Row, button, screen
from bot.wording.moments import duration
from bot.wording.text import _, joined, lines, titled
from bot.wording.times import round_times
from core.times.timetable import DAILY, WEEKLY

# With a timer of at least so many minutes, these extensions are offered.
_EXTENSIONS = ((2 * DAILY, (DAILY, WEEKLY)), (120, (15, 60)), (0, (5, 15)))


def buttons(times: RoundTimes, *, in_menu: bool = False) -> Row:
    clock, ends_at, timer = times.clock, times.ends_at, times.event.rules.timer
    if clock is None or ends_at is None or timer is None:
        return []
    offered = next(offered for least, offered in _EXTENSIONS if timer >= least)
    labels = {
        0: _("↻ Restart"),
        **{minutes: _("+{duration}", duration=duration(minutes)) for minutes in offered},
    }
    return [
        button(label, ChangeClock(clock.round_id, minutes, int(ends_at), in_menu), times.event)
        for minutes, label in labels.items()
    ]


def left(times: RoundTimes, now: float) -> Markup:
    return duration(max(ceil(round((times.ends_at or now) - now) / 60), 1))


def changed(times: RoundTimes, now: float) -> Markup:
    return _("⏱ The round now ends in {duration}.", duration=left(times, now))


def panel(times: RoundTimes) -> Screen:
    """In place of a warning whose button was tapped."""
    number = _("Round {round}", round=times.clock.number) if times.clock else None
    return screen(
        lines(joined(number, titled(times.event.name), by=" · "), round_times(times)), buttons(times)
    )
