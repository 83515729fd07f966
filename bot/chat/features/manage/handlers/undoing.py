"""/undo, and Redo."""

from collections.abc import Sequence
from functools import partial

from bot.app.access import organises
from bot.app.model.chats import Account
from bot.app.model.events import Event
from bot.app.model.refusals import ChangedMeanwhile, StaleButton
from bot.app.model.screens import Screen
from bot.app.model.undoing import Undone
from bot.app.services import contacts
from bot.app.services import undo as changes
from bot.chat.announcing import announce_tiebreaks, tell, tell_event
from bot.chat.features.entries.handlers.attendance import watching_the_waiting_list
from bot.chat.features.manage.handlers.menu import manage
from bot.chat.features.manage.views import undoing as views
from bot.chat.features.refusals import refusal
from bot.chat.request import Request
from bot.chat.ui.callbacks import KEEP


async def undo(request: Request, event: Event) -> None:
    work, is_in_the_menu = request.work, request.callback is not None and request.word != KEEP
    if not request.callback and not (undoable := await changes.undoable(work, event)).is_clear:
        await request.say(views.which_change([undoable]))
        return
    try:
        async with watching_the_waiting_list(request, event):
            undone = await changes.undo(
                work, event, expected_entry_id=request.number, may_skip=not is_in_the_menu
            )
    except ChangedMeanwhile as why:
        if not is_in_the_menu:
            raise StaleButton from None
        await request.refuse(refusal(why))
    else:
        await _tell_of(request, event, undone, is_in_the_menu=is_in_the_menu)
        await announce_tiebreaks(request, event, await work.tx.events.get(event.id))
    if is_in_the_menu:
        await _back_to_the_menu(request, event)


async def redo(request: Request, event: Event) -> None:
    work = request.work
    async with watching_the_waiting_list(request, event):
        entry = await changes.redo(work, event, request.number)
    await request.confirm(views.redone(entry))
    await announce_tiebreaks(request, event, await work.tx.events.get(event.id))
    await (
        request.show(Screen(str(views.redone(entry))))
        if request.word == KEEP
        else _back_to_the_menu(request, event)
    )


async def ask_which_event(request: Request, events: Sequence[Event]) -> None:
    await request.say(views.which_change([await changes.undoable(request.work, event) for event in events]))


async def _tell_of(request: Request, event: Event, undone: Undone, *, is_in_the_menu: bool) -> None:
    """Those who lose by it hear privately, or else by a mention in the group."""
    work, untold = request.work, list[Account]()
    notice = partial(views.lost_to_an_undo, event, undone.entry, work.actor.account)
    for account in undone.losers:
        if chat := await contacts.of_account(work, event, account.id):
            await tell(work, chat, partial(notice, []))
        else:
            untold.append(account)
    if request.is_tap:
        await request.confirm(views.undone(undone.entry), alert=is_in_the_menu)
    is_mentioned_here = not request.is_tap and request.place == event.place
    if not is_in_the_menu:
        await request.show(views.with_redo(event, undone, untold if is_mentioned_here else []))
    if untold and not is_mentioned_here:
        await tell_event(work, event, partial(notice, untold))


async def _back_to_the_menu(request: Request, event: Event) -> None:
    """They may just have taken back their own appointment."""
    event = await request.work.tx.events.get(event.id)
    await (manage(request, event) if await organises(request.work, event) else request.close_menu())
