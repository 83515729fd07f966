"""Saying that a long job is under way."""

from bot.app.model.screens import Screen
from bot.chat.features.manage.payloads import CancelJob
from bot.chat.ui.buttons import button, screen
from bot.wording.text import _


def notice(dialog_id: int) -> Screen:
    return screen(
        _("⏳ Working on it. This is a large job, and you can carry on meanwhile."),
        [button(_("Cancel"), CancelJob(dialog_id))],
    )
