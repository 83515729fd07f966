"""Files that can't be made."""

from markupsafe import Markup

from bot.app.model import refusals as no
from bot.chat.ui.refusals import sentences, words
from bot.wording.text import _, echoed
from core.formats.trf_writer import TooBigForTrf, TrfLimit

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


@words.register
def _unknown_export(error: no.UnknownExport) -> Markup:
    return _(
        "{word} is not a file that I can make; ask for one of these: {known}.",
        word=echoed(error.word),
        known=", ".join(error.known),
    )


@words.register
def _too_big_for_trf(error: TooBigForTrf) -> Markup:
    if error.limit is TrfLimit.PLAYERS:
        return _("A TRF file holds 9,999 players at most; <code>/export games</code> has no such limit.")
    if error.limit is TrfLimit.TEAMS:
        return _("A TRF file holds 999 teams at most; <code>/export games</code> has no such limit.")
    return _("A TRF file holds scores up to 99.5; <code>/export games</code> has no such limit.")
