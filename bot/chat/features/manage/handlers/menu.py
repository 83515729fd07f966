"""/manage and /log."""

from bot.app.access import organises, require_organiser
from bot.app.model.events import Event
from bot.app.services import creation, undo
from bot.chat.features.manage.views import log, menu, organisers
from bot.chat.request import Request


async def manage(request: Request, event: Event) -> None:
    tx = request.work.tx
    if event.unattended and not await organises(request.work, event):
        await request.show(organisers.stranded(event))
        return
    await require_organiser(request.work, event)
    round_, last = await tx.stages.current_round(event.id), await tx.log.last_undoable(event.id)
    await request.show(menu.menu(event, round_, last, await undo.redoable(request.work, event)))


async def more(request: Request, event: Event) -> None:
    await require_organiser(request.work, event)
    await request.show(menu.more(event, await request.work.tx.stages.current_round(event.id)))


async def show_log(request: Request, event: Event) -> None:
    tx, index, size = request.work.tx, request.number, log.ENTRIES_PER_PAGE
    entries = await tx.log.latest(event.id, skip=index * size, limit=size + 1)
    zone = await tx.times.zone(event.place.chat_id)
    await request.show(log.page(event, entries[:size], index, zone, has_more=len(entries) > size))


async def bring_here(request: Request, event: Event) -> None:
    await creation.bring_here(request.work, event, request.place)
    await request.close_menu()
