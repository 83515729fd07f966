"""Choosing a language."""

from markupsafe import Markup

from bot.app.model.screens import Button, Screen
from bot.chat.ui.buttons import button, close, grid, screen, ticked
from bot.chat.ui.callbacks import Action
from bot.locales import LANGUAGES, spoken
from bot.wording.text import _, in_group


def menu() -> Screen:
    buttons = [
        button(ticked(name, code == spoken()), Action.LANGUAGE, word=code) for code, name in LANGUAGES.items()
    ]
    return screen(standing(), *grid(buttons, 3), [close()])


def standing() -> Markup:
    if in_group():
        return _("🌐 This group's language: {language}.", language=LANGUAGES[spoken()])
    return _("🌐 Your language: {language}.", language=LANGUAGES[spoken()])


def menu_button() -> Button:
    """The globe finds it for somebody who can't read the rest."""
    return button(_("🌐 Language"), Action.LANGUAGE)
