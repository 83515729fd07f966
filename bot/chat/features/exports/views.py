"""The buttons under a file."""

from bot.app.model.screens import Button, Keyboard, RelatedFile, RelatedFiles
from bot.chat.ui.buttons import keyboard, ticked
from bot.chat.ui.callbacks import Action, CallbackData
from bot.wording.text import plain


def related_buttons(related: RelatedFiles) -> Keyboard:
    return keyboard([*map(_button, row)] for row in related)


def _button(file: RelatedFile) -> Button:
    action = (Action.EXPORT if file.words else Action.RATING_REPORT) if file.event_id else Action.BERGER
    label = plain(ticked(file.label, file.is_this_one))
    return Button(label, CallbackData(action, file.event_id, word=file.words).data)
