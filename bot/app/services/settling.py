"""After a deadline: every open board in one step."""

from bot.app.access import current_round, require_organiser
from bot.app.model.events import Board, EnteredResult, Event, RoundSummary, Settlement, State
from bot.app.model.times import Purpose
from bot.app.services import rescheduled, results
from bot.app.unit_of_work import UnitOfWork
from core.model import MatchResult, Outcome
from core.reporting import Record


async def open_boards(work: UnitOfWork, event: Event, round_: RoundSummary) -> list[Board]:
    """What the round waits for. In the last round, the event also waits for every postponed game."""
    await require_organiser(work, event, State.RUNNING)
    late = await work.tx.boards.postponed(event.id) if round_.is_last else []
    return [*late, *await work.tx.boards.waited_for(round_.id)]


async def settle(
    work: UnitOfWork, event: Event, round_: RoundSummary, how: Settlement
) -> tuple[list[EnteredResult], int]:
    """A result that a player has entered stands. Returns the rulings, and how many games were postponed."""
    boards = await open_boards(work, event, round_)
    if how is Settlement.DRAWS:
        boards = [board for board in boards if not board.is_decider or board.record.outcome]
    entered = await _rule_on(work, event, boards, how)
    later = [board for board in boards if not (_outcome_for(board, how) or board.postponed)]
    if later:
        await rescheduled.postpone_all(work, event, later)
    return entered, len(later)


async def forfeit_leavers(work: UnitOfWork, event: Event, round_id: int | None) -> list[EnteredResult]:
    """Asked to go on while only the games of the withdrawn are open, forfeit those and then go on."""
    await require_organiser(work, event, State.RUNNING)
    round_ = await current_round(work, event)
    boards = await work.tx.boards.waited_for(round_.id) if round_id in (None, round_.id) else []
    if not boards or not all(
        b.record == Record() and (b.first.withdrawn or b.second.withdrawn) for b in boards
    ):
        return []
    entered = await _rule_on(work, event, boards, Settlement.FORFEITS)
    if not round_.is_last:  # The pairing needs these results committed, so the timer takes it from here.
        await work.tx.timers.set(event.id, Purpose.NEXT_ROUND, work.now)
    return entered


async def _rule_on(
    work: UnitOfWork, event: Event, boards: list[Board], how: Settlement
) -> list[EnteredResult]:
    rulings = [(board, outcome) for board in boards if (outcome := _outcome_for(board, how))]
    return await results.rule_on(work, event, rulings)


def _outcome_for(board: Board, how: Settlement) -> MatchResult | None:
    if entered := board.record.result if board.record.outcome else board.record.unconfirmed:
        return entered
    if board.first.withdrawn != board.second.withdrawn:
        return Outcome.SECOND_BY_FORFEIT if board.first.withdrawn else Outcome.FIRST_BY_FORFEIT
    return {Settlement.DRAWS: Outcome.DRAW, Settlement.FORFEITS: Outcome.DOUBLE_FORFEIT}.get(how)
