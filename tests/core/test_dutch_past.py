"""The engine's own pass over the games, against the histories that the table is made from."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from core.model import Game, Outcome
from core.pairing.dutch.past import pasts_of
from core.scoring import histories
from tests.dutch.simulator import random_event, simulate

GAMES = (Game(), Game(postponed=True), *map(Game, Outcome))


@pytest.mark.parametrize("annulled", [frozenset(), frozenset({2})])
def test_every_kind_of_result_counts_as_it_does_in_the_table(annulled):
    for seed in range(15):
        event, chance = random_event(seed, 6, 16), Random(seed)
        *_, last = simulate(event)
        rounds = tuple(
            replace(round_, matches=tuple(replace(m, games=(chance.choice(GAMES),)) for m in round_.matches))
            for round_ in last.before.rounds
        )
        stage = replace(last.before, rounds=rounds, annulled=annulled)
        scoring = replace(event.scoring, absence=Fraction(1, 4), forfeit_loss=Fraction(1, 2))
        pasts = pasts_of(stage, scoring, per_point=4)
        for entrant, history in histories(stage, scoring).items():
            games, past = [result for result in history if result.kind.is_meeting], pasts[entrant]
            assert past.score == 4 * sum(scoring.draw if r.kind.is_pending else r.points for r in history)
            assert past.met == [game.opponent for game in games]
            assert past.colours == [game.colour for game in games]
