"""The menu of what a match of several games keeps off its first buttons."""

from bot.app.model.events import Board, Event
from bot.app.model.live import ResultButtons
from bot.app.model.screens import Screen
from bot.chat.features.results.payloads import EnterFromMenu
from bot.chat.features.results.views.outcome_buttons import (
    NAME_ON_A_BUTTON,
    outcome_button,
    outcome_labels,
    scores_offered,
    type_score_button,
)
from bot.chat.features.results.views.score_choices import Choices
from bot.chat.ui.buttons import Row, close, screen
from bot.wording.boards import board_title, side_names
from bot.wording.text import _, bold, joined, lines, named
from core.model import Outcome


def menu(event: Event, board: Board, height: ResultButtons) -> Screen:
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
