"""Cancelling a long job."""

from bot.app.model.dialogs import CANCEL_JOB
from bot.app.queries import events
from bot.chat.request import Request


async def cancel(request: Request, dialog_id: int) -> None:
    """Whoever asked for it may, and so may an organiser of its event or an admin."""
    work = request.work
    dialog = await request.dialog(dialog_id, CANCEL_JOB)
    if dialog.account_id is None or dialog.account_id != work.actor.id:
        await events.require_a_say_in_a_job(work, request.chat, int(dialog.subject or 0))
    if not work.runner.pool.cancel(dialog.id):  # It ended with an earlier run of the bot.
        await request.close_question(dialog)
