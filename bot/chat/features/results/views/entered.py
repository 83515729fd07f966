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
    score_text,
    short_names,
    what_is_next,
)
from bot.wording.text import LONGEST_POPUP, _, and_more, lines, listed, n_, named, popup
from core.model import Outcome
from core.reporting import Effect

_MOST_ECHOED, _MOST_SCORES = 12, 12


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
    if board.record.unconfirmed:
        return _("Board {board}: {result}.", board=board.number, result=awaiting(board))
    facts = {"board": board.number, "result": outcome_phrase(board, board.record.result)}
    if result.is_plain or result.effect is Effect.AGREED:
        return _("✅ Board {board}: {result}.", **facts)
    facts |= {
        "by": entered_by(board),
        "was": former_score(before, before.record.result) if before.record.result else "",
        "was_by": entered_by(before),
    }
    match result.effect:
        case Effect.PLAYED_ON:
            return _("Board {board}: {result}.", **facts)
        case Effect.RECORDED | Effect.CORRECTED:
            return _("✅ Board {board}: {result}. It was {was}, {was_by}.", **facts)
        case Effect.CLEARED if before.record.result is None:
            return _("Board {board} is open again.", **facts)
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
    """Plain results share a line. Any that did something else has its own."""
    decided = {each.board.game_id for each in entered if each.board.record.outcome}
    entered = [each.without_opened(decided) for each in entered]
    simple = [each for each in entered if each.is_plain] if entered[1:] else []
    others = [each for each in entered if not each.is_plain] if simple[1:] else entered
    scores = [
        f"{each.board.number}: {score_text(each.board.record.result)}"
        for each in simple
        if each.board.record.result
    ]
    number = entered[0].board.round_number
    moves = [each.bracket_changes for each in entered if each.bracket_changes]
    return lines(
        _("In round {round}:", round=number) if number > 1 else None,
        n_(
            "✅ {n} result: {scores}.",
            "✅ {n} results: {scores}.",
            len(simple),
            scores=listed(scores, _MOST_SCORES),
        )
        if simple[1:]
        else None,
        *(one(result, event) for result in others[:_MOST_ECHOED]),
        and_more(len(others) - _MOST_ECHOED),
        # Some arbiters write a double forfeit as 0-0.
        _("0-0 counts as a game played. If neither came, enter <code>--</code> instead.")
        if any(each.board.record.outcome is Outcome.BOTH_LOST for each in entered)
        else None,
        opened(
            board
            for each in simple
            if simple[1:] and each.bracket_changes
            for board in each.bracket_changes.opened
        ),
        voided([board for each in moves for board in each.voided]),
    )


def ask_for_score(event: Event, board: Board) -> Prompt:
    match_rules = event.match_rules_on(board)
    example = "3:1" if match_rules.in_goals else f"{match_rules.wins_needed}-0"
    facts = {"first": named(board.first.name), "second": named(board.second.name), "example": example}
    return Prompt(
        _("Reply with the score of {first} – {second}, in that order, such as {example}.", **facts), example
    )


def with_how_to_mend(result: EnteredResult, event: Event) -> Markup:
    """For a pop-up, in which the next match gives way to the hint."""
    hint = _("A slip? Tap the right one, or “Wrong?” to take it back.")
    both = lines(one(result, event), hint)
    return both if len(popup(both)) <= LONGEST_POPUP else lines(_effect(result), hint)


def one_more_tap(*, is_elsewhere: bool) -> Markup:
    if is_elsewhere:
        return _("Nothing is entered yet: one more tap, in our private chat.")
    return _("Nothing is entered yet: one more tap, below.")


def which_match(last: Board, following: Board) -> Markup:
    return _(
        "Nothing is entered: board {board} ended just now. “Wrong?” mends that."
        " For board {next}, use its card below.",
        board=last.number,
        next=following.number,
    )
