"""Refusals about files that people send."""

from markupsafe import Markup, escape

from bot.app.model.refusals import AttachmentTooLarge, DownloadFailed, FilesOutOfReach
from bot.chat.ui.refusals import sentences, words
from bot.wording.rosters import fault_text
from bot.wording.text import _
from core.formats.workbooks import BadRoster
from core.limits import MEGABYTE

sentences(
    {
        DownloadFailed: lambda: _("Telegram didn't let me have that file. Please send it again."),
        FilesOutOfReach: lambda: _(
            "I can't get files from my Telegram server, so sending it again won't help."
            " The cause is in my log for whoever runs me."
        ),
    }
)


@words.register
def _attachment_too_large(error: AttachmentTooLarge) -> Markup:
    return _("That file is too large: I read up to {limit} MB.", limit=error.limit // MEGABYTE)


@words.register
def _bad_roster(error: BadRoster) -> Markup:
    return escape(fault_text(error.fault))
