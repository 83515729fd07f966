"""The buttons under a file."""

from bot.app.model.screens import Button, Keyboard, RelatedFile, RelatedFiles
from bot.chat.features.exports.payloads import ExportBerger, ExportFile
from bot.chat.features.rating_report.payloads import ShowRatingReport
from bot.chat.ui.buttons import keyboard, ticked
from bot.chat.ui.callbacks import CallbackData
from bot.wording.text import plain


def related_buttons(related: RelatedFiles) -> Keyboard:
    return keyboard([*map(_button, row)] for row in related)


def _button(file: RelatedFile) -> Button:
    of_the_event = ExportFile(file.words) if file.words else ShowRatingReport()
    callback = CallbackData(of_the_event if file.event_id else ExportBerger(file.words), file.event_id)
    return Button(plain(ticked(file.label, file.is_this_one)), callback.data)
