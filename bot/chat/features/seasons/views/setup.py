"""A season's rules as buttons, and the events that count in it."""

from collections.abc import Container, Mapping, Sequence
from datetime import date

from markupsafe import Markup

from bot.app.model.club import Season
from bot.app.model.events import Event
from bot.app.model.screens import Screen
from bot.chat.features.seasons.payloads import (
    CloseSeason,
    CountEvent,
    DeleteSeason,
    SetSeasonOption,
    ShowSeason,
    ShowSeasonEvents,
    ShowSeasonSetup,
)
from bot.chat.ui.buttons import back, button, close, grid, pager, screen, ticked
from bot.chat.ui.prompts import Prompt
from bot.wording import club as words
from bot.wording.moments import short_day
from bot.wording.option import as_typed
from bot.wording.text import _, bold, joined, lines, named, plain, titled
from core.names import shorten
from core.seasons import MAX_BEST, MAX_PLACES, Scheme

PER_PAGE = 8
CHOSEN = ("points", "best", "tiebreaks")
_LISTS = ("25-18-15-12-10-8-6-4-2-1", "12-10-8-7-6-5-4-3-2-1", "10-7-5-3")
_EVENT_NAME = 24


def default_name() -> str:
    return plain(_("Season"))


def card(season: Season) -> Screen:
    titles, is_open = _titles(), season.closed_at is None
    state = (
        _("Events count as they finish, unless they have <code>season=no</code>. Events… adds past ones.")
        if is_open
        else _("It is closed, so no more events count by themselves.")
    )
    return screen(
        lines(joined("🏆", titled(season.name)), words.season_rules(season.rules), state),
        *grid((button(titles[option], ShowSeasonSetup(season.id, option)) for option in CHOSEN), 3),
        [
            button(_("Events…"), ShowSeasonEvents(season.id)),
            button(_("✏️ Name"), SetSeasonOption(season.id, "name", "")),
        ],
        [
            button(
                _("🏁 End the season") if is_open else _("Open it again"), CloseSeason(season.id, is_open)
            ),
            button(_("Delete"), DeleteSeason(season.id), style="danger"),
        ],
        [button(_("Standings"), ShowSeason(season.id)), close()],
    )


def _titles() -> dict[str, Markup]:
    return {"points": _("Points"), "best": _("Best events"), "tiebreaks": _("Tie-breaks")}


def choices(season: Season, option: str) -> Screen:
    menus: dict[str, tuple[Markup, Mapping[str, str], int]] = {
        "points": (
            _("What each place in an event earns. Shared places get the mean."),
            as_typed(*_LISTS) | {str(scheme): words.scheme_name(scheme) for scheme in Scheme},
            1,
        ),
        "best": (
            _("How many of each player's best events count."),
            as_typed(*map(str, range(2, 11))) | {"all": _("all")},
            5,
        ),
        "tiebreaks": (
            _("Whether an event's tie-breaks separate those who are level in it."),
            {"yes": _("yes"), "no": _("no")},
            2,
        ),
    }
    hint, labels, columns = menus[option]
    return screen(
        lines(joined(titled(season.name), bold(_titles()[option]), by=" · "), hint),
        *grid(
            (button(label, SetSeasonOption(season.id, option, value)) for value, label in labels.items()),
            columns,
        ),
        [
            back(ShowSeasonSetup(season.id)),
            None if option == "tiebreaks" else button(_("Other…"), SetSeasonOption(season.id, option, "")),
        ],
    )


def accepted() -> dict[str, Markup]:
    return {
        "points": _(
            "up to {most} falling numbers such as 10-7-5-3, or field, scaled or score", most=MAX_PLACES
        ),
        "best": _("a number of events from 1 to {most}, or all", most=MAX_BEST),
        "tiebreaks": _("yes or no"),
    }


def prompt(option: str) -> Prompt:
    if option == "name":
        return Prompt(_("Reply with the season's name."), plain(_("Name")))
    return Prompt(_("Reply with {what}.", what=accepted()[option]), plain(_("Type it here")))


def events(
    season: Season, listed: Sequence[tuple[Event, date]], counted: Container[int], page: int
) -> Screen:
    """`listed` has one more than a page, if there are more."""
    buttons = (
        button(
            ticked(
                joined(
                    short_day(day, with_year=False),
                    named(shorten(event.name, _EVENT_NAME)),
                    words.weight(event),
                    by=" · ",
                ),
                event.id in counted,
            ),
            CountEvent(season.id, event.id, event.id not in counted, page),
        )
        for event, day in listed[:PER_PAGE]
    )
    return screen(
        lines(
            titled(season.name),
            _("Tap an event to count it or leave it out.") if listed else _("No event has finished yet."),
        ),
        *grid(buttons, 1),
        pager(page, page + 1 + (len(listed) > PER_PAGE), lambda to: ShowSeasonEvents(season.id, to)),
        [back(ShowSeasonSetup(season.id)), button(_("Standings"), ShowSeason(season.id))],
    )


def counted(season: Season, event: Event, counts: bool) -> Markup:
    facts = {"event": titled(event.name), "season": titled(season.name)}
    return (
        _("✅ {event} counts in {season}.", **facts)
        if counts
        else _("✅ {event} is left out of {season}.", **facts)
    )


def confirm_deletion(season: Season) -> Screen:
    return screen(
        _("Delete {season}? Its events stay.", season=titled(season.name)),
        [
            back(ShowSeasonSetup(season.id)),
            button(_("Yes, delete it"), DeleteSeason(season.id, True), style="danger"),
        ],
    )


def deleted(season: Season) -> Markup:
    return _("{season} is deleted.", season=titled(season.name))
