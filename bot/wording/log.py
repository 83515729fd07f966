"""A change to an event, in words."""

from markupsafe import Markup

from bot.app.model.chats import Account
from bot.app.model.events import LogEntry, LogKind
from bot.wording.text import _, named
from core.names import shorten


def change(entry: LogEntry) -> Markup:
    what = _what(entry.change, named(shorten(entry.subject, 90)))
    return _("{change}, by {name}", change=what, name=named(shorten(entry.by, 24))) if entry.by else what


def _what(change: LogKind, subject: Markup) -> Markup:
    return {
        LogKind.CREATED: _("the creation of the event"),
        LogKind.RULES: _("the change of rules ({subject})", subject=subject),
        LogKind.ENTERED: _("the entry of {subject}", subject=subject),
        LogKind.LIST_READ: _("the changes from a list of players"),
        LogKind.REMOVED: _("the removal of {subject}", subject=subject),
        LogKind.WITHDREW: _("the withdrawal of {subject}", subject=subject),
        LogKind.RETURNED: _("the return of {subject}", subject=subject),
        LogKind.DROPPED: _("the withdrawal of {subject} for two forfeits in a row", subject=subject),
        LogKind.REINSTATED: _("the return of {subject}, as a forfeit was corrected", subject=subject),
        LogKind.RENAMED: _("the renaming {subject}", subject=subject),
        LogKind.RATED: _("the new rating of {subject}", subject=subject),
        LogKind.REORDERED: _("the new order of the list"),
        LogKind.DEPUTY: _("making {subject} an organiser", subject=subject),
        LogKind.DEPUTY_REMOVED: _("the removal of {subject} as an organiser", subject=subject),
        LogKind.HANDED_OVER: _("the handing over to {subject}", subject=subject),
        LogKind.ORGANISER_LEFT: _("the organiser {subject} leaving the group", subject=subject),
        LogKind.CATEGORY: _("the change of a category ({subject})", subject=subject),
        LogKind.PRESENCE: _("the change of who is here ({subject})", subject=subject),
        LogKind.CLAIMED: _("the claim of the guest {subject}", subject=subject),
        LogKind.MERGED: _("the merging of two people ({subject})", subject=subject),
        LogKind.TOLD_APART: _("taking {subject} for somebody new", subject=subject),
        LogKind.BYE: _("the change of byes ({subject})", subject=subject),
        LogKind.KEPT_APART: _("the change to keeping {subject} apart", subject=subject),
        LogKind.FIXED_BOARD: _("the fixed board of {subject}", subject=subject),
        LogKind.DRAFT: _("a change to the draft of round {subject}", subject=subject),
        LogKind.PAIRING: _("a change by hand to round {subject}", subject=subject),
        LogKind.PAIRED_AGAIN: _("the new pairing of round {subject}", subject=subject),
        LogKind.MADE_ROUND_ROBIN: _("the switch to a round robin"),
        LogKind.POSTPONED: _("the postponement of {subject}", subject=subject),
        LogKind.BROUGHT_FORWARD: _("bringing {subject} forward", subject=subject),
        LogKind.CALLED: _("tonight's games ({subject})", subject=subject),
        LogKind.STARTED: _("the start"),
        LogKind.ROUND_OPENED: _("the opening of round {subject}", subject=subject),
        LogKind.CUT: _("the cut ({subject})", subject=subject),
        LogKind.CUT_DROPPED: _("dropping the cut, to make it again"),
        LogKind.RESULT: _("the result {subject}", subject=subject),
        LogKind.OBJECTION: _("the objection to {subject}", subject=subject),
        LogKind.PLAYOFF: _("the playoff game {subject}", subject=subject),
        LogKind.LOTS: _("the drawing of lots"),
        LogKind.TIMES: _("the change of start times ({subject})", subject=subject),
        LogKind.ZONE: _("the change of time zone to {subject}", subject=subject),
        LogKind.CLOCK: _("the change to the timer of round {subject}", subject=subject),
        LogKind.FINISHED: _("the finish"),
        LogKind.CANCELLED: _("the cancellation"),
        LogKind.TEAM: _("the change to a team ({subject})", subject=subject),
        LogKind.FAIR_TEAMS: _("the split into fair teams"),
        LogKind.LINEUP: _("the change of a line-up ({subject})", subject=subject),
        LogKind.MOVED: _("the move to another topic"),
        LogKind.SHARED: _("the making of a read-only link"),
        LogKind.UNSHARED: _("the revoking of the read-only link"),
        LogKind.IMPORTED: _("taking the event over from {subject}", subject=subject),
        LogKind.INFO: _("the change to the report ({subject})", subject=subject),
        LogKind.DETAILS: _("the change to the details of {subject}", subject=subject),
        LogKind.LOADED: _("the loading from a club's file"),
        LogKind.CLUB: _("a change to the members, a casual game or a season"),
        LogKind.ERASED: _("the erasure of somebody's name"),
        LogKind.SECTION: _("the change of section ({subject})", subject=subject),
        LogKind.TRANSFERRED: _("the move to another section ({subject})", subject=subject),
        LogKind.DIVIDED: _("the start of all sections"),
        LogKind.PRIZES: _("the change of prizes ({subject})", subject=subject),
        LogKind.PRIZE_SET: _("the change to the prize of {subject}", subject=subject),
        LogKind.EXPELLED: _("the expulsion of {subject}", subject=subject),
        LogKind.READMITTED: _("lifting the expulsion of {subject}", subject=subject),
        LogKind.UNDONE: _("an undo ({subject})", subject=subject) if subject else _("an undo"),
    }[change]


def author(by: Account | None) -> Markup:
    """Of a change. An anonymous admin has no account."""
    return named(by.name) if by else _("An admin")
