"""An event's log: who changed what, and when."""

from collections.abc import Sequence
from itertools import groupby
from zoneinfo import ZoneInfo

from markupsafe import Markup

from bot.app.model.events import Event, LogEntry
from bot.app.model.screens import Screen
from bot.chat.features.manage.payloads import ShowLog
from bot.chat.ui.buttons import button, close, screen
from bot.wording.log import change
from bot.wording.moments import day, time_of_day, zone_name
from bot.wording.text import _, bold, joined, lines, named, paragraphs

ENTRIES_PER_PAGE = 15


def page(event: Event, entries: Sequence[LogEntry], index: int, zone: ZoneInfo, *, has_more: bool) -> Screen:
    """`entries` come newest first, and are shown as a chat is: newest last."""
    days = (
        lines(bold(date), *(_line(entry, zone) for entry in of_that_day))
        for date, of_that_day in groupby(reversed(entries), key=lambda entry: day(entry.at, zone))
    )
    return screen(
        paragraphs(joined(bold(_("Log")), named(event.name), zone_name(zone), by=" · "), *days),
        [
            button(_("‹ Earlier"), ShowLog(index + 1), event) if has_more else None,
            button(_("Later ›"), ShowLog(index - 1), event) if index else None,
        ],
        [close()],
    )


def _line(entry: LogEntry, zone: ZoneInfo) -> Markup:
    return joined(
        time_of_day(entry.at, zone), change(entry), _("(taken back)") if entry.is_taken_back else None
    )
