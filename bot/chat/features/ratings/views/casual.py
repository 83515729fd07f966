"""Entering a casual game, and confirming one."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from markupsafe import Markup

from bot.app.model.chats import Account, Chat
from bot.app.model.club import CasualGame, Member
from bot.app.model.screens import Screen
from bot.chat.features.members.views.careers import people_buttons
from bot.chat.features.ratings.payloads import (
    ConfirmCasual,
    EnterCasual,
    PickOpponent,
    RemoveCasual,
    ShowCasual,
    ShowCasualGame,
    ShowCasualGames,
    ShowRatings,
    list_code,
)
from bot.chat.features.ratings.views.ratings import list_buttons
from bot.chat.ui.buttons import Page, back, button, close, pager, screen
from bot.wording.moments import short_day
from bot.wording.text import _, addressed, bold, fitted, joined, lines, named
from core.model import Outcome
from core.rules import MAIN_LIST
from core.times.wall import wall_time

PER_PAGE = 10
_NAME_IN_A_LIST = 12


def _openings() -> dict[Outcome, Markup]:
    return {
        Outcome.FIRST_WON: _("I beat…"),
        Outcome.DRAW: _("I drew with…"),
        Outcome.SECOND_WON: _("I lost to…"),
    }


def menu(club: Chat, list_: str, lists: Sequence[str]) -> Screen:
    return screen(
        lines(
            bold(_("A casual game")),
            _("It counts for the club rating once the opponent or an admin confirms it."),
            _("You can also type <code>/game Ana 1-0 Ben</code>."),
        ),
        [
            button(label, PickOpponent(club.id, outcome, list_code(list_)))
            for outcome, label in _openings().items()
        ],
        *list_buttons(
            list(dict.fromkeys([MAIN_LIST, *lists])), list_, lambda code: ShowCasual(club.id, code)
        ),
        [button(_("Earlier games"), ShowCasualGames(club.id)), close()],
    )


def opponents(club: Chat, people: Sequence[Member], outcome: Outcome, code: str, index: int) -> Screen:
    page = Page.of(people, index, PER_PAGE)
    return screen(
        lines(bold(_openings()[outcome]), None if people else _("Whoever plays here appears by themselves.")),
        *people_buttons(page.items, lambda person: EnterCasual(person, outcome, code)),
        page.buttons(lambda to: PickOpponent(club.id, outcome, code, to)),
        [back(ShowCasual(club.id, code)), close()],
    )


def card(game: CasualGame) -> Screen:
    if game.is_confirmed:
        return screen(
            joined("✅", _result(game)),
            [
                button(_("Ratings"), ShowRatings(game.first.club_id, list_code(game.list))),
                button(_("↩️ Take it back"), RemoveCasual(game.id)),
            ],
        )
    other = game.second
    question = (
        addressed([Account(other.account_id, other.name)], _("Is that right?")) if other.account_id else None
    )
    return screen(
        lines(_result(game), question or _("It counts once an admin confirms it.")),
        [
            button(_("✅ Confirm"), ConfirmCasual(game.id), style="success"),
            button(_("Not so"), RemoveCasual(game.id)),
        ],
    )


def removed(game: CasualGame) -> Markup:
    return joined(_("↩️ This was taken back."), _result(game))


def asked_in_the_group(game: CasualGame) -> Markup:
    return _("It counts once {name} or an admin confirms it, in the group.", name=named(game.second.name))


def games(club: Chat, listed: Sequence[CasualGame], page: int, zone: ZoneInfo) -> Screen:
    """`listed` has one more than a page, if there are more."""

    def label(game: CasualGame) -> Markup:
        first, second = map(named, fitted([game.first.name, game.second.name], _NAME_IN_A_LIST))
        day = short_day(wall_time(game.at, zone).date(), with_year=False)
        return joined(
            None if game.is_confirmed else "⏳",
            joined(day, joined(first, game.outcome.value, second), by=" · "),
        )

    return screen(
        bold(_("Earlier games")) if listed else _("No game yet."),
        *([button(label(game), ShowCasualGame(game.id))] for game in listed[:PER_PAGE]),
        pager(page, page + 1 + (len(listed) > PER_PAGE), lambda to: ShowCasualGames(club.id, to)),
        [back(ShowCasual(club.id)), close()],
    )


def _result(game: CasualGame) -> Markup:
    first, second = named(game.first.name), named(game.second.name)
    winner, loser = (first, second) if game.outcome is Outcome.FIRST_WON else (second, first)
    told = (
        _("Casual game: {first} and {second} drew.", first=first, second=second)
        if game.outcome is Outcome.DRAW
        else _("Casual game: {winner} beat {loser}.", winner=winner, loser=loser)
    )
    return joined(told, None if game.list == MAIN_LIST else joined("(", named(game.list), ")", by=""))
