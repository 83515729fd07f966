"""Expelling somebody (FIDE Laws, 12.9.8). They have no place, and win nothing."""

from bot.app import changes
from bot.app.access import current_round, require_organiser
from bot.app.model.events import Event, LogKind, Participant, Role, State
from bot.app.model.refusals import GamesMustStand, IsExpelled, OnlyATeamIsExpelled, StaleButton
from bot.app.services import brackets
from bot.app.unit_of_work import UnitOfWork
from core.model import Outcome
from core.reporting import Record


def can_lose_games(event: Event) -> bool:
    return not (event.rules.system.layout or event.rules.boards)


async def require_expellable(work: UnitOfWork, event: Event, player: Participant) -> None:
    await require_organiser(work, event, State.RUNNING, State.FINISHED)
    if player.role is Role.SQUAD:
        raise OnlyATeamIsExpelled
    if player.expelled:
        raise IsExpelled(player.name)


async def expel(work: UnitOfWork, event: Event, player: Participant, *, games_stand: bool) -> None:
    """An open game is lost by forfeit. Unless their games stand, so is every other of this stage."""
    await require_expellable(work, event, player)
    if not (games_stand or can_lose_games(event)):
        raise GamesMustStand
    tx, round_ = work.tx, await current_round(work, event)
    await tx.entrants.set_expelled(player.id, True)
    await tx.entrants.set_withdrawn(player.id, True)
    if event.state is State.RUNNING:
        await brackets.walk_over(work, event, player)
    for board in [] if event.rules.system.layout else await tx.boards.in_stage(round_.stage_id, player.id):
        outcome, is_first = board.record.outcome, board.first.seat_id == player.id
        if event.state is State.RUNNING if outcome is None else not games_stand:
            # An opponent who has forfeited, or has left, gains nothing by it.
            theirs = outcome and (outcome.opposite if is_first else outcome)
            was_absent = theirs in (Outcome.SECOND_BY_FORFEIT, Outcome.DOUBLE_FORFEIT)
            is_absent = was_absent if outcome else (board.second if is_first else board.first).withdrawn
            forfeit = Outcome.by_forfeit(is_first or is_absent, not is_first or is_absent)
            await tx.boards.save(board.game_id, Record(forfeit, settled=True))
            await work.record(changes.WalkedOver(event, board))
    await work.log(event, LogKind.EXPELLED, player.name)


async def readmit(work: UnitOfWork, event: Event, player: Participant) -> None:
    """They have a place again, and stay withdrawn. Only an undo gives back their games."""
    await require_organiser(work, event, State.RUNNING, State.FINISHED)
    if not player.expelled:
        raise StaleButton
    await work.tx.entrants.set_expelled(player.id, False)
    await work.log(event, LogKind.READMITTED, player.name)
