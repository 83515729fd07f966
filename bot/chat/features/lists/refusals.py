"""Refusals about files that people send."""

from markupsafe import Markup, escape

from bot.app.model.refusals import AttachmentTooLarge, DownloadFailed, FilesOutOfReach
from bot.chat.ui.refusals import words
from bot.wording.rosters import fault_text
from bot.wording.text import _
from core.formats.workbooks import BadRoster
from core.limits import MEGABYTE


@words.register
def _attachment_too_large(error: AttachmentTooLarge) -> Markup:
    return _("That file is too large: I read up to {limit} MB.", limit=error.limit // MEGABYTE)


@words.register
def _download_failed(error: DownloadFailed) -> Markup:
    return _("Telegram didn't let me have that file. Please send it again.")


@words.register
def _files_out_of_reach(error: FilesOutOfReach) -> Markup:
    return _(
        "I can't get files from my Telegram server, so sending it again won't help."
        " The cause is in my log for whoever runs me."
    )


@words.register
def _bad_roster(error: BadRoster) -> Markup:
    return escape(fault_text(error.fault))
