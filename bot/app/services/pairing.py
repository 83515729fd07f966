"""Asking the engine for a round."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial

from bot.app.jobs import pairing_jobs
from bot.app.model.events import Event, State
from bot.app.model.field import starters, starting_teams
from bot.app.model.pairings import Paired, Rescue
from bot.app.model.refusals import DeadEnd, NoSuchRescue, NotEnoughEntrants, TooManyByes
from bot.app.unit_of_work import UnitOfWork
from core.limits import MIN_ENTRANTS
from core.model import Entrant, Match, PairingOverride, Round, Stage
from core.pairing import TooFewEntrants
from core.pairing.rescue import with_fewest_rematches, with_relaxed_colours
from core.seeding import seeded
from core.teams import with_boards


async def upcoming_stage(work: UnitOfWork, event: Event) -> Stage:
    """What the next round is paired from. Before the start, it is the field as it would begin."""
    if event.state is not State.SIGNUP:
        return work.current_snapshot(event).stage
    return await work.read_the_list("first stage", event, partial(_first_stage, event))


async def _first_stage(event: Event, work: UnitOfWork) -> Stage:
    tx, rules = work.tx, event.rules
    entrants: Sequence[Entrant]
    if rules.boards:
        entrants = rules.with_ratings(
            [team.entrant for team in starting_teams(await tx.teams.of(event.id), rules)]
        )
    else:
        players = starters(await tx.entrants.of(event.id), rules)
        entrants = await tx.details.filled_in([player.entrant for player in players])
    if len(entrants) < MIN_ENTRANTS:
        raise NotEnoughEntrants(event, len(entrants))
    starting = {entrant.id for entrant in entrants}
    stage = replace(
        rules.stage_for(seeded(entrants, rules.seeding, event.seed)),
        virtual_points=await tx.constraints.virtual_points(event.id),
        keep_apart=tuple((await tx.constraints.apart(event.id)).values()),
        booked_byes=tuple(
            bye for bye in await tx.constraints.byes_in(event.id, 1) if bye.entrant in starting
        ),
    )
    return rules.applied_to(stage, event.seed)


async def lined_up(work: UnitOfWork, event: Event, round_: Round, published: Round | None = None) -> Round:
    """With the teams' players on their boards, as it is to be stored. What is `published` of it stays."""
    boards = event.rules.boards
    if not boards or event.rules.system.layout:  # A bracket seats its own.
        return round_
    teams = {team.id: team.entrant for team in await work.tx.teams.of(event.id)}
    benched = await work.tx.teams.benched(event.id, event.rules.stage, round_.number)
    kept = {(m.board, m.first, m.second): m for m in published.matches} if published else {}

    def seated(match: Match) -> Match:
        return kept.get((match.board, match.first, match.second)) or with_boards(
            match, teams[match.first], teams[match.second], boards, benched
        )

    return replace(round_, matches=tuple(map(seated, round_.matches)))


def paired(work: UnitOfWork, event: Event, stage: Stage, purpose: Hashable = "next") -> Paired:
    """`purpose` tells apart the stages that one piece of work asks about."""
    return work.outside_transaction(
        ("pairing", event.id, event.revision, purpose), lambda: _paired(work, event, stage)
    )


def rescued(work: UnitOfWork, event: Event, stage: Stage, rescue: Rescue) -> Paired:
    """Only where it is needed: no button may put aside an official pairing that would do."""
    try:
        official = paired(work, event, stage)
    except DeadEnd:
        if rescue is not Rescue.KEEP_ALIVE:
            key = ("rescue", event.id, event.revision)
            return work.outside_transaction(key, lambda: _out_of_the_dead_end(work, event, stage, rescue))
        raise
    if rescue is not Rescue.KEEP_ALIVE or official.alive is None:
        raise NoSuchRescue
    return Paired(replace(official.alive, override=PairingOverride.KEPT_ALIVE), official.position)


async def _paired(work: UnitOfWork, event: Event, stage: Stage) -> Paired:
    outcome = await work.runner.compute(
        partial(pairing_jobs.pair, stage, event.rules.scoring, event.seed), stage
    )
    if isinstance(outcome, TooFewEntrants):
        raise _too_few(event, stage, outcome.count)
    if isinstance(outcome, pairing_jobs.Stuck):
        names, dead_end = {entrant.id: entrant.name for entrant in stage.entrants}, outcome.dead_end
        raise DeadEnd(event, dead_end.round_number, dead_end.stuck, names, outcome.colours_would_do)
    return Paired(*outcome)


def _too_few(event: Event, stage: Stage, count: int) -> NotEnoughEntrants:
    fates = event.rules.system.fates
    gone = {entrant.id for entrant in stage.entrants if entrant.withdrawn}.union(
        fates(stage) if fates else ()
    )
    byes = sum(bye.entrant not in gone for bye in stage.booked_byes)
    if count + byes >= MIN_ENTRANTS:
        return TooManyByes(event, count, len(stage.rounds), byes=byes)
    return NotEnoughEntrants(event, count, len(stage.rounds))


async def _out_of_the_dead_end(work: UnitOfWork, event: Event, stage: Stage, rescue: Rescue) -> Paired:
    task = stage, event.rules.scoring, event.seed
    if rescue is Rescue.REMATCHES:
        found = await work.runner.compute(partial(with_fewest_rematches, *task), stage)
        return Paired(replace(pairing_jobs.seated(found, stage), override=PairingOverride.REMATCHES), None)
    relaxed = await work.runner.compute(partial(with_relaxed_colours, *task), stage)
    if relaxed is None:
        raise NoSuchRescue
    return Paired(
        replace(pairing_jobs.seated(relaxed, stage), override=PairingOverride.COLOURS_RELAXED), None
    )
