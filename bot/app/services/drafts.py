"""A pairing as an organiser sees it: the next round's draft, or the round being played."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from bot.app.access import current_round, require_organiser
from bot.app.model.events import OPEN, Event, State
from bot.app.model.pairings import Paired, PairingDraft
from bot.app.model.refusals import BracketIsFixed, NotEnoughEntrants, RoundStillOpen, StaleButton
from bot.app.services.pairing import paired, upcoming_stage
from bot.app.unit_of_work import UnitOfWork
from core.limits import MIN_ENTRANTS
from core.model import EntrantId, Round, Stage
from core.pairing.replay import stage_before
from core.pairing.rescue import strands_next_round
from core.scoring import Scoring, histories, score


async def next_to_pair(work: UnitOfWork, event: Event, number: int | None = None) -> Stage:
    """The stage, if its next round can be paired now. A button names the round that it was drawn for."""
    round_ = await work.tx.stages.current_round(event.id)
    if number not in (None, round_.number + 1 if round_ else 1) or (round_ and round_.is_last):
        raise StaleButton
    if round_:
        missing, disputed = await work.tx.boards.holding(round_.id)
        if missing or disputed:
            raise RoundStillOpen(event, round_, missing, disputed)
        if (active := await work.tx.entrants.count_active(event.id, up_to=MIN_ENTRANTS)) < MIN_ENTRANTS:
            raise NotEnoughEntrants(event, active, round_.number)
    return await upcoming_stage(work, event)


async def draft_of(work: UnitOfWork, event: Event, number: int) -> PairingDraft:
    """0 means the draft if one is waiting, and otherwise the round being played."""
    await require_organiser(work, event, *OPEN)
    if event.rules.system.layout:
        raise BracketIsFixed
    if event.state is State.RUNNING:
        round_ = await current_round(work, event)
        is_held = not round_.is_last and await work.tx.drafts.exists(event.id, round_.number + 1)
        if number == round_.number or not (number or (is_held and await work.tx.boards.all_in(round_.id))):
            stage = work.current_snapshot(event).stage
            return as_draft(work, event, stage_before(stage, round_.number), stage.rounds[-1])
    stage = await next_to_pair(work, event, number or None)
    return await unpublished(work, event, stage, paired(work, event, stage))


async def unpublished(work: UnitOfWork, event: Event, stage: Stage, official: Paired) -> PairingDraft:
    """A draft whose basis has changed starts afresh."""
    draft = await work.tx.drafts.find(event.id, official)
    if draft is not None:
        return as_draft(work, event, stage, draft, official)
    lost_its_edits = await work.tx.drafts.is_edited(event.id, official.round.number)
    await work.tx.drafts.start(event.id, official)
    return replace(as_draft(work, event, stage, official.round, official), lost_its_edits=lost_its_edits)


def as_draft(
    work: UnitOfWork, event: Event, before: Stage, round_: Round, official: Paired | None = None
) -> PairingDraft:
    """Without `official`, the round is published."""
    scores, strands = work.worked_out(
        ("sheet", event.id, event.revision, round_),
        before,
        partial(_figures, before, event.rules.scoring, round_),
    )
    return PairingDraft(event, before, round_, scores, strands, official)


def _figures(before: Stage, scoring: Scoring, round_: Round) -> tuple[dict[EntrantId, Fraction], bool]:
    scores = {entrant: score(history) for entrant, history in histories(before, scoring).items()}
    return scores, strands_next_round(before, scoring, round_)
