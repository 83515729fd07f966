"""The organiser's menus for the table's columns and its categories."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.events import Event
from bot.app.model.screens import Button, Screen
from bot.chat.features.setup.payloads import ShowOption, ShowOptions
from bot.chat.features.standings.payloads import (
    AddCategory,
    AskCategory,
    DropCategory,
    PutInCategory,
    SetColumn,
    ShowCategory,
    TakeOutOfCategory,
    category_code,
)
from bot.chat.ui.buttons import Page, back, button, grid, screen, ticked
from bot.chat.ui.prompts import Prompt
from bot.wording.table_rows import column_name
from bot.wording.team_names import fit_entrant
from bot.wording.text import _, bold, fitted, joined, lines, listed, n_, named, paragraphs, plain, titled
from core.limits import MAX_CATEGORIES
from core.model import Entrant
from core.standings.categories import belongs, belongs_by_rating, rating_band

PLAYERS_PER_PAGE = 20

_NAME_ON_A_KEY = 14


def columns(event: Event) -> Screen:
    order, shown = event.rules.tiebreak_order, event.rules.table_columns
    buttons = (
        button(
            ticked(column_name(column, order), column in shown),
            SetColumn(is_shown=column not in shown, column=column),
            event,
        )
        for column in event.rules.available_columns
    )
    return screen(
        lines(
            joined(bold(_("Table columns")), named(event.name), by=" · "),
            _("Place, points and name are always there. Tap the others on or off; a phone fits about five."),
        ),
        *grid(buttons, 2),
        [back(ShowOptions(everything=True), event)],
    )


def suggested_categories() -> list[str]:
    """A button names one by its position, so new ones go last."""
    return [*map(plain, (_("Junior"), _("Women"), _("Senior"))), "U1400", "U1600", "U1800"]


def categories(event: Event, entrants: Sequence[Entrant]) -> Screen:
    have = event.rules.categories
    taken = {name.casefold() for name in have}
    offered = [(n, name) for n, name in enumerate(suggested_categories()) if name.casefold() not in taken]
    counts = (joined(titled(name), _count(name, entrants), by=": ") for name in have)
    return screen(
        paragraphs(
            joined(bold(_("Categories")), named(event.name), by=" · "),
            lines(*counts),
            _(
                "Each has its own table and podium. One like U1600 fills itself by rating; for the"
                " others, tap the players."
            ),
        ),
        *grid((button(named(name), ShowCategory(0, category_code(name)), event) for name in have), 2),
        *grid(
            (
                button(joined("+", name), AddCategory(n), event)
                for n, name in offered
                if len(have) < MAX_CATEGORIES
            ),
            3,
        ),
        [back(ShowOptions(everything=True), event), button(_("+ Another…"), AskCategory(), event)],
    )


def category(event: Event, name: str, entrants: Sequence[Entrant], page: int) -> Screen:
    code = category_code(name)
    open_to_choice = choosable(name, entrants)
    part = Page.of(open_to_choice, page, PLAYERS_PER_PAGE)
    shown = part.items

    def toggle(entrant: Entrant, label: str) -> Button:
        inside = belongs(entrant, name)
        return button(
            ticked(named(label), inside),
            (TakeOutOfCategory if inside else PutInCategory)(entrant.id, code),
            event,
        )

    hint = (
        _("Tap the players who belong.") if entrants else _("Choose its players here once they have entered.")
    )
    if rating_band(name):
        hint = joined(_("It fills itself by rating."), _("Tap any unrated who belong.") if shown else None)
    return screen(
        paragraphs(members(event, name, entrants), hint),
        *grid(map(toggle, shown, fitted([entrant.name for entrant in shown], _NAME_ON_A_KEY)), 2),
        part.buttons(lambda target: ShowCategory(target, code), event),
        [
            button(_("‹ Back"), ShowOption("categories"), event),
            button(_("Remove category"), DropCategory(code), event, style="danger"),
        ],
    )


def choosable(name: str, entrants: Sequence[Entrant]) -> list[Entrant]:
    """A rating decides for itself, unless a label has already overruled it."""
    if not rating_band(name):
        return list(entrants)
    return [e for e in entrants if not belongs_by_rating(e, name) and (not e.rating or belongs(e, name))]


def members(event: Event, name: str, entrants: Sequence[Entrant]) -> Markup:
    inside = [
        named(fit_entrant(entrant.name, 2 * _NAME_ON_A_KEY)) for entrant in entrants if belongs(entrant, name)
    ]
    heading = joined(titled(name), named(event.name), _count(name, entrants), by=" · ")
    return lines(heading, listed(inside, PLAYERS_PER_PAGE) or None)


def _count(name: str, entrants: Sequence[Entrant]) -> Markup:
    return n_("{n} player", "{n} players", sum(belongs(entrant, name) for entrant in entrants))


def ask_for_category() -> Prompt:
    return Prompt(
        _("Reply with the category's name. Its players may follow, after a colon."), plain(_("U12: Ana, Ben"))
    )
