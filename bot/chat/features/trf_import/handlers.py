"""A TRF file in the chat: what it holds and, once that is confirmed, the event made from it."""

import json
from dataclasses import astuple

from bot.app.model.files import Attachment
from bot.app.model.refusals import StaleButton
from bot.app.services import trf_import
from bot.chat.features.trf_import import views as view
from bot.chat.features.trf_import.payloads import IMPORT_THIS
from bot.chat.request import Request


async def offer(request: Request, file: Attachment) -> None:
    """Nothing is stored but the file's id, and so nothing is left behind by a file that nobody confirms."""
    work = request.work
    plan = trf_import.plan_from(work, file)
    dialog_id = await request.open_dialog(IMPORT_THIS, json.dumps(astuple(file)))
    await request.say(view.offer(plan, file.name, dialog_id))


async def confirm(request: Request, dialog_id: int, rounds: int | None = None) -> None:
    work = request.work
    dialog = await request.own_dialog(dialog_id, IMPORT_THIS)
    file = Attachment(*json.loads(dialog.subject))
    plan = trf_import.plan_from(work, file, rounds or None)
    if plan.needs_length:
        raise StaleButton
    event = await trf_import.carry_out(work, request.place, plan, view.event_name(plan, file.name), file.name)
    await work.tx.dialogs.close(dialog.id)
    await request.show(view.done(event, plan))
