"""/manage, /undo and /log."""

from bot.handlers.announcing import announce_tiebreaks
from bot.handlers.attendance import watching_the_waiting_list
from bot.handlers.request import Request
from bot.model.events import Event
from bot.model.refusals import ChangedMeanwhile
from bot.services import creation, undo
from bot.services.access import organises, require_organiser
from bot.views import desk, log, organisers
from bot.views.refusals import refusal


async def manage(request: Request, event: Event) -> None:
    tx = request.work.tx
    if event.unattended and not await organises(request.work, event):
        await request.show(organisers.stranded(event))
        return
    await require_organiser(request.work, event)
    await request.show(
        desk.menu(event, await tx.stages.current_round(event.id), await tx.log.last_undoable(event.id))
    )


async def more(request: Request, event: Event) -> None:
    await require_organiser(request.work, event)
    await request.show(desk.more(event, await request.work.tx.stages.current_round(event.id)))


async def take_back(request: Request, event: Event) -> None:
    try:
        async with watching_the_waiting_list(request, event):
            entry = await undo.undo(request.work, event, expected_entry_id=request.number or None)
    except ChangedMeanwhile as why:
        await request.refuse(refusal(why))
    else:
        await request.confirm(log.undone(entry), alert=True)
        await announce_tiebreaks(request, event, await request.work.tx.events.get(event.id))
    if request.press:
        event = await request.work.tx.events.get(event.id)
        # They may just have taken back their own appointment.
        await (manage(request, event) if await organises(request.work, event) else request.close_menu())


async def show_log(request: Request, event: Event) -> None:
    tx, index, size = request.work.tx, request.number, log.ENTRIES_PER_PAGE
    entries = await tx.log.latest(event.id, skip=index * size, limit=size + 1)
    zone = await tx.times.zone(event.place.chat_id)
    await request.show(log.page(event, entries[:size], index, zone, has_more=len(entries) > size))


async def bring_here(request: Request, event: Event) -> None:
    await creation.bring_here(request.work, event, request.place)
    await request.close_menu()
