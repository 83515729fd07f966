"""The read-only link, and the screens that only its visitors see."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.events import Event, State
from bot.app.model.live import page_size
from bot.app.model.screens import Button, Screen
from bot.app.model.site import Site
from bot.app.model.snapshots import Snapshot
from bot.chat.features.brackets.payloads import ShowBracket
from bot.chat.features.info.payloads import ShowRound
from bot.chat.features.info.views.events import status
from bot.chat.features.rounds.views.paging import round_pager
from bot.chat.features.rounds.views.rounds import bye_line
from bot.chat.features.sharing.payloads import RevokeLink
from bot.chat.features.sharing.views import web
from bot.chat.features.standings.payloads import PickPlayer, ShowTable
from bot.chat.ui.buttons import Page, Row, button, close, grid, screen, ticked
from bot.wording.boards import score_text
from bot.wording.stages import table_name
from bot.wording.text import (
    _,
    bold,
    deep_link,
    fitted,
    joined,
    lines,
    named,
    numbered_if_alike,
    paragraphs,
    titled,
)
from core.model import Colour, Match, MatchResult

SEE_LINK = "see-"

_NAME_WIDTH = 20
_MOST_BYES = 8
_MOST_OFFERED = 6


def link_card(event: Event, token: str, mark: int, site: Site | None) -> Screen:
    return screen(
        paragraphs(
            _(
                "🔗 Anybody with this link can see the table, pairings and results of {event},"
                " and change nothing.",
                event=titled(event.name),
            ),
            web.addresses(site.event_page(token)) if site else None,
            lines(_("In Telegram:") if site else None, deep_link(f"start={SEE_LINK}{token}")),
        ),
        [button(_("Revoke the link"), RevokeLink(mark), event, style="danger"), close(event)],
    )


def revoked(event: Event, *, is_on_the_clubs_page: bool) -> Markup:
    said = _("No link to {event} works now; /share makes a new one.", event=titled(event.name))
    return joined(said, web.still_on_the_clubs_page() if is_on_the_clubs_page else None)


def revoked_but_for(said: Markup, others: Sequence[tuple[Event, int]]) -> Screen:
    """`others` are still shared, and have these marks."""
    shown = others[:_MOST_OFFERED]
    numbers = numbered_if_alike([other.name for other, _mark in shown])
    return screen(
        lines(said, _("These still have a link that works. Tap one to revoke it.")),
        *(
            [button(joined(number, named(other.name)), RevokeLink(mark), other, style="danger")]
            for (other, mark), number in zip(shown, numbers, strict=True)
        ),
        [close()],
    )


def nothing_to_see(event: Event) -> Screen:
    return screen(lines(titled(event.name), status(event)))


def main_buttons(event: Event, shown: Screen) -> tuple[Button, ...]:
    """Those that the screen lacks, so that no page is a dead end."""
    buttons = [button(_("Standings"), ShowTable(), event)]
    if event.state in (State.RUNNING, State.FINISHED):
        if event.rules.system.layout:
            buttons.append(button(_("🌳 Bracket"), ShowBracket(), event))
        else:
            buttons.append(button(_("Pairings"), ShowRound(), event))
        buttons.append(button(_("Player cards"), PickPlayer(), event))
    present = {each.label for row in shown.keyboard for each in row}
    return tuple(each for each in buttons if each.label not in present)


def section_buttons(event: Event, sections: Sequence[Event]) -> list[Row]:
    return grid(
        (button(ticked(named(each.section), each.id == event.id), ShowTable(), each) for each in sections), 4
    )


def pairings(snapshot: Snapshot, number: int, index: int) -> Screen:
    """Round 0 is the latest. Unlike the round's own message, it doesn't say who entered or disputes what."""
    event, last = snapshot.event, len(snapshot.stage.rounds)
    number = min(number or last, last)
    round_ = snapshot.stage.rounds[number - 1]
    part = Page.of(round_.at_its_tables.matches, index, page_size(event.rules))
    byes = [line for bye in round_.byes if (line := bye_line(snapshot, bye))][:_MOST_BYES]
    return screen(
        paragraphs(
            lines(
                joined(
                    bold(_("Round {round}", round=number)), table_name(snapshot), named(event.name), by=" · "
                ),
                _("White is named first.") if event.rules.has_colours else None,
            ),
            lines(*(_match(snapshot, match) for match in part.items)),
            lines(*byes) if part.index == part.count - 1 else None,
        ),
        part.buttons(lambda target: ShowRound(number, target), event),
        round_pager(number, range(1, last + 1), ShowRound, event),
    )


def _match(snapshot: Snapshot, match: Match) -> Markup:
    event, play = snapshot.event, snapshot.stage.teams
    sides = [snapshot.row_of[side].entrant for side in (match.first, match.second)]
    rows = [joined(f"{match.board}.", _meeting(event, [side.name for side in sides], match.result))]
    names = {player.id: player.name for side in sides for player in side.players}
    for index, game in enumerate(match.games if play else ()):
        seen = game if play and play.colour_on(index) is Colour.WHITE else game.turned
        chairs = [names.get(player, "—") if player else "—" for player in seen.players]
        rows.append("     " + _meeting(event, chairs, seen.outcome))
    return lines(*rows)


def _meeting(event: Event, names: list[str], result: MatchResult | None) -> Markup:
    first, second = map(named, fitted(names, _NAME_WIDTH))
    return joined(first, score_text(result, as_chess=event.rules.has_colours) if result else "–", second)
