"""Games played outside their round: postponed, or in a round robin brought forward."""

from collections.abc import Sequence
from functools import partial

from bot.app import changes, timers
from bot.app.access import current_round, organises, require_can_act_for, require_organiser, require_state
from bot.app.model.events import Board, Event, LogKind, Participant, State
from bot.app.model.refusals import (
    NoGamesAmongThem,
    NoMatchNow,
    NotForYouToAgree,
    NothingToPostpone,
    NotYourBoard,
    OnlyForARoundRobin,
    StaleButton,
    StillPlaying,
)
from bot.app.model.teams import whole
from bot.app.services.pairing import is_another_evening, lined_up
from bot.app.unit_of_work import UnitOfWork
from core.early_games import outstanding_games
from core.model import Match, Round
from core.names import in_a_row
from core.pairing.attendance import most_games


async def postpone(work: UnitOfWork, event: Event, board: Board, date: float | None) -> Board:
    """An organiser's word is enough. A player's needs the opponent's, and until then changes nothing."""
    await require_a_part_in(work, event, board)
    speaks_for_both = all(player.is_represented_by(work.actor.id) for player in board.players)
    if speaks_for_both or await organises(work, event, before_refusing=False):
        return await _postponed(work, event, board, date)
    await work.tx.boards.set_request(board.game_id, work.actor.id, date)
    await work.record(changes.PostponementAsked(event, board := await _as_it_is(work, event, board)))
    return board


async def require_a_part_in(work: UnitOfWork, event: Event, board: Board) -> None:
    if board.player_with(work.actor.id) is None and not await organises(work, event):
        raise NotYourBoard(board)
    if board.record.outcome is not None:
        raise NothingToPostpone(board)


async def answer(work: UnitOfWork, event: Event, board: Board, date_seen: int | None) -> Board:
    """`date_seen` is 0 for no date, and None to decline."""
    if board.asked_by is None or board.record.outcome or date_seen not in (None, int(board.asked_for or 0)):
        raise StaleButton
    side = board.player_with(work.actor.id)
    may_answer = side is not None and (work.actor.id != board.asked_by or date_seen is None)
    if not (may_answer or await organises(work, event)):
        raise NotForYouToAgree
    if date_seen is not None:
        return await _postponed(work, event, board, board.asked_for)
    await work.tx.boards.set_request(board.game_id, None, None)
    await work.record(changes.PostponementDeclined(event, board, board.asked_by))
    return await _as_it_is(work, event, board)


async def postpone_all(
    work: UnitOfWork, event: Event, boards: Sequence[Board], date: float | None = None
) -> None:
    for board in boards:
        await work.tx.boards.postpone(board.game_id, date)
    await _log_postponed(work, event, boards, is_agreed=False)


async def postpone_match(work: UnitOfWork, event: Event, team: Participant, date: float | None) -> int:
    """Its open boards. Returns how many."""
    await require_organiser(work, event)
    boards = await work.tx.boards.latest_of((await current_round(work, event)).id, team.id)
    if not (unplayed := [board for board in boards if board.record.outcome is None]):
        raise NoMatchNow(team.name)
    await postpone_all(work, event, unplayed, date)
    return len(unplayed)


def outstanding(work: UnitOfWork, event: Event) -> list[tuple[int, Match]]:
    """A round robin's games that are still to be played, each with its round."""
    require_state(event, State.RUNNING)
    if not event.rules.system.all_play_all:
        raise OnlyForARoundRobin
    stage = work.current_snapshot(event).stage
    key = ("outstanding", event.id, event.revision)
    return work.worked_out(key, stage, partial(outstanding_games, stage))


async def bring_forward(work: UnitOfWork, event: Event, player: Participant, number: int) -> Board:
    """For a team, it returns the top board."""
    await require_can_act_for(work, event, player)
    games = [game for game in outstanding(work, event) if player.id in (game[1].first, game[1].second)]
    game = next((game for game in games if game[0] == number), None)
    if game is None:
        raise StaleButton
    boards, is_new = await boards_for(work, event, *game)
    if is_new:
        await work.log(event, LogKind.BROUGHT_FORWARD, _sides(whole(boards)))
    return boards[0]


async def call_games(work: UnitOfWork, event: Event) -> None:
    """As many games at once as those who are here can play."""
    await require_organiser(work, event)
    games, tx = outstanding(work, event), work.tx
    here = (
        set()
        if await is_another_evening(work, event)
        else {p.id for p in await tx.entrants.of(event.id) if p.present}
    )
    called = await tx.boards.called(event.id)
    playing = [
        board
        for board in called
        if board.record.outcome is None and {board.first.seat_id, board.second.seat_id} <= here
    ]
    present = here - {player.seat_id for board in playing for player in board.players}
    among = {
        (number, match.first, match.second): match
        for number, match in games
        if {match.first, match.second} <= present
    }
    chosen = work.worked_out(
        ("tonight", event.id, event.revision),
        work.snapshot(event).stage,
        partial(most_games, list(among), present),
    )
    if not chosen:
        raise StillPlaying if playing else NoGamesAmongThem
    await tx.boards.set_called([board.game_id for board in called if board not in playing], False)
    matches = [(await boards_for(work, event, game[0], among[game]))[0] for game in chosen]
    boards = [board for match in matches for board in match]
    await tx.boards.set_called([board.game_id for board in boards], True)
    await work.log(event, LogKind.CALLED, in_a_row(_sides(whole(match)) for match in matches))
    await work.record(changes.GamesCalled(event, boards))


async def start_the_evening(work: UnitOfWork, event: Event) -> None:
    """Ticks from an earlier evening say nothing about this one."""
    ticked = [player for player in await work.tx.entrants.of(event.id) if player.present]
    if ticked and await is_another_evening(work, event):
        await work.tx.entrants.set_present([player.id for player in ticked], False)
        await work.tx.boards.set_called(
            [board.game_id for board in await work.tx.boards.called(event.id)], False
        )
        await work.log(event, LogKind.PRESENCE, f"✗ {in_a_row(player.name for player in ticked)}")


async def boards_for(work: UnitOfWork, event: Event, number: int, match: Match) -> tuple[list[Board], bool]:
    """A later round's match is stored when it is first wanted. Returns whether that is now."""
    if boards := await work.tx.boards.all_in_round(event.id, number, match.first):
        return boards, False
    (match,) = (await lined_up(work, event, Round(number, (match,)))).matches
    await work.tx.rounds.add_early((await current_round(work, event)).stage_id, number, match)
    return await work.tx.boards.all_in_round(event.id, number, match.first), True


async def _postponed(work: UnitOfWork, event: Event, board: Board, date: float | None) -> Board:
    await work.tx.boards.postpone(board.game_id, date)
    await _log_postponed(work, event, [board := await _as_it_is(work, event, board)], is_agreed=True)
    return board


async def _log_postponed(work: UnitOfWork, event: Event, boards: Sequence[Board], *, is_agreed: bool) -> None:
    entry_id = await work.log(event, LogKind.POSTPONED, in_a_row(map(_sides, boards)))
    await timers.skip_what_was_just_said(work, event, await current_round(work, event))
    await work.record(changes.Postponed(event, boards, entry_id, is_agreed))


async def _as_it_is(work: UnitOfWork, event: Event, board: Board) -> Board:
    return await work.tx.boards.find(event.id, board.game_id) or board


def _sides(board: Board) -> str:
    return f"{board.first.name} – {board.second.name}"
