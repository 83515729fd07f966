"""Changes to the event as a whole, and what any entry of its log redraws."""

from functools import partial

from bot.app import changes
from bot.app.model.events import OPEN, Event, LogKind, State
from bot.app.model.live import LiveKind
from bot.app.model.screens import Screen
from bot.app.model.snapshots import Snapshot
from bot.app.model.undoing import OF_THE_CLUB
from bot.app.unit_of_work import UnitOfWork
from bot.chat import posting
from bot.chat.announcing import tell_event
from bot.chat.features.manage.views import organisers
from bot.chat.features.tiebreaks.views import menu
from bot.chat.features.times.views import menus

# Any other redraws the event's messages, so that a new kind of change shows without more ado.
_ON_THE_SIGNUP_CARD = frozenset(
    {
        *(LogKind.REMOVED, LogKind.REORDERED, LogKind.PRESENCE),
        *(LogKind.DEPUTY, LogKind.DEPUTY_REMOVED, LogKind.HANDED_OVER, LogKind.ORGANISER_LEFT),
    }
)
_REDRAWN_BY_THEIR_OWN_CHANGE = frozenset(
    {LogKind.RESULT, LogKind.OBJECTION, LogKind.DROPPED, LogKind.REINSTATED, LogKind.ROUND_OPENED}
)


async def logged(work: UnitOfWork, change: changes.Logged) -> None:
    event, kind = change.event, change.kind
    if kind in OF_THE_CLUB:
        await posting.redraw_people(work, event)
    elif event.state is State.DIVIDED:
        await posting.redraw(work, event, LiveKind.SIGNUP)
    elif kind in (LogKind.TOLD_APART, LogKind.CANCELLED, LogKind.EXPELLED):
        await posting.redraw_everything(work, event)
    elif kind in _ON_THE_SIGNUP_CARD:
        await posting.redraw(work, event, LiveKind.SIGNUP)
    elif kind not in _REDRAWN_BY_THEIR_OWN_CHANGE:
        await posting.redraw_event(work, event)


async def announce_tiebreaks(work: UnitOfWork, before: Event, after: Event) -> None:
    if menu.is_reordered(before, after):
        was = work.snapshot(before)
        key = ("reordered", after.id, after.rules)
        now = work.worked_out(key, was.stage, partial(Snapshot.of, after, was.stage))
        await tell_event(work, after, lambda: menu.announcement(was, now, work.actor.account))


async def start_moved(work: UnitOfWork, change: changes.StartMoved) -> None:
    """People have planned around the old time, and an edit alone would tell nobody."""
    if work.actor.place != change.event.place:
        await tell_event(work, change.event, lambda: menus.moved(change.schedule, change.starts, work.now))


async def organisers_changed(work: UnitOfWork, change: changes.ChiefChanged | changes.LeftUnattended) -> None:
    event = change.event
    if isinstance(change, changes.ChiefChanged):
        await tell_event(work, event, lambda: Screen(str(organisers.in_charge(event, change.chief.name))))
    else:
        await tell_event(work, event, partial(organisers.stranded, event))


async def redraw_without_the_name(work: UnitOfWork, event: Event) -> None:
    if event.state in OPEN:
        await posting.redraw_everything(work, event)
    else:
        await posting.redraw_in_time(work, event.id, *LiveKind)
