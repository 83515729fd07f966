"""Which board a typed result, or "my result", means."""

from collections.abc import Sequence
from dataclasses import replace

from bot.app.access import current_round, own_account
from bot.app.model.events import Board, Event, OwnSeat, RoundSummary, State
from bot.app.model.refusals import (
    BoardNeeded,
    JustEntered,
    MatchNotOpen,
    NoGame,
    NoResultsGiven,
    NoSuchBoard,
    NoSuchRound,
    NoSuchStage,
    NotPlaying,
    WhichRound,
)
from bot.app.services import rescheduled
from bot.app.unit_of_work import UnitOfWork
from core.formats.scores import TypedResults
from core.model import EntrantId, Game, Outcome

_TO_NOTICE_A_SLIP = 5 * 60
_A_MOMENT = 60
"""Seconds within which two people typing a result most likely mean the same game."""


async def own_boards(
    work: UnitOfWork, event: Event, round_: RoundSummary, *, ever: bool = False
) -> list[Board]:
    """The sender's own game, and those of the guests they answer for. Never none.

    In a bracket these are the latest, or with `ever` also the ones before.
    """
    players = await work.tx.entrants.represented_by(event.id, own_account(work).id)
    if not players:
        raise NotPlaying
    each = [await work.tx.boards.all_of(round_.id, player.id) for player in players]
    boards = [board for theirs in each for board in theirs[: 2 if ever else 1]]
    for team in {player.team_id for player in players if player.team_id and event.rules.system.layout}:
        match = await work.tx.boards.latest_of(round_.id, team)
        boards += [board for board in match if board.is_decider and board.player_with(work.actor.id)]
    if not boards:
        raise NoGame(round_.number)
    return list(dict.fromkeys(boards))


async def own_seats(work: UnitOfWork, event: Event, round_: RoundSummary) -> list[OwnSeat]:
    """The sender's own first. Never none."""
    seats: dict[EntrantId, OwnSeat] = {}
    for board in sorted(await own_boards(work, event, round_, ever=True), key=lambda board: -board.number):
        represented = [side for side in board.players if side.is_represented_by(work.actor.id)]
        for side in represented or filter(None, [board.player_with(work.actor.id)]):
            latest = seats.get(side.id)
            seats[side.id] = latest._replace(before=board) if latest else OwnSeat(side, board)
    return sorted(seats.values(), key=lambda seat: (seat.player.account_id is None, seat.board.number))


def just_played(work: UnitOfWork, seat: OwnSeat, own: Outcome) -> Board | None:
    """The match that has just sent them on, while the next has no result. A slip takes longer to notice."""
    last = seat.before
    if last is None or seat.board.record.result is not None:
        return None
    may_mend = last.record.reported_by == work.actor.id and last.record.outcome is not seat.as_on(last, own)
    is_fresh = work.now - (last.reported_at or 0) < _TO_NOTICE_A_SLIP if may_mend else _is_fresh(work, last)
    return last if is_fresh else None


async def postponed_beside(work: UnitOfWork, event: Event, seat: OwnSeat) -> list[OwnSeat]:
    """Their other games that are still to be played, which a tap may mean as well."""
    return [
        OwnSeat(seat.player, board)
        for board in await work.tx.boards.postponed(event.id)
        if board.game_id != seat.board.game_id
        and board.record.outcome is None
        and seat.player.id in (board.first.id, board.second.id)
    ]


async def round_meant(work: UnitOfWork, event: Event, typed: TypedResults) -> tuple[Event, int]:
    """The event in the stage meant, and the round's number in that."""
    if typed.stage is not None and not 1 <= typed.stage <= event.rules.stage:
        raise NoSuchStage(typed.stage)
    event = event.in_stage(typed.stage or await _stage_meant(work, event, typed))
    current = await current_round(work, event)
    # A bracket's boards are numbered straight through, so its rounds need no naming.
    number = current.number if typed.round is None or event.rules.system.layout else typed.round
    can_be_early = event.rules.system.all_play_all and event.state is State.RUNNING and not event.past_stage
    last = current.planned_rounds if can_be_early else current.number
    if not 1 <= number <= last:
        raise NoSuchRound(str(number), last)
    if not typed.entries:
        raise NoResultsGiven(number)
    if typed.round is None and typed.entries[0][0] is None:
        number = await _round_meant(work, event, current)
    return event, number


