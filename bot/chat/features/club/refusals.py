"""Refusals about the read-only link, a club's file and erasing a person."""

from markupsafe import Markup

from bot.app.model.refusals import data as no
from bot.chat.ui.refusals import words
from bot.wording.text import _, echoed, named


@words.register
def _link_revoked(error: no.LinkRevoked) -> Markup:
    return _("That link no longer works; ask the event's organiser for a new one.")


@words.register
def _not_an_admin(error: no.NotAnAdmin) -> Markup:
    return _("Only an admin of the club's group can do that, so ask one of them.")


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


@words.register
def _club_too_large(error: no.ClubTooLarge) -> Markup:
    return _("The club's file is too large for a chat; ask whoever runs the bot to export it.")


@words.register
def _which_club(error: no.WhichClub) -> Markup:
    return _("That is a club's file; to load it, send /club in the club's group and follow the button.")


@words.register
def _nobody_awaits(error: no.NobodyAwaits) -> Markup:
    return _("No entry here is waiting for you; /join enters you in an event.")
