"""Gathering what /why says. Nothing here changes an event."""

from functools import partial

from bot.app.jobs import pairing_jobs
from bot.app.model.snapshots import Snapshot
from bot.app.unit_of_work import UnitOfWork
from core.model import EntrantId
from core.pairing.explanation import PairingExplanation
from core.pairing.position import Position, position_before
from core.standings.outlook import Prospect, Question, outlook

_MOST_GAMES_IN_A_THREAD = 5


async def pairing(
    work: UnitOfWork, snapshot: Snapshot, number: int, entrant: EntrantId, other: EntrantId | None
) -> PairingExplanation:
    event, stage = snapshot.event, snapshot.stage
    stored = await work.tx.stages.position(event.id, number, event.past_stage)

    async def explained() -> PairingExplanation:
        position: Position | bytes = stored or position_before(stage, event.rules.scoring, event.seed, number)
        job = partial(pairing_jobs.explain, position, stage.rounds[number - 1], entrant, other)
        return await work.runner.compute(job, stage)

    return work.outside_transaction(("pairing explained", event.id, number, entrant, other), explained)


def prospects(work: UnitOfWork, snapshot: Snapshot, entrant: EntrantId) -> tuple[Prospect, ...]:
    """None before the last round, or after it."""
    if not snapshot.is_in_last_round or snapshot.row_of[entrant].is_out:
        return ()
    rules, stage = snapshot.event.rules, snapshot.stage
    question = Question(stage, rules.scoring, rules.tiebreak_order, entrant, rules.unrated, rules.draws)
    may_be_slow = sum(len(r.open_boards) for r in stage.rounds) > _MOST_GAMES_IN_A_THREAD
    return work.outside_transaction(
        ("prospects", snapshot.event.id, entrant),
        lambda: work.runner.compute(partial(outlook, question), stage, may_be_slow=may_be_slow),
    )
