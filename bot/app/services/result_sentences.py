"""The board, and the side of it, that a result in words is about."""

from collections.abc import Sequence
from dataclasses import replace

from bot.app.model.events import Board, Event, Participant
from bot.app.model.refusals import (
    BoardNeeded,
    NoMatchNow,
    NoSuchPlayer,
    NotOpponents,
    NotPlaying,
    ScoreNeeded,
    WhichRound,
)
from bot.app.queries.finding import is_called, player_named, plays_in
from bot.app.services import board_lookup
from bot.app.unit_of_work import UnitOfWork
from core.formats.result_sentences import Sentence
from core.formats.scores import TypedResults
from core.match_rules import Called
from core.model import Outcome


async def as_typed(
    work: UnitOfWork, event: Event, where: TypedResults, sentences: Sequence[Sequence[Sentence]]
) -> TypedResults:
    """`where` has the round and the stage, if they were named."""
    meant = [await _first_that_fits(work, event, where, readings) for readings in sentences]
    boards = [board for board, _said in meant]
    current = await work.tx.stages.round_numbered(event.id, boards[0].round_number, boards[0].stage)
    if len({board.round_id for board in boards}) > 1:
        raise WhichRound(min(board.round_number for board in boards))
    if current is None:  # A game that is played early goes by its number in the schedule.
        return replace(where, entries=((None, meant[0][1]),))
    round_ = boards[0].round_number if boards[0].postponed else where.round
    return replace(where, round=round_, entries=tuple((board.number, said) for board, said in meant))


def said_on(event: Event, board: Board, side: Participant, sentence: Sentence) -> Outcome | Called:
    match_rules = event.match_rules_on(board)
    if (
        sentence.score is None
        and match_rules.has_scores
        and not match_rules.awaits_decider(board.record.score)
    ):
        raise ScoreNeeded(board)
    return sentence.said(is_first=side.id == board.first.id)


def own_side(work: UnitOfWork, board: Board) -> Participant:
    """Their own before their guest's, should the two meet."""
    own = (side for side in board.players if side.account_id and side.account_id == work.actor.id)
    if side := next(own, None) or board.player_with(work.actor.id):
        return side
    raise NotPlaying


async def _first_that_fits(
    work: UnitOfWork, event: Event, where: TypedResults, readings: Sequence[Sentence]
) -> tuple[Board, Outcome | Called]:
    refusals = []
    for sentence in sorted(readings, key=lambda each: not each.player):
        try:
            board, side = await _board(work, event, where, sentence)
        except (NoSuchPlayer, NotOpponents, NotPlaying) as refusal:
            refusals.append(refusal)
        else:
            return board, said_on(event, board, side, sentence)
    raise refusals[0]


async def _board(
    work: UnitOfWork, event: Event, where: TypedResults, sentence: Sentence
) -> tuple[Board, Participant]:
    is_just_own = not sentence.player and sentence.opponent is None
    in_stage, number = await board_lookup.round_meant(
        work, event, replace(where, entries=((None if is_just_own else 1, sentence.outcome),))
    )
    if is_just_own:
        if not await plays_in(work, event):
            raise NotPlaying
        board = await board_lookup.typed_board(work, in_stage, number, None)
        return board, own_side(work, board)
    round_ = await work.tx.stages.round_numbered(event.id, number, in_stage.past_stage)
    player = await _named(work, event, sentence.player)
    if round_ is None or player.is_team:
        raise BoardNeeded
    now = await work.tx.boards.all_of(round_.id, player.id)
    late = [] if where.round else await work.tx.boards.postponed(event.id)
    late = [board for board in late if board not in now and player.id in (board.first.id, board.second.id)]
    if sentence.opponent is not None:
        return await _against(work, event, player, sentence.opponent, [*now, *late]), player
    unplayed = [board for board in late if board.record.outcome is None]
    if unplayed and not (now and now[0].record.outcome is None):
        raise WhichRound(unplayed[0].round_number)
    if not now:
        raise NoMatchNow(player.name)
    board_lookup.require_no_repeat(work, now)
    return now[0], player


async def _named(work: UnitOfWork, event: Event, name: str) -> Participant:
    if name:
        return await player_named(work, event, name)
    if own := await work.tx.entrants.with_account(event.id, work.actor.id):
        return own
    raise NotPlaying


async def _against(
    work: UnitOfWork, event: Event, player: Participant, name: str, boards: Sequence[Board]
) -> Board:
    """Their opponent is known, so a part of the name is enough, and in any grammatical case."""
    if fitting := [board for board in boards if name and is_called(board.opponent_of(player), name)]:
        return fitting[0]
    opponent = await _named(work, event, name)
    if fitting := [board for board in boards if board.opponent_of(player).id == opponent.id]:
        return fitting[0]
    raise NotOpponents(player.name, opponent.name)
