"""Refusals about tie-breaks, tables and playoffs."""

from markupsafe import Markup

from bot.app.model import refusals as no
from bot.chat.ui.refusals import sentences, words
from bot.wording.team_names import fit_entrant
from bot.wording.text import _, echoed, joined, named
from bot.wording.tiebreaks import tiebreak_name
from core.standings import DeciderNotLast, UnknownTieBreak

sentences(
    {
        no.PlayIsNotOver: lambda: _(
            "A tie is settled once the last round's results are in; /finish ends the event sooner."
        ),
        no.PlayoffChanged: lambda: _(
            "The playoff has changed since that button was drawn, so nothing"
            " was recorded; look and tap again."
        ),
    }
)


@words.register
def _unknown_tiebreak(error: UnknownTieBreak) -> Markup:
    nearest = (
        _("{code} ({name})", code=Markup("<code>{}</code>").format(code), name=tiebreak_name(code))
        for code in error.nearest
    )
    return _(
        "{code} is not a tie-break that I know; the nearest: {nearest}; /tiebreaks offers them all.",
        code=echoed(error.code),
        nearest=joined(*nearest, by=", "),
    )


@words.register
def _decider_not_last(error: DeciderNotLast) -> Markup:
    return _("{code} must come after the other tie-breaks, and LOTS last of all.", code=error.code)


@words.register
def _not_level(error: no.NotLevel) -> Markup:
    return _(
        "{first} and {second} are not level after the tie-breaks, so they have no playoff; to let one"
        " decide sooner, shorten the order with /tiebreaks.",
        first=named(fit_entrant(error.first, 20)),
        second=named(fit_entrant(error.second, 20)),
    )


@words.register
def _bad_playoff_game(error: no.BadPlayoffGame) -> Markup:
    return _(
        "{text} is not a playoff game; write <code>/playoff blitz Ana 1-0 Ben</code> in the order of"
        " play, or send /playoff alone for buttons.",
        text=echoed(error.text),
    )


@words.register
def _no_such_table(error: no.NoSuchTable) -> Markup:
    facts = {"text": echoed(error.text), "last": error.rounds}
    if not error.categories:
        return _("There is no table {text}; give a round from 1 to {last}.", **facts)
    categories = joined(*map(named, error.categories), by=", ")
    return _(
        "There is no table {text}; give a round from 1 to {last}, or one of {categories}.",
        categories=categories,
        **facts,
    )
