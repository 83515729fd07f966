"""Choosing a language."""

from markupsafe import Markup

from bot.app.model.screens import Button, Screen
from bot.chat.features.languages.payloads import ChooseLanguage
from bot.chat.ui.buttons import button, close, grid, screen, ticked
from bot.locales import LANGUAGES, spoken
from bot.wording.text import _, in_group


def menu() -> Screen:
    buttons = [
        button(ticked(name, code == spoken()), ChooseLanguage(code)) for code, name in LANGUAGES.items()
    ]
    return screen(standing(), *grid(buttons, 3), [close()])


def standing() -> Markup:
    if in_group():
        return _("🌐 This group's language: {language}.", language=LANGUAGES[spoken()])
    return _("🌐 Your language: {language}.", language=LANGUAGES[spoken()])


def menu_button() -> Button:
    """The globe finds it for somebody who can't read the rest."""
    return button(_("🌐 Language"), ChooseLanguage())
