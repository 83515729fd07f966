"""The commands that Telegram offers when somebody types a slash."""

import zlib
from functools import cache

from bot.chat.feature import help_entries
from bot.chat.ui.help_entries import Menu
from bot.locales import speaking
from bot.wording.text import plain


def command_menu(whose: Menu) -> list[tuple[str, str]]:
    return [(entry.command, plain(entry.about())) for entry in help_entries() if entry.menu <= whose]


@cache
def menu_edition(language: str) -> int:
    """Changes whenever a release changes a menu in that language."""
    with speaking(language):
        return zlib.crc32(repr([command_menu(whose) for whose in (Menu.EVERYBODY, Menu.ADMINS)]).encode())
