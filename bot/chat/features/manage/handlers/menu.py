"""/manage and /log, and cancelling a long job."""

from bot.app.access import organises
from bot.app.model.dialogs import CANCEL_JOB
from bot.app.model.events import Event, State
from bot.app.queries import events, times
from bot.app.services import creation, undo
from bot.chat.features.manage.payloads import Tools
from bot.chat.features.manage.views import log, menu, organisers
from bot.chat.features.sections import handlers as sections
from bot.chat.request import Request


async def manage(request: Request, event: Event) -> None:
    work = request.work
    if event.unattended and not await organises(work, event):
        await request.show(organisers.stranded(event))
        return
    if event.state in (State.PLANNED, State.DIVIDED):
        await sections.show_to_manage(request, event)
        return
    round_, last = await events.round_to_manage(work, event), await events.last_undoable(work, event)
    await request.show(menu.menu(event, round_, last, await undo.redoable(work, event), work.runner.site))


async def more(request: Request, event: Event, subject: Tools | None = None) -> None:
    await request.show(menu.more(event, await events.round_to_manage(request.work, event), subject))


async def show_log(request: Request, event: Event, page: int = 0) -> None:
    work, size = request.work, log.ENTRIES_PER_PAGE
    entries = await events.log(work, event, skip=page * size, limit=size + 1)
    zone = await times.zone_of(work, event)
    await request.show(log.page(event, entries[:size], page, zone, has_more=len(entries) > size))


async def bring_here(request: Request, event: Event) -> None:
    await creation.bring_here(request.work, event, request.place)
    await request.close_menu()


async def cancel(request: Request, dialog_id: int) -> None:
    """Whoever asked for it may, and so may an organiser of its event or an admin."""
    work = request.work
    dialog = await request.dialog(dialog_id, CANCEL_JOB)
    if dialog.account_id is None or dialog.account_id != work.actor.id:
        await events.require_a_say_in_a_job(work, request.chat, int(dialog.subject or 0))
    if not work.runner.pool.cancel(dialog.id):  # It ended with an earlier run of the bot.
        await request.close_question(dialog)
