"""Somebody can't come to a round that is paired already."""

from dataclasses import replace

from bot.app import changes
from bot.app.access import current_round, require_organiser
from bot.app.model.events import Board, Event, LogKind, Participant, State
from bot.app.model.pairings import parted, reseated
from bot.app.model.refusals import DeadEnd, NoMatchNow, NoPairingWithout, NotEnoughEntrants, StaleButton
from bot.app.services import amending
from bot.app.services.pairing import lined_up, paired
from bot.app.unit_of_work import UnitOfWork
from core import byes
from core.kinds import RoundKind
from core.limits import MAX_ENTRANTS
from core.model import Bye, Round, Stage
from core.pairing.editing import BoardHasResult
from core.pairing.editing.absence import around
from core.refusals import Refusal


async def game_to_miss(work: UnitOfWork, event: Event, player: Participant) -> Board | None:
    """None if they have the pairing's own bye."""
    round_ = await current_round(work, event)
    boards = await work.tx.boards.latest_of(round_.id, player.id)
    if played := next((board for board in boards if board.was_entered), None):
        raise BoardHasResult(played.number)
    if not boards and await work.tx.stages.bye_of(round_.id, player.id) is not RoundKind.PAIRING_BYE:
        raise NoMatchNow(player.name)
    return boards[0] if boards else None


async def bye_allowed(work: UnitOfWork, event: Event, player: Participant, wanted: RoundKind) -> RoundKind:
    """That one if the rules allow it, or else one for nothing."""
    round_, booked = await current_round(work, event), await work.tx.constraints.byes_of(player.id)
    try:
        byes.check_booking(round_.number, wanted, booked, event.rules, range(1, round_.planned_rounds + 1))
    except Refusal:
        return RoundKind.ZERO_BYE
    return wanted


async def pair_without(
    work: UnitOfWork, event: Event, player: Participant, number: int, wanted: RoundKind
) -> None:
    """Boards that have a result or are postponed stay as they are."""
    await require_organiser(work, event, State.RUNNING)
    byes.check_format(event.rules)
    tx, round_ = work.tx, await current_round(work, event)
    if number != round_.number:
        raise StaleButton
    own = await game_to_miss(work, event, player)
    absence = Bye(player.id, await bye_allowed(work, event, player, wanted))
    stage = work.current_snapshot(event).stage
    await tx.constraints.book(player.id, number, absence.kind)
    boards = await tx.boards.among(round_.id, range(1, MAX_ENTRANTS + 1))
    settled = {board.match_number for board in boards if board.was_entered or board.postponed}
    old = stage.rounds[-1]
    staying = [
        m for m in old.matches if (m.board in settled or own is None) and player.id not in (m.first, m.second)
    ]
    try:
        if not staying:
            pairing = await amending.as_paired_now(work, event, stage, f"without {player.id}")
            await amending.replace_round(work, event, pairing)
            await work.record(changes.TakenOut(event, player, number))
            return
        seated = [Bye(side, RoundKind.ZERO_BYE) for match in staying for side in (match.first, match.second)]
        booked = {bye.entrant: bye for bye in (*await tx.constraints.byes_in(event.id, number), *seated)}
        rest = replace(stage, rounds=stage.rounds[:-1], booked_byes=tuple(booked.values()))
        new, moves = around(old, staying, _paired(work, event, rest, player), absence)
    except (DeadEnd, NotEnoughEntrants):
        raise NoPairingWithout(player.name) from None
    new = await lined_up(work, event, new, old)
    await tx.rounds.amend(round_.id, old, new)
    for board, to in moves.items():
        await tx.rounds.renumber(round_.id, board, to, boards=event.rules.boards or 1)
    new = replace(new, matches=tuple(replace(m, board=moves.get(m.board, m.board)) for m in new.matches))
    await work.log(event, LogKind.PAIRING, f"{number}: ✗ {player.name}")
    await work.record(changes.Reseated(event, round_, reseated(old, new), parted(old, new)))
    await work.record(changes.TakenOut(event, player, number))


def _paired(work: UnitOfWork, event: Event, rest: Stage, absent: Participant) -> Round:
    """A single player who is left over gets the bye."""
    away, number = {bye.entrant for bye in rest.booked_byes}, len(rest.rounds) + 1
    left = [entrant.id for entrant in rest.entrants if not entrant.withdrawn and entrant.id not in away]
    if len(left) < 2:
        return Round(number, (), tuple(Bye(entrant, RoundKind.PAIRING_BYE) for entrant in left))
    return paired(work, event, rest, ("the rest without", absent.id)).round
