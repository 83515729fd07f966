"""Those who lose by forfeit: asked the first time whether they are still in, and withdrawn the second."""

from collections.abc import Sequence
from dataclasses import replace

from bot.app.access import current_round
from bot.app.model.events import Board, EnteredResult, Event, Participant, State
from bot.app.model.teams import whole
from bot.app.services import late_entries
from bot.app.unit_of_work import UnitOfWork
from core.model import Outcome
from core.reporting import Record


async def follow_up(work: UnitOfWork, event: Event, entered: EnteredResult) -> EnteredResult:
    """As part of the result's own change, so that taking back or correcting that also brings them back."""
    before, board = await _as_matches(work, [entered])
    if not _changes_who_came(event, before, board):
        return entered
    excused = tuple(p for p in board.players if _missed(before, p) and not _missed(board, p))
    absent, dropped, reinstated = [], [], reinstated_by(before, board.record.outcome)
    for player in reinstated:
        await late_entries.bring_back(work, event, player)
    for player in await _no_shows(work, event, before, board):
        if await _missed_the_game_before(work, event, board, player):
            await work.tx.entrants.set_withdrawn(player.id, True, dropped_in=board.round_number)
            dropped.append(player)
        else:
            absent.append(player)
    return replace(
        entered, absent=tuple(absent), dropped=tuple(dropped), reinstated=tuple(reinstated), excused=excused
    )


async def as_restored(
    work: UnitOfWork, event: Event, results: Sequence[EnteredResult]
) -> list[EnteredResult]:
    """An undo or a redo has already withdrawn whomever they withdrew. The first board speaks for a match."""
    matches: dict[tuple[int, int], list[EnteredResult]] = {}
    for each in results:
        matches.setdefault((each.board.round_id, each.board.match_number), []).append(each)
    restored = []
    for first, *others in matches.values():
        before, board = await _as_matches(work, [first, *others])
        if _changes_who_came(event, before, board):
            sides = first.before.fixture.by_colour if first.before.fixture else first.before.players
            were_in = {side.id for side in sides if not side.withdrawn}
            dropped = tuple(player for player in board.players if player.dropped_in and player.id in were_in)
            absent = tuple(await _no_shows(work, event, before, board))
            restored += [replace(first, absent=absent, dropped=dropped), *others]
        else:
            restored += [first, *others]
    return restored


async def _as_matches(work: UnitOfWork, of_a_match: Sequence[EnteredResult]) -> tuple[Board, Board]:
    """Before and after. A missing player forfeits a board, and only a missing team the match."""
    board = of_a_match[0].board
    if not board.fixture:
        return of_a_match[0].before, board
    before = {each.before.game_id: each.before for each in of_a_match}
    boards = await work.tx.boards.of_match(board.round_id, board.match_number)
    return whole([before.get(each.game_id, each) for each in boards]), whole(boards)


def _changes_who_came(event: Event, before: Board, board: Board) -> bool:
    is_in_play = event.state is State.RUNNING and board.stage >= event.rules.stage
    return is_in_play and any(_missed(board, player) != _missed(before, player) for player in board.players)


async def _no_shows(work: UnitOfWork, event: Event, before: Board, board: Board) -> list[Participant]:
    """The new ones, as long as they could play another round."""
    round_ = await current_round(work, event)
    if board.round_id != round_.id or round_.is_last:
        return []
    return [p for p in board.players if _missed(board, p) and not (_missed(before, p) or p.withdrawn)]


def reinstated_by(board: Board, outcome: Outcome | None) -> list[Participant]:
    """Those who were withdrawn for two forfeits, of which this game would no longer be one."""
    mended = replace(board, record=Record(outcome))
    return [
        player
        for player in board.players
        if player.dropped_in in (board.round_number, board.round_number + 1)
        and _missed(board, player)
        and not _missed(mended, player)
    ]


async def _missed_the_game_before(work: UnitOfWork, event: Event, board: Board, player: Participant) -> bool:
    """A round robin's rest doesn't come between two games."""
    earlier = await work.tx.boards.in_round(event.id, board.round_number - 1, player.id)
    if earlier is None and event.rules.system.all_play_all:
        earlier = await work.tx.boards.in_round(event.id, board.round_number - 2, player.id)
    return earlier is not None and not earlier.is_automatic and _missed(earlier, player)


def _missed(board: Board, player: Participant) -> bool:
    own = Outcome.SECOND_BY_FORFEIT if player.id == board.first.id else Outcome.FIRST_BY_FORFEIT
    return board.record.outcome in (own, Outcome.DOUBLE_FORFEIT)
