"""Refusals about seasons."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model import refusals as no
from bot.chat.features.seasons.views.setup import accepted
from bot.chat.ui.refusals import words
from bot.wording.text import _, echoed, listed, named, titled
from core.seasons import BadSeasonOption


def _names(names: Sequence[str]) -> Markup:
    return listed([named(name) for name in names], 6)


@words.register
def _no_such_season(error: no.NoSuchSeason) -> Markup:
    if not error.known:
        return _("The club has no season yet; an admin opens one with /season.")
    return _(
        "The club has no season {name}; choose from {names}.",
        name=echoed(error.name),
        names=_names(error.known),
    )


@words.register
def _which_season(error: no.WhichSeason) -> Markup:
    return _("That could be {names}; put the season's name first.", names=_names(error.names))


@words.register
def _too_many_seasons(error: no.TooManySeasons) -> Markup:
    return _("The club has {limit} open seasons, the most it can; end one first.", limit=error.limit)


@words.register
def _not_in_the_season(error: no.NotInTheSeason) -> Markup:
    return _(
        "{name} has played no event of {season}; /season shows who has.",
        name=named(error.name),
        season=titled(error.season),
    )


@words.register
def _empty_season(error: no.EmptySeason) -> Markup:
    return _("No event counts in {season} yet; its table begins with the first.", season=titled(error.name))


@words.register
def _no_finished_event(error: no.NoFinishedEvent) -> Markup:
    return _("No finished event is called {name}; /events lists them.", name=echoed(error.name))


@words.register
def _bad_option(error: BadSeasonOption) -> Markup:
    if error.option not in accepted():
        return _(
            "{option} is not an option of a season; use points, best or tiebreaks.",
            option=echoed(error.option),
        )
    return _(
        "{value} won't do for {option}; it takes {what}.",
        value=echoed(error.value),
        option=error.option,
        what=accepted()[error.option],
    )
