"""The menu of files, and the buttons under a file."""

from collections.abc import Mapping

from markupsafe import Markup

from bot.app.model.events import Event
from bot.app.model.screens import Button, Keyboard, RelatedFile, RelatedFiles, Screen
from bot.chat.features.exports.payloads import ExportBerger, ExportFile
from bot.chat.features.rating_report.payloads import ShowRatingReport
from bot.chat.features.rating_report.views.card import report_button
from bot.chat.ui.buttons import button, close, grid, keyboard, screen, ticked
from bot.chat.ui.callbacks import CallbackData
from bot.wording.text import _, plain, titled


def which_file(event: Event, labels: Mapping[str, str]) -> Screen:
    """`labels` are by the words that ask for the file."""
    buttons = [button(label, ExportFile(words), event) for words, label in labels.items()]
    if event.rules.has_colours:
        buttons += [report_button(event), button(_("Berger tables"), ExportBerger())]
    return screen(
        _("Which file of {event} would you like?", event=titled(event.name)), *grid(buttons, 2), [close()]
    )


def file_on_its_way() -> Markup:
    return _("The file is on its way.")


def related_buttons(related: RelatedFiles) -> Keyboard:
    return keyboard([*map(_button, row)] for row in related)


def _button(file: RelatedFile) -> Button:
    of_the_event = ExportFile(file.words) if file.words else ShowRatingReport()
    callback = CallbackData(of_the_event if file.event_id else ExportBerger(file.words), file.event_id)
    return Button(plain(ticked(file.label, file.is_this_one)), callback.data)
