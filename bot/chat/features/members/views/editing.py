"""What an admin can change of a member, and a list of members before it is loaded."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.club import Listing, Member, MemberFacts, MemberRow
from bot.app.model.screens import Screen
from bot.chat.features.lists.views import lists
from bot.chat.features.members.payloads import (
    AskFact,
    EditMember,
    Fact,
    LoadList,
    Retire,
    ShowCareer,
    ShowMergeWith,
)
from bot.chat.features.members.views.careers import in_list, people_buttons
from bot.chat.features.people.payloads import Merge
from bot.chat.features.rating_report.views import players
from bot.chat.features.ratings.payloads import list_code
from bot.chat.ui.buttons import Page, back, button, close, screen
from bot.chat.ui.prompts import Prompt
from bot.wording.text import (
    _,
    and_more,
    first_that_fits,
    joined,
    lines,
    listed,
    n_,
    named,
    paragraphs,
    plain,
    titled,
)
from core.details import Details
from core.formats.roster.entries import Roster

_PER_PAGE, _MOST_LISTS, _MOST_PREVIEWED = 12, 4, 12


def card(facts: MemberFacts) -> Screen:
    member, ratings = facts.member, list(facts.entry_ratings.items())[:_MOST_LISTS]
    is_retired = member.retired_at is not None
    return screen(
        lines(
            joined(titled(member.name), _("retired") if is_retired else None, by=" · "),
            *(
                joined(in_list(_("Entry rating"), name), str(rating or _("none")), by=": ")
                for name, rating in ratings
            ),
            players.in_a_line(facts.details),
        ),
        [
            button(_("✏️ Name"), AskFact(member.id, Fact.NAME)),
            button(_("🪪 Details"), AskFact(member.id, Fact.DETAILS)),
        ],
        *(
            [
                button(in_list(_("Entry rating"), name), AskFact(member.id, Fact.RATING, list_code(name))),
                button(in_list(_("Starting rating"), name), AskFact(member.id, Fact.START, list_code(name))),
            ]
            for name, _rating in ratings
        ),
        [
            button(_("Merge with…"), ShowMergeWith(member.id)),
            button(_("Bring back") if is_retired else _("Retire"), Retire(member.id, not is_retired)),
        ],
        [back(ShowCareer(member.id)), close()],
    )


def prompt(member: Member, fact: Fact) -> Prompt:
    name = named(member.name)
    return {
        Fact.NAME: Prompt(_("Reply with the new name of {name}.", name=name), plain(_("Name"))),
        Fact.RATING: Prompt(
            _("Reply with the rating that {name} enters events with, or none.", name=name), "1650"
        ),
        Fact.START: Prompt(
            _(
                "Reply with the rating that the club rating of {name} starts from, or none."
                " All their games are then rated again.",
                name=name,
            ),
            "1650",
        ),
        Fact.DETAILS: players.prompt_for(member.name),
    }[fact]


def renamed(member: Member, name: str) -> Markup:
    return _(
        "✅ {old} is now {new}. Events keep the names that were used there.",
        old=named(member.name),
        new=named(name),
    )


def described(member: Member, details: Details) -> Markup:
    return joined("✅", joined(named(member.name), players.in_a_line(details) or _("none"), by=": "))


def rated(member: Member, rating: int | None, *, is_start: bool) -> Markup:
    what = joined(_("Starting rating") if is_start else _("Entry rating"), str(rating or _("none")), by=": ")
    return joined("✅", joined(named(member.name), what, by=" · "))


def retired(member: Member, is_retired: bool) -> Markup:
    if is_retired:
        return _("{name} is off the lists until they play again.", name=named(member.name))
    return _("{name} is back.", name=named(member.name))


def merge_with(member: Member, rows: Sequence[MemberRow], index: int) -> Screen:
    page = Page.of([row.member for row in rows if row.member.id != member.id], index, _PER_PAGE)
    return screen(
        _("Who else is {name}?", name=titled(member.name)),
        *people_buttons(page.items, lambda other: Merge(member.id, other)),
        page.buttons(lambda to: ShowMergeWith(member.id, to)),
        [back(EditMember(member.id)), close()],
    )


def ask_for_list() -> Prompt:
    return Prompt(
        _("Reply with the members as a spreadsheet, or with a name and any rating on each line."), "Ana 1650"
    )


def preview(roster: Roster, listings: Sequence[Listing], dialog_id: int) -> Screen:
    heading = n_(
        "I read {n} member. Nothing is loaded yet.",
        "I read {n} members. Nothing is loaded yet.",
        len(listings),
    )
    versions = (
        paragraphs(
            lists.how_it_was_read(roster, most),
            lines(heading, _counts(listings), _spelled_otherwise(listings)),
            lines(
                *(
                    lists.entry_line(n, each.entry, width, is_known=bool(each.known))
                    for n, each in enumerate(listings[:_MOST_PREVIEWED], 1)
                ),
                and_more(len(listings) - _MOST_PREVIEWED),
            ),
            lists.left_out(roster),
        )
        for width, most in ((60, 14), (0, 3))
    )
    return screen(
        first_that_fits(versions),
        [button(_("✅ Add them"), LoadList(dialog_id)) if listings else None, close()],
    )


def loaded(listings: Sequence[Listing]) -> Markup:
    return joined(_("✅ The members are loaded."), _counts(listings))


def _counts(listings: Sequence[Listing]) -> Markup:
    known = sum(each.known is not None for each in listings)
    return _("New: {new}. Known already: {known}.", new=len(listings) - known, known=known)


def _spelled_otherwise(listings: Sequence[Listing]) -> Markup | None:
    pairs = [
        joined(named(entry.name), "=", named(known.name))
        for entry, known in listings
        if known and known.name.casefold() != entry.name.casefold()
    ]
    return _("Taken for the same person: {pairs}.", pairs=listed(pairs, 4)) if pairs else None
