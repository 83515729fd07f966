"""Dead ends: the club case, and small events against a list of every pairing."""

import pickle
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest

from core.kinds import RoundKind
from core.model import Bye, Colour, Game, KeepApart, Match, Round
from core.pairing import FORMATS, NoLegalPairing, pair_next_round
from core.pairing.editing import Rule, breaches
from core.pairing.rescue import (
    is_risky,
    lookahead,
    nearest_alive,
    strands_next_round,
    with_fewest_rematches,
    with_relaxed_colours,
)
from core.pairing.seating import bye_holder
from core.scoring import histories, score
from tests.core.events import (
    CLASSIC,
    PLAYED,
    WITH_FORFEITS,
    pairs_of,
    play_round,
    stage_of,
    withdraw,
)

CASE_14 = ("1 1-0 4, 5 0-1 2, 3 0-1 6", "2 1-0 1, 6 0-1 5, 4 0-1 3", "3 0-1 2, 1 = 6, 5 0-1 4")
COLOUR_RULES = {Rule.THIRD_IN_A_ROW, Rule.COLOUR_IMBALANCE}


def swiss(players, planned, *rounds):
    return replace(stage_of("swiss", players, *rounds), planned_rounds=planned, initial_colour=Colour.WHITE)


def before_last(stage):
    """The stage without its last round, and that round without its results."""
    *earlier, last = stage.rounds
    unplayed = tuple(replace(match, games=(Game(),)) for match in last.matches)
    return replace(stage, rounds=tuple(earlier)), CLASSIC, replace(last, matches=unplayed)


def played(stage, round_, results):
    matches = tuple(replace(m, games=(Game(r),)) for m, r in zip(round_.matches, results, strict=False))
    return replace(stage, rounds=(*stage.rounds, replace(round_, matches=matches)), booked_byes=())


def can_pair(stage):
    try:
        pair_next_round(stage, CLASSIC)
    except NoLegalPairing:
        return False
    return True


def rules_broken(stage, round_):
    return [breach.rule for breach in breaches(stage, CLASSIC, round_)]


def every_pairing(players):
    """Without colours. None is the bye, and stands second."""
    if not players:
        yield ()
        return
    first, *others = [*players, None] if len(players) % 2 else players
    for second in others:
        for rest in every_pairing([other for other in others if other != second]):
            yield (first, second), *rest


def every_round(stage):
    absent = {bye.entrant for bye in stage.absences}
    for pairs in every_pairing([entrant.id for entrant in stage.entrants if entrant.id not in absent]):
        bye = [Bye(a, RoundKind.PAIRING_BYE) for a, b in pairs if b is None]
        for boards in product(*(((a, b), (b, a)) for a, b in pairs if b)):
            matches = tuple(Match(number, *board) for number, board in enumerate(boards, 1))
            yield Round(len(stage.rounds) + 1, matches, (*bye, *stage.absences))


def gaps(stage, round_):
    scores = {entrant: score(history) for entrant, history in histories(stage, CLASSIC).items()}
    lowest = min(scores[entrant] for entrant in round_.paired)
    bye = (scores.get(bye_holder(round_), lowest) - lowest) ** 2
    return bye + sum((scores[a] - scores[b]) ** 2 for a, b in pairs_of(round_))


@cache
def positions():
    """Each round of small events that run into the ground, with the engine's pairing or None."""
    found = []
    for seed in range(45):
        chance = Random(seed)
        players = chance.randint(4, 7)
        apart = KeepApart(frozenset(chance.sample(range(1, players + 1), 2)), range(chance.randint(2, 9), 9))
        stage = replace(swiss(players, 99), keep_apart=(apart,))
        while len(stage.rounds) < players:
            if chance.random() < 0.15:
                stage = replace(stage, booked_byes=(Bye(chance.randint(1, players), RoundKind.HALF_BYE),))
            pairing = pair_next_round(stage, CLASSIC) if can_pair(stage) else None
            found.append((stage, pairing))
            round_ = pairing or with_fewest_rematches(stage, CLASSIC, 0)
            stage = played(stage, round_, chance.choices(WITH_FORFEITS, k=players))
    return found


def test_the_club_case_is_seen_coming_and_avoided():
    stage, _, official = before_last(swiss(6, 5, *CASE_14))
    assert pair_next_round(stage, CLASSIC) == official
    assert strands_next_round(stage, CLASSIC, official)
    alive = nearest_alive(stage, CLASSIC, official)
    assert not rules_broken(stage, alive)
    assert not strands_next_round(stage, CLASSIC, alive)
    assert can_pair(played(stage, alive, PLAYED))
    assert pickle.loads(pickle.dumps(alive)) == alive


