"""Reporting, correcting and disputing results."""

from collections.abc import Sequence
from dataclasses import replace

from bot.model.events import Board, Change, Event, Reported, RoundHead, State
from bot.model.refusals import (
    BoardNeeded,
    DrawsAreOff,
    NoGame,
    NoResultsGiven,
    NoSuchBoard,
    NoSuchRound,
    NotPlaying,
    NotYourBoard,
    OrganisersEnterResults,
    OrganisersRuling,
    RoundIsOver,
    StaleButton,
    WhichRound,
)
from bot.services import no_shows, out_of_turn, posting
from bot.services.access import current_round, organises, own_account, require_state
from bot.services.pickers import close_picker
from bot.services.rounds import set_timer
from bot.services.work import Work
from core import reporting
from core.formats.scores import TypedResults
from core.model import Game, Outcome
from core.reporting import Effect, Record
from core.rules import Reporters

_LOGGED = {Effect.PROPOSED, Effect.RECORDED, Effect.CORRECTED, Effect.CLEARED, Effect.DISPUTED, Effect.UPHELD}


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
    """A game of the round being played, or one that is played outside its round."""
    board = await work.tx.boards.find(event.id, game_id)
    if board is None:
        raise StaleButton
    if board.postponed:
        require_state(event, State.RUNNING)
    else:
        await open_round(work, event, board.round_id)
    return board


async def own_boards(work: Work, event: Event, round_: RoundHead) -> list[Board]:
    """The sender's own game, and those of the guests they answer for. Never none."""
    players = await work.tx.entrants.spoken_for_by(event.id, own_account(work).id)
    if not players:
        raise NotPlaying
    boards = [board for player in players if (board := await work.tx.boards.of_entrant(round_.id, player.id))]
    if not boards:
        raise NoGame(round_.number)
    return list(dict.fromkeys(boards))


async def report(
    work: Work, event: Event, board: Board, outcome: Outcome | None, seen: Outcome | None
) -> Reported:
    reported = await _apply(work, event, board, await _decide(work, event, board, outcome, seen))
    await _publish(work, event, [reported])
    return reported


async def rule_on(work: Work, event: Event, rulings: Sequence[tuple[Board, Outcome]]) -> list[Reported]:
    """An organiser's word on several boards, as one change."""
    reports = [
        await _apply(work, event, board, await _decide(work, event, board, outcome, board.record.outcome))
        for board, outcome in rulings
    ]
    await _publish(work, event, reports)
    return reports


async def report_typed(work: Work, event: Event, typed: TypedResults) -> list[Reported]:
    """All of the results or none, as one change. Naming the round reaches an earlier or a later one."""
    require_state(event, State.RUNNING, *([] if typed.round is None else [State.FINISHED]))
    current = await current_round(work, event)
    number = current.number if typed.round is None else typed.round
    can_be_early = event.rules.system.all_play_all and event.state is State.RUNNING
    last = current.planned_rounds if can_be_early else current.number
    if not 1 <= number <= last:
        raise NoSuchRound(str(number), last)
    if not typed.entries:
        raise NoResultsGiven(number)
    if typed.round is None and typed.entries[0][0] is None:
        number = await _round_meant(work, event, current)
    reports = []
    for board_number, outcome in typed.entries:
        board = await _typed_board(work, event, number, board_number)
        is_over = event.state is State.FINISHED or not (number == current.number or board.postponed)
        if is_over and not await organises(work, event):
            raise RoundIsOver(number)
        reports.append(
            await _apply(work, event, board, await _decide(work, event, board, outcome, board.record.outcome))
        )
    await _publish(work, event, reports)
    return reports


async def object_to(work: Work, event: Event, board: Board, seen: Outcome | None) -> Reported:
    decision = reporting.object_to(board.record, by=own_account(work).id, seen=seen)
    reported = await _apply(work, event, board, decision)
    await _publish(work, event, [reported])
    return reported


async def _round_meant(work: Work, event: Event, current: RoundHead) -> int:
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


async def _typed_board(work: Work, event: Event, round_number: int, number: int | None) -> Board:
    round_ = await work.tx.stages.round_numbered(event.id, round_number)
    if round_ is None:
        return await _early_board(work, event, round_number, number)
    if number is None:
        if not await work.tx.entrants.spoken_for_by(event.id, work.actor.id):
            raise BoardNeeded
        own, *others = await own_boards(work, event, round_)
        if others and work.actor.id not in (own.first.account_id, own.second.account_id):
            raise BoardNeeded
        return own
    boards = await work.tx.boards.count(round_.id)
    board = await work.tx.boards.numbered(round_.id, number) if number <= boards else None
    if board is None:
        raise NoSuchBoard(number, round_.number, boards)
    return board


