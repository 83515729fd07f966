"""Cancelling a long job."""

from bot.app.model.dialogs import Question
from bot.app.model.refusals import StaleButton
from bot.app.queries import events
from bot.chat.request import Request


async def cancel(request: Request) -> None:
    """Whoever asked for it may, and so may an organiser of its event or an admin."""
    work = request.work
    dialog = await work.tx.dialogs.find(request.chat.id, request.number)
    if dialog is None or dialog.question is not Question.CANCEL_JOB:
        raise StaleButton
    if dialog.account_id is None or dialog.account_id != work.actor.id:
        await events.require_a_say_in_a_job(work, request.chat, int(dialog.subject or 0))
    if not work.runner.pool.cancel(dialog.id):  # It ended with an earlier run of the bot.
        await request.close_question(dialog)
