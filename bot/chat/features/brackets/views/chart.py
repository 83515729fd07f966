"""A bracket as text: round by round in the order of play, since a phone is too narrow for a tree."""

from itertools import groupby

from markupsafe import Markup

from bot.app.model.events import State
from bot.app.model.screens import Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.brackets.payloads import ShowBracket, ShowRanking
from bot.chat.features.brackets.views.lines import heat_line, names_in
from bot.chat.features.exports.payloads import ExportFile
from bot.chat.features.info.payloads import ShowMe
from bot.chat.features.standings.payloads import PickPlayer
from bot.chat.ui.buttons import Page, button, close, screen
from bot.chat.ui.reader import is_in_the_club
from bot.chat.ui.stages import first_stage_button
from bot.wording.brackets import bracket_of, section_title
from bot.wording.text import _, bold, joined, lines, named, paragraphs, titled
from core.model import BracketRound, Section
from core.pairing.knockout import Heat, Vacancy

_MATCHES_PER_PAGE = 32


def pinned(snapshot: Snapshot) -> Screen:
    event, part = snapshot.event, _part(snapshot, 0)
    return screen(
        _text(snapshot, part),
        [button(_("My place"), ShowMe(), event), button(_("🖼 Picture"), ExportFile("png"), event)],
        [
            button(_("Whole bracket"), ShowBracket(1), event) if part.count > 1 else None,
            button(_("Places"), ShowRanking(), event),
            first_stage_button(event),
        ],
    )


def page(snapshot: Snapshot, number: int) -> Screen:
    """Pages count from 1; 0 is the one where play is."""
    event, part = snapshot.event, _part(snapshot, number)
    return screen(
        _text(snapshot, part),
        part.buttons(lambda target: ShowBracket(target + 1), event),
        [
            button(_("🖼 Picture"), ExportFile("png"), event) if is_in_the_club() else None,
            button(_("Places"), ShowRanking(), event),
        ],
        [first_stage_button(event), button(_("Player cards"), PickPlayer(), event), close()],
    )


def _part(snapshot: Snapshot, number: int) -> Page[Heat]:
    bracket = bracket_of(snapshot)
    heats = [heat for heat in bracket.heats if not bracket.is_needless(heat)]
    first_open = next((n for n, heat in enumerate(heats) if heat.winner is Vacancy.UNDECIDED), len(heats))
    return Page.of(heats, number - 1 if number else first_open // _MATCHES_PER_PAGE, _MATCHES_PER_PAGE)


def _text(snapshot: Snapshot, part: Page[Heat]) -> Markup:
    names, champion = names_in(snapshot, part.items), bracket_of(snapshot).champion
    rounds = [
        (round_, list(heats)) for round_, heats in groupby(part.items, key=lambda heat: heat.slot.round)
    ]
    is_in_play = snapshot.event.state is State.RUNNING and any(
        h.match and not h.match.outcome for h in part.items
    )
    return paragraphs(
        lines(
            joined(bold(_("Bracket")), named(snapshot.event.name), by=" · "),
            joined("🏆", titled(snapshot.name_of(champion))) if champion else None,
        ),
        *(
            lines(_title(round_, heats), *(heat_line(snapshot, h, names) for h in heats))
            for round_, heats in rounds
        ),
        joined(_("Seeds are in ( )"), _("▶ is being played") if is_in_play else None, by=" · "),
    )


def _title(round_: BracketRound, heats: list[Heat]) -> Markup:
    is_uncertain = round_.section is Section.RESET and heats[0].match is None
    return joined(bold(section_title(round_)), _("if needed") if is_uncertain else None, by=", ")
