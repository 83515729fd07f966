"""Finding a place in a running event for those who come late, or come back."""

from collections.abc import Sequence

from bot.app import changes
from bot.app.access import current_round
from bot.app.model.events import Event, Participant, Role, RoundSummary
from bot.app.model.refusals import CapReached, FieldIsClosed, NoLateEntry
from bot.app.services import brackets
from bot.app.services.pairing import club_ratings, lined_up
from bot.app.unit_of_work import UnitOfWork
from core.early_games import with_the_vacancy_filled
from core.kinds import RoundKind
from core.pairing.round_robin import forfeit_between
from core.reporting import Record
from core.rules import LateEntry
from core.seeding import Seeding, with_latecomers


async def require_room(work: UnitOfWork, event: Event, entered: int, newcomers: int) -> None:
    rules = event.rules
    if not rules.takes_late_entries:
        raise FieldIsClosed(is_cut=rules.stage > 1)
    if rules.system.all_play_all and not (newcomers == 1 and entered % 2):
        raise NoLateEntry(last_round=False, has_vacancy=bool(entered % 2))
    if not rules.system.all_play_all and (await current_round(work, event)).is_last:
        raise NoLateEntry(last_round=True)
    if rules.cap and await work.tx.entrants.count_active(event.id) + newcomers > rules.cap:
        raise CapReached(rules.cap)


async def seat(work: UnitOfWork, event: Event, players: Sequence[Participant]) -> None:
    tx, round_ = work.tx, await current_round(work, event)
    field = await tx.stages.field(round_.stage_id)
    latecomers = await tx.details.filled_in([player.entrant for player in players])
    if event.rules.system.all_play_all:
        await tx.stages.reseat(round_.stage_id, [entrant.id for entrant in (*field, *latecomers)])
        await _take_the_vacant_number(work, event, round_)
        return
    # A team's number decided its first colour (FIDE C.04.6, 4.3.1), so no late team may shift it.
    seeding = Seeding.ENTRY if event.rules.boards else event.rules.seeding
    order = with_latecomers(field, latecomers, seeding, await club_ratings(work, event))
    await tx.stages.reseat(round_.stage_id, [entrant.id for entrant in order])
    for player in players if event.rules.late is LateEntry.HALF else ():
        await tx.rounds.grant_missed(round_.stage_id, player.id, RoundKind.HALF_BYE)


async def bring_back(work: UnitOfWork, event: Event, player: Participant) -> None:
    """A round robin's game of this round, which was forfeited for them, can be played after all."""
    await work.tx.entrants.set_withdrawn(player.id, False)
    round_ = await current_round(work, event)
    if player.role is Role.SQUAD:
        return
    if event.rules.system.layout:
        await brackets.take_back_walkovers(work, event, round_, player)
        return
    for board in await work.tx.boards.latest_of(round_.id, player.id):
        forfeit = forfeit_between(board.first.entrant, board.second.entrant)
        if board.is_automatic and forfeit is not board.record.outcome:
            await work.tx.boards.save(board.game_id, Record(forfeit), automatic=bool(forfeit))
            sides = zip(board.players, board.empty_chairs, strict=True)
            seated = [side.id for side, is_empty in sides if not is_empty]
            await work.record(changes.Reseated(event, round_, seated))


async def game_for(
    work: UnitOfWork, event: Event, newcomers: Sequence[Participant]
) -> tuple[int, Participant, Participant] | None:
    """While a Swiss round is being played: its number, a newcomer, and somebody else without a game."""
    tx, round_ = work.tx, await current_round(work, event)
    if not (event.rules.system.by_score and event.rules.takes_late_entries) or await tx.boards.all_in(
        round_.id
    ):
        return None
    idle = [
        player
        for player in newcomers
        if player.role is not Role.SQUAD and not await tx.boards.of_entrant(round_.id, player.id)
    ]
    others = [await tx.entrants.find(event.id, entrant) for entrant in await tx.stages.left_over(round_)]
    if event.rules.checks_in_each_round:
        here = (player for player in await tx.entrants.of(event.id) if player.present)
        others += [player for player in here if not await tx.boards.of_entrant(round_.id, player.id)]
    partners = (p for p in (*others, *idle) if idle and p and not p.withdrawn and p.id != idle[0].id)
    return next(((round_.number, idle[0], partner) for partner in partners), None)


async def _take_the_vacant_number(work: UnitOfWork, event: Event, current: RoundSummary) -> None:
    """Each rest so far becomes a game. It is postponed, unless its round is still being played."""
    tx = work.tx
    stage, is_over = await tx.stages.load(event.id), await tx.boards.all_in(current.id)
    assert stage is not None
    for old in stage.rounds:
        new = with_the_vacancy_filled(stage, old, postponed=is_over or old.number < current.number)
        round_ = await tx.stages.round_numbered(event.id, old.number)
        assert round_ is not None
        await tx.rounds.amend(round_.id, old, await lined_up(work, event, new, old))
    game = new.matches[-1]
    await work.record(changes.Reseated(event, current, {game.first, game.second}))
