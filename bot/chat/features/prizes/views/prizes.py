"""The fund, its winners, and the organiser's menu for both."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.events import Event, Participant, State
from bot.app.model.screens import Button, Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.exports.payloads import ExportFile
from bot.chat.features.manage.payloads import Manage
from bot.chat.features.prizes.payloads import (
    AskAmount,
    AskPrizes,
    EditFund,
    ExplainPrize,
    ResetAmount,
    ShowPrizeList,
)
from bot.chat.features.setup.payloads import ShowOption
from bot.chat.features.standings.payloads import category_code
from bot.chat.features.standings.views import menus
from bot.chat.ui.buttons import Page, back, button, close, grid, screen
from bot.chat.ui.prompts import Prompt
from bot.chat.ui.reader import is_in_the_club
from bot.wording import prizes
from bot.wording.text import _, bold, first_that_fits, fitted, joined, lines, named, paragraphs, plain, titled
from core.model import Entrant, EntrantId
from core.names import shorten

_WINNERS_PER_PAGE, _NAME_ON_A_KEY, _NAME_WIDTH = 12, 14, 24


def fund(event: Event) -> Screen:
    due = _("The winners appear here in the last round.") if event.rules.prizes else None
    return screen(paragraphs(_fund(event), due), [_edit_button(event), close()])


def to_edit(event: Event, new: Sequence[str] = (), field: Sequence[Entrant] = ()) -> Screen:
    """`new` are categories that it has only just got."""
    rules = event.rules
    ties = button(
        joined(_("Ties for prizes"), prizes.split_name(rules.split), by=": "), ShowOption("split"), event
    )
    counts = (menus.size_of(event, name, field) for name in new if field)
    return screen(
        paragraphs(
            _fund(event),
            _("Each section has these prizes.") if rules.sections and rules.prizes else None,
            lines(*counts),
        ),
        [button(_("✏️ Prizes for places"), AskPrizes(), event)],
        *grid(
            (
                button(joined("✏️", named(name)), AskPrizes(category_code(name)), event)
                for name in rules.categories
            ),
            3,
        ),
        [button(_("🏅 Categories"), ShowOption("categories"), event)],
        [ties if rules.prizes.cents else None],
        [
            back(Manage(), event),
            button(_("💰 Prize list"), ShowPrizeList(), event)
            if event.has_started and rules.prizes
            else None,
            close(event),
        ],
    )


def which_section(event: Event, sections: Sequence[Event]) -> Screen:
    return screen(
        _("Each section of {event} has prizes of its own. Whose?", event=titled(event.name)),
        *grid((button(named(each.section), EditFund(), each) for each in sections), 4),
        [back(Manage(), event)],
    )


def winners(snapshot: Snapshot, page: int) -> Screen:
    event, awards = snapshot.event, snapshot.awards
    part = Page.of(awards, page, _WINNERS_PER_PAGE)
    names = [award.row.entrant.name for award in part.items]
    versions = (
        paragraphs(
            joined(bold(prizes.title(snapshot)), named(event.name), by=" · "),
            lines(
                *(
                    joined(
                        named(name),
                        bold(prizes.money(award.cents, event.rules.prizes)) if award.cents else None,
                        named(shorten(plain(prizes.won_for(award)), width)),
                        by=" · ",
                    )
                    for award, name in zip(part.items, fitted(names, _NAME_WIDTH), strict=True)
                )
            )
            or _("Nobody has played a game yet."),
            lines(
                prizes.open_trophies(awards),
                prizes.total(snapshot, awards),
                _("Tap a name for how it comes about.") if awards else None,
            ),
        )
        for width in (200, 40)
    )
    buttons = (
        button(named(label), ExplainPrize(award.row.entrant.id), event)
        for award, label in zip(part.items, fitted(names, _NAME_ON_A_KEY), strict=True)
    )
    to_print = button(_("🖨 Print"), ExportFile("pdf prizes"), event) if is_in_the_club() else None
    return screen(
        first_that_fits(versions),
        *grid(buttons, 3),
        part.buttons(ShowPrizeList, event),
        [to_print, _edit_button(event), close()],
    )


def explanation(snapshot: Snapshot, entrant: EntrantId) -> Screen:
    event, is_by_hand = snapshot.event, snapshot.about(entrant).row_of[entrant].entrant.prize is not None
    return screen(
        paragraphs(
            joined(bold(prizes.title(snapshot)), named(event.name), by=" · "),
            prizes.explanation(snapshot, entrant),
            None
            if event.state is State.FINISHED
            else _("This is as things stand, and final only once the event is over."),
        ),
        [
            button(_("Change the amount"), AskAmount(entrant), event),
            button(_("By the rules again"), ResetAmount(entrant), event) if is_by_hand else None,
        ]
        if is_in_the_club()
        else [],
        [back(ShowPrizeList(), event), close()],
    )


def amount_set(event: Event, player: Participant, cents: int | None) -> Screen:
    name = titled(player.name)
    if cents:
        told = _(
            "✅ {name} gets {amount}. Nobody else's prize changes.",
            name=name,
            amount=prizes.money(cents, event.rules.prizes),
        )
    elif cents is None:
        told = _("✅ The prize of {name} goes by the rules again.", name=name)
    else:
        told = _("✅ {name} takes no money, and it passes to those behind.", name=name)
    return screen(told, [button(_("💰 Prize list"), ShowPrizeList(), event)])


def ask_for_list(category: str) -> Prompt:
    text = _(
        "Reply with the prizes from first place down, such as <code>€100+trophy 60 30 medal</code>, or"
        " with none."
    )
    return Prompt(joined(titled(category) if category else None, text, by=": "), "100 60 30")


def ask_for_amount(player: Participant) -> Prompt:
    text = _(
        "Reply with the amount for {name}. With 0, their money passes to those behind.",
        name=named(player.name),
    )
    return Prompt(text, plain(_("Type it here")))


def _edit_button(event: Event) -> Button | None:
    return button(_("✏️ Set prizes"), EditFund(), event) if is_in_the_club() else None


def _fund(event: Event) -> Markup:
    own = event.rules.prizes
    total = _("In all: {amount}", amount=prizes.money(own.cents, own)) if own.cents else None
    heading = joined("💰", titled(event.name))
    return first_that_fits(
        lines(heading, prizes.fund_lines(own, most) or _("There are no prizes yet."), total)
        for most in (12, 3)
    )
