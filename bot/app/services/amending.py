"""Changing a pairing: by hand, or by pairing the round again."""

from dataclasses import replace
from functools import partial

from bot.app import changes
from bot.app.access import current_round, require_a_swiss, require_organiser
from bot.app.jobs import pairing_jobs
from bot.app.model.events import Event, LogKind, RoundSummary, State
from bot.app.model.pairings import Amendment, Move, Paired, PairingDraft, parted, reseated, version_of
from bot.app.model.refusals import (
    AllMeetInARoundRobin,
    BreaksRules,
    PairingChanged,
    RoundHasResults,
    StaleButton,
)
from bot.app.services import drafts
from bot.app.services.pairing import lined_up, paired
from bot.app.unit_of_work import UnitOfWork
from core.model import Colour, EntrantId, PairingOverride, Round, Stage
from core.names import in_a_row
from core.options import with_options
from core.pairing import editing
from core.scoring import histories


async def amend(
    work: UnitOfWork, event: Event, number: int, change: Amendment, version: str, *, confirmed: bool
) -> PairingDraft:
    """`version` is that of the pairing that the organiser saw; empty for a typed change."""
    draft = await _draft_as_seen(work, event, number, version)
    if event.rules.system.all_play_all and not _only_changes_colours(draft.round, change):
        raise AllMeetInARoundRobin
    if not {change.first, change.second} <= {entrant.id for entrant in draft.before.entrants}:
        raise StaleButton
    key = ("amended", event.id, event.revision, draft.version)
    amended, breaches = work.worked_out(key, draft.before, partial(_amended, draft, change))
    if breaches and not confirmed:
        raise BreaksRules(breaches)
    if version_of(amended) == draft.version:
        return draft
    if draft.official:
        return await _save_draft(work, draft, draft.official, amended)
    round_ = await current_round(work, event)
    amended = await lined_up(work, event, amended, draft.round)
    await work.tx.rounds.amend(round_.id, draft.round, amended)
    await work.log(event, LogKind.PAIRING, f"{round_.number}: {_boards(draft, amended)}")
    moved = reseated(draft.round, amended)
    published = drafts.as_draft(work, event, draft.before, amended)
    await work.record(changes.Reseated(event, round_, moved, parted(draft.round, amended)))
    await work.record(changes.PairedByHand(event, published, moved))
    return published


async def start_afresh(work: UnitOfWork, event: Event, number: int, version: str) -> PairingDraft | None:
    """Back to the engine's pairing. Returns the draft, if it was one."""
    draft = await _draft_as_seen(work, event, number, version)
    if draft.official:
        return await _save_draft(work, draft, draft.official, draft.official.round)
    stage = work.current_snapshot(event).stage
    pairing = await pairing_again(work, event, stage, "again")
    if version_of(pairing.round) == draft.version and not draft.round.override:
        return draft
    await replace_round(work, event, pairing)
    return None


async def pairing_again(work: UnitOfWork, event: Event, stage: Stage, purpose: str) -> Paired:
    """The round being played, for the field as it is now. Past rounds are never paired again."""
    round_ = await current_round(work, event)
    require_a_swiss(event)
    await _require_no_results(work, round_)
    return await as_paired_now(work, event, stage, purpose)


async def as_paired_now(work: UnitOfWork, event: Event, stage: Stage, purpose: str) -> Paired:
    round_ = await current_round(work, event)
    booked = await work.tx.constraints.byes_in(event.id, round_.number)
    return paired(work, event, replace(stage, rounds=stage.rounds[:-1], booked_byes=booked), purpose)


async def replace_round(
    work: UnitOfWork, event: Event, pairing: Paired, change: LogKind = LogKind.PAIRED_AGAIN
) -> None:
    old = await current_round(work, event)
    await work.tx.rounds.drop(old.id)
    await work.tx.rounds.add(
        old.stage_id, await lined_up(work, event, pairing.round), work.now, pairing.position
    )
    await work.log(event, change, str(old.number))
    await work.record(changes.RoundReplaced(event, old.id))


