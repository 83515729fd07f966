"""Saying that a long job is under way."""

from bot.model.callbacks import Action
from bot.model.screens import Screen
from bot.views.buttons import button, screen
from bot.views.text import _


def notice(dialog_id: int) -> Screen:
    return screen(
        _("⏳ Working on it. This is a large job, and you can carry on meanwhile."),
        [button(_("Cancel"), Action.CANCEL_JOB, number=dialog_id)],
    )
