"""The organiser's commands: /manage, /begin, /next, /finish, /undo and /deputy."""

from bot.handlers.announcing import announce_tiebreaks
from bot.handlers.request import Request
from bot.model.chats import Account
from bot.model.events import Event, State
from bot.model.refusals import ChangedMeanwhile, DeadEnd, FinishWouldDiscard, NobodyNamed
from bot.services import creation, rounds, undo
from bot.services.access import current_round, require_organiser
from bot.services.finding import OPEN, player_named
from bot.views import desk, wizard
from bot.views.refusals import refusal


async def manage(request: Request, event: Event) -> None:
    tx = request.work.tx
    await require_organiser(request.work, event)
    await request.show(
        desk.menu(event, await tx.stages.current_round(event.id), await tx.log.last_undoable(event.id))
    )


async def begin(request: Request, event: Event) -> None:
    await rounds.begin(request.work, event)
    await _announced(request, event, desk.started(event))


async def advance(request: Request, event: Event) -> None:
    try:
        await rounds.advance(request.work, event, after_round_id=request.number or None)
    except DeadEnd as why:
        await request.show(refusal(why))  # too much for a pop-up, and everyone should see it
    else:
        await _moved_on(request, event)


async def finish(request: Request, event: Event) -> None:
    if event.state is State.SIGNUP and not request.press:
        await cancel(request, event)
        return
    in_round = int(request.word) if request.word.isdigit() else None
    try:
        await rounds.finish(request.work, event, confirmed=bool(request.number), in_round=in_round)
    except FinishWouldDiscard as question:
        await request.show(refusal(question))
    else:
        await _moved_on(request, event)


async def cancel(request: Request, event: Event) -> None:
    if event.state is State.DRAFT:
        await creation.discard_draft(request.work, event)
        await request.confirm(wizard.draft_dropped())
        await request.close_menu()
    elif request.number:
        await rounds.cancel(request.work, event)
        await request.conclude(desk.cancelled(event))
    else:
        await require_organiser(request.work, event, *OPEN)
        await request.show(desk.confirm_cancel(event))


async def take_back(request: Request, event: Event) -> None:
    try:
        entry = await undo.undo(request.work, event, expected_entry_id=request.number or None)
    except ChangedMeanwhile as why:
        await request.refuse(refusal(why))
    else:
        await request.confirm(desk.undone(entry), alert=True)
        await announce_tiebreaks(request, event, await request.work.tx.events.get(event.id))
    if request.press:
        await manage(request, await request.work.tx.events.get(event.id))


async def bring_here(request: Request, event: Event) -> None:
    await creation.bring_here(request.work, event, request.place)
    await request.close_menu()


async def name_deputy(request: Request, event: Event) -> None:
    work, deputy = request.work, request.replied_author
    await require_organiser(work, event)
    if request.words:
        player = await player_named(work, event, request.words)
        deputy = Account(player.account_id, player.name) if player.account_id else None
    elif deputy:
        await work.tx.accounts.meet(deputy)
    if deputy is None:
        raise NobodyNamed
    await creation.add_deputy(work, event, deputy)
    await request.confirm(desk.deputy_added(event, deputy.name))


async def _moved_on(request: Request, event: Event) -> None:
    event = await request.work.tx.events.get(event.id)
    await _announced(request, event, desk.moved_on(event, await current_round(request.work, event)))


async def _announced(request: Request, event: Event, html: str) -> None:
    """The event's own chat is about to see the change for itself, and needs no word on top of it."""
    if request.is_tap or request.place != event.place:
        await request.confirm(html)
    await request.close_menu()
