"""Choosing the tie-breaks by buttons, and telling the chat of a change."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.chats import Account
from bot.app.model.events import Event
from bot.app.model.screens import Button, Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.setup.payloads import AskOption, ShowOption, ShowOptions
from bot.chat.features.standings.payloads import PostTable
from bot.chat.features.standings.views.ranking import place_changes
from bot.chat.features.tiebreaks.payloads import DraftOrder, SetDecider, SetOrder
from bot.chat.ui.buttons import back, button, close, grid, screen, ticked
from bot.chat.ui.callbacks import LONGEST_DATA, CallbackData
from bot.wording.log import author
from bot.wording.text import _, bold, joined, lines, named, paragraphs, plain, titled
from bot.wording.tiebreaks import (
    described,
    needs_ratings,
    order_phrase,
    tiebreak_name,
    tiebreak_title,
    unrated_rule,
    warnings,
)
from core.limits import MAX_TIEBREAKS
from core.rules import Rules
from core.standings import read_code
from core.standings.advice import Preset, flaws, presets
from core.standings.codes import variants
from core.standings.ties import LOTS, PLAYOFF, without_deciders


def _families() -> list[tuple[Markup, list[str]]]:
    """A button names a family by its position, so new ones go last."""
    return [
        (_("Common"), ["MPVGP", "EDE", "EMGSB/C1", "BH/C1", "BH", "SB", "DE", "WIN", "BWG", "PS", "KS"]),
        (_("Buchholz"), [*variants("BH"), "AOB"]),
        (_("Opponents"), [*variants("SB")[:3], "KS", *variants("FB")]),
        (_("Own results"), ["DE", "WIN", "WON", "BPG", "BWG", *variants("PS"), "REP", "STD", "TPN"]),
        (_("Ratings"), [*variants("ARO"), "TPR", "PTP", "APRO", "APPO", "RTNG"]),
        (_("US Chess"), ["MMED", "SOLK", "CUM", "OCUM"]),
        (_("Matches"), ["OMW", "GW", "OGW", "GD", "GF", "LOST"]),
        (_("Team scores"), ["MPVGP", "MPTS", "GPTS", "WON:GP", "BC", "TBR", "BBE"]),
        (_("Team encounters"), ["EDE", "EDEBT", "EDEBB", "EDET", "EDEB"]),
        (
            _("Team opponents"),
            [*variants("EMGSB"), "EMMSB", "EGMSB", "EGGSB", "BH:MP", "BH:MP/C1", "BH:GP", "SSSC"],
        ),
    ]


def _preset_name(preset: Preset) -> Markup:
    return {
        Preset.CLUB: _("Club standard"),
        Preset.OPEN: _("FIDE open"),
        Preset.HEAD_TO_HEAD: _("Head-to-head first"),
        Preset.WINS: _("Most wins first"),
        Preset.RATED: _("By opponents' ratings"),
        Preset.GOALS: _("By goals"),
        Preset.US_CHESS: _("US Chess"),
        Preset.OLYMPIAD: _("Olympiad"),
        Preset.BOARDS: _("Top boards first"),
    }[preset]


def preset_named(event: Event, typed: str) -> tuple[str, ...] | None:
    offered = presets(event.rules.system, goals=event.rules.goals).items()
    return next(
        (codes for preset, codes in offered if plain(_preset_name(preset)).casefold() == typed.casefold()),
        None,
    )


def card(event: Event) -> Screen:
    """For anybody. The menu is one tap further, for an organiser."""
    return screen(_order(event), [button(_("Change"), ShowOption("tiebreaks"), event), close()])


def menu(event: Event) -> Screen:
    rules = event.rules
    order = rules.tiebreak_order
    offered = {
        preset: codes
        for preset, codes in presets(rules.system, goals=rules.goals).items()
        if not any(flaws(codes, rules.system, colourless=not rules.has_colours))
    }
    orders = [(_preset_name(preset), codes) for preset, codes in offered.items()] + [(_("No tie-breaks"), ())]
    endings = {"": _("Then shared"), PLAYOFF: _("Then playoff"), LOTS: _("Then lots")}
    ending = next((code for code in order if code in endings), "")
    unrated = _("Unrated players: {rating}", rating=rules.unrated or _("no rating"))
    return screen(
        paragraphs(
            _order(event),
            lines(*(joined(_preset_name(p), _names(codes), by=": ") for p, codes in offered.items())),
            _("A change is announced in the chat, since play has started.") if event.has_started else None,
        ),
        *grid(
            (
                button(ticked(name, codes == without_deciders(order)), SetOrder(codes), event)
                for name, codes in orders
            ),
            2,
        ),
        [button(ticked(name, code == ending), SetDecider(code), event) for code, name in endings.items()],
        [
            button(_("Pick one by one…"), DraftOrder(), event),
            button(_("Type codes…"), AskOption("tiebreaks"), event),
        ],
        [button(unrated, ShowOption("unrated"), event) if needs_ratings(rules) else None],
        [back(ShowOptions(everything=True), event)],
    )


def draft(event: Event, chosen: Sequence[str], family: int) -> Screen:
    """The order so far lives in the buttons, so that nothing changes until it is saved."""
    families = [(name, _suitable(codes, event.rules)) for name, codes in _families()]
    family = min(family, len(families) - 1)

    def with_order(label: str, codes: Sequence[str], target: int = family) -> Button:
        return button(label, DraftOrder(target, tuple(codes)), event)

    def has_room_for(code: str) -> bool:
        data = CallbackData(SetOrder((*chosen, code)), event.id).data
        return len(chosen) < MAX_TIEBREAKS and len(data) <= LONGEST_DATA

    offered = [code for code in families[family][1] if code not in chosen and has_room_for(code)]
    so_far = lines(*(joined(f"{n}.", tiebreak_title(code)) for n, code in enumerate(chosen, 1)))
    question = _("Which tie-break comes next?") if chosen else _("Which tie-break comes first?")
    tabs = (
        with_order(ticked(name, n == family), chosen, n) for n, (name, codes) in enumerate(families) if codes
    )
    save = button(_("✅ Use this order"), SetOrder(tuple(chosen)), event, style="success")
    return screen(
        paragraphs(
            lines(joined(bold(_("New tie-break order")), named(event.name), by=" · "), so_far or None),
            warnings(event.rules.model_copy(update={event.rules.tiebreaks_option: tuple(chosen)})),
            lines(question, *map(described, offered))
            if offered
            else _("No more from this group can be added."),
        ),
        *grid((with_order(joined("+", tiebreak_title(code)), [*chosen, code]) for code in offered), 2),
        *grid(tabs, 3),
        [with_order(_("⌫ Remove last"), chosen[:-1]), save] if chosen else [],
        [back(ShowOption("tiebreaks"), event)],
    )


def announcement(was: Snapshot, now: Snapshot, by: Account | None) -> Screen:
    event, before = now.event, was.event.rules
    facts = {"name": author(by), "event": titled(event.name)}
    is_reordered = before.tiebreak_order != event.rules.tiebreak_order
    return screen(
        lines(
            _("📢 {name} changed the tie-breaks of {event}.", **facts),
            _("Now: {order}", order=order_phrase(event.rules.tiebreak_order)),
            _("Before: {order}", order=order_phrase(before.tiebreak_order)) if is_reordered else None,
            place_changes(was, now),
            unrated_rule(event.rules),
            warnings(event.rules),
        ),
        [button(_("Standings"), PostTable(), event)],
    )


def _order(event: Event) -> Markup:
    rules = event.rules
    order = rules.tiebreak_order
    return lines(
        joined(bold(_("Tie-breaks")), named(event.name), by=" · "),
        *(joined(f"{n}.", described(code)) for n, code in enumerate(order, 1)),
        None if LOTS in order else _("Those still level share the place.") if order else order_phrase(order),
        unrated_rule(rules),
        warnings(rules),
    )


def _suitable(codes: Sequence[str], rules: Rules) -> list[str]:
    fitting = (code for code in map(read_code, codes) if code.suits(teams=rules.system.for_teams))
    return [str(code) for code in fitting if rules.has_colours or not code.needs_colours]


def _names(codes: Sequence[str]) -> Markup:
    return joined(*map(tiebreak_name, codes), by=", ")


def is_reordered(before: Event, after: Event) -> bool:
    """Whether the places may have changed during play, which is announced."""
    old, new = before.rules, after.rules
    is_rerated = old.unrated != new.unrated and needs_ratings(new)
    has_new_order = old.tiebreak_order != new.tiebreak_order and old.format == new.format
    return (
        before.has_started and after.has_started and old.stage == new.stage and (has_new_order or is_rerated)
    )