async def switch_to_round_robin(work: UnitOfWork, event: Event) -> None:
    """For a Swiss that has too many rounds for its field, and no result yet."""
    await require_organiser(work, event, State.RUNNING)
    round_ = await current_round(work, event)
    if round_.number > 1 or not event.rules.system.by_score or event.rules.race:
        raise StaleButton
    await _require_no_results(work, round_)
    all_play_all = "team-roundrobin" if event.rules.boards else "roundrobin"
    rules = with_options(event.rules, {"format": all_play_all, "seeding": event.rules.seeding})
    field = work.current_snapshot(event).stage.entrants
    if len(field) > rules.system.max_entrants:
        raise StaleButton
    stage, switched = Stage(rules.format, field, rules.rounds_for(len(field))), replace(event, rules=rules)
    pairing = paired(work, switched, stage, "as a round robin")
    await work.tx.events.set_rules(event.id, event.name, rules)
    await work.tx.stages.set_format(round_.stage_id, stage.format, stage.planned_rounds)
    await replace_round(work, switched, pairing, LogKind.MADE_ROUND_ROBIN)


async def _draft_as_seen(work: UnitOfWork, event: Event, number: int, version: str) -> PairingDraft:
    draft = await drafts.draft_of(work, event, number)
    if version not in ("", draft.version):
        raise PairingChanged
    return draft


async def _require_no_results(work: UnitOfWork, round_: RoundSummary) -> None:
    if await work.tx.boards.any_entered(round_.id):
        raise RoundHasResults(round_.number)


async def _save_draft(work: UnitOfWork, draft: PairingDraft, official: Paired, edited: Round) -> PairingDraft:
    if edited != draft.round:
        is_official = version_of(edited) == version_of(official.round)
        await work.tx.drafts.edit(draft.event.id, official, official.round if is_official else edited)
        await work.log(draft.event, LogKind.DRAFT, str(edited.number))
    return await drafts.unpublished(work, draft.event, draft.before, official)


def _amended(draft: PairingDraft, change: Amendment) -> tuple[Round, tuple[editing.Breach, ...]]:
    """With the rules that it breaks and the pairing didn't before."""
    old, stage, scoring = draft.round, draft.before, draft.event.rules.scoring
    first, second = change.first, change.second
    if change.move is Move.MEET:
        first, second = sorted((first, second), key=lambda entrant: _whites_ahead(entrant, draft))
    if change.move is Move.FLIP:
        new = editing.flip(old, first)
    elif first == second:
        raise StaleButton
    elif change.move is Move.SWAP:
        new = editing.swap(old, first, second)
    else:
        new = editing.pair_by_hand(old, stage, scoring, first, second)
    if draft.official:
        new = pairing_jobs.seated(new, stage)
    broken = editing.breaches(stage, scoring, new) - editing.breaches(stage, scoring, old)
    ordered = sorted(broken, key=lambda breach: (breach.rule.name, breach.entrants))
    return replace(new, override=PairingOverride.BY_HAND), tuple(ordered)


def _boards(draft: PairingDraft, amended: Round) -> str:
    names, old = draft.names, set(draft.round.matches)
    return in_a_row(f"{names[m.first]} – {names[m.second]}" for m in amended.matches if m not in old)


def _only_changes_colours(round_: Round, change: Amendment) -> bool:
    both = {change.first, change.second}
    return change.move is Move.FLIP or any(both == {match.first, match.second} for match in round_.matches)


def _whites_ahead(entrant: EntrantId, draft: PairingDraft) -> tuple[int, bool]:
    history = histories(draft.before, draft.event.rules.scoring)[entrant]
    whites = [result.colour is Colour.WHITE for result in history if result.kind.is_meeting]
    return 2 * sum(whites) - len(whites), whites[-1:] == [True]
