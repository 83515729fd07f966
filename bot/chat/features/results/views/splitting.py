"""An organiser's way to 0-0, ½-0 and 0-½. They are rare, so they stand behind one button."""

from collections.abc import Sequence

from bot.app.model.events import Board, Event, RoundSummary
from bot.app.model.screens import Button, Screen
from bot.chat.features.results.payloads import EnterFromMenu, ShowBoardsToSplit, ShowSplitResults
from bot.chat.features.results.views import outcome_buttons
from bot.chat.ui.buttons import Page, button, close, screen
from bot.wording.boards import board_heading, side_names, sides_line
from bot.wording.text import _, bold, joined, lines, named

_PER_PAGE = 12


def board_button(event: Event, board: Board) -> Button | None:
    is_possible = event.split_results_on(board)
    return button(_("⚖️ Ruling…"), ShowSplitResults(board.game_id), event) if is_possible else None


def round_button(event: Event, round_: RoundSummary, boards: Sequence[Board]) -> Button | None:
    is_possible = any(map(event.split_results_on, boards))
    label = _("⚖️ Ruling: 0-0, ½-0, 0-½…")
    return button(label, ShowBoardsToSplit(round_.id), event) if is_possible else None


def which_board(event: Event, round_: RoundSummary, boards: Sequence[Board], index: int) -> Screen:
    part = Page.of(boards, index, _PER_PAGE)
    return screen(
        lines(joined(bold(_("⚖️ Ruling…")), named(event.name), by=" · "), _("Which game was that?")),
        *([outcome_buttons.board_button(event, board, ShowSplitResults)] for board in part.items),
        part.buttons(lambda page: ShowBoardsToSplit(round_.id, page), event),
        [close(event)],
    )


def which_result(event: Event, board: Board) -> Screen:
    first, second = map(named, side_names(board))
    return screen(
        lines(
            board_heading(event, board),
            sides_line(first, second, colours=event.rules.has_colours),
            _("What does each get? Unlike a forfeit, it counts as a game played."),
        ),
        [
            outcome_buttons.outcome_button(each.value, event, board, each, EnterFromMenu)
            for each in event.split_results_on(board)
        ],
        [close(event)],
    )
