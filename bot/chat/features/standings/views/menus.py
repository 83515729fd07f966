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
    SetAge,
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
from core.eligibility import conditions_of, vague_age
from core.limits import MAX_CATEGORIES
from core.model import Entrant
from core.standings.categories import belongs, with_categories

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
    return [
        *map(plain, (_("Junior"), _("Women"), _("Senior"))),
        "U1400",
        "U1600",
        "U1800",
        "U10",
        "U12",
        "U14",
    ]


def categories(event: Event, entrants: Sequence[Entrant]) -> Screen:
    have = event.rules.categories
    taken = {name.casefold() for name in have}
    offered = [(n, name) for n, name in enumerate(suggested_categories()) if name.casefold() not in taken]
    counts = (size_of(event, name, entrants) for name in have)
    return screen(
        paragraphs(
            joined(bold(_("Categories")), named(event.name), by=" · "),
            lines(*counts),
            _(
                "Each has its own table and podium. One like U1600, U12, S50 or Women fills itself from what"
                " is known; for the others, tap the players."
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
    open_to_choice = choosable(event, name, entrants)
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
    if (conditions := conditions_of(name)) and conditions.needs_details:
        unknown = _("The age or sex of those below is not known, so tap any who belong.")
        hint = joined(_("It fills itself from the players' details."), unknown if shown else None)
    elif conditions:
        hint = joined(_("It fills itself by rating."), _("Tap any unrated who belong.") if shown else None)
    return screen(
        paragraphs(members(event, name, entrants), hint),
        *grid(map(toggle, shown, fitted([entrant.name for entrant in shown], _NAME_ON_A_KEY)), 2),
        part.buttons(lambda target: ShowCategory(target, code), event),
        _age_buttons(event, name),
        [
            back(ShowOption("categories"), event),
            button(_("Remove category"), DropCategory(code), event, style="danger"),
        ],
    )


def choosable(event: Event, name: str, entrants: Sequence[Entrant]) -> list[Entrant]:
    """What is known decides for itself, unless a label has already overruled it."""
    conditions, label = conditions_of(name), name.casefold()
    if conditions is None:
        return list(entrants)

    def is_open(entrant: Entrant) -> bool:
        answer = conditions.met_by(entrant, event.age_day)
        is_unrated = conditions.ratings is not None and not entrant.rating
        return not answer and (answer is None or is_unrated or label in entrant.labels)

    return list(filter(is_open, entrants))


def size_of(event: Event, name: str, entrants: Sequence[Entrant]) -> Markup:
    return joined(titled(name), _count(event, name, entrants), by=": ")


def which_age(event: Event, name: str) -> Screen:
    return screen(
        _("Which age is {name}? It then fills itself from the birth dates.", name=titled(name)),
        _age_buttons(event, name),
        [button(_("I'll choose the players"), ShowCategory(0, category_code(name)), event)],
    )


def _age_buttons(event: Event, name: str) -> list[Button]:
    return [button(age, SetAge(n, category_code(name)), event) for n, age in enumerate(vague_age(name))]


def _members(event: Event, name: str, entrants: Sequence[Entrant]) -> list[Entrant]:
    return [each for each in with_categories(entrants, [name], event.age_day) if belongs(each, name)]


def members(event: Event, name: str, entrants: Sequence[Entrant]) -> Markup:
    inside = [
        named(fit_entrant(entrant.name, 2 * _NAME_ON_A_KEY)) for entrant in _members(event, name, entrants)
    ]
    heading = joined(titled(name), named(event.name), _count(event, name, entrants), by=" · ")
    return lines(heading, listed(inside, PLAYERS_PER_PAGE) or None)


def _count(event: Event, name: str, entrants: Sequence[Entrant]) -> Markup:
    conditions = conditions_of(name)
    unknown = [
        named(fit_entrant(each.name, 2 * _NAME_ON_A_KEY))
        for each in entrants
        if conditions and not belongs(each, name) and conditions.met_by(each, event.age_day) is None
    ]
    return joined(
        n_("{n} player", "{n} players", len(_members(event, name, entrants))),
        _("not known for {names}", names=listed(unknown, 3)) if unknown else None,
        by="; ",
    )


def ask_for_category() -> Prompt:
    return Prompt(
        _("Reply with the category's name. Its players may follow, after a colon."), plain(_("U12: Ana, Ben"))
    )
