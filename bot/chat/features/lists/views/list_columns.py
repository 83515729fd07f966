"""What each column of a list was taken for, and the menus that change it."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from bot.app.model.events import Event
from bot.app.model.screens import Button, Screen
from bot.chat.features.lists.payloads import ChangeList, Menu, OpenListMenu, ShowList
from bot.chat.ui import birth_dates
from bot.chat.ui.buttons import Page, button, grid, screen, ticked
from bot.wording.rosters import column_name
from bot.wording.text import _, and_more, echoed, joined, lines, listed, named
from core.formats.roster.entries import Column, ColumnUse, Layout, Roster
from core.names import shorten

_PER_PAGE = 8
_ON_A_KEY = 22


class Step(NamedTuple):
    """How far an organiser has come with a list. The buttons carry all that its dialog doesn't hold."""

    dialog_id: int
    answers: str = ""
    page: int = 0


def menu_button(label: str, event: Event, step: Step, menu: Menu, number: int = 0) -> Button:
    return button(label, OpenListMenu(step.dialog_id, menu, number, step.answers), event)


def change_columns(event: Event, layout: Layout, step: Step) -> Button | None:
    menu = Menu.COLUMNS if layout.columns else Menu.HEADER
    return menu_button(_("Change columns"), event, step, menu) if layout.top else None


def summary(layout: Layout, most: int) -> Markup:
    """It names `most` columns at most, and as many of those left out."""
    used = [use for use in layout.columns if use.column is not Column.IGNORED]
    title = _("Columns, as last time:") if layout.was_remembered else _("Columns:")
    left_out = listed([echoed(_label(use)) for use in layout.left_out], most)
    return lines(
        title if used else None,
        *(joined(echoed(_label(use)), "→", column_name(use.column)) for use in used[:most]),
        and_more(len(used) - most),
        _("Left out: {columns}", columns=left_out) if layout.left_out else None,
    )


def columns(event: Event, layout: Layout, step: Step, index: int) -> Screen:
    page = Page.of(layout.columns, index, _PER_PAGE)
    header = _("Header: line {line}", line=layout.header) if layout.header else _("Header: none")
    buttons = (
        menu_button(
            joined(named(shorten(_label(use), _ON_A_KEY)), "→", column_name(use.column)),
            event,
            step,
            Menu.COLUMN,
            use.position,
        )
        for use in page.items
    )
    return screen(
        _("Tap a column to say what it holds. Once the list is added, I remember that for these headings.")
        if layout.header
        else _("Tap a column to say what it holds."),
        *grid(buttons, 1),
        page.buttons(lambda to: OpenListMenu(step.dialog_id, Menu.COLUMNS, to, step.answers), event),
        [menu_button(header, event, step, Menu.HEADER)],
        [_to_the_preview(_("Show the list"), event, step)],
    )


def page_of(layout: Layout, position: int) -> int:
    return sum(use.position < position for use in layout.columns) // _PER_PAGE


def column(event: Event, layout: Layout, step: Step, use: ColumnUse) -> Screen:
    buttons = (
        _setting(
            ticked(named(column_name(kind)), kind is use.column), event, step, Menu.COLUMN, use.position, kind
        )
        for kind in Column
    )
    return screen(
        what_it_holds(use.heading, use.example, may_be_birthdays=use.column is Column.BORN),
        *grid(buttons, 2),
        [menu_button(_("‹ Back"), event, step, Menu.COLUMNS, page_of(layout, use.position))],
    )


def cell_shown(text: str, *, may_be_birthdays: bool) -> str:
    return birth_dates.cell(text) if may_be_birthdays else birth_dates.any_cell(text)


def what_it_holds(heading: str, example: str, *, may_be_birthdays: bool) -> Markup:
    example = cell_shown(example, may_be_birthdays=may_be_birthdays)
    values = {"heading": echoed(birth_dates.any_cell(heading)), "example": echoed(example)}
    if not heading:
        return _("What is in the column that has {example}?", **values)
    if not example:
        return _("What is in the column {heading}?", **values)
    return _("What is in the column {heading}, which has {example}?", **values)


def header(event: Event, layout: Layout, step: Step, index: int) -> Screen:
    page = Page.of(layout.top, index, _PER_PAGE)
    buttons = (
        _setting(
            ticked(joined(f"{line}.", _row(cells)), line == layout.header), event, step, Menu.HEADER, line
        )
        for line, cells in page.items
    )
    none = ticked(_("There is no header"), bool(layout.columns) and not layout.header)
    back = _("‹ Back")
    return screen(
        _("Which line has the headings of the columns?"),
        *grid(buttons, 1),
        page.buttons(lambda to: OpenListMenu(step.dialog_id, Menu.HEADER, to, step.answers), event),
        [_setting(none, event, step, Menu.HEADER, 0)],
        [
            menu_button(back, event, step, Menu.COLUMNS)
            if layout.columns
            else _to_the_preview(back, event, step)
        ],
    )


def spellings(event: Event, roster: Roster, step: Step) -> Screen:
    buttons = (
        _setting(spelling(word, choices.encoding), event, step, Menu.SPELLINGS, number)
        for number, (word, choices) in enumerate(roster.spellings)
    )
    return screen(
        which_spelling(),
        *grid(buttons, 1),
        [_to_the_preview(_("‹ Back"), event, step)],
    )


def which_spelling() -> Markup:
    return _("Which of these is spelt properly? If none is, save the file as UTF-8 and send it again.")


def spelling(word: str, encoding: str | None) -> Markup:
    return named(f"{shorten(word, _ON_A_KEY)} · {encoding}")


def _setting(
    label: str, event: Event, step: Step, menu: Menu, number: int, value: Column | None = None
) -> Button:
    return button(label, ChangeList(step.dialog_id, menu, number, step.answers, value), event)


def _to_the_preview(label: str, event: Event, step: Step) -> Button:
    return button(label, ShowList(step.dialog_id, step.answers), event)


def _label(use: ColumnUse) -> str:
    """Its heading, or else its first cell."""
    if use.heading:
        return birth_dates.any_cell(use.heading)
    return f"{cell_shown(use.example, may_be_birthdays=use.column is Column.BORN)}, …"


def _row(cells: Sequence[str]) -> Markup:
    return named(shorten(birth_dates.any_cell(", ".join(filter(None, cells))), 2 * _ON_A_KEY))
