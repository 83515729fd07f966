"""One board's card, and the questions that follow a tap which doesn't say it all."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from bot.app.model.chats import Account
from bot.app.model.events import Board, Event, OwnSeat, RoundSummary
from bot.app.model.live import ResultButtons
from bot.app.model.screens import Button, Screen
from bot.chat.features.results.payloads import EnterFromMenu, ObjectToGame, OwnOutcome, PickBoard, PickScore
from bot.chat.features.results.views import splitting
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
from bot.chat.ui.buttons import Row, button, close, grid, screen
from bot.wording.boards import (
    board_heading,
    board_title,
    outcome_phrase,
    side_names,
    sides_line,
    standing,
    what_is_next,
)
from bot.wording.score_choices import Choices, Offer
from bot.wording.text import _, addressed, bold, fitted, joined, lines, named, paragraphs, titled
from core.model import Outcome, outcome_of

_MOST_GAMES = 12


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
        [splitting.board_button(event, board), postpone_button(event, board)],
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
    offer = scores_offered(event, board)
    _played, forfeits, clearing = outcome_labels(event, board)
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
        [type_score_button(event, board)],
        *map(buttons, rulings[height]),
        [close()],
    )


def whose_result(event: Event, round_: RoundSummary, seats: Sequence[OwnSeat], outcome: Outcome) -> Screen:
    """For somebody who can act for several players."""
    question = {Outcome.FIRST_WON: _("Who won?"), Outcome.SECOND_WON: _("Who lost?")}.get(
        outcome, _("Who drew?")
    )
    names = fitted([seat.player.name for seat in seats], NAME_ON_A_BUTTON)
    buttons = (
        [
            button(
                joined(f"{seat.board.number}.", named(name)),
                OwnOutcome(round_.id, outcome, seat.player.id),
                event,
            )
        ]
        for seat, name in zip(seats, names, strict=True)
    )
    return screen(joined(titled(event.name), question, by=" · "), *buttons, [close()])


def which_game(event: Event, seats: Sequence[OwnSeat], own: Outcome) -> Screen:
    """For somebody with a postponed game."""

    def choice(seat: OwnSeat) -> Button:
        board, outcome = seat.board, seat.as_on(seat.board, own)
        label = joined(_("R{round}", round=board.round_number), outcome_phrase(board, outcome), by=" · ")
        result = event.match_rules_on(board).at_one_tap(board.record.score, outcome)
        if result is None:
            return button(label, PickScore(board.game_id, outcome), event)
        return outcome_button(label, event, board, result, EnterFromMenu)

    heading = joined(titled(event.name), _("Which game was that?"), by=" · ")
    return screen(heading, *grid(map(choice, seats[-_MOST_GAMES:]), 1), [close()])


def which_is_wrong(event: Event, boards: Sequence[Board]) -> Screen:
    buttons = (
        [
            button(
                outcome_phrase(b, b.record.unconfirmed or b.record.result),
                ObjectToGame(b.game_id, b.record.result),
                event,
            )
        ]
        for b in boards
    )
    return screen(joined(titled(event.name), _("Which result is wrong?"), by=" · "), *buttons, [close()])


def which_score(event: Event, board: Board, outcome: Outcome) -> Screen:
    """The usual scores that have this outcome or, if none has, the next game's."""
    offer = scores_offered(event, board) or Offer([])
    usual = {result: label for row in offer.usual for result, label in row.items()}
    choices = {result: label for result, label in usual.items() if outcome_of(result) is outcome} or usual
    buttons = (
        outcome_button(label, event, board, result, EnterFromMenu) for result, label in choices.items()
    )
    sides = joined(*map(named, side_names(board)), by=" – ")
    return screen(
        lines(
            board_heading(event, board),
            sides,
            _("{result}. By what score?", result=outcome_phrase(board, outcome)),
        ),
        *grid(buttons, 3),
        [type_score_button(event, board)],
        [button(_("Other result…"), PickBoard(board.game_id), event), close()],
    )
