"""The engine's two matchers, against trying every matching."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest

from core.model import KeepApart, VirtualPoints
from core.pairing import pair_next_round
from core.pairing.dutch import pair_with_reasons, search
from core.pairing.matching import prices
from core.pairing.matching.graph import Matching, members, set_of
from core.pairing.matching.lexicographic import BestMatchings
from core.pairing.matching.measures import Charge, Measure, PlaceOfFirst
from core.scoring import Scoring
from tests.dutch.long_event import EVENT, late_position
from tests.dutch.lopsided import Lopsided
from tests.dutch.positions import favourites_win, position
from tests.dutch.simulator import simulate


def random_edges(chance, size):
    density = chance.choice((0.15, 0.25, 0.4, 0.7))
    return {edge for edge in combinations(range(size), 2) if chance.random() < density}


def graph_of(edges, size):
    graph = dict.fromkeys(range(size), 0)
    for a, b in edges:
        graph[a] |= 1 << b
        graph[b] |= 1 << a
    return graph


def all_matchings(vertices, edges):
    """In the order in which the lowest vertex takes the lowest partner."""
    if not vertices:
        yield []
        return
    lowest, *others = vertices
    for partner in others:
        if (lowest, partner) in edges:
            rest = [vertex for vertex in others if vertex != partner]
            yield from ([(lowest, partner), *pairs] for pairs in all_matchings(rest, edges))
    yield from all_matchings(others, edges)


@pytest.mark.parametrize("seed", range(4))
def test_largest_matchings_and_who_they_can_leave_out(seed):
    chance = Random(seed)
    for _ in range(120):
        size = chance.randint(1, 11)
        edges = random_edges(chance, size)
        graph = graph_of(edges, size)
        every = list(all_matchings(list(range(size)), edges))
        most = max(map(len, every))
        largest = [pairs for pairs in every if len(pairs) == most]

        matching = Matching(graph, (1 << size) - 1)
        assert len(members(matching.unmatched)) == size - 2 * most
        left_out = {v for pairs in largest for v in range(size) if not any(v in pair for pair in pairs)}
        assert set(matching.missable()) == left_out
        if matching.is_perfect:
            assert [(a, matching.take_first_partner(a)) for a, _b in largest[0]] == largest[0]


@pytest.mark.parametrize("seed", range(4))
def test_many_paths_at_once_give_the_same_barrier_as_one_by_one(seed):
    chance = Random(seed)
    for _ in range(40):
        size = chance.randint(40, 120)
        kinds = [chance.randrange(6) for _ in range(size)]
        linked = {pair for pair in combinations_with_replacement(range(6), 2) if chance.random() < 0.3}
        kinds.sort()
        density = chance.choice((0.05, 0.2, 1))
        pairs = combinations(range(size), 2)
        graph = graph_of(
            {(a, b) for a, b in pairs if (kinds[a], kinds[b]) in linked and chance.random() < density}, size
        )

        quick, slow = (Matching(graph, (1 << size) - 1, one_by_one=flag) for flag in (False, True))
        assert all(graph[a] >> b & 1 and quick.mate[b] == a for a, b in quick.mate.items())
        assert len(quick.mate) == len(slow.mate)
        assert quick.barrier()[:2] == slow.barrier()[:2]
        assert sorted(quick.barrier().blossoms) == sorted(slow.barrier().blossoms)


@pytest.mark.parametrize("dearest", [1, 3, 1_000])
def test_measures_and_then_choices_of_partner_rank_matchings_in_turn(dearest):
    chance = Random(dearest)
    for _ in range(150):
        size = chance.choice((6, 8, 10))
        edges = random_edges(chance, size) | {(v, v + 1) for v in range(0, size, 2)}
        left = [pairs for pairs in all_matchings(list(range(size)), edges) if 2 * len(pairs) == size]
        best = BestMatchings(graph_of(edges, size), (1 << size) - 1)
        for _ in range(chance.randint(1, 4)):
            measure, costs = random_measure(chance, edges, size, dearest)
            totals = [sum(costs.get(pair, 0) for pair in pairs) for pairs in left]
            assert best.minimise(measure) == min(totals)
            left = [pairs for pairs, total in zip(left, totals, strict=True) if total == min(totals)]
        assert [(a, best.take_first_partner(a)) for a, _b in left[0]] == left[0]


def random_measure(chance, edges, size, dearest):
    """And what each edge costs by it."""
    one, other = (sorted(chance.sample(range(size), chance.randint(1, size - 1))) for _ in range(2))
    match chance.randrange(4):
        case 0:
            return PlaceOfFirst(set_of(one)), {(a, b): one.index(a) + 1 for a, b in combinations(one, 2)}
        case 1:
            costs = {(min(a, b), max(a, b)): dearest for a in one for b in other}
            return Measure([Charge(set_of(one), set_of(other), dearest)]), costs
    costs = {edge: chance.randint(1, dearest) for edge in sorted(edges) if chance.random() < 0.5}
    return Measure(Charge(1 << a, 1 << b, cost) for (a, b), cost in costs.items()), costs


def test_a_bracket_with_dozens_of_different_scores_pairs_the_same_without_shortcuts():
    stage = late_position()
    expected = pair_next_round(stage, EVENT.scoring)
    assert expected.number > 60
    assert pair_with_reasons(stage, EVENT.scoring, shortcuts=False).round == expected


@pytest.mark.parametrize("starters", [6, 10, 14, 22])
@pytest.mark.parametrize("latecomers", [9, 15, 25])
def test_a_bye_that_only_the_upper_half_can_have_needs_no_full_search(monkeypatch, starters, latecomers):
    """C9 gives it to one who has played, who ranks above the latecomers: it takes an exchange."""
    stage = replace(favourites_win(position(starters)), entrants=position(starters + latecomers).entrants)
    expected = pair_with_reasons(stage, Scoring(), shortcuts=False)
    assert expected.bye.entrant <= starters
    monkeypatch.delattr(search, "pair_bracket")
    assert pair_with_reasons(stage, Scoring()) == expected


def test_a_large_bracket_above_a_small_awkward_tail_floats_whoever_suits_it():
    """The last three may not meet each other, so the bracket's one downfloater can't give C8 its bound."""
    stage = replace(
        position(46),
        virtual_points=tuple(
            VirtualPoints(frozenset(range(1, last + 1)), range(1, 2), Fraction(1)) for last in (41, 44)
        ),
        keep_apart=(KeepApart(frozenset({41, 42, 43, 44}), range(1, 2)),),
    )
    expected = pair_with_reasons(stage, Scoring(), shortcuts=False)
    assert pair_with_reasons(stage, Scoring()) == expected
    assert list(expected.brackets[0].downfloaters) == [40]


def test_the_steps_of_the_search_do_not_grow_with_the_field(monkeypatch):
    """Players who are alike change their prices together, which is why large clubs are no cliff."""
    step, steps = prices.Cheapest._step, []
    monkeypatch.setattr(prices.Cheapest, "_step", lambda *given: steps.append(1) or step(*given))

    def steps_for(players):
        steps.clear()
        event = Lopsided(players, rounds=3, scoring=Scoring(), clubs=(0.4, 0.2), white_wins=1)
        assert all(played.pairing for played in simulate(event))
        return len(steps)

    assert 0 < steps_for(640) < 2 * steps_for(80)
