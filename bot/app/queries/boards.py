"""The boards of a round."""

from bot.app.access import current_round, require_organiser, require_teams
from bot.app.model.events import Board, Event, LogKind, Participant, RoundSummary, State
from bot.app.model.refusals import NoSuchBoard, StaleButton
from bot.app.unit_of_work import UnitOfWork

_NEW_BOARDS = (LogKind.STARTED, LogKind.ROUND_OPENED, LogKind.PAIRING, LogKind.PAIRED_AGAIN, LogKind.CUT)


async def open_games_of(work: UnitOfWork, event: Event, player: Participant) -> list[Board]:
    """This round's first, then those that are played outside their round."""
    now = await work.tx.boards.latest_of((await current_round(work, event)).id, player.id)
    others = (board for board in await work.tx.boards.postponed(event.id) if board not in now)
    theirs = (b for b in others if any(player.id in (side.id, side.seat_id) for side in b.players))
    return [board for board in (*now, *theirs) if board.record.outcome is None]


async def games_awaiting(work: UnitOfWork, event: Event, player: Participant) -> list[Board]:
    """Their open games whose opponents are still in."""

    def is_waiting(board: Board) -> bool:
        sides = (*board.players, *(board.fixture.by_colour if board.fixture else ()))
        return not any(side.withdrawn for side in sides if player.seat_id != side.seat_id)

    return list(filter(is_waiting, await open_games_of(work, event, player)))


async def round_numbered(work: UnitOfWork, event: Event, number: int) -> RoundSummary | None:
    return await work.tx.stages.round_numbered(event.id, number, event.past_stage)


async def round_to_fix(work: UnitOfWork, event: Event, number: int) -> RoundSummary:
    """With 0, the latest that has a result to be wrong."""
    await require_organiser(work, event, State.RUNNING, State.FINISHED)
    if not number:
        current = await current_round(work, event)
        number = (
            current.number if await work.tx.boards.any_entered(current.id) else max(current.number - 1, 1)
        )
    if (round_ := await round_numbered(work, event, number)) is None:
        raise StaleButton
    return round_


async def count_matches(work: UnitOfWork, round_: RoundSummary) -> int:
    return await work.tx.boards.count_matches(round_.id)


async def of_matches(work: UnitOfWork, round_: RoundSummary, numbers: range) -> list[Board]:
    return await work.tx.boards.in_matches(round_.id, numbers)


async def to_forfeit(work: UnitOfWork, event: Event) -> list[Board]:
    """All of the round that teams are playing."""
    require_teams(event)
    await require_organiser(work, event, State.RUNNING)
    round_ = await current_round(work, event)
    return await of_matches(work, round_, range(await count_matches(work, round_) + 1))


async def numbered(work: UnitOfWork, round_: RoundSummary, number: int) -> Board:
    board = await work.tx.boards.numbered(round_.id, number)
    if board is None:
        raise NoSuchBoard(number, round_.number, await work.tx.boards.count(round_.id))
    return board


async def whole_match(work: UnitOfWork, board: Board) -> Board:
    match = await work.tx.boards.whole_match(board.round_id, board.match_number)
    assert match is not None
    return match


async def first_open(work: UnitOfWork, round_: RoundSummary) -> Board | None:
    missing, _disputed = await work.tx.boards.holding(round_.id)
    return await work.tx.boards.numbered(round_.id, missing[0]) if missing else None


async def late(work: UnitOfWork, round_: RoundSummary) -> list[Board]:
    return [board for board in await work.tx.boards.waited_for(round_.id) if board.record.outcome is None]


async def count_postponed(work: UnitOfWork, event: Event) -> int:
    return len(await work.tx.boards.postponed(event.id))


async def postponed_until(work: UnitOfWork, event: Event, round_: RoundSummary) -> list[Board]:
    """Open or disputed, in this round or an earlier one."""
    return [
        board for board in await work.tx.boards.postponed(event.id) if board.round_number <= round_.number
    ]


async def are_all_in(work: UnitOfWork, round_: RoundSummary) -> bool:
    return await work.tx.boards.all_in(round_.id)


async def own_if_any(work: UnitOfWork, event: Event, round_: RoundSummary) -> list[Board]:
    """The asker's, and those of their guests."""
    players = await work.tx.entrants.represented_by(event.id, work.actor.id)
    return [board for player in players for board in await work.tx.boards.latest_of(round_.id, player.id)]


async def in_latest_match(work: UnitOfWork, round_: RoundSummary, player: Participant) -> Board | None:
    return await work.tx.boards.in_latest_match(round_.id, player)


async def last_paired_at(work: UnitOfWork, event: Event) -> float:
    return await work.tx.log.last_time(event.id, *_NEW_BOARDS)


async def has_a_first_draft(work: UnitOfWork, event: Event) -> bool:
    return event.state is State.SIGNUP and await work.tx.drafts.exists(event.id, 1)
