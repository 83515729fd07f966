"""Every "no" in words: the cause, then the next step, with a button where one helps."""

from importlib import import_module
from pathlib import Path

from bot.app.model.screens import Screen
from bot.chat.ui.buttons import screen
from bot.chat.ui.refusals import words
from core.refusals import Refusal

for _file in sorted(Path(__file__).parent.glob("*/refusals.py")):  # Importing one registers its wordings.
    import_module(f"{__package__}.{_file.parent.name}.refusals")


def refusal(error: Refusal) -> Screen:
    worded = words(error)
    return worded if isinstance(worded, Screen) else screen(worded)
