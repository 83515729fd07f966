"""Buttons and keyboards."""

from collections.abc import Callable, Iterable, Sequence

from bot.model.events import Event
from bot.model.presses import Action, Press
from bot.model.screens import Button, Keyboard, Screen, Style
from bot.views.text import _, plain

Row = Sequence[Button | None]


def key(
    label: str,
    action: Action,
    event: Event | None = None,
    number: int = 0,
    word: str = "",
    style: Style | None = None,
) -> Button:
    """`label` is HTML, like all that views produce."""
    return Button(plain(label), Press(action, event.id if event else 0, number, word).data, style=style)


def ticked(label: str, is_chosen: bool) -> str:
    return f"✓ {label}" if is_chosen else label


def link(label: str, url: str) -> Button:
    return Button(plain(label), url=url)


def back(action: Action, event: Event | None = None, number: int = 0) -> Button:
    return key(_("‹ Back"), action, event, number)


def close(event: Event | None = None) -> Button:
    return key(_("Close"), Action.CLOSE, event)


def grid(buttons: Iterable[Button | None], columns: int) -> list[Row]:
    present = [button for button in buttons if button]
    return [present[start : start + columns] for start in range(0, len(present), columns)]


def pager(page: int, pages: int, to_page: Callable[[str, int], Button]) -> Row:
    """Pages count from 0. Far ends get a button too, so that a long list is never many taps deep."""
    targets = [
        ("«", 0, page > 1),
        ("‹", page - 1, page > 0),
        ("›", page + 1, page < pages - 1),
        ("»", pages - 1, page < pages - 2),
    ]
    return [
        to_page(f"{arrow} {target + 1}" if target < page else f"{target + 1} {arrow}", target)
        for arrow, target, wanted in targets
        if wanted
    ]


def keyboard(rows: Iterable[Row]) -> Keyboard:
    """Buttons that are None are left out, and so are empty rows."""
    present = (tuple(button for button in row if button) for row in rows)
    return tuple(row for row in present if row)


def screen(html: str, *rows: Row) -> Screen:
    return Screen(str(html), keyboard(rows))
