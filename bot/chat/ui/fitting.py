"""Telegram gives the buttons of a row equal widths and cuts their labels, so a crowded row is broken up."""

from functools import lru_cache
from itertools import pairwise

from bot.app.model.screens import Button

TICK = "✓ "

# In average letters, on a phone 360 points wide.
_KEYBOARD_WIDTH = 39
_PADDING = 1.75
_NARROW = frozenset(" iljtfr.,:()'")
_FIRST_SYMBOL, _CYRILLIC, _EMOJI_JOINERS = "\u2190", range(0x400, 0x500), "\ufe0f\u200d"


Line = tuple[Button, ...]


def broken_to_fit(row: Line) -> list[Line]:
    """The fewest even lines in which every label shows whole."""
    if _fits(row):
        return [row]
    for count in range(2, len(row)):
        for rounding in (count - 1, 0):
            edges = ((len(row) * index + rounding) // count for index in range(count + 1))
            lines = [row[start:end] for start, end in pairwise(edges)]
            if all(map(_fits, lines)):
                return lines
    return [(button,) for button in row]


def _fits(row: Line) -> bool:
    room = _KEYBOARD_WIDTH / len(row) - _PADDING
    return len(row) == 1 or all(_width(button.label) <= room for button in row)


@lru_cache(maxsize=2048)
def _width(label: str) -> float:
    """A tick doesn't count, so that choosing moves no button."""
    return sum(map(_letter_width, label.removeprefix(TICK)))


def _letter_width(letter: str) -> float:
    if letter in _EMOJI_JOINERS:
        return 0
    if letter >= _FIRST_SYMBOL:
        return 2
    if letter in _NARROW:
        return 0.55
    return 1.15 if letter.isupper() or ord(letter) in _CYRILLIC else 1


def within_bytes(name: str, most: int) -> str:
    """For Telegram's limit on a keyboard. The end stays, since that is where like names differ."""
    while len(name.encode()) > most:
        middle = len(name) // 2
        name = name[: middle - 1].rstrip("…") + "…" + name[middle + 1 :].lstrip("…")
    return name
