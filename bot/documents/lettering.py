"""Users' text in the characters that the shipped fonts can draw."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from bot.wording.text import _, plain
from core.model import Entrant
from core.names import TeamName, clean_name, surname_first, with_surname

_EMOJI = re.compile(
    "[\U0001f000-\U0001faff\U000e0020-\U000e007f\u231a-\u23ff\u2600-\u2653\u2668-\u27bf\u2b00-\u2bff"
    "\u20e3\ufe0e\ufe0f]\u200d?"
)
_PILED_ACCENTS = re.compile("(?<=[\u0300-\u036f]{2})[\u0300-\u036f]+")  # They would cover other lines.
_IN_THE_FONTS = (
    " -~\u00a0-\u036f\u1e00-\u1eff"  # Latin and its accents
    "\u0384-\u038a\u038c\u038e-\u03a1\u03a3-\u03ce"  # Greek
    "\u0400-\u052f"  # Cyrillic
    "\u0531-\u0556\u0561-\u0587\u10d0-\u10fa"  # Armenian and Georgian
    "\u05d0-\u05ea"  # Hebrew
    "\u0621-\u063a\u0640-\u0652\u0660-\u0669\u067e\u0686\u0698\u06a9\u06af\u06cc"  # Arabic and Persian
    "\u200c-\u2027\u2030-\u203a\u20a0-\u20be\u2116\u2122\u2150-\u2189\u2212"  # punctuation and figures
    "\u2654-\u2667"  # chess pieces and card suits
)
_LACKING = re.compile(f"[^{_IN_THE_FONTS}]+")


_has_every_font = ContextVar("has_every_font", default=False)


@contextmanager
def in_a_browser() -> Iterator[None]:
    """There every name stays as it is."""
    token = _has_every_font.set(True)
    try:
        yield
    finally:
        _has_every_font.reset(token)


def printable(text: str) -> str:
    """What no font here has would be an empty frame, so emoji go and other scripts are spelled in Latin."""
    if _has_every_font.get() or (text.isascii() and text.isprintable()):
        return text.strip()
    cleaned = clean_name(_PILED_ACCENTS.sub("", _EMOJI.sub(" ", text)))
    return " ".join(_LACKING.sub(_in_latin, cleaned).split())


def name_of(entrant: Entrant, seed: int) -> str:
    name = printable(entrant.name) or plain(_("Seed {number}", number=seed))
    return (
        TeamName(name) if isinstance(entrant.name, TeamName) else with_surname(name, entrant.details.surname)
    )


def listed_name_of(entrant: Entrant, seed: int) -> str:
    """As it is looked up in an alphabetical list."""
    return printable(surname_first(entrant.name, entrant.details.surname)) or name_of(entrant, seed)


def _in_latin(found: re.Match[str]) -> str:
    from anyascii import anyascii

    return anyascii(found[0])
