"""What sections refuse, and what they ask before the start."""

from markupsafe import Markup

from bot.app.model import refusals as no
from bot.app.model.screens import Screen
from bot.chat.features.rounds.payloads import BeginAsItStands
from bot.chat.features.sections import views
from bot.chat.features.sections.payloads import ShowSections
from bot.chat.ui.buttons import button, grid, screen
from bot.chat.ui.refusals import sentences, words
from bot.wording.text import _, all_listed, echoed, lines, named, titled
from core.limits import MAX_SECTIONS
from core.options import OnlyForIndividuals
from core.sections import QUAD

sentences(
    {
        OnlyForIndividuals: lambda: _(
            "Sections, prize money, and keeping or scoring clubs are only for individual events, and not"
            " for teams."
        ),
        no.TooManyQuads: lambda: _(
            "There can be {most} quads, which is {players} players; choose other sections with /sections.",
            most=MAX_SECTIONS,
            players=MAX_SECTIONS * QUAD,
        ),
    }
)


@words.register
def _unclear(error: no.SectionsUnclear) -> Screen:
    event = error.event
    return screen(
        lines(
            _("Before {event} starts:", event=titled(event.name)),
            views.doubts(error.doubtful),
            _("Nobody is in {names}, so that will not be played.", names=all_listed(map(named, error.empty)))
            if error.empty
            else None,
        ),
        *grid(views.doubt_buttons(event, error.doubtful), 2),
        [
            button(_("🗂 Sections"), ShowSections(), event),
            button(_("▶️ Start as it is"), BeginAsItStands(), event),
        ],
    )


@words.register
def _no_such_section(error: no.NoSuchSection) -> Markup:
    if not error.known:
        return _("This event has no sections; /sections sets them.")
    return _(
        "There is no section {name}; the sections are {known}.",
        name=echoed(error.typed),
        known=all_listed(map(named, error.known)),
    )


@words.register
def _in_another(error: no.InAnotherSection) -> Markup:
    return _(
        "{name} belongs to {section}, and nobody plays in two sections.",
        name=named(error.name),
        section=titled(error.section.name),
    )


@words.register
def _not_of_a_section(error: no.NotOfASection) -> Markup:
    return _(
        "{option} is common to all sections; set it before the start, without a section's name.",
        option=error.option,
    )


@words.register
def _paired_in_sections(error: no.PairedInSections) -> Markup:
    return _(
        "Each section of {event} is paired at the start; <code>/set next=review</code> shows the drafts"
        " first.",
        event=titled(error.event.name),
    )


@words.register
def _alone(error: no.AloneInASection) -> Screen:
    return screen(
        _(
            "{name} is alone in {section}; move them, or add an opponent.",
            name=named(error.name),
            section=titled(error.section),
        ),
        [button(_("🗂 Sections"), ShowSections(), error.event)],
    )


@words.register
def _listed_for_another(error: no.ListedForAnotherSection) -> Markup:
    return _(
        "The list has {name} in {section}; send it without a section's name, and each goes to their own.",
        name=named(error.name),
        section=titled(error.section),
    )


@words.register
def _has_started(error: no.SectionHasStarted) -> Markup:
    return _(
        "One of the two sections has started, so {name} can only withdraw with /leave, and then enter"
        " {section} late with /add.",
        name=named(error.name),
        section=titled(error.target),
    )


@words.register
def _has_prizes(error: no.SectionHasPrizes) -> Markup:
    return _(
        "{name} has prizes of its own, so it stays; take them away first under /prizes.",
        name=titled(error.section),
    )
