"""The sections of an event, and who is in which."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.events import Event, Participant, RoundSummary, State
from bot.app.model.field import Entries
from bot.app.model.screens import Button, Screen
from bot.chat.features.exports.payloads import ExportFile
from bot.chat.features.info.payloads import ShowEvent
from bot.chat.features.info.views.events import status
from bot.chat.features.manage.payloads import Manage
from bot.chat.features.prizes.payloads import EditFund
from bot.chat.features.rounds.payloads import Begin
from bot.chat.features.sections.payloads import ChooseSection, PickSection, ShowSection, ShowSections
from bot.chat.features.setup.payloads import ShowOption, ShowOptions
from bot.chat.features.sharing.payloads import Share
from bot.chat.features.standings.payloads import category_code
from bot.chat.ui.buttons import Page, back, button, close, grid, screen, ticked
from bot.wording import field_options
from bot.wording.prizes import fund_lines
from bot.wording.stages import formats_of
from bot.wording.text import _, and_more, bold, fitted, joined, lines, listed, n_, named, paragraphs, titled
from core.model import Entrant
from core.names import shorten
from core.sections import Allotment, Doubt, doubt_about, is_by_rating_order

_PLAYERS_PER_PAGE, _MOST_DOUBTS, _MOST_NAMED = 20, 8, 5
_NAME_ON_A_KEY, _NAME_WIDTH = 14, 24


def planned(entries: Entries, sections: Sequence[Event]) -> Screen:
    event, fields = entries.event, entries.by_section
    own, tables = {each.section: each for each in sections}, field_options.described(event.rules)["tables"]
    doubtful = [each for each in entries.allotments if each.doubt]
    rows = (
        joined(titled(name), _count(field), _format(own.get(name)), by=" · ")
        for name, field in fields.items()
    )
    return screen(
        paragraphs(_heading(event), lines(*rows), doubts(doubtful)),
        *grid((button(named(name), ShowSection(0, category_code(name)), event) for name in fields), 4),
        *grid(doubt_buttons(event, doubtful), 2),
        [button(joined(tables.title, tables.now, by=": "), ShowOption("tables"), event)],
        [button(_("Change the sections"), ShowOption("sections"), event)],
        [back(Manage(), event), close(event)],
    )


def under_way(event: Event, sections: Sequence[tuple[Event, RoundSummary | None]]) -> Screen:
    rows = (joined(titled(each.section), status(each, round_), by=" · ") for each, round_ in sections)
    is_waiting = any(each.state is State.SIGNUP for each, _round in sections)
    return screen(
        paragraphs(_heading(event), lines(*rows)),
        *grid((button(named(each.section), ShowEvent(), each) for each, _round in sections), 4),
        [button(_("▶️ Start"), Begin(), event) if is_waiting else None],
        [
            button(_("📄 Files"), ExportFile(), event),
            button(_("🔗 Read-only link"), Share(), event),
            close(event),
        ],
    )


def one(event: Event, name: str, field: Sequence[Allotment], section: Event | None, page: int) -> Screen:
    """A quad has no `section` of its own before the start."""
    part = Page.of(field, page, _PLAYERS_PER_PAGE)
    labels = fitted([each.entrant.name for each in part.items], _NAME_ON_A_KEY)
    buttons = (
        button(
            joined("⚠" if each.doubt else None, named(label), str(each.entrant.rating or "")),
            PickSection(each.entrant.id),
            event,
        )
        for each, label in zip(part.items, labels, strict=True)
    )
    return screen(
        lines(
            joined(titled(name), named(event.name), by=" · "),
            joined(_count(field), _format(section), by=" · "),
            fund_lines(section.rules.prizes) if section else None,
            _("Tap a player to move them.") if field else None,
        ),
        *grid(buttons, 2),
        part.buttons(lambda target: ShowSection(target, category_code(name)), event),
        [button(_("📋 Change rules"), ShowOptions(), section), button(_("💰 Prizes"), EditFund(), section)]
        if section
        else [],
        [back(ShowSections(), event)],
    )


def whose(event: Event, own: Sequence[Participant]) -> Screen:
    buttons = (button(named(shorten(p.name, _NAME_WIDTH)), PickSection(p.id), event) for p in own)
    return screen(_("Whose section?"), *grid(buttons, 2), [close(event)])


def choice(event: Event, entrant: Entrant, now: Allotment | None, names: Sequence[str]) -> Screen:
    barred = {name for name in names if doubt_about(entrant, name, event.age_day) is Doubt.INELIGIBLE}
    buttons = (
        button(
            ticked(
                joined("⚠" if name in barred else None, named(name)), now is not None and now.section == name
            ),
            ChooseSection(entrant.id, category_code(name)),
            event,
        )
        for name in names
    )
    return screen(
        lines(
            _(
                "Which section does {name} play in?",
                name=joined(titled(entrant.name), str(entrant.rating or "")),
            ),
            _("⚠ marks those that they are not eligible for.") if barred else None,
        ),
        *grid(buttons, 3),
        [
            button(_("Whichever the rules say"), ChooseSection(entrant.id), event)
            if now and now.is_chosen
            else None
        ],
        [back(ShowSections(), event), close(event)],
    )


def placed(allotments: Sequence[Allotment]) -> Markup:
    if len(allotments) == 1:
        return lines(_("Section: {section}.", section=named(allotments[0].section)), doubts(allotments))
    by_section: dict[str, list[Markup]] = {}
    for each in allotments:
        by_section.setdefault(each.section, []).append(_name(each))
    rows = (joined(titled(name), listed(names, _MOST_NAMED), by=": ") for name, names in by_section.items())
    return lines(*rows, doubts(allotments))


def once_they_have_a_place(player: Participant) -> Markup:
    return _("That holds once {name} has a place.", name=named(player.name))


def sizes(entries: Entries) -> Markup:
    counts = (joined(titled(name), str(len(field))) for name, field in entries.by_section.items())
    is_cut = is_by_rating_order(entries.event.rules.sections)
    return lines(
        _("Sections: {sizes}. /sections changes them.", sizes=joined(*counts, by=", ")),
        None if is_cut else doubts(entries.allotments),
    )


def tables_in_use(event: Event, taken: Sequence[tuple[Event, int]]) -> Screen:
    return screen(
        _(
            "⚠ {event} has grown, and {other} is still playing at its number {numbers}. Seat those games"
            " at a spare table this round.",
            event=titled(event.name),
            other=named(taken[0][0].section),
            numbers=listed([str(table) for _section, table in taken], _MOST_NAMED),
        )
    )


def doubts(allotments: Sequence[Allotment]) -> Markup | None:
    def row(each: Allotment) -> Markup:
        facts = {
            "name": joined(_name(each), f"({each.entrant.rating})" if each.entrant.rating else None),
            "section": named(each.section),
        }
        if each.doubt is Doubt.INELIGIBLE:
            return _("⚠ {name} is in {section}, but is not eligible for it.", **facts)
        return _("⚠ {name} is in {section} for now: the age or sex that would decide is not known.", **facts)

    doubtful = [each for each in allotments if each.doubt]
    return lines(*map(row, doubtful[:_MOST_DOUBTS]), and_more(len(doubtful) - _MOST_DOUBTS)) or None


def doubt_buttons(event: Event, doubtful: Sequence[Allotment]) -> list[Button]:
    return [
        button(joined("⚠", _name(each)), PickSection(each.entrant.id), event)
        for each in doubtful[:_MOST_DOUBTS]
    ]


def _name(allotment: Allotment) -> Markup:
    return named(shorten(allotment.entrant.name, _NAME_WIDTH))


def _heading(event: Event) -> Markup:
    return joined(bold(_("Sections")), named(event.name), by=" · ")


def _count(field: Sequence[Allotment]) -> Markup:
    return n_("{n} player", "{n} players", len(field))


def _format(section: Event | None) -> Markup | None:
    if section is None:
        return None
    rounds = section.rules.rounds
    return joined(
        formats_of(section.rules), n_("{n} round", "{n} rounds", rounds) if rounds else None, by=", "
    )
