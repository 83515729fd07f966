"""The players' details: a page of them, and one player's."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.events import Event
from bot.app.model.rating_report import missing_details
from bot.app.model.screens import Button, Screen
from bot.chat.features.rating_report.payloads import (
    AskDetails,
    ShowDetails,
    ShowPlayerDetails,
    ShowRatingReport,
)
from bot.chat.ui import birth_dates
from bot.chat.ui.buttons import Page, back, button, grid, screen, ticked
from bot.chat.ui.prompts import Prompt
from bot.wording.rating_report import detail_labels, players_gaps
from bot.wording.text import _, bold, fitted, joined, lines, named, paragraphs, titled
from core.details import BirthDate, Details, Sex
from core.model import Entrant, EntrantId
from core.names import shorten

PER_PAGE = 16

_NAME_WIDTH, _NAME_ON_A_KEY = 24, 14
_TITLES = ("GM", "IM", "FM", "CM", "WGM", "WIM", "WFM", "WCM")
_NO_TITLE = "-"


def page(event: Event, people: Sequence[Entrant], index: int) -> Screen:
    part = Page.of(people, index, PER_PAGE)
    names = fitted([player.name for player in part.items], _NAME_WIDTH)
    shown = list(enumerate(zip(part.items, names, strict=True), part.start + 1))
    rows = (joined(f"{n}.", named(name), in_a_line(player.details)) for n, (player, name) in shown)
    buttons = (
        button(
            ticked(joined(f"{n}.", shorten(name, _NAME_ON_A_KEY)), not missing_details(player)),
            ShowPlayerDetails(player.id),
            event,
        )
        for n, (player, name) in shown
    )
    return screen(
        paragraphs(
            joined(bold(_("👥 Players' details")), titled(event.name), by=" · "),
            lines(*rows),
            players_gaps(people),
        ),
        *grid(buttons, 2),
        part.buttons(ShowDetails, event),
        [back(ShowRatingReport(), event), button(_("Type many at once…"), AskDetails(), event)],
    )


def one(event: Event, people: Sequence[Entrant], player_id: EntrantId) -> Screen:
    place, player = next((place, each) for place, each in enumerate(people) if each.id == player_id)
    details = player.details
    following = next(
        (each for each in (*people[place + 1 :], *people[:place]) if missing_details(each)), None
    )

    def choice(label: str, word: str, *, is_chosen: bool) -> Button:
        return button(ticked(label, is_chosen), ShowPlayerDetails(player.id, word), event)

    sexes = {Sex.MALE: _("Male"), Sex.FEMALE: _("Female")}
    values = {
        "fide_id": details.fide_id,
        "federation": details.federation,
        "born": birth_dates.shown(details.born),
        "sex": details.sex and sexes[details.sex],
    }
    titles = (
        choice(title, _NO_TITLE if title == details.title else title, is_chosen=title == details.title)
        for title in _TITLES
    )
    return screen(
        lines(
            joined(details.title, titled(player.name)),
            *(
                joined(label, named(str(values[name] or "–")), by=": ")
                for name, label in detail_labels().items()
            ),
        ),
        [button(_("Type id, federation and birth date…"), AskDetails(player.id), event)],
        [choice(label, sex, is_chosen=sex is details.sex) for sex, label in sexes.items()],
        *grid(titles, 4),
        [
            back(ShowDetails(place // PER_PAGE), event),
            button(
                joined(shorten(following.name, _NAME_ON_A_KEY), "›"), ShowPlayerDetails(following.id), event
            )
            if following
            else None,
        ],
    )


def prompt_for(name: str) -> Prompt:
    text = _("Reply with the details of {name}, in any order: {example}", name=named(name), example=example())
    return Prompt(lines(text, birth_dates.type_only_years()), _example())


def prompt(player: Entrant | None) -> Prompt:
    if player:
        return prompt_for(player.name)
    text = _(
        "Reply with a line for each player: their name or number, then any of FIDE id, federation, birth"
        " date, sex and title. <code>all ESP</code> fills everybody's gaps."
    )
    line = f"Ana {_example()}"
    return Prompt(lines(text, named(f"{line} WFM"), birth_dates.type_only_years()), line)


def example() -> Markup:
    return named(_example())


def _example() -> str:
    return f"2212345 ESP {birth_dates.shown(BirthDate(1990, 5, 1))} f"


def in_a_line(details: Details) -> Markup | None:
    """As they can be typed."""
    sex = details.sex and {Sex.MALE: "m", Sex.FEMALE: "f"}[details.sex]
    known = [
        str(value)
        for value in (
            details.fide_id,
            details.federation,
            birth_dates.shown(details.born),
            sex,
            details.title,
        )
        if value
    ]
    return Markup("<code>{}</code>").format(" ".join(known)) if known else None
