"""A board's buttons: its results, an objection, a postponement."""

from collections.abc import Callable

from bot.app.model.events import Board, Event
from bot.app.model.live import ResultButtons
from bot.app.model.screens import Button
from bot.chat.features.games.payloads import Postpone
from bot.chat.features.results.payloads import (
    AskScore,
    EnterResult,
    ObjectToGame,
    PickBoard,
    ResultChange,
    ShowOtherResults,
)
from bot.chat.ui.buttons import Row, button, ticked
from bot.chat.ui.callbacks import Payload
from bot.wording.boards import NAME_IN_A_LIST, short_names
from bot.wording.score_choices import Choices, Offer, Offering
from bot.wording.text import _, joined, plain
from core.model import MatchResult, Outcome

NAME_ON_A_BUTTON = 20
_NAME_IN_A_THIRD, _NAME_BESIDE_A_SCORE = 7, 12


def outcome_button(
    label: str,
    event: Event,
    board: Board,
    outcome: MatchResult | None,
    kind: Callable[[int, ResultChange], Payload] = EnterResult,
) -> Button:
    seen = board.record.result
    label = ticked(label, outcome is not None and outcome == seen)
    return button(label, kind(board.game_id, ResultChange(outcome, seen)), event)


def scores_offered(event: Event, board: Board, width: int = NAME_ON_A_BUTTON) -> Offer | None:
    """None for a plain game."""
    return Offering(event.match_rules_on(board), short_names(board, width), event.rules.has_colours).at(
        board.record.score
    )


def type_score_button(event: Event, board: Board) -> Button | None:
    has_scores = event.match_rules_on(board).has_scores
    return button(_("✏️ Type the score…"), AskScore(board.game_id), event) if has_scores else None


def outcome_labels(event: Event, board: Board) -> list[Choices]:
    """Played, forfeited, and cleared."""
    first, second = short_names(board, NAME_ON_A_BUTTON)
    played: Choices = {
        Outcome.FIRST_WON: _("{name} won", name=first),
        Outcome.DRAW: _("Draw"),
        Outcome.SECOND_WON: _("{name} won", name=second),
    }
    if board.postponed and not board.bracket_round:  # It may stand among games of other rounds.
        played[Outcome.DRAW] = _("Draw (R{round})", round=board.round_number)
    if not event.rules.draws or board.is_decider:
        del played[Outcome.DRAW]
    forfeits: Choices = {
        Outcome.SECOND_BY_FORFEIT: _("{name} absent", name=first),
        Outcome.DOUBLE_FORFEIT: _("Both absent"),
        Outcome.FIRST_BY_FORFEIT: _("{name} absent", name=second),
    }
    return [played, forfeits, {None: _("Clear board {board}", board=board.number)}]


def outcome_rows(event: Event, board: Board, height: ResultButtons = ResultButtons.OUTCOMES) -> list[Row]:
    if any(board.empty_chairs) and height is ResultButtons.OUTCOMES:
        return []

    def buttons(choices: Choices) -> list[Button | None]:
        return [outcome_button(label, event, board, outcome) for outcome, label in choices.items()]

    played, *rulings = map(buttons, outcome_labels(event, board)[:height])
    offer = scores_offered(event, board, _NAME_BESIDE_A_SCORE)
    if offer and event.match_rules_on(board).best_of > 1:
        return [
            *map(buttons, offer.usual),
            [button(_("Other result…"), ShowOtherResults(board.game_id), event)],
        ]
    if offer:
        return [*map(buttons, offer.usual), [type_score_button(event, board)], *rulings]
    rows = [played, *rulings]
    if max(len(plain(name)) for name in short_names(board, NAME_ON_A_BUTTON)) > _NAME_IN_A_THIRD:
        # A phone would cut "won" and "absent" off, so the middle buttons move to a row of their own.
        rows.insert(1, [row.pop(1) for row in rows if len(row) == 3])
    return [*rows]


def object_button(event: Event, board: Board, reader: int | None) -> Button | None:
    record = board.record
    if record.is_only_the_word_of(reader):
        return button(_("↩️ Take it back"), ObjectToGame(board.game_id, record.result), event)
    if (
        any(board.empty_chairs)
        or record.outcome is None
        or record.disputed
        or record.settled
        or record.reported_by == reader
    ):
        return None
    return button(_("⚠ Object"), ObjectToGame(board.game_id, record.result), event, style="danger")


def forfeit_button(event: Event, board: Board, reader: int | None) -> Button | None:
    """For a player who has withdrawn with this game open."""
    side = board.player_with(reader)
    if side is None or not side.withdrawn or board.record.outcome:
        return None
    outcome = Outcome.SECOND_BY_FORFEIT if side == board.first else Outcome.FIRST_BY_FORFEIT
    return outcome_button(_("🏳 Give up this game"), event, board, outcome)


def postpone_button(event: Event, board: Board) -> Button | None:
    return None if board.record.outcome else button(_("📅 Postpone"), Postpone(board.game_id), event)


def board_button(event: Event, board: Board, kind: Callable[[int], Payload] = PickBoard) -> Button:
    sides = joined(*short_names(board, NAME_IN_A_LIST), by="–")
    return button(joined(f"{board.number}.", sides), kind(board.game_id), event)
