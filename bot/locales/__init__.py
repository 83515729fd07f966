"""The gettext catalogues, and the language being spoken right now."""

import gettext as _gettext
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from io import BytesIO
from pathlib import Path

DOMAIN = "roundkeeper"
FOLDER = Path(__file__).parent
DEFAULT_LANGUAGE = "en"
# Each under its own name, which is never translated.
LANGUAGES = {"en": "English", "es": "Español", "ru": "Русский"}
TRANSLATED = tuple(language for language in LANGUAGES if language != DEFAULT_LANGUAGE)

_BOARD = re.compile(r"(?<![{\w])([bB])oard(?=s?\b(?![}=]))")

_language = ContextVar("language", default=DEFAULT_LANGUAGE)


def catalogue_path(language: str) -> Path:
    return FOLDER / language / "LC_MESSAGES" / f"{DOMAIN}.po"


@cache
def _catalogue(language: str) -> _gettext.NullTranslations:
    if language not in TRANSLATED:
        return _gettext.NullTranslations()
    from babel.messages.mofile import write_mo  # Slow to load, and English never needs it.
    from babel.messages.pofile import read_po

    # Compiled in memory, so that no build step and no stale file stands between a translator and the bot.
    with catalogue_path(language).open("rb") as file:
        write_mo(compiled := BytesIO(), read_po(file))
    return _gettext.GNUTranslations(BytesIO(compiled.getvalue()))


def language_for(code: str) -> str:
    """For Telegram's "es-419" or a system's "ru_RU.UTF-8". English if the bot doesn't speak it."""
    language = re.split("[^a-z]", code.lower(), maxsplit=1)[0]
    return language if language in LANGUAGES else DEFAULT_LANGUAGE


def spoken() -> str:
    return _language.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def at_tables(message: str) -> str:
    """As an event that is not chess says it. `make messages` offers these variants to translators."""
    return _BOARD.sub(lambda found: {"b": "table", "B": "Table"}[found[1]], message)


def knows(message: str) -> bool:
    return spoken() not in TRANSLATED or gettext(message) != message


def gettext(message: str) -> str:
    return _catalogue(_language.get()).gettext(message)


def pgettext(context: str, message: str) -> str:
    return _catalogue(_language.get()).pgettext(context, message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(_language.get()).ngettext(singular, plural, count)
