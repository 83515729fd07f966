"""/undo, and Redo."""

from collections.abc import Sequence

from bot.app.access import organises
from bot.app.model.events import Event
from bot.app.model.refusals import ChangedMeanwhile, StaleButton
from bot.app.model.screens import Screen
from bot.app.model.undoing import Undone
from bot.app.queries import events as event_queries
from bot.app.services import undo as changes
from bot.chat import contacts
from bot.chat.announcing import is_answered_in
from bot.chat.features.manage.handlers.menu import manage
from bot.chat.features.manage.views import undoing as views
from bot.chat.features.refusals import refusal
from bot.chat.request import Request


async def undo(request: Request, event: Event, entry_id: int = 0, stays: bool = False) -> None:
    work, is_in_the_menu = request.work, request.is_tap and not stays
    if not request.is_tap and not (undoable := await changes.undoable(work, event)).is_clear:
        await request.say(views.which_change([undoable]))
        return
    try:
        undone = await changes.undo(work, event, expected_entry_id=entry_id, may_skip=not is_in_the_menu)
    except ChangedMeanwhile as why:
        if not is_in_the_menu:
            raise StaleButton from None
        await request.refuse(refusal(why))
    else:
        if undone.event_id != event.id:
            request.turn_to(event := await event_queries.latest(work, undone.event_id))
        await _confirm(request, event, undone, is_in_the_menu=is_in_the_menu)
    if is_in_the_menu:
        await _back_to_the_menu(request, event)


async def redo(request: Request, event: Event, undo_id: int, stays: bool = False) -> None:
    work = request.work
    entry = await changes.redo(work, event, undo_id)
    await request.confirm(views.redone(entry))
    await (request.show(Screen(str(views.redone(entry)))) if stays else _back_to_the_menu(request, event))


async def ask_which_event(request: Request, events: Sequence[Event]) -> None:
    await request.say(views.which_change([await changes.undoable(request.work, event) for event in events]))


async def _confirm(request: Request, event: Event, undone: Undone, *, is_in_the_menu: bool) -> None:
    if request.is_tap:
        await request.confirm(views.undone(undone.entry), alert=is_in_the_menu)
    if not is_in_the_menu:
        is_mentioned_here = is_answered_in(request.work, event.place)
        untold = await contacts.out_of_reach(request.work, event, undone.losers) if is_mentioned_here else []
        await request.show(views.with_redo(event, undone, untold))


async def _back_to_the_menu(request: Request, event: Event) -> None:
    """They may just have taken back their own appointment."""
    event = await event_queries.latest(request.work, event.id)
    await (manage(request, event) if await organises(request.work, event) else request.close_menu())
