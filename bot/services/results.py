"""Reporting, correcting and disputing results."""

from collections.abc import Sequence

from bot.model.chats import Place
from bot.model.events import Board, Change, Event, Reported, RoundHead, State
from bot.model.live import LiveKind, Subject
from bot.model.refusals import (
    BoardNeeded,
    DrawsAreOff,
    NoGame,
    NoResultsGiven,
    NoSuchBoard,
    NoSuchRound,
    NotPlaying,
    NotYourBoard,
    OrganisersRuling,
    RoundIsOver,
    StaleButton,
)
from bot.services import posting
from bot.services.access import current_round, organises, own_account, require_state
from bot.services.pickers import close_picker
from bot.services.rounds import set_timer
from bot.services.work import Work
from core import reporting
from core.formats.scores import TypedResults
from core.model import Outcome
from core.reporting import Effect, Record

_LOGGED = {Effect.RECORDED, Effect.CORRECTED, Effect.CLEARED, Effect.DISPUTED, Effect.UPHELD}


async def open_round(work: Work, event: Event, round_id: int) -> RoundHead:
    """The round that a button was drawn for, which must be the one being played."""
    round_ = await work.tx.stages.find_round(event.id, round_id)
    if round_ is None:
        raise StaleButton
    if round_ != await current_round(work, event):
        raise RoundIsOver(round_.number)
    require_state(event, State.RUNNING)
    return round_


async def open_board(work: Work, event: Event, game_id: int) -> Board:
    board = await work.tx.boards.find(event.id, game_id)
    if board is None:
        raise StaleButton
    await open_round(work, event, board.round_id)
    return board


async def own_board(work: Work, event: Event, round_: RoundHead) -> Board:
    player = await work.tx.entrants.with_account(event.id, own_account(work).id)
    if player is None:
        raise NotPlaying
    board = await work.tx.boards.of_entrant(round_.id, player.id)
    if board is None:
        raise NoGame(round_.number)
    return board


async def report(
    work: Work, event: Event, board: Board, outcome: Outcome | None, seen: Outcome | None
) -> Reported:
    reported = await _apply(work, event, board, await _decide(work, event, board, outcome, seen))
    await _publish(work, event, [reported])
    return reported


async def report_typed(work: Work, event: Event, typed: TypedResults) -> list[Reported]:
    """All of the results or none, as one change. Naming the round lets an organiser mend an old one."""
    require_state(event, State.RUNNING, *([] if typed.round is None else [State.FINISHED]))
    current = await current_round(work, event)
    round_ = current if typed.round is None else await _round_numbered(work, event, typed.round, current)
    if not typed.entries:
        raise NoResultsGiven(round_.number)
    is_over = round_ != current or event.state is State.FINISHED
    if is_over and not await organises(work, event):
        raise RoundIsOver(round_.number)
    reports = []
    for number, outcome in typed.entries:
        board = await _typed_board(work, event, round_, number)
        decision = await _decide(work, event, board, outcome, board.record.outcome)
        reports.append(await _apply(work, event, board, decision))
    await _publish(work, event, reports)
    if is_over:
        await posting.redraw_event(work, event)
    return reports


async def object_to(work: Work, event: Event, board: Board, seen: Outcome | None) -> Reported:
    decision = reporting.object_to(board.record, by=own_account(work).id, seen=seen)
    reported = await _apply(work, event, board, decision)
    await _publish(work, event, [reported])
    return reported


async def _round_numbered(work: Work, event: Event, number: int, current: RoundHead) -> RoundHead:
    round_ = await work.tx.stages.round_numbered(event.id, number) if number <= current.number else None
    if round_ is None:
        raise NoSuchRound(str(number), current.number)
    return round_


async def _typed_board(work: Work, event: Event, round_: RoundHead, number: int | None) -> Board:
    if number is None:
        if await work.tx.entrants.with_account(event.id, work.actor.id) is None:
            raise BoardNeeded
        return await own_board(work, event, round_)
    boards = await work.tx.boards.count(round_.id)
    board = await work.tx.boards.numbered(round_.id, number) if number <= boards else None
    if board is None:
        raise NoSuchBoard(number, round_.number, boards)
    return board


async def _decide(
    work: Work, event: Event, board: Board, outcome: Outcome | None, seen: Outcome | None
) -> tuple[Record, Effect]:
    side = board.player_with(work.actor.id)
    own_forfeit = Outcome.SECOND_BY_FORFEIT if side == board.first else Outcome.FIRST_BY_FORFEIT
    players_word = side is not None and outcome is not None and (outcome.played or outcome is own_forfeit)
    if outcome is Outcome.DRAW and not event.rules.draws:
        raise DrawsAreOff
    # The usual case, a player's first report, needs no look at the admin list.
    first_report = players_word and board.record.outcome is None
    if not first_report and await organises(work, event, before_refusing=not players_word):
        return reporting.rule(board.record, outcome, by=work.actor.id, seen=seen)
    if side is None:
        raise NotYourBoard(board)
    if outcome is None or not players_word:
        raise OrganisersRuling
    return reporting.report(board.record, outcome, by=own_account(work).id, seen=seen)


async def _apply(work: Work, event: Event, board: Board, decision: tuple[Record, Effect]) -> Reported:
    record, effect = decision
    if effect is not Effect.STALE:
        await close_picker(work, event, board)
    if record == board.record:
        return Reported(board, board, effect)
    await work.tx.boards.save(board.game_id, record)
    return Reported(board, await work.tx.boards.find(event.id, board.game_id) or board, effect)


async def _publish(work: Work, event: Event, reports: Sequence[Reported]) -> None:
    changes = [reported for reported in reports if reported.effect in _LOGGED]
    if changes:
        only_objections = all(reported.effect is Effect.DISPUTED for reported in changes)
        subject = ", ".join(_score_line(reported.board) for reported in changes)
        await work.log(event, Change.OBJECTION if only_objections else Change.RESULT, subject)
        await set_timer(work, event)
    for reported in reports:
        await posting.redraw_board(work, event, reported.board)
        if reported.effect is Effect.DISPUTED and not reported.before.record.disputed:
            await _call_an_organiser(work, event, reported.board)


def _score_line(board: Board) -> str:
    outcome = board.record.outcome
    return f"{board.first.name} {outcome.value if outcome else '–'} {board.second.name}"


async def _call_an_organiser(work: Work, event: Event, board: Board) -> None:
    """They are playing too, so a mark on the round's message is not enough."""
    chats = [
        await work.tx.chats.find(organiser.id) for organiser in await work.tx.events.organisers(event.id)
    ]
    places = [Place(chat.id) for chat in chats if chat and chat.reachable]
    for place in places or [event.place]:
        await posting.post(work, event, Subject(LiveKind.BOARD, board.round_id, board.number), place)
