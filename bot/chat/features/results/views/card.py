"""One board's card."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from bot.app.model.chats import Account
from bot.app.model.events import Board, Event
from bot.app.model.live import ResultButtons
from bot.app.model.screens import Screen
from bot.chat.features.results.views.outcome_buttons import (
    forfeit_button,
    object_button,
    outcome_rows,
    postpone_button,
)
from bot.chat.ui.buttons import screen
from bot.wording.boards import board_heading, side_names, sides_line, standing, what_is_next
from bot.wording.text import _, addressed, lines, named, paragraphs


def card(
    event: Event,
    board: Board,
    organisers: Sequence[Account],
    zone: ZoneInfo,
    *,
    is_open: bool,
    reader: int | None,
) -> Screen:
    """For whoever asked for this board, and for whoever is called to confirm or to settle it.

    `reader` is the account whose private chat it is in.
    """
    heading = board_heading(event, board)
    first, second = map(named, side_names(board))
    pairing = sides_line(first, second, colours=event.rules.has_colours and not board.is_decider)
    call = None
    if board.record.disputed and is_open:
        waits = _("The round waits until an organiser taps the right result.")
        call = addressed(
            organisers,
            _("This stands until an organiser taps the right result.")
            if board.postponed or board.bracket_round
            else waits,
        )
    rows = [
        *outcome_rows(event, board, ResultButtons.for_an_organiser(board)),
        [postpone_button(event, board)],
    ]
    if board.player_with(reader) and all(organiser.id != reader for organiser in organisers):
        rows = [
            *outcome_rows(event, board),
            [forfeit_button(event, board, reader)],
            [object_button(event, board, reader) or postpone_button(event, board)],
        ]
    return screen(
        paragraphs(lines(heading, pairing), lines(standing(board, zone), what_is_next(event, board)), call),
        *(rows if is_open else []),
    )
