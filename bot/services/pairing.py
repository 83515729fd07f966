"""Asking the engine for a round."""

from dataclasses import dataclass
from functools import partial

from bot.model.events import Event
from bot.model.refusals import DeadEnd
from bot.services import jobs
from bot.services.computing import computed, is_large
from core.model import Round, Stage
from core.pairing import NoLegalPairing


@dataclass(frozen=True, slots=True)
class Paired:
    round: Round
    position: bytes | None


async def next_round(event: Event, stage: Stage) -> Paired:
    job = partial(jobs.pair, stage, event.rules.scoring, event.seed)
    outcome = await computed(job, is_heavy=is_large(stage))
    if isinstance(outcome, NoLegalPairing):
        names = {entrant.id: entrant.name for entrant in stage.entrants}
        raise DeadEnd(event, outcome.round_number, outcome.stuck, names)
    return Paired(*outcome)
