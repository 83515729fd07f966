"""Documents that can't be printed."""

from markupsafe import Markup

from bot.app.model import refusals as no
from bot.chat.ui.refusals import sentences, words
from bot.wording.text import _, echoed

sentences(
    {
        no.ScheduleTooLong: lambda: _(
            "That schedule is too long to print; print each round's pairings instead."
        ),
        no.TooLongForAPicture: lambda: _("That is too long for one picture; ask for the PDF instead."),
    }
)


@words.register
def _no_such_printout(error: no.NoSuchPrintout) -> Markup:
    return _(
        "This event has no document {word}; ask for one of these: {known}.",
        word=echoed(error.word),
        known=", ".join(error.known),
    )


@words.register
def _too_long_to_print(error: no.TooLongToPrint) -> Markup:
    return _("That is too long to print, at over {limit} cells; ask for xlsx instead.", limit=error.limit)


@words.register
def _too_long_for_a_page(error: no.TooLongForAPage) -> Markup:
    return _(
        "One web page holds {limit} entrants times rounds at most;"
        " <code>/export xlsx</code> has no such limit.",
        limit=error.limit,
    )
