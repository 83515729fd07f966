"""Keeping a bracket's matches in step with its results. Call these before the change is logged."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.app import changes
from bot.app.access import current_round
from bot.app.model.events import Board, BracketChanges, Event, Participant, Role, RoundSummary, State
from bot.app.model.refusals import WouldVoid
from bot.app.model.teams import by_match, with_board_result
from bot.app.unit_of_work import UnitOfWork
from core.model import Match, MatchResult, Round, outcome_of
from core.pairing.knockout import BracketUpdate, Shape, Stored
from core.pairing.round_robin import forfeit_between
from core.reporting import Record


class _Needed(NamedTuple):
    """What must change for the stored matches to be in step."""

    due: list[Match]
    void: list[Match]
    level: list[int]
    """The team matches that need a decider, among the `touched`."""
    touched: list[int] | None
    """None for all."""
    reopens: bool


async def follow_results(
    work: UnitOfWork, event: Event, results: Sequence[tuple[Board, MatchResult | None]], *, may_void: bool
) -> BracketChanges | None:
    """For boards of one match that are about to be saved. Later results go only with `may_void`."""
    new = [
        (b, result) for b, result in results if b.bracket_round and outcome_of(result) is not b.record.outcome
    ]
    if not new:
        return None
    bracket = await _after(work, event, new)
    voided = await _boards(work, new[0][0].round_id, bracket.void)
    if not may_void and any(later.was_entered for later in voided):
        raise WouldVoid(event, *new[0], voided)
    return await _keep_in_step(work, event, bracket, voided)


async def walk_over(work: UnitOfWork, event: Event, leaver: Participant) -> None:
    """Nobody can go on who has left, so their open match needs no question."""
    if event.rules.system.layout is None or leaver.role is Role.SQUAD:
        return
    round_ = await current_round(work, event)
    # One at a time, since a team's forfeits may leave its match level, and so open a decider.
    while board := _first_open(await work.tx.boards.latest_of(round_.id, leaver.id)):
        forfeit = forfeit_between(board.first.entrant, board.second.entrant)
        await follow_results(work, event, [(board, forfeit)], may_void=False)
        await work.tx.boards.save(board.game_id, Record(forfeit), automatic=True)
        await work.record(changes.WalkedOver(event, board))


def _first_open(boards: list[Board]) -> Board | None:
    return next((board for board in boards if board.record.outcome is None), None)


async def take_back_walkovers(
    work: UnitOfWork, event: Event, round_: RoundSummary, player: Participant
) -> None:
    """For somebody who has come back: from the earliest that nothing played has followed from."""
    for boards in reversed(by_match(await work.tx.boards.all_of(round_.id, player.id))):
        if changed := [each for board in boards for each in await _take_back_walkover(work, event, board)]:
            sides = {side.seat_id for board in changed for side in board.players}
            await work.record(changes.Reseated(event, round_, sides))
            return


async def _take_back_walkover(work: UnitOfWork, event: Event, board: Board) -> list[Board]:
    """Returns it and the later boards that are void, unless it stays."""
    forfeit = forfeit_between(board.first.entrant, board.second.entrant)
    if not board.is_automatic or forfeit is board.record.outcome:
        return []
    bracket = await _after(work, event, [(board, forfeit)])
    voided = await _boards(work, board.round_id, bracket.void)
    if any(later.was_entered for later in voided):
        return []
    await work.tx.boards.save(board.game_id, Record(forfeit), automatic=bool(forfeit))
    await _keep_in_step(work, event, bracket, voided)
    return [board, *voided]


async def reshape(work: UnitOfWork, event: Event) -> None:
    """After a change to the rules, such as the match for third, or to a team's line-up."""
    bracket = await _whole(work, event)
    voided = await _boards(work, (await current_round(work, event)).id, bracket.void)
    await _keep_in_step(work, event, bracket, voided)


async def _after(
    work: UnitOfWork, event: Event, results: Sequence[tuple[Board, MatchResult | None]]
) -> _Needed:
    """From the matches near these boards alone, so that a result costs the same in any field."""
    rules, round_ = event.rules, await current_round(work, event)
    assert rules.system.layout is not None
    layout = rules.system.layout(
        Shape(await work.tx.bracket_updates.field_size(round_), rules.third, rules.reset)
    )

    def follow(stored: Stored) -> _Needed:
        changed = stored.match(results[0][0].match_number)
        assert changed is not None
        for board, result in results:
            changed = with_board_result(changed, board, outcome_of(result))
        found = BracketUpdate(
            layout, stored, changed, colourless=not rules.has_colours, teams=rules.team_play
        )
        reopens = event.state is State.FINISHED and found.has_another_winner and not found.is_over()
        return _Needed(found.due, found.void, found.level, found.touched, reopens)

    return await work.tx.bracket_updates.worked_out(round_, follow)


async def _whole(work: UnitOfWork, event: Event) -> _Needed:
    stage = await work.tx.stages.load(event.id)
    assert stage is not None
    found = event.rules.system.bracket_of(event.rules.applied_to(stage, event.seed))
    assert found is not None
    return _Needed(found.due, found.void, found.level, None, reopens=False)


async def _boards(work: UnitOfWork, round_id: int, matches: list[Match]) -> tuple[Board, ...]:
    return tuple(filter(None, [await work.tx.boards.whole_match(round_id, match.board) for match in matches]))


async def _keep_in_step(
    work: UnitOfWork, event: Event, bracket: _Needed, voided: tuple[Board, ...]
) -> BracketChanges:
    tx, round_ = work.tx, await current_round(work, event)
    if bracket.void or bracket.due:
        await tx.rounds.amend(round_.id, Round(1, tuple(bracket.void)), Round(1, tuple(bracket.due)))
    moved = BracketChanges(await _boards(work, round_.id, bracket.due), voided)
    deciders = await _keep_deciders(work, event, round_, bracket)
    if bracket.reopens:
        await tx.events.reopen(event.id)
    await work.record(changes.BracketMoved(event, round_, moved, bracket.void, deciders, bracket.reopens))
    return moved


async def _keep_deciders(work: UnitOfWork, event: Event, round_: RoundSummary, bracket: _Needed) -> list[int]:
    """A decider's number lies past the boards of every match that the bracket can have. Returns the new."""
    if not event.rules.boards:
        return []
    past = (2 * await work.tx.bracket_updates.field_size(round_) - 1) * event.rules.boards
    boards = {match: past + match for match in bracket.level}
    return await work.tx.rounds.keep_deciders(round_.id, boards, among=bracket.touched)
