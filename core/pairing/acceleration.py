"""Accelerated pairings: virtual points that make the strong meet sooner."""

from math import ceil

from core.model import EntrantId, Stage, VirtualPoints
from core.scoring import Scoring


def virtual_points(stage: Stage, scoring: Scoring) -> tuple[VirtualPoints, ...]:
    """All of a stage's virtual points: those given outright, and Baku's."""
    return stage.virtual_points + (_baku(stage, scoring) if stage.accelerated else ())


def suits_baku(scoring: Scoring) -> bool:
    """FIDE C.04.7, 1.1: a win must be worth two draws, and a loss nothing."""
    return scoring.win == 2 * scoring.draw and not scoring.loss


def _baku(stage: Stage, scoring: Scoring) -> tuple[VirtualPoints, ...]:
    """FIDE C.04.7, 1.4: half the rounds are accelerated, half of those by a win and the rest by half."""
    accelerated = ceil(stage.planned_rounds / 2)
    by_a_win = ceil(accelerated / 2)
    group = _group_a(stage)
    steps = (
        VirtualPoints(group, range(1, by_a_win + 1), scoring.win),
        VirtualPoints(group, range(by_a_win + 1, accelerated + 1), scoring.win / 2),
    )
    return tuple(step for step in steps if step.rounds)


def _group_a(stage: Stage) -> frozenset[EntrantId]:
    """FIDE C.04.7, 1.2 and 1.3: the first 2·⌈N/4⌉ of round 1, and any late entry above the last of them."""
    order = [entrant.id for entrant in stage.entrants]
    starters = _paired_in_round_one(stage)
    places = [place for place, entrant in enumerate(order, 1) if entrant in starters]
    first_half = places[: 2 * ceil(len(places) / 4)]
    return frozenset(order[: max(first_half, default=0)])


def _paired_in_round_one(stage: Stage) -> set[EntrantId]:
    if not stage.rounds:
        return {entrant.id for entrant in stage.entrants} - {bye.entrant for bye in stage.absences}
    return stage.rounds[0].paired
