"""What a player is told privately about their round."""

from zoneinfo import ZoneInfo

from markupsafe import Markup

from bot.model.events import Board, Event, Player, RoundHead
from bot.model.presses import OUTCOME_CODES, Action
from bot.model.screens import Screen
from bot.views.boards import BLACK, WHITE, outcome_rows, postpone_key, round_title, standing
from bot.views.formats import points_phrase
from bot.views.keys import key, screen
from bot.views.text import (
    _,
    joined,
    lines,
    named,
    paragraphs,
    titled,
)
from core.byes import REQUESTED
from core.kinds import RoundKind
from core.rules import Reporters


def notice(
    event: Event, round_: RoundHead, board: Board, entrant_id: int, zone: ZoneInfo, *, is_open: bool
) -> Screen:
    me, record = board.first if board.first.id == entrant_id else board.second, board.record
    may_report = is_open and not record.settled and event.rules.results is not Reporters.ORGANISERS
    rows = outcome_rows(event, board) if may_report else []
    if (
        is_open
        and record.outcome
        and not (record.settled or record.disputed or record.reported_by == me.speaker_id)
    ):
        seen = f"{OUTCOME_CODES[record.outcome]}{board.number}"
        rows.append([key(_("⚠ Object"), Action.OBJECT, event, round_.id, seen, style="danger")])
    # The board comes first, because a lock screen shows little more than the first line.
    text = lines(seat(event, board, entrant_id), _round_of(event, round_))
    return screen(
        paragraphs(text, standing(board, zone)), *rows, [postpone_key(event, board) if is_open else None]
    )


def bye_notice(event: Event, round_: RoundHead, player: Player, kind: RoundKind) -> Screen:
    return screen(lines(no_game(event, player, kind), _round_of(event, round_)))


def seat(event: Event, board: Board, entrant_id: int) -> Markup:
    is_first = board.first.id == entrant_id
    facts = {"board": board.number, "opponent": named((board.second if is_first else board.first).name)}
    if (me := board.first if is_first else board.second).account_id is None:
        colour = (WHITE if is_first else BLACK) if event.rules.system.colours else None
        return _(
            "<b>Board {board}</b>: {name} plays {opponent}", name=joined(colour, named(me.name)), **facts
        )
    if not event.rules.system.colours:
        return _("<b>Board {board}</b>: you play {opponent}", **facts)
    if is_first:
        return _("<b>Board {board}</b>: you have ⚪ White against {opponent}", **facts)
    return _("<b>Board {board}</b>: you have ⚫ Black against {opponent}", **facts)


def no_game(event: Event, player: Player, kind: RoundKind) -> Markup:
    points = points_phrase(event.rules.scoring.points(kind))
    if player.account_id is None:
        return _("{name} has no game this round, and gets {points}.", name=named(player.name), points=points)
    if kind is RoundKind.REST:
        return _("You rest this round, for {points}.", points=points)
    if kind is RoundKind.PAIRING_BYE:
        return _("You have the bye this round, for {points}.", points=points)
    if kind in REQUESTED:
        return _("You miss this round, for {points}.", points=points)
    return _("You are not paired this round.")


def _round_of(event: Event, round_: RoundHead) -> Markup:
    return joined(round_title(round_), titled(event.name), by=" · ")
