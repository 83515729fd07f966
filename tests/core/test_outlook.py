"""What a player needs, against the whole table worked out for every outcome of the open games."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from core.model import Game
from core.scoring import Verdict, histories
from core.standings import standings
from core.standings.outlook import Prospect, Question, outlook
from tests.core.events import CLASSIC, PLAYED, eventful_stage, rated, stage_of
from tests.dutch.simulator import random_event, simulate

ORDERS = ("BH/C1,BH,SB", "DE,WIN", "", "FB,AOB,TPR", "MMED,CUM", "SB,KS,PLAYOFF", "LOTS")


def with_outcomes(stage, outcomes):
    """`outcomes` are by round and board."""

    def replaced(round_, match):
        return replace(match, games=(Game(outcomes.get((round_.number, match.board), match.outcome)),))

    rounds = (replace(r, matches=tuple(replaced(r, match) for match in r.matches)) for r in stage.rounds)
    return replace(stage, rounds=tuple(rounds))


def unfinished_event(seed):
    """Up to four games of the last round are open, and sometimes one of the round before."""
    if seed % 3:
        event = random_event(seed, 7, 12)
        stage, scoring = [step.after for step in simulate(event) if step.after][-1], event.scoring
    else:
        stage, scoring = rated(eventful_stage("roundrobin", 7, seed)), CLASSIC
    boards = [(len(stage.rounds), match.board) for match in stage.rounds[-1].matches]
    boards = Random(seed).sample(boards, min(len(boards), 4)) + [(len(stage.rounds) - 1, 1)] * (seed % 4 == 0)
    return with_outcomes(stage, dict.fromkeys(boards)), scoring, sorted(boards)


def by_enumeration(stage, scoring, order, boards):
    """{entrant: {verdict: places}}"""
    places = {entrant.id: {} for entrant in stage.entrants}
    open_rounds = {
        entrant: [index for index, result in enumerate(history) if result.kind.is_pending]
        for entrant, history in histories(stage, scoring).items()
    }
    for outcomes in product(PLAYED, repeat=len(boards)):
        played = with_outcomes(stage, dict(zip(boards, outcomes, strict=True)))
        rows, results = standings(played, scoring, order), histories(played, scoring)
        for row in rows:
            own = open_rounds[row.entrant.id]
            verdict = results[row.entrant.id][own[-1]].verdict if own else None
            sharing = sum(other.rank == row.rank for other in rows) if {"PLAYOFF", "LOTS"} & set(order) else 1
            places[row.entrant.id].setdefault(verdict, set()).update({row.rank, row.rank + sharing - 1})
    return places


@pytest.mark.parametrize("seed", range(21))
def test_the_places_are_exact_and_without_effort_still_safe(seed):
    stage, scoring, boards = unfinished_event(seed)
    order = [code for code in ORDERS[seed % len(ORDERS)].split(",") if code]
    for entrant, reachable in by_enumeration(stage, scoring, order, boards).items():
        question = Question(stage, scoring, order, entrant)
        assert set(outlook(question)) == {Prospect(v, min(p), max(p), True) for v, p in reachable.items()}
        for bound in outlook(question, effort=0):
            assert bound.best <= min(reachable[bound.verdict]) <= max(reachable[bound.verdict]) <= bound.worst


def test_bounds_say_that_they_are_bounds():
    stage = stage_of("swiss", 4, "1 1-0 3, 2 1-0 4", "1 ? 2, 3 ? 4")
    assert outlook(Question(stage, CLASSIC, ["BH"], 1), effort=0)[1] == Prospect(Verdict.DRAWN, 1, 2, False)


def test_without_draws_there_are_two_results():
    stage = stage_of("simple", 4, "1 1-0 3, 2 1-0 4", "1 ? 2, 3 ? 4")
    assert outlook(Question(stage, CLASSIC, ["DE"], 1, draws=False)) == (
        Prospect(Verdict.WON, 1, 1, True),
        Prospect(Verdict.LOST, 2, 2, True),
    )
