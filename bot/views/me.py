"""One player's own view of an event."""

from markupsafe import Markup

from bot.model.events import Board, Event, Player, State
from bot.model.screens import Screen
from bot.model.snapshots import Snapshot
from bot.views.boards import BLACK, WHITE, no_game, outcome_phrase, outcome_rows, seat
from bot.views.formats import points_phrase, tiebreak_name
from bot.views.keys import screen
from bot.views.text import _, joined, lines, named, paragraphs, titled
from core.formats.numbers import format_points
from core.kinds import RoundKind
from core.model import Colour
from core.names import shorten
from core.scoring import Result, Verdict

_MOST_ROUNDS = 30
_NAME_WIDTH = 30


def before_the_start(event: Event, player: Player) -> Markup:
    return _(
        "{name} is on the list for {event}, which hasn't started.",
        name=named(player.name),
        event=titled(event.name),
    )


def glance(snapshot: Snapshot, player: Player, board: Board | None) -> Markup:
    """Short enough for a pop-up."""
    return lines(_now(snapshot, player, board), _place(snapshot, player), _tiebreaks(snapshot, player))


def card(snapshot: Snapshot, player: Player, board: Board | None) -> Screen:
    event = snapshot.event
    history = list(enumerate(snapshot.history_of[player.id], 1))[-_MOST_ROUNDS:]
    is_open = board is not None and board.record.outcome is None and event.state is State.RUNNING
    return screen(
        paragraphs(
            lines(joined(titled(player.name), named(event.name), by=" · "), glance(snapshot, player, board)),
            lines(*(joined(f"{number}.", _round(snapshot, result)) for number, result in history)),
        ),
        *(outcome_rows(event, board) if board and is_open else []),
    )


def _now(snapshot: Snapshot, player: Player, board: Board | None) -> Markup | None:
    if snapshot.event.state is not State.RUNNING:
        return None
    if board is None:
        return no_game(snapshot.event, snapshot.history_of[player.id][-1].kind)
    if board.record.outcome is None:
        return seat(snapshot.event, board, player.id)
    return _(
        "Board {board}: {result}", board=board.number, result=outcome_phrase(board, board.record.outcome)
    )


def _place(snapshot: Snapshot, player: Player) -> Markup:
    row = snapshot.row_of[player.id]
    facts = {
        "place": row.rank,
        "players": len(snapshot.rows),
        "points": points_phrase(row.points),
        "number": row.number,
    }
    if sum(other.rank == row.rank for other in snapshot.rows) > 1:
        return _("Shared place {place} of {players}, with {points} (pairing number {number})", **facts)
    return _("Place {place} of {players}, with {points} (pairing number {number})", **facts)


def _tiebreaks(snapshot: Snapshot, player: Player) -> Markup | None:
    values = zip(snapshot.event.rules.tiebreak_order, snapshot.row_of[player.id].tiebreaks, strict=True)
    known = (joined(tiebreak_name(code), format_points(value)) for code, value in values if value is not None)
    return joined(*known, by=", ") or None


def _round(snapshot: Snapshot, result: Result) -> Markup:
    if result.opponent is None:
        what = {
            RoundKind.REST: _("rest"),
            RoundKind.NOT_ENTERED: _("not yet entered"),
            RoundKind.WITHDRAWN: _("withdrawn"),
        }.get(result.kind, _("bye"))
        return joined(what, f"+{format_points(result.points)}" if result.points else None)
    colour = {Colour.WHITE: WHITE, Colour.BLACK: BLACK}.get(result.colour) if result.colour else None
    verdicts = {
        Verdict.WON: _("won"),
        Verdict.DRAWN: _("drew"),
        Verdict.LOST: _("lost"),
        None: _("no result"),
    }
    verdict = verdicts[result.verdict]
    return joined(
        colour if snapshot.event.rules.system.colours else None,
        named(shorten(snapshot.name_of(result.opponent), _NAME_WIDTH)),
        "·",
        _("{verdict} by forfeit", verdict=verdict) if result.kind.is_forfeit else verdict,
    )
