"""What is wrong with a list of prizes."""

from markupsafe import Markup

from bot.app.model import refusals as no
from bot.chat.ui.refusals import sentences, words
from bot.wording.text import _, echoed, named
from core.limits import MAX_PRIZES
from core.options import CategoryHasPrizes
from core.prizes import typed

sentences(
    {
        typed.PrizesRise: lambda: _(
            "A lower place would win more than a higher; give the prizes from first place down, with no"
            " space inside an amount."
        ),
        typed.TooManyPrizes: lambda: _("One list can have {most} prizes at most.", most=MAX_PRIZES),
        no.NoPrizes: lambda: _("This event has no prizes; an organiser sets them with /prizes."),
        no.NoClubScore: lambda: _(
            "This event doesn't rank clubs; <code>/set clubscore=4</code> ranks them by their best four"
            " players."
        ),
    }
)


@words.register
def _bad_prize(error: typed.BadPrize) -> Markup:
    return _(
        "I can't read {text} as prizes; give them as in <code>100+trophy 60 30</code> or <code>U1600: 40"
        " 20</code>.",
        text=echoed(error.text),
    )


@words.register
def _ambiguous(error: typed.AmbiguousAmount) -> Markup:
    return _(
        "{text} could be one amount or several; put spaces between prizes, and no comma inside one.",
        text=echoed(error.text),
    )


@words.register
def _two_currencies(error: typed.TwoCurrencies) -> Markup:
    return _(
        "{one} and {other} both read as currencies; use one, and join a trophy to its amount with +.",
        one=echoed(error.one),
        other=echoed(error.other),
    )


@words.register
def _cannot_win(error: no.CannotWin) -> Markup:
    return _(
        "{name} was expelled or has no game that counts, and so can win nothing.", name=named(error.name)
    )


@words.register
def _category_has_prizes(error: CategoryHasPrizes) -> Markup:
    return _(
        "{name} has prizes, so it stays; <code>/prizes {name}: none</code> takes them away first.",
        name=named(error.category),
    )