def test_the_club_case_needs_one_rematch_and_then_goes_on():
    stage = swiss(6, 5, *CASE_14)
    assert with_relaxed_colours(stage, CLASSIC, 0) is None
    rescued = with_fewest_rematches(stage, CLASSIC, 0)
    assert rules_broken(stage, rescued).count(Rule.REMATCH) == 1
    earlier = {pair for round_ in stage.rounds for pair in pairs_of(round_)}
    assert not earlier & set(pairs_of(rescued))


def test_nothing_is_stranded_after_the_last_round_or_in_another_format():
    stage, scoring, official = before_last(swiss(6, 5, *CASE_14))
    assert not strands_next_round(replace(stage, planned_rounds=3), scoring, official)
    assert not strands_next_round(replace(stage, format="simple"), scoring, official)


def test_those_on_a_bye_are_back_and_those_who_left_are_not():
    stage, scoring, pairing = before_last(swiss(4, 3, "1 = 2, 3 half-bye, 4 half-bye"))
    away = replace(stage, booked_byes=pairing.byes)
    assert not strands_next_round(away, scoring, pairing)
    assert strands_next_round(withdraw(stage, 3, 4), scoring, pairing)


def test_topscorers_save_only_the_last_round():
    rounds = ("1 1-0 3, 2 0-1 4", "1 ? 4, 2 ? 3")
    assert strands_next_round(*before_last(swiss(4, 4, *rounds)))
    assert not strands_next_round(*before_last(swiss(4, 3, *rounds)))


def test_two_opponents_cannot_both_win_their_way_out_of_a_colour():
    """Round 3 needs 1-2 and 3-4, and so both 1 and 4 as topscorers. A draw does it only from 1 point."""
    for first_round, stranded in (("1 = 5, 6 = 4", True), ("1 1-0 5, 6 0-1 4", False)):
        stage = withdraw(swiss(8, 3, f"{first_round}, 2 0-1 7, 8 1-0 3", "1 ? 4, 2 ? 3"), 5, 6, 7, 8)
        stage = replace(stage, keep_apart=(KeepApart(frozenset({1, 3}), range(3, 4)),))
        assert strands_next_round(*before_last(stage)) == stranded


@pytest.mark.parametrize("rounds_after", [1, 2])
def test_stranding_against_every_set_of_results(rounds_after):
    verdicts = []
    for stage, pairing in positions():
        if pairing and len(stage.rounds) > 1:
            stage = replace(stage, planned_rounds=pairing.number + rounds_after)
            endings = product(PLAYED, repeat=len(pairing.matches))
            verdicts.append(not any(can_pair(played(stage, pairing, results)) for results in endings))
            assert strands_next_round(stage, CLASSIC, pairing) == verdicts[-1], stage
    assert 10 < sum(verdicts) < len(verdicts) - 10


def test_a_large_field_is_cleared_without_being_ranked(monkeypatch):
    stage, chance = swiss(101, 9), Random(1)
    monkeypatch.setattr(lookahead, "ranked_players", None)
    for _ in range(8):
        stage = play_round(stage, chance, WITH_FORFEITS)
        assert not strands_next_round(*before_last(stage))


def test_a_large_field_can_be_stranded_by_a_ban():
    stage = replace(swiss(60, 5), keep_apart=(KeepApart(frozenset(range(1, 32)), range(2, 3)),))
    pairing = pair_next_round(stage, CLASSIC)
    assert strands_next_round(stage, CLASSIC, pairing)
    assert nearest_alive(stage, CLASSIC, pairing) is None


def distance(stage, pairing, round_):
    changed = len(set(pairs_of(round_)) - set(pairs_of(pairing))) + (round_.byes != pairing.byes)
    return changed, gaps(stage, round_)


def test_the_nearest_against_every_pairing():
    outcomes = []
    for stage, pairing in positions():
        if pairing and strands_next_round(stage, CLASSIC, pairing):
            legal = (round_ for round_ in every_round(stage) if not rules_broken(stage, round_))
            alive = [distance(stage, pairing, r) for r in legal if not strands_next_round(stage, CLASSIC, r)]
            nearest = nearest_alive(stage, CLASSIC, pairing)
            assert (nearest and distance(stage, pairing, nearest)) == min(alive, default=None), stage
            assert not nearest or not rules_broken(stage, nearest)
            outcomes.append(nearest is None)
    assert 3 < sum(outcomes) < len(outcomes) - 3


def can_finish(stage):
    met = {frozenset(pair) for round_ in stage.rounds for pair in pairs_of(round_)}
    rounds = [{*map(frozenset, pairs)} for pairs in every_pairing([e.id for e in stage.entrants])]

    def fit(options, count):
        return not count or any(fit([o for o in options if not o & r], count - 1) for r in options)

    return fit([r for r in rounds if not r & met], stage.planned_rounds - len(stage.rounds))