async def _early_board(work: Work, event: Event, round_number: int, number: int | None) -> Board:
    """By its number in the schedule."""
    schedule = event.rules.system.schedule
    assert schedule is not None
    matches = schedule(work.current_snapshot(event).stage, round_number).matches
    if number is None:
        player = await work.tx.entrants.with_account(event.id, work.actor.id)
        number = next((m.board for m in matches if player and player.id in (m.first, m.second)), None)
    if number is None:
        raise BoardNeeded
    if not 1 <= number <= len(matches):
        raise NoSuchBoard(number, round_number, len(matches))
    # Without the schedule's forfeit for the withdrawn, or typing that very result would log nothing.
    match = replace(matches[number - 1], games=(Game(),))
    return (await out_of_turn.board_for(work, event, round_number, match))[0]


async def _decide(
    work: Work, event: Event, board: Board, outcome: Outcome | None, seen: Outcome | None
) -> tuple[Record, Effect]:
    side, reporters = board.player_with(work.actor.id), event.rules.results
    own_forfeit = Outcome.SECOND_BY_FORFEIT if side == board.first else Outcome.FIRST_BY_FORFEIT
    players_word = side is not None and outcome is not None and (outcome.played or outcome is own_forfeit)
    players_word = players_word and reporters is not Reporters.ORGANISERS
    if outcome is Outcome.DRAW and not event.rules.draws:
        raise DrawsAreOff
    # The usual case, a player's first report, needs no look at the admin list.
    first_report = players_word and board.record.outcome is None and reporters is Reporters.PLAYERS
    if not first_report and await organises(work, event, before_refusing=not players_word):
        return reporting.rule(board.record, outcome, by=work.actor.id, seen=seen)
    if side is None:
        raise NotYourBoard(board)
    if outcome is None or not players_word:
        raise OrganisersEnterResults if reporters is Reporters.ORGANISERS else OrganisersRuling
    can_be_confirmed = board.opponent_of(side).speaker_id not in (None, work.actor.id) and outcome.played
    word = reporting.propose if reporters is Reporters.CONFIRMED and can_be_confirmed else reporting.report
    return word(board.record, outcome, by=own_account(work).id, seen=seen)


async def _apply(work: Work, event: Event, board: Board, decision: tuple[Record, Effect]) -> Reported:
    record, effect = decision
    if effect is not Effect.STALE:
        await close_picker(work, event, board)
    if record == board.record:
        return Reported(board, board, Effect.UNCHANGED if effect is Effect.PROPOSED else effect)
    await work.tx.boards.save(board.game_id, record)
    if effect is Effect.CLEARED and board.round_id != (await current_round(work, event)).id:
        await work.tx.boards.set_postponement(board.game_id, postponed=True)  # or nobody could enter it again
    reported = Reported(board, await work.tx.boards.find(event.id, board.game_id) or board, effect)
    return await no_shows.follow_up(work, event, reported)


async def _publish(work: Work, event: Event, reports: Sequence[Reported]) -> None:
    changes = [reported for reported in reports if reported.effect in _LOGGED]
    if changes:
        only_objections = all(reported.effect is Effect.DISPUTED for reported in changes)
        subject = (f"{len(changes)}× " if len(changes) > 2 else "") + ", ".join(map(_score_line, changes))
        await work.log(event, Change.OBJECTION if only_objections else Change.RESULT, subject)
        await set_timer(work, event)
    for reported in changes:  # Only for the record: taking back the result takes these back.
        for player in reported.dropped:
            await work.log(event, Change.DROPPED, player.name)
        for player in reported.reinstated:
            await work.log(event, Change.REINSTATED, player.name)
    for reported in reports:
        await posting.redraw_board(work, event, reported.board)
    for reported in changes:
        if reported.effect is Effect.DISPUTED and not reported.before.record.disputed:
            await posting.show_board_to_organisers(work, event, reported.board)
        elif reported.effect is Effect.PROPOSED or (
            reported.effect is Effect.RECORDED
            and reported.board.postponed
            and not reported.board.record.agreed
        ):
            await posting.show_board_to_players(work, event, reported.board)
    if any(_reaches_past_its_board(event, reported) for reported in changes):
        await posting.redraw_event(work, event)


def _reaches_past_its_board(event: Event, reported: Reported) -> bool:
    """The scores in this round's message, the final post, or who is still in."""
    is_a_correction = reported.before.record.outcome is not None
    return (
        is_a_correction or reported.board.postponed or bool(reported.dropped) or event.state is State.FINISHED
    )


def _score_line(reported: Reported) -> str:
    board, was = reported.board, reported.before.record.outcome
    outcome = board.record.outcome or board.record.unconfirmed
    line = f"{board.first.name} {outcome.value if outcome else '–'} {board.second.name}"
    return f"{line} (← {was.value})" if was and was is not outcome else line
