"""The answer to somebody who enters a result."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.events import Board, EnteredResult, Event
from bot.chat.features.brackets.views.voiding import opened, voided
from bot.chat.ui.prompts import Prompt
from bot.wording.boards import (
    NAME_IN_A_POPUP,
    awaiting,
    entered_by,
    former_score,
    outcome_phrase,
    short_names,
    what_is_next,
)
from bot.wording.text import _, and_more, lines, named
from core.reporting import Effect

_MOST_ECHOED = 20


def outcomes_offered(offered: Sequence[Board]) -> Markup:
    if len(offered) > 1:
        return _(
            "Boards {boards}: now tap each result.", boards=", ".join(str(board.number) for board in offered)
        )
    first, second = short_names(offered[0], NAME_IN_A_POPUP)
    return _(
        "Board {board}, {first} – {second}: now tap the result.",
        board=offered[0].number,
        first=first,
        second=second,
    )


def one(result: EnteredResult, event: Event | None = None) -> Markup:
    """With `event`, also what comes next in a match that is still in play."""
    return lines(
        _effect(result),
        what_is_next(event, result.board) if event and result.board.record.score else None,
        opened(result.bracket_changes.opened) if result.bracket_changes else None,
    )


def _effect(result: EnteredResult) -> Markup:
    before, board = result.before, result.board
    facts = {
        "board": board.number,
        "result": outcome_phrase(board, board.record.result),
        "by": entered_by(board),
        "was": former_score(before, before.record.result) if before.record.result else "",
        "was_by": entered_by(before),
    }
    if board.record.unconfirmed:
        return _("Board {board}: {result}.", board=board.number, result=awaiting(board))
    is_rewritten = result.effect is Effect.RECORDED and result.rewrites_the_games
    match Effect.CORRECTED if is_rewritten else result.effect:
        case Effect.RECORDED | Effect.AGREED:
            return _("✅ Board {board}: {result}.", **facts)
        case Effect.PLAYED_ON:
            return _("Board {board}: {result}.", **facts)
        case Effect.CORRECTED:
            return _("✅ Board {board}: {result}. It was {was}, {was_by}.", **facts)
        case Effect.CLEARED:
            return _("Board {board} is open again. It was {was}, {was_by}.", **facts)
        case Effect.UPHELD:
            return _("✅ Board {board} is settled: {result}.", **facts)
        case Effect.STALE:
            return _(
                "Board {board} now says: {result}, {by}. Nothing changed; tap again if that is wrong.",
                **facts,
            )
        case Effect.UNCHANGED if not board.record.disputed:
            return _("Board {board} already says: {result}.", **facts)
    if board.postponed or board.bracket_round:
        return _(
            "⚠ Board {board} says: {result}, {by}. It is disputed, and an organiser will decide.", **facts
        )
    return _(
        "⚠ Board {board} says: {result}, {by}. It is disputed, and the round waits for an organiser.", **facts
    )


def several(entered: Sequence[EnteredResult], event: Event | None = None) -> Markup:
    """Where there are too many to show, those that were not simply recorded come first."""
    more = len(entered) - _MOST_ECHOED
    shown = sorted(entered, key=lambda result: result.effect is Effect.RECORDED) if more > 0 else entered
    return lines(
        _("In round {round}:", round=entered[0].board.round_number)
        if entered[0].board.round_number > 1
        else None,
        *(one(result, event) for result in shown[:_MOST_ECHOED]),
        and_more(more),
        voided(
            [board for result in entered if result.bracket_changes for board in result.bracket_changes.voided]
        ),
    )


def ask_for_score(event: Event, board: Board) -> Prompt:
    match_rules = event.match_rules_on(board)
    example = "3:1" if match_rules.in_goals else f"{match_rules.wins_needed}-0"
    facts = {"first": named(board.first.name), "second": named(board.second.name), "example": example}
    return Prompt(
        _("Reply with the score of {first} – {second}, in that order, such as {example}.", **facts), example
    )
