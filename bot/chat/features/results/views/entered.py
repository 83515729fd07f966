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


def reported(report: EnteredResult, event: Event | None = None) -> Markup:
    """With `event`, also what comes next in a match that is still in play."""
    return lines(
        _effect(report),
        what_is_next(event, report.board) if event and report.board.record.score else None,
        opened(report.bracket_changes.opened) if report.bracket_changes else None,
    )


def _effect(report: EnteredResult) -> Markup:
    before, board = report.before, report.board
    facts = {
        "board": board.number,
        "result": outcome_phrase(board, board.record.report),
        "by": entered_by(board),
        "was": former_score(before, before.record.report) if before.record.report else "",
        "was_by": entered_by(before),
    }
    if board.record.unconfirmed:
        return _("Board {board}: {result}.", board=board.number, result=awaiting(board))
    is_rewritten = report.effect is Effect.RECORDED and report.rewrites_the_games
    match Effect.CORRECTED if is_rewritten else report.effect:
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


def all_reported(reports: Sequence[EnteredResult], event: Event | None = None) -> Markup:
    """Where there are too many to show, those that were not simply recorded come first."""
    more = len(reports) - _MOST_ECHOED
    shown = sorted(reports, key=lambda report: report.effect is Effect.RECORDED) if more > 0 else reports
    return lines(
        _("In round {round}:", round=reports[0].board.round_number)
        if reports[0].board.round_number > 1
        else None,
        *(reported(report, event) for report in shown[:_MOST_ECHOED]),
        and_more(more),
        voided(
            [board for report in reports if report.bracket_changes for board in report.bracket_changes.voided]
        ),
    )


def ask_for_score(event: Event, board: Board) -> Prompt:
    contest = event.match_rules_on(board)
    example = "3:1" if contest.in_goals else f"{contest.wins_needed}-0"
    facts = {"first": named(board.first.name), "second": named(board.second.name), "example": example}
    return Prompt(
        _("Reply with the score of {first} – {second}, in that order, such as {example}.", **facts), example
    )
