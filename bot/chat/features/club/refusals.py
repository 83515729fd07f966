"""Refusals about the read-only link, a club's file and erasing a person."""

from markupsafe import Markup

from bot.app.model.refusals import data as no
from bot.chat.ui.refusals import sentences, words
from bot.wording.text import _, echoed, named

sentences(
    {
        no.LinkRevoked: lambda: _("That link no longer works; ask the event's organiser for a new one."),
        no.NotAnAdmin: lambda: _("Only an admin of the club's group can do that, so ask one of them."),
        no.ClubTooLarge: lambda: _(
            "The club's file is too large for a chat; ask whoever runs the bot to export it."
        ),
        no.WhichClub: lambda: _(
            "That is a club's file; to load it, send /club in the club's group and follow the button."
        ),
        no.NobodyAwaits: lambda: _("No entry here is waiting for you; /join enters you in an event."),
    }
)


@words.register
def _no_such_guest(error: no.NoSuchGuest) -> Markup:
    return _(
        "No guest here is called {name}; members remove themselves, with /forget in a private chat.",
        name=echoed(error.name),
    )


@words.register
def _bad_club_file(error: no.BadClubFile) -> Markup:
    place = named(error.place)
    cause = {
        no.Flaw.NOT_ONE: _("it is not a club's file"),
        no.Flaw.NEWER: _("it is from a newer Roundkeeper"),
        no.Flaw.BROKEN_JSON: _("it is damaged or cut off at line {place}", place=place),
        no.Flaw.UNKNOWN_FIELD: _("{place} is unknown, and may be from a newer Roundkeeper", place=place),
        no.Flaw.BAD_VALUE: _("{place} is missing or not valid", place=place),
        no.Flaw.DUPLICATE: _("rows of {place} contradict each other", place=place),
        no.Flaw.INCONSISTENT: _("the players, rounds and rules of {place} don't fit together", place=place),
        no.Flaw.TOO_MUCH: _("its events are too large"),
        no.Flaw.ALREADY_HERE: _("the club already has {place}", place=place),
        no.Flaw.TOO_MANY_OPEN: _("the club would have more than {place} open events", place=place),
    }[error.flaw]
    return _("Nothing was loaded: {cause}.", cause=cause)
