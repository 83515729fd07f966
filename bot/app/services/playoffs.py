"""Settling a tie when play is over."""

from dataclasses import replace
from functools import partial

from bot.app import changes
from bot.app.access import require_organiser
from bot.app.model.events import Event, LogKind, State
from bot.app.model.refusals import NotLevel, PlacesGoByExit, PlayIsNotOver, PlayoffChanged, StaleButton
from bot.app.model.snapshots import Snapshot
from bot.app.unit_of_work import UnitOfWork
from core.model import EntrantId, PlayoffGame, Stage
from core.rules import Rules
from core.standings import Row
from core.standings.ties import LOTS, PLAYOFF, tie_of, with_decider


async def standing_to_settle(work: UnitOfWork, event: Event) -> Snapshot:
    await require_organiser(work, event, State.RUNNING, State.FINISHED)
    if event.rules.system.layout:
        raise PlacesGoByExit
    snapshot = work.current_snapshot(event)
    if not snapshot.play_is_over:
        raise PlayIsNotOver
    return snapshot


def tie_with(snapshot: Snapshot, entrant: int) -> list[Row]:
    if entrant not in snapshot.row_of:
        raise StaleButton
    table = snapshot.about(EntrantId(entrant))
    return tie_of(table.row_of[EntrantId(entrant)], table.rows, snapshot.event.rules.tiebreak_order)


async def record_game(
    work: UnitOfWork, event: Event, game: PlayoffGame, *, games_seen: int | None = None
) -> Snapshot:
    """A button says how many games there were when it was drawn, so that a double tap records one."""
    before = await standing_to_settle(work, event)
    if games_seen not in (None, len(before.stage.playoff)):
        raise PlayoffChanged
    if game.first == game.second or game.second not in before.row_of:
        raise StaleButton
    if all(row.entrant.id != game.second for row in tie_with(before, game.first)):
        raise NotLevel(before.name_of(game.first), before.name_of(game.second))
    after = _settled(work, event, PLAYOFF, replace(before.stage, playoff=(*before.stage.playoff, game)))
    await work.tx.stages.add_playoff_game(event.id, game)
    subject = f"{before.name_of(game.first)} {game.outcome.value} {before.name_of(game.second)}"
    entry_id = await _save(work, after.event, LogKind.PLAYOFF, subject)
    await work.record(changes.PlayoffPlayed(event, after, game, entry_id))
    return after


async def draw_lots(work: UnitOfWork, event: Event) -> None:
    """The lots follow from the event's seed, so taking this back and drawing again changes nothing."""
    before = await standing_to_settle(work, event)
    if LOTS in event.rules.tiebreak_order:
        raise StaleButton
    after = _settled(work, event, LOTS, before.stage)
    entry_id = await _save(work, after.event, LogKind.LOTS)
    await work.record(changes.LotsDrawn(event, after, entry_id))


def _settled(work: UnitOfWork, event: Event, decider: str, stage: Stage) -> Snapshot:
    """The table as it will be."""
    rules: Rules = event.rules.model_copy(
        update={event.rules.tiebreaks_option: with_decider(event.rules.tiebreak_order, decider)}
    )
    return work.worked_out(
        ("settled", event.id, event.revision),
        stage,
        partial(Snapshot.of, replace(event, rules=rules), stage),
    )


async def _save(work: UnitOfWork, event: Event, change: LogKind, subject: str = "") -> int:
    await work.tx.events.set_rules(event.id, event.name, event.rules)
    return await work.log(event, change, subject)