def is_just_entered(work: UnitOfWork, board: Board) -> bool:
    """By somebody else, whom the sender may not have seen doing it."""
    is_anothers = board.record.reported_by != work.actor.id and not board.record.agreed
    return is_anothers and _is_fresh(work, board)


def require_no_repeat(work: UnitOfWork, boards: Sequence[Board]) -> None:
    """Of one player's, the latest first. A result may be that of the match that has just sent them on."""
    if boards[1:] and boards[0].record.result is None and _is_fresh(work, boards[1]):
        raise JustEntered(boards[1], boards[0].number)


def _is_fresh(work: UnitOfWork, board: Board) -> bool:
    return work.now - (board.reported_at or 0) < _A_MOMENT


async def _stage_meant(work: UnitOfWork, event: Event, typed: TypedResults) -> int:
    """The one being played, unless only the one before has such a round. A bracket's rounds go by names."""
    if event.rules.stage == 1 or typed.round is None:
        return event.rules.stage
    if event.rules.system.layout:
        return 1
    return event.rules.stage if typed.round <= (await current_round(work, event)).number else 1


async def _round_meant(work: UnitOfWork, event: Event, current: RoundSummary) -> int:
    """By a lone score. It may be that of a postponed game, unless this round's is still open."""
    player = await work.tx.entrants.with_account(event.id, work.actor.id)
    board = await work.tx.boards.of_entrant(current.id, player.id) if player else None
    if player is None or (board and board.record.outcome is None):
        return current.number
    late = [
        b.round_number
        for b in await work.tx.boards.postponed(event.id)
        if player in b.players and not b.record.outcome
    ]
    if len(late) + bool(board) > 1:
        raise WhichRound(late[0])
    return late[0] if late else current.number


async def typed_board(work: UnitOfWork, event: Event, round_number: int, number: int | None) -> Board:
    round_ = await work.tx.stages.round_numbered(event.id, round_number, event.past_stage)
    if round_ is None:
        return await _early_board(work, event, round_number, number)
    if number is None:
        if not await work.tx.entrants.represented_by(event.id, work.actor.id):
            raise BoardNeeded
        own, *others = await own_boards(work, event, round_)
        if others and work.actor.id not in (own.first.account_id, own.second.account_id):
            raise BoardNeeded
        side = own.player_with(work.actor.id)
        if side and own.bracket_round:
            require_no_repeat(work, await work.tx.boards.all_of(round_.id, side.id))
        return own
    boards = await work.tx.boards.count(round_.id)
    board = await work.tx.boards.numbered(round_.id, number) if number <= boards else None
    if board is None:
        raise (
            MatchNotOpen(number)
            if event.rules.system.layout
            else NoSuchBoard(number, round_.number, boards, round_.tables_before + 1)
        )
    return board


async def _early_board(work: UnitOfWork, event: Event, round_number: int, number: int | None) -> Board:
    """By its number in the schedule."""
    schedule = event.rules.system.schedule
    assert schedule is not None
    matches = schedule(work.current_snapshot(event).stage, round_number).matches
    before = (await current_round(work, event)).tables_before
    if number is None:
        player = await work.tx.entrants.with_account(event.id, work.actor.id)
        number = next(
            (before + m.board for m in matches if player and player.id in (m.first, m.second)), None
        )
    if number is None:
        raise BoardNeeded
    size = event.rules.boards or 1
    if not 1 <= number - before <= len(matches) * size:
        raise NoSuchBoard(number, round_number, before + len(matches) * size, before + 1)
    index, game = divmod(number - before - 1, size)
    # Without the schedule's forfeit for the withdrawn, or typing that very result would log nothing.
    match = replace(matches[index], games=(Game(),))
    return (await rescheduled.boards_for(work, event, round_number, match))[0][game]


def unplayed_first(own: Sequence[Board]) -> Sequence[Board]:
    """Those with a result are offered only once no other is left."""
    return [board for board in own if board.record.outcome is None] or own
