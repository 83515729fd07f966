"""The cut: planning it, making it, and what a correction does to it."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.events import Event, State
from bot.app.model.screens import Button, Screen
from bot.app.model.snapshots import Snapshot
from bot.app.model.undoing import Requalified
from bot.chat.features.cuts.payloads import AskWhoDeclines, MakeCut, MakeCutAgain, SetCut, ShowCut
from bot.chat.features.entries.payloads import Withdraw
from bot.chat.features.manage.payloads import Manage
from bot.chat.features.tiebreaks.payloads import DrawLots
from bot.chat.features.tiebreaks.views.playoff import tie_button
from bot.chat.ui.buttons import Page, Row, back, button, close, grid, screen, ticked
from bot.chat.ui.stages import first_stage_button
from bot.wording.formats import format_name, points_phrase
from bot.wording.stages import plan_line, who_plays_on
from bot.wording.team_names import fit_entrant
from bot.wording.text import _, and_more, bold, fitted, joined, lines, listed, named, paragraphs, titled
from core.groups import group_name
from core.model import Entrant
from core.rules import FINAL_FORMATS
from core.standings import Row as TableRow

_SIZES = (2, 4, 8, 16)
_PER_GROUP = (1, 2, 3, 4)
_MOST_LISTED = 32
_MOST_TIES = 6
_NAME_WIDTH = 20
_PER_PAGE = 16


def menu(event: Event, snapshot: Snapshot | None, *, is_organiser: bool) -> Screen:
    """`event` has the rules as they are now, which may be newer than the snapshot."""
    rules = event.rules
    cut = snapshot.cut(rules) if snapshot and rules.has_cut else None
    is_ready = bool(snapshot and snapshot.play_is_over and cut)
    text = paragraphs(
        lines(
            joined(bold(_("Top cut")), named(event.name), by=" · "),
            plan_line(rules, len(snapshot.tables) if snapshot else rules.groups),
        ),
        lines(
            _("Qualified:") if is_ready and not cut.ties else _("As things stand:"),
            _seeds(snapshot, cut.seeds),
        )
        if snapshot and cut and any(row.played for row in snapshot.rows)
        else None,
        _tie_lines(cut.ties, in_groups=rules.has_groups) if cut and is_ready else None,
    )
    if not is_organiser:
        return screen(text, [close()])
    onward = [[button(_("▶️ Make the cut"), MakeCut(), event, style="success")]]
    return screen(
        text,
        _size_buttons(event),
        *grid(
            (
                _set_button(event, format_name(code), "then", code, code == rules.then)
                for code in FINAL_FORMATS
                if rules.has_cut
            ),
            2,
        ),
        *((_tie_buttons(event, cut.ties) if cut.ties else onward) if cut and is_ready else []),
        [back(Manage(), event), close(event)],
    )


def announcement(snapshot: Snapshot) -> Screen:
    """Live, so that it follows an undo."""
    event, first = snapshot.event, snapshot.earlier
    assert first is not None
    is_early = event.state is State.RUNNING and not any(row.played for row in snapshot.rows)
    seated = {entrant.id for entrant in snapshot.stage.entrants}
    declined = [
        named(fit_entrant(entrant.name, _NAME_WIDTH))
        for entrant in first.cut(event.rules, playing_on=first.row_of).seeds
        if entrant.id not in seated and first.row_of[entrant.id].entrant.withdrawn
    ]
    return screen(
        paragraphs(
            lines(
                joined(bold(_("✂️ The cut is made")), named(event.name), by=" · "),
                who_plays_on(event.rules, len(first.tables)),
            ),
            _seeds(first, snapshot.stage.entrants),
            _("Not playing on: {names}.", names=listed(declined, 4)) if declined else None,
            _("If somebody declines before the first result, the next comes in.") if is_early else None,
        ),
        [
            first_stage_button(event),
            button(_("Somebody declines…"), AskWhoDeclines(), event) if is_early else None,
        ],
    )


def who_declines(snapshot: Snapshot, index: int) -> Screen:
    event = snapshot.event
    part = Page.of([e for e in snapshot.stage.entrants if not e.withdrawn], index, _PER_PAGE)
    names = fitted([entrant.name for entrant in part.items], _NAME_WIDTH)
    return screen(
        _("Who won't play on? A player can answer for themselves, and an organiser for anybody."),
        *grid(
            (
                button(named(n), Withdraw(e.id, asked_about=1), event)
                for e, n in zip(part.items, names, strict=True)
            ),
            2,
        ),
        part.buttons(AskWhoDeclines, event),
        [close()],
    )


def declined(name: str) -> Markup:
    return _("{name} won't play on, so the cut is made again without them.", name=named(name))


def tie_question(event: Event, ties: Sequence[Sequence[TableRow]]) -> Screen:
    return screen(
        lines(
            _("The cut of {event} waits for a tie to be settled.", event=titled(event.name)),
            _tie_lines(ties, in_groups=event.rules.has_groups),
            _("An organiser settles it by a playoff or by lots, or changes the size of the cut."),
        ),
        *_tie_buttons(event, ties),
        [button(_("✂️ Change the cut"), ShowCut(), event)],
    )


def after_a_correction(found: Requalified, *, in_groups: bool) -> Markup:
    if found.is_the_same:
        return _("The qualifiers and their seeds stay the same.")
    was, now = ({entrant.id: entrant for entrant in field} for field in (found.seated, found.cut.seeds))
    change = _("The qualifiers stay the same, but their seeds would change.")
    if found.cut.ties:
        change = lines(_("The qualifiers may change."), _tie_lines(found.cut.ties, in_groups=in_groups))
    elif was.keys() != now.keys():
        change = _(
            "The qualifiers change: {new} would be in, and {old} out.",
            new=_names([entrant for id_, entrant in now.items() if id_ not in was]),
            old=_names([entrant for id_, entrant in was.items() if id_ not in now]),
        )
    return lines(change, _("The cut stands unless an organiser makes it again."))


def again_button(event: Event, found: Requalified | None) -> Button | None:
    if found is None or found.is_the_same:
        return None
    if found.has_results:
        return button(
            _("Cut again, and void its results"),
            MakeCutAgain(found.stage_id, voids_results=True),
            event,
            style="danger",
        )
    return button(_("✂️ Make the cut again"), MakeCutAgain(found.stage_id), event)


def being_made_again() -> Markup:
    return _("The cut is being made again.")


def _seeds(first: Snapshot, seeds: Sequence[Entrant]) -> Markup:
    shown = seeds[:_MOST_LISTED]

    def line(seed: int, entrant: Entrant, name: str) -> Markup:
        table = first.about(entrant.id)
        row = table.row_of[entrant.id]
        place = f"{group_name(table.group)}{row.rank}" if table.group else None
        return joined(f"{seed}.", joined(named(name), place, points_phrase(row.points), by=" · "))

    names = fitted([entrant.name for entrant in shown], _NAME_WIDTH)
    return lines(*map(line, range(1, len(shown) + 1), shown, names), and_more(len(seeds) - len(shown)))


def _names(entrants: Sequence[Entrant]) -> Markup:
    return listed([named(fit_entrant(entrant.name, _NAME_WIDTH)) for entrant in entrants], 6) or _("nobody")


def _tie_lines(ties: Sequence[Sequence[TableRow]], *, in_groups: bool) -> Markup:
    def line(tie: Sequence[TableRow]) -> Markup:
        place = (group_name(tie[0].entrant.group) if in_groups else "") + str(tie[0].rank)
        names = _names([row.entrant for row in tie])
        return _("⚖️ Level on the cut line, in place {place}: {names}", place=place, names=names)

    return lines(*map(line, ties[:_MOST_TIES]), and_more(len(ties) - _MOST_TIES))


def _tie_buttons(event: Event, ties: Sequence[Sequence[TableRow]]) -> list[Row]:
    return [
        *([tie_button(event, tie)] for tie in ties[:_MOST_TIES]),
        [button(_("🎲 Draw lots"), DrawLots(), event)],
    ]


def _set_button(event: Event, label: str, option: str, value: object, is_chosen: bool) -> Button:
    return button(ticked(label, is_chosen), SetCut(option, str(value)), event)


def _size_buttons(event: Event) -> Row:
    rules = event.rules
    option, sizes = ("advance", _PER_GROUP) if rules.has_groups else ("cut", _SIZES)
    now = None if rules.has_groups and rules.cut else rules.places_through(1)
    return [
        *(_set_button(event, _("Top {count}", count=size), option, size, size == now) for size in sizes),
        _set_button(event, _("None"), option, "none", not rules.has_cut),
    ]
