"""A bracket as text: round by round in the order of play, since a phone is too narrow for a tree."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from markupsafe import Markup

from bot.app.model.events import State
from bot.app.model.screens import Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.brackets.payloads import ShowBracket, ShowRanking
from bot.chat.features.exports.payloads import ExportFile
from bot.chat.features.info.payloads import ShowMe
from bot.chat.features.standings.payloads import PickPlayer
from bot.chat.ui.buttons import Page, button, close, screen
from bot.chat.ui.reader import is_in_the_club
from bot.chat.ui.stages import first_stage_button
from bot.wording.boards import score_text
from bot.wording.brackets import bracket_of, section_title
from bot.wording.scores import figures
from bot.wording.text import _, bold, fitted, joined, lines, named, paragraphs, titled
from core.model import BracketRound, EntrantId, Section
from core.pairing.knockout import Heat, Loser, Seat, Seed, Source, Vacancy

_NAME_WIDTH = 16
_MATCHES_PER_PAGE = 32


def pinned(snapshot: Snapshot) -> Screen:
    event, part = snapshot.event, _part(snapshot, 0)
    if not snapshot.has_a_result:
        heading = joined(bold(_("Bracket")), named(event.name), by=" · ")
        waiting = lines(heading, _("It appears here with the first result."))
        return screen(waiting, [button(_("Whole bracket"), ShowBracket(), event), first_stage_button(event)])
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
    names, champion = _names_in(snapshot, part.items), bracket_of(snapshot).champion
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
            lines(_title(round_, heats), *(_heat_line(snapshot, h, names) for h in heats))
            for round_, heats in rounds
        ),
        joined(_("Seeds are in ( )"), _("▶ is being played") if is_in_play else None, by=" · "),
    )


def _title(round_: BracketRound, heats: list[Heat]) -> Markup:
    is_uncertain = round_.section is Section.RESET and heats[0].match is None
    return joined(bold(section_title(round_)), _("if needed") if is_uncertain else None, by=", ")


def _names_in(snapshot: Snapshot, heats: Iterable[Heat]) -> dict[EntrantId, str]:
    entrants = list({seat: None for heat in heats for seat in heat.seats if not isinstance(seat, Vacancy)})
    return dict(zip(entrants, fitted(list(map(snapshot.name_of, entrants)), _NAME_WIDTH), strict=True))


def awaited(source: Source) -> Markup:
    assert not isinstance(source, Seed)
    if isinstance(source, Loser):
        return _("loser of {board}", board=source.board)
    return _("winner of {board}", board=source.board)


def _heat_line(snapshot: Snapshot, heat: Heat, names: Mapping[EntrantId, str]) -> Markup:
    """The winner is bold, and a seed stands beside its holder's first match."""
    match = heat.match

    def side(seat: Seat, source: Source) -> Markup:
        if seat is Vacancy.UNDECIDED:
            return awaited(source)
        if seat is Vacancy.NOBODY:
            return _("nobody")
        name = titled(names[seat]) if seat == heat.winner else named(names[seat])
        return joined(name, f"({source.number})" if isinstance(source, Seed) else None)

    first, second = map(side, heat.seats, heat.slot.sources)
    if match and match.first != heat.seats[0]:
        first, second = second, first
    result: str | None = None
    if match and match.decider and match.score:
        result = joined(figures(match.score, as_chess=True), "⚖️")
    elif match and match.result:
        result = score_text(match.result, as_chess=snapshot.event.rules.has_colours)
    is_open = match is not None and heat.winner is Vacancy.UNDECIDED and not snapshot.play_is_over
    return joined(f"{heat.slot.board}.", first, "–", second, "▶" if is_open else result and "·", result)
