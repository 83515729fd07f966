"""Buttons and keyboards."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Generic, TypeVar

from bot.app.model.events import Event
from bot.app.model.screens import Button, Keyboard, Screen, Style
from bot.chat.ui.callbacks import CallbackData, Payload
from bot.chat.ui.fitting import TICK, broken_to_fit
from bot.chat.ui.payloads import Close, ThroughTheLink
from bot.chat.ui.reader import is_in_the_club, link_token
from bot.wording.text import _, plain

T = TypeVar("T")
Row = Sequence[Button | None]


class FixedRow(tuple[Button | None, ...]):
    """One that is never broken up, because a button's place in it matters."""


def button(label: str, payload: Payload, event: Event | None = None, *, style: Style | None = None) -> Button:
    """`label` is HTML, like all that views produce."""
    event_id, stage = event.id if event else 0, event.past_stage if event and payload.any_stage else 0
    if token := link_token():
        number, word = payload.written()
        payload, event_id = (
            ThroughTheLink(number, token, payload.code, word),
            event_id if event and event.section else 0,
        )
    return Button(plain(label), CallbackData(payload, event_id, stage or 0).data, style=style)


def ticked(label: str, is_chosen: bool) -> str:
    return f"{TICK}{label}" if is_chosen else label


def link(label: str, url: str) -> Button:
    return Button(plain(label), url=url)


def back(payload: Payload, event: Event | None = None) -> Button:
    return button(_("‹ Back"), payload, event)


def close(event: Event | None = None) -> Button | None:
    return button(_("Close"), Close(), event) if is_in_the_club() else None


def grid(buttons: Iterable[Button | None], columns: int) -> list[Row]:
    present = [button for button in buttons if button]
    return [present[start : start + columns] for start in range(0, len(present), columns)]


def pager(page: int, pages: int, to_page: Callable[[int], Payload], event: Event | None = None) -> Row:
    """Pages count from 0. Far ends get a button too, so that a long list is never many taps deep."""
    targets = [
        ("«", 0, page > 1),
        ("‹", page - 1, page > 0),
        ("›", page + 1, page < pages - 1),
        ("»", pages - 1, page < pages - 2),
    ]
    return [
        button(f"{arrow} {target + 1}" if target < page else f"{target + 1} {arrow}", to_page(target), event)
        for arrow, target, wanted in targets
        if wanted
    ]


@dataclass(frozen=True, slots=True)
class Page(Generic[T]):
    """A part of a list. An old button may ask for one past the end, and gets the last."""

    items: Sequence[T]
    index: int
    count: int
    start: int

    @classmethod
    def of(cls, everything: Sequence[T], index: int, size: int) -> "Page[T]":
        count = max(ceil(len(everything) / size), 1)
        index = min(index, count - 1)
        return cls(everything[index * size : (index + 1) * size], index, count, index * size)

    def buttons(self, to_page: Callable[[int], Payload], event: Event | None = None) -> Row:
        return pager(self.index, self.count, to_page, event)


def keyboard(rows: Iterable[Row]) -> Keyboard:
    """Buttons that are None are left out, and so are empty rows."""
    lines: list[tuple[Button, ...]] = []
    for row in rows:
        if present := tuple(filter(None, row)):
            lines += [present] if isinstance(row, FixedRow) else broken_to_fit(present)
    return tuple(lines)


def screen(html: str, *rows: Row) -> Screen:
    return Screen(str(html), keyboard(rows))
