"""Refusals about games that are postponed or played early."""

from markupsafe import Markup

from bot.app.model import refusals as no
from bot.chat.ui.refusals import sentences, words
from bot.wording.text import _

sentences(
    {
        no.OnlyForARoundRobin: lambda: _(
            "Only a round robin knows its later games; in a Swiss, those who can't come ask for a /bye."
        ),
        no.NotForYouToAgree: lambda: _("That is for the opponent or an organiser to answer."),
        no.NoGamesAmongThem: lambda: _(
            "Those who are ticked have no game left with each other; tick more under /tonight."
        ),
        no.StillPlaying: lambda: _(
            "Nobody who is free has a game left with another; enter the results of those still playing first."
        ),
    }
)


@words.register
def _nothing_to_postpone(error: no.NothingToPostpone) -> Markup:
    return _("Board {board} has a result, so there is nothing to postpone.", board=error.board.number)