def test_a_pairing_after_which_the_whole_event_fits_is_preferred():
    stage = swiss(
        10,
        9,
        "1 0-1 6, 7 0-1 2, 3 1-0 8, 9 = 4, 5 0-1 10",
        "2 0-1 6, 10 1-0 3, 4 = 1, 5 0-1 9, 8 1-0 7",
        "6 1-0 10, 9 = 2, 3 = 4, 1 1-0 8, 7 1-0 5",
        "6 1-0 9, 10 = 1, 2 = 3, 4 0-1 7, 8 = 5",
        "3 = 6, 7 1-0 10, 1 1-0 2, 9 = 8, 5 0-1 4",
    )
    pairing = pair_next_round(stage, CLASSIC)
    assert not can_finish(played(stage, pairing, PLAYED * 2))
    assert can_finish(played(stage, nearest_alive(stage, CLASSIC, pairing), PLAYED * 2))
    assert nearest_alive(replace(stage, planned_rounds=7), CLASSIC, pairing) == pairing


def harm(stage, round_):
    """None if a rematch has the colours of the last meeting."""
    games = [(m.first, m.second) for r in stage.rounds for m in r.matches if m.outcome.played]
    meetings = [[game for game in games if {*game} == {*pair}] for pair in pairs_of(round_)]
    if any(met[-1] in pairs_of(round_) for met in meetings if met):
        return None
    broken = rules_broken(stage, round_)
    byes = sum(bye_holder(earlier) == bye_holder(round_) for earlier in stage.rounds)
    return (
        broken.count(Rule.KEPT_APART),
        broken.count(Rule.REMATCH),
        sum(map(len, meetings)),
        broken.count(Rule.SECOND_BYE) * (1 + byes),
        sum(rule in COLOUR_RULES for rule in broken),
        gaps(stage, round_),
    )


def test_both_rescues_against_every_pairing():
    only_colours = []
    for stage in [stage for stage, pairing in positions() if not pairing and len(stage.entrants) < 7]:
        least = min(filter(None, (harm(stage, round_) for round_ in every_round(stage))))
        rescued = with_fewest_rematches(stage, CLASSIC, 0)
        assert harm(stage, rescued) == least, stage
        assert set(stage.absences) <= set(rescued.byes)
        only_colours.append(not any(least[:4]))
        assert with_relaxed_colours(stage, CLASSIC, 0) == (rescued if only_colours[-1] else None)
    assert 0 < sum(only_colours) < len(only_colours)


def test_colours_alone_are_relaxed_with_the_boards_in_order():
    stage = withdraw(swiss(5, 4, "1 0-1 3, 2 0-1 4", "1 0-1 4, 2 0-1 3"), 5)
    assert not can_pair(stage)
    relaxed = with_relaxed_colours(stage, CLASSIC, 0)
    assert relaxed == Round(3, (Match(1, 3, 4), Match(2, 2, 1)), (Bye(5, RoundKind.WITHDRAWN),))


def test_two_players_go_on_for_ever_in_alternating_colours():
    stage = swiss(2, 9, "1 1-0 2")
    for expected in [(2, 1), (1, 2), (2, 1)]:
        round_ = with_fewest_rematches(stage, CLASSIC, 0)
        assert pairs_of(round_) == [expected]
        stage = played(stage, round_, PLAYED)


def test_the_engine_pairs_on_after_rematches_and_broken_colours():
    resumed = 0
    for seed in range(40):
        chance = Random(seed)
        stage = swiss(chance.randint(7, 12), 99)
        for number in range(1, 5):
            ids = chance.sample(range(1, 7), 6)
            matches = tuple(Match(n + 1, *sorted(ids[2 * n : 2 * n + 2])) for n in range(3))
            stage = played(stage, Round(number, matches), chance.choices(PLAYED, k=3))
        while len(stage.rounds) < 7 and can_pair(stage):
            pairing = pair_next_round(stage, CLASSIC)
            assert set(rules_broken(stage, pairing)) <= COLOUR_RULES
            stage, resumed = played(stage, pairing, chance.choices(PLAYED, k=6)), resumed + 1
    assert resumed > 60


def test_the_shortest_risky_event_for_each_field():
    shortest = [
        next(rounds for rounds in range(1, 30) if is_risky(players, rounds)) for players in range(2, 21)
    ]
    assert shortest == [2, 3, 4, 4, 4, 6, 6, 7, 8, 9, 10, 10, 12, 11, 14, 13, 16, 14, 18]


def test_the_default_length_is_never_risky():
    assert not any(is_risky(players, FORMATS["swiss"].default_rounds(players)) for players in range(2, 300))
