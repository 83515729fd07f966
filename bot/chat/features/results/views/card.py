"""One board's card, and the menu of its rarer results."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from bot.app.model.chats import Account
from bot.app.model.events import Board, Event
from bot.app.model.live import ResultButtons
from bot.app.model.screens import Screen
from bot.chat.features.results.payloads import EnterFromMenu
from bot.chat.features.results.views.outcome_buttons import (
    NAME_ON_A_BUTTON,
    forfeit_button,
    object_button,
    outcome_button,
    outcome_labels,
    outcome_rows,
    postpone_button,
    scores_offered,
    type_score_button,
)
from bot.chat.features.results.views.score_choices import Choices
from bot.chat.ui.buttons import Row, close, screen
from bot.wording.boards import board_heading, board_title, side_names, sides_line, standing, what_is_next
from bot.wording.text import _, addressed, bold, joined, lines, named, paragraphs
from core.model import Outcome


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


def other_results(event: Event, board: Board, height: ResultButtons) -> Screen:
    offer = scores_offered(event, board, NAME_ON_A_BUTTON)
    _played, forfeits, clearing = outcome_labels(event, board, NAME_ON_A_BUTTON)
    both_absent: Choices = {Outcome.DOUBLE_FORFEIT: forfeits.pop(Outcome.DOUBLE_FORFEIT)}
    rulings = {
        ResultButtons.OUTCOMES: [],
        ResultButtons.WITH_FORFEITS: [forfeits, both_absent],
        ResultButtons.WITH_CLEARING: [forfeits, both_absent | clearing],
    }

    def buttons(choices: Choices) -> Row:
        return [outcome_button(label, event, board, each, EnterFromMenu) for each, label in choices.items()]

    return screen(
        lines(
            bold(board_title(board)), joined(*map(named, side_names(board)), by=" – "), _("What happened?")
        ),
        *map(buttons, offer.rare if offer else ()),
        [type_score_button(event, board, NAME_ON_A_BUTTON)],
        *map(buttons, rulings[height]),
        [close()],
    )
