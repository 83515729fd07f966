"""An event's log: who changed what, and when."""

from collections.abc import Sequence
from itertools import groupby
from zoneinfo import ZoneInfo

from markupsafe import Markup

from bot.model.events import Change, Event, LogEntry
from bot.model.presses import Action
from bot.model.screens import Screen
from bot.views.keys import close, key, screen
from bot.views.text import _, bold, joined, lines, named, paragraphs
from bot.views.timing.moments import day, time_of_day, zone_name
from core.names import shorten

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
            key(_("‹ Earlier"), Action.LOG, event, index + 1) if has_more else None,
            key(_("Later ›"), Action.LOG, event, index - 1) if index else None,
        ],
        [close()],
    )


def change(entry: LogEntry) -> Markup:
    what = _what(entry.change, named(shorten(entry.subject, 90)))
    return _("{change}, by {name}", change=what, name=named(shorten(entry.by, 24))) if entry.by else what


def _line(entry: LogEntry, zone: ZoneInfo) -> Markup:
    return joined(
        time_of_day(entry.at, zone), change(entry), _("(taken back)") if entry.is_taken_back else None
    )


def _what(change: Change, subject: Markup) -> Markup:
    return {
        Change.CREATED: _("the creation of the event"),
        Change.RULES: _("the change of rules ({subject})", subject=subject),
        Change.ENTERED: _("the entry of {subject}", subject=subject),
        Change.LIST_READ: _("the changes from a list of players"),
        Change.REMOVED: _("the removal of {subject}", subject=subject),
        Change.WITHDREW: _("the withdrawal of {subject}", subject=subject),
        Change.RETURNED: _("the return of {subject}", subject=subject),
        Change.DROPPED: _("the withdrawal of {subject} for two forfeits in a row", subject=subject),
        Change.REINSTATED: _("the return of {subject}, as a forfeit was corrected", subject=subject),
        Change.RENAMED: _("the renaming {subject}", subject=subject),
        Change.RATED: _("the new rating of {subject}", subject=subject),
        Change.REORDERED: _("the new order of the list"),
        Change.DEPUTY: _("making {subject} an organiser", subject=subject),
        Change.DEPUTY_REMOVED: _("the removal of {subject} as an organiser", subject=subject),
        Change.HANDED_OVER: _("the handing over to {subject}", subject=subject),
        Change.ORGANISER_LEFT: _("the organiser {subject} leaving the group", subject=subject),
        Change.CATEGORY: _("the change of a category ({subject})", subject=subject),
        Change.PRESENCE: _("the change of who is here ({subject})", subject=subject),
        Change.CLAIMED: _("the claim of the guest {subject}", subject=subject),
        Change.MERGED: _("the merging of two people ({subject})", subject=subject),
        Change.TOLD_APART: _("taking {subject} for somebody new", subject=subject),
        Change.BYE: _("the change of byes ({subject})", subject=subject),
        Change.KEPT_APART: _("the change to keeping {subject} apart", subject=subject),
        Change.FIXED_BOARD: _("the fixed board of {subject}", subject=subject),
        Change.DRAFT: _("a change to the draft of round {subject}", subject=subject),
        Change.PAIRING: _("a change by hand to round {subject}", subject=subject),
        Change.PAIRED_AGAIN: _("the new pairing of round {subject}", subject=subject),
        Change.MADE_ROUND_ROBIN: _("the switch to a round robin"),
        Change.POSTPONED: _("the postponement of {subject}", subject=subject),
        Change.BROUGHT_FORWARD: _("bringing {subject} forward", subject=subject),
        Change.CALLED: _("tonight's games ({subject})", subject=subject),
        Change.STARTED: _("the start"),
        Change.ROUND_OPENED: _("the opening of round {subject}", subject=subject),
        Change.CUT: _("the cut ({subject})", subject=subject),
        Change.CUT_DROPPED: _("dropping the cut, to make it again"),
        Change.RESULT: _("the result {subject}", subject=subject),
        Change.OBJECTION: _("the objection to {subject}", subject=subject),
        Change.PLAYOFF: _("the playoff game {subject}", subject=subject),
        Change.LOTS: _("the drawing of lots"),
        Change.TIMES: _("the change of start times ({subject})", subject=subject),
        Change.ZONE: _("the change of time zone to {subject}", subject=subject),
        Change.CLOCK: _("the change to the timer of round {subject}", subject=subject),
        Change.FINISHED: _("the finish"),
        Change.CANCELLED: _("the cancellation"),
        Change.TEAM: _("the change to a team ({subject})", subject=subject),
        Change.FAIR_TEAMS: _("the split into fair teams"),
        Change.LINEUP: _("the change of a line-up ({subject})", subject=subject),
        Change.MOVED: _("the move to another topic"),
        Change.SHARED: _("the making of a read-only link"),
        Change.UNSHARED: _("the revoking of the read-only link"),
        Change.TAKEN_OVER: _("taking the event over from {subject}", subject=subject),
        Change.PARTICULARS: _("the change to the report ({subject})", subject=subject),
        Change.DETAILS: _("the change to the details of {subject}", subject=subject),
        Change.LOADED: _("the loading from a club's file"),
        Change.ERASED: _("the erasure of somebody's name"),
        Change.UNDONE: _("an undo ({subject})", subject=subject) if subject else _("an undo"),
    }[change]
