"""Refusals about the club's people."""

from markupsafe import Markup

from bot.app.model import refusals as no
from bot.chat.ui.refusals import sentences, words
from bot.wording.text import _, all_listed, echoed, named

sentences(
    {
        no.SeveralClubs: lambda: _(
            "You are in more than one club; send this in the club's group, or use the buttons of /club."
        ),
        no.NotAMemberYet: lambda: _("You have not played here yet; /members shows who has."),
        no.TwoNamesNeeded: lambda: _("That takes two different people, so name both."),
        no.UnclearList: lambda: _(
            "I can't tell what all of that list means; save it as a spreadsheet with the headings Name"
            " and Rating, and send it again."
        ),
    }
)


@words.register
def _no_such_member(error: no.NoSuchMember) -> Markup:
    facts = {"name": echoed(error.name), "names": all_listed(named(each.name) for each in error.candidates)}
    if not error.candidates:
        return _("The club knows nobody called {name}; /members shows whom it does.", **facts)
    if error.are_guesses:
        return _("The club knows nobody called {name}; did you mean {names}?", **facts)
    return _("{name} could be {names}; give the whole name, or tell them apart in /members.", **facts)


@words.register
def _name_taken(error: no.NameTaken) -> Markup:
    return _("The name {name} is taken; choose another.", name=echoed(error.name))


@words.register
def _too_many_members(error: no.TooManyMembers) -> Markup:
    return _("A list of members can have {limit} at most; send it in parts.", limit=error.limit)
