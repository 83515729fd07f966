"""Refusals about ratings and casual games."""

from markupsafe import Markup

from bot.app.model import refusals as no
from bot.chat.ui.refusals import sentences, words
from bot.wording.text import _, echoed, listed, named

_MOST_NAMED = 6

sentences(
    {
        no.NoRatings: lambda: _("Nobody is on that rating list; it fills as games are played."),
        no.UnreadableGame: lambda: _(
            "That is not one played game; write it as in <code>/game Ana 1-0 Ben</code>."
        ),
        no.NotYourGame: lambda: _("That game is not yours; only its players or an admin can do that."),
        no.OnlyAnAdminRemoves: lambda: _("That game counts already; ask an admin to take it back."),
    }
)


@words.register
def _no_such_list(error: no.NoSuchList) -> Markup:
    if not error.known:
        return _(
            "No game has been rated in a list {name}; /ratings shows the only one so far.",
            name=echoed(error.name),
        )
    names = listed([named(name) for name in error.known], _MOST_NAMED)
    return _(
        "No game has been rated in a list {name}; choose from {names}.", name=echoed(error.name), names=names
    )


@words.register
def _not_rated_yet(error: no.NotRatedYet) -> Markup:
    return _("{name} has no rating there yet; it comes with the first game.", name=named(error.name))


@words.register
def _not_yours_to_confirm(error: no.NotYoursToConfirm) -> Markup:
    return _("Only {name} or an admin can confirm that; wait for them.", name=named(error.opponent))
