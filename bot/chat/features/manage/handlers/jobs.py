"""Cancelling a long job."""

from bot.app.access import require_club_admin, require_organiser
from bot.app.model.dialogs import Question
from bot.app.model.refusals import StaleButton
from bot.chat.request import Request


async def cancel(request: Request) -> None:
    """Whoever asked for it may, and so may an organiser of its event or an admin."""
    work = request.work
    dialog = await work.tx.dialogs.find(request.chat.id, request.number)
    if dialog is None or dialog.question is not Question.CANCEL_JOB:
        raise StaleButton
    if dialog.account_id is None or dialog.account_id != work.actor.id:
        if event := await work.tx.events.find(int(dialog.subject or 0)):
            await require_organiser(work, event)
        else:
            require_club_admin(work, request.chat)
    if not work.runner.pool.cancel(dialog.id):  # It ended with an earlier run of the bot.
        await request.close_question(dialog)
