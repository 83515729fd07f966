"""A round's message."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.events import Board, Event, RoundSummary
from bot.app.model.live import LiveKind, Play, page_size, pages_for
from bot.app.model.screens import Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.pairing.views.overrides import override_line
from bot.chat.features.rounds.views import round_buttons
from bot.chat.features.rounds.views.round_footer import boards_not_posted, footer
from bot.chat.sides import sides_of
from bot.chat.ui.buttons import screen
from bot.wording import scores
from bot.wording.boards import round_title
from bot.wording.keizer import worth
from bot.wording.text import _, bold, joined, lines, listed, name_in, named, paragraphs, titled
from bot.wording.times import round_times
from core.byes import REQUESTED
from core.kinds import RoundKind
from core.model import Bye

_NAME_WIDTH = 20


def message(
    snapshot: Snapshot,
    round_: RoundSummary,
    page: int,
    boards: Sequence[Board],
    play: Play | None,
    *,
    roaming: bool,
) -> Screen:
    """One page of a round. A roaming copy also has buttons to the other pages and rounds."""
    event, pairing = snapshot.event, snapshot.stage.rounds[round_.number - 1]
    pages = pages_for(len(pairing.matches), page_size(event.rules))
    total = len(pairing.matches) * (event.rules.boards or 1)
    span = None
    if pages > 1 and boards:
        span = _("Boards {low}–{high} of {total}", low=boards[0].number, high=boards[-1].number, total=total)
    text = paragraphs(
        lines(
            joined(bold(round_title(round_)), named(event.name), by=" · "),
            span,
            scores.length(event.rules.match_rules(), colours=event.rules.has_colours),
            round_times(play.times) if play else None,
        ),
        override_line(pairing.override),
        sides_of(event).board_lines(snapshot, round_, boards),
        _byes(snapshot, pairing.byes) if page == pages - 1 else None,
        boards_not_posted(page, pages, roaming=roaming),
        footer(snapshot, round_, play) if play else None,
    )
    rows = round_buttons.play_rows(event, round_, play) if play else []
    if roaming:
        rows += round_buttons.roaming_rows(snapshot, round_, page, pages)
    return screen(text, *rows)


def taken_back(event: Event, kind: LiveKind) -> Screen:
    if not event.has_started:
        return screen(_("The start of {event} was taken back.", event=titled(event.name)))
    if kind is LiveKind.CUT:
        return screen(_("This cut of {event} was taken back.", event=titled(event.name)))
    if kind is LiveKind.FINAL and event.rules.stage > 1:
        return screen(_("{event} goes on.", event=titled(event.name)))
    if kind is LiveKind.FINAL:
        return screen(_("The finish of {event} was taken back.", event=titled(event.name)))
    if kind in (LiveKind.BOARD, LiveKind.CALL):
        return screen(_("🚫 This pairing of {event} is void.", event=titled(event.name)))
    return screen(_("These pairings of {event} were taken back.", event=titled(event.name)))


def bye_line(snapshot: Snapshot, bye: Bye) -> Markup | None:
    facts = {
        "name": named(snapshot.name_of(bye.entrant)),
        "points": worth(snapshot.event.rules, bye.kind, snapshot.history_of[bye.entrant]),
    }
    match_rules = snapshot.event.rules.match_rules()
    if match_rules.replays_draws and bye.kind is RoundKind.PAIRING_BYE:
        return _("☕ {name} has the bye, a {games}-0 win ({points})", games=match_rules.wins_needed, **facts)
    if bye.kind is RoundKind.REST and not snapshot.row_of[bye.entrant].entrant.withdrawn:
        return _("☕ {name} rests ({points})", **facts)
    return _("☕ {name} has the bye ({points})", **facts) if bye.kind is RoundKind.PAIRING_BYE else None


def _byes(snapshot: Snapshot, byes: Sequence[Bye]) -> Markup:
    away = [name_in(snapshot, bye.entrant, _NAME_WIDTH) for bye in byes if bye.kind in REQUESTED]
    return lines(
        *(bye_line(snapshot, bye) for bye in byes),
        _("Away: {names}", names=listed(away, 6)) if away else None,
    )
