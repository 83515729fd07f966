"""/manage and /log."""

from bot.handlers.request import Request
from bot.model.events import Event
from bot.services import creation, undo
from bot.services.access import organises, require_organiser
from bot.views import desk, log, organisers


async def manage(request: Request, event: Event) -> None:
    tx = request.work.tx
    if event.unattended and not await organises(request.work, event):
        await request.show(organisers.stranded(event))
        return
    await require_organiser(request.work, event)
    round_, last = await tx.stages.current_round(event.id), await tx.log.last_undoable(event.id)
    await request.show(desk.menu(event, round_, last, await undo.redoable(request.work, event)))


async def more(request: Request, event: Event) -> None:
    await require_organiser(request.work, event)
    await request.show(desk.more(event, await request.work.tx.stages.current_round(event.id)))


async def show_log(request: Request, event: Event) -> None:
    tx, index, size = request.work.tx, request.number, log.ENTRIES_PER_PAGE
    entries = await tx.log.latest(event.id, skip=index * size, limit=size + 1)
    zone = await tx.times.zone(event.place.chat_id)
    await request.show(log.page(event, entries[:size], index, zone, has_more=len(entries) > size))


async def bring_here(request: Request, event: Event) -> None:
    await creation.bring_here(request.work, event, request.place)
    await request.close_menu()
