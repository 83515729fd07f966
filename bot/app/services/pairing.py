"""Asking the engine for a round."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial

from bot.app.jobs import pairing_jobs
from bot.app.model.events import Event, LogKind, State
from bot.app.model.field import starters, starting_teams
from bot.app.model.pairings import Paired, Rescue
from bot.app.model.refusals import DeadEnd, NoSuchRescue, NotEnoughEntrants, PairedInSections, TooManyByes
from bot.app.queries.sections import tables_before
from bot.app.unit_of_work import UnitOfWork
from core.kinds import RoundKind
from core.limits import MIN_ENTRANTS
from core.model import Bye, Entrant, Match, PairingOverride, Round, Stage
from core.pairing import TooFewEntrants
from core.pairing.rescue import with_fewest_kept_apart, with_fewest_rematches, with_relaxed_colours
from core.ratings import USUAL_START, Ratings
from core.rules import MAIN_LIST
from core.seeding import ClubRatings, Seeding, seeded
from core.teams import with_boards

AN_EVENING = 12 * 3600


async def upcoming_stage(work: UnitOfWork, event: Event) -> Stage:
    """What the next round is paired from. Before the start, it is the field as it would begin."""
    if event.rules.sections:
        raise PairedInSections(event)
    if event.state is State.SIGNUP:
        club = await club_ratings(work, event)
        stage = await work.read_the_list("first stage", event, partial(_first_stage, event, club))
    else:
        stage = work.current_snapshot(event).stage
    return await _without_the_absent(work, event, stage) if event.rules.checks_in_each_round else stage


async def club_ratings(work: UnitOfWork, event: Event) -> ClubRatings | None:
    """If they seed it: by choice, or because nobody in the field has another rating."""
    seeding, tx = event.rules.seeding, work.tx
    if seeding is not Seeding.CLUB and (
        seeding is not Seeding.RATING or await tx.entrants.any_rated(event.id)
    ):
        return None
    history, name = work.history(event.place.chat_id), event.rules.rated
    starts, ratings = history.lists.get(name) or history.lists.get(MAIN_LIST) or ({}, Ratings({}))
    if not ratings.periods and seeding is Seeding.RATING:
        return None
    people, everybody = await tx.people.in_event(event.id), await tx.entrants.people(event.id)
    found = {
        p.id: ratings.rating(people[p.id]) or starts.get(people[p.id]) or p.rating or USUAL_START
        for p in everybody
    }
    for team in await tx.teams.of(event.id) if event.rules.boards else ():
        best = [found[player.id] for player in team.players[: event.rules.boards]]
        found[team.id] = sum(best) // len(best) if best else USUAL_START
    return found


async def _without_the_absent(work: UnitOfWork, event: Event, stage: Stage) -> Stage:
    """Only those who have tapped in play. The others score nothing, unless they are excused."""
    is_tonight = not stage.rounds or not await is_another_evening(work, event)
    here = {player.id for player in await work.tx.entrants.of(event.id) if player.present and is_tonight}
    booked = {bye.entrant: bye for bye in stage.booked_byes}
    away = (each.id for each in stage.entrants if each.id not in here and not each.withdrawn)
    return replace(stage, booked_byes=tuple(booked.get(id_, Bye(id_, RoundKind.ZERO_BYE)) for id_ in away))


async def is_another_evening(work: UnitOfWork, event: Event) -> bool:
    """Than that of the ticks beside the players' names."""
    kinds = [LogKind.PRESENCE, LogKind.CALLED, LogKind.STARTED]
    kinds += [LogKind.ENTERED] if event.rules.checks_in_each_round else []
    return work.now - await work.tx.log.last_time(event.id, *kinds) > AN_EVENING


async def _first_stage(event: Event, club: ClubRatings | None, work: UnitOfWork) -> Stage:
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
        rules.stage_for(seeded(entrants, rules.seeding, event.seed, club)),
        virtual_points=await tx.constraints.virtual_points(event.id),
        keep_apart=tuple((await tx.constraints.apart(event.id)).values()),
        booked_byes=tuple(
            bye for bye in await tx.constraints.byes_in(event.id, 1) if bye.entrant in starting
        ),
    )
    return rules.applied_to(stage, event.seed)


async def lined_up(work: UnitOfWork, event: Event, round_: Round, published: Round | None = None) -> Round:
    """As it is to be stored: at its tables, with the teams' players on their boards.

    What is `published` of it stays."""
    boards = event.rules.boards
    if event.section:
        return replace(round_, tables_before=await tables_before(work, event))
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
    if rescue in (Rescue.REMATCHES, Rescue.CLUBMATES):
        least_bad = with_fewest_rematches if rescue is Rescue.REMATCHES else with_fewest_kept_apart
        found = await work.runner.compute(partial(least_bad, *task), stage)
        return Paired(replace(pairing_jobs.seated(found, stage), override=PairingOverride.REMATCHES), None)
    relaxed = await work.runner.compute(partial(with_relaxed_colours, *task), stage)
    if relaxed is None:
        raise NoSuchRescue
    return Paired(
        replace(pairing_jobs.seated(relaxed, stage), override=PairingOverride.COLOURS_RELAXED), None
    )
