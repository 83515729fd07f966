import random
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations

import pytest

from core.kinds import RoundKind
from core.model import Bye, EntrantId, Game, KeepApart, Match, Outcome, Round, Stage
from core.pairing import TooFewEntrants, pair_next_round
from tests.core.events import (
    CLASSIC,
    PLAYED,
    REPLAYABLE,
    WITH_FORFEITS,
    new_stage,
    pairs_of,
    play_round,
    stage_of,
    withdraw,
)
from tests.core.simple_by_the_book import best_pairing

MOSTLY_DRAWS = (*[Outcome.DRAW] * 10, *PLAYED)


def next_pairs(stage: Stage) -> list[tuple[int, int]]:
    return pairs_of(pair_next_round(stage, CLASSIC))


def played(players: int, rounds: int, outcomes: tuple[Outcome, ...] = PLAYED) -> Stage:
    stage, chance = new_stage("simple", players), random.Random(1)
    for _ in range(rounds):
        stage = play_round(stage, chance, outcomes)
    return stage


def meetings(stage: Stage) -> Counter[frozenset[int]]:
    return Counter(frozenset(pair) for round_ in stage.rounds for pair in pairs_of(round_))


def assert_by_the_book(stage: Stage) -> None:
    round_ = pair_next_round(stage, CLASSIC)
    bye = next((bye.entrant for bye in round_.byes if bye.kind is RoundKind.PAIRING_BYE), None)
    assert (pairs_of(round_), bye) == best_pairing(stage, CLASSIC)


def test_the_upper_half_meets_the_lower_half_and_the_last_has_the_bye() -> None:
    round_ = pair_next_round(new_stage("simple", 9), CLASSIC)
    assert pairs_of(round_) == [(1, 5), (2, 6), (3, 7), (4, 8)]
    assert [match.board for match in round_.matches] == [1, 2, 3, 4]
    assert round_.byes == (Bye(EntrantId(9), RoundKind.PAIRING_BYE),)


def test_the_lowest_of_an_odd_group_floats_to_the_highest_below() -> None:
    assert next_pairs(stage_of("simple", 6, "1 1-0 4, 2 1-0 5, 3 1-0 6")) == [(1, 2), (3, 4), (5, 6)]


def test_a_rematch_is_avoided_by_the_first_transposition_that_works() -> None:
    stage = stage_of("simple", 6, "1 = 4, 2 = 5, 3 = 6")
    assert next_pairs(stage) == [(1, 5), (2, 6), (3, 4)]


def test_halves_are_exchanged_only_when_no_transposition_works() -> None:
    assert next_pairs(stage_of("simple", 4, "1 = 3, 2 = 4", "1 = 4, 2 = 3")) == [(1, 2), (3, 4)]


def test_the_leaders_are_split_up_when_the_last_two_have_met() -> None:
    stage = stage_of("simple", 4, "1 full-bye, 2 full-bye, 3 = 4")
    assert next_pairs(stage) == [(1, 3), (2, 4)]


def test_a_forfeit_is_no_meeting() -> None:
    assert next_pairs(stage_of("simple", 4, "1 -- 3, 2 -- 4")) == [(1, 3), (2, 4)]


def test_an_open_game_is_a_meeting_and_counts_as_a_draw() -> None:
    stage = stage_of("simple", 6, "1 0-1 4, 2 ? 5, 3 0-1 6")
    assert next_pairs(stage) == [(4, 6), (2, 1), (5, 3)]


def test_the_bye_moves_up_to_save_a_rematch() -> None:
    round_ = pair_next_round(stage_of("simple", 3, "1 1-0 2, 3 zero-bye"), CLASSIC)
    assert (pairs_of(round_), round_.byes[0].entrant) == ([(1, 3)], 2)


def test_byes_and_rematches_are_spread() -> None:
    stage = played(3, rounds=6)
    assert Counter(bye.entrant for round_ in stage.rounds for bye in round_.byes) == {1: 2, 2: 2, 3: 2}
    assert list(meetings(stage).values()) == [2, 2, 2]
    assert list(meetings(played(4, rounds=9)).values()) == [3] * 6


def test_those_who_have_withdrawn_are_not_paired() -> None:
    round_ = pair_next_round(withdraw(new_stage("simple", 5), 2), CLASSIC)
    assert pairs_of(round_) == [(1, 4), (3, 5)]
    assert round_.byes == (Bye(EntrantId(2), RoundKind.WITHDRAWN),)


@pytest.mark.parametrize("format_", REPLAYABLE)
@pytest.mark.parametrize("left", [0, 1])
def test_nobody_is_paired_when_all_or_all_but_one_have_left(format_: str, left: int) -> None:
    with pytest.raises(TooFewEntrants) as refusal:
        pair_next_round(withdraw(new_stage(format_, 4), *range(left + 1, 5)), CLASSIC)
    assert refusal.value.count == left


@pytest.mark.parametrize("players", range(2, 11))
@pytest.mark.parametrize("outcomes", [WITH_FORFEITS, MOSTLY_DRAWS], ids=["forfeits", "draws"])
def test_every_round_up_to_and_past_exhaustion_is_by_the_book(
    players: int, outcomes: tuple[Outcome, ...]
) -> None:
    for seed in range(3):
        stage, chance = new_stage("simple", players), random.Random(seed)
        for _ in range(players + 4):
            assert_by_the_book(stage)
            stage = play_round(stage, chance, outcomes)


def paired_by_lot(chance: random.Random) -> Stage:
    """A history that no sensible system would have left."""
    stage = new_stage("simple", chance.randint(4, 10))
    outcomes = chance.choice([PLAYED, MOSTLY_DRAWS, (Outcome.DRAW,)])
    rounds = []
    for number in range(1, chance.randint(1, 12) + 1):
        ids = chance.sample([entrant.id for entrant in stage.entrants], len(stage.entrants))
        matches = tuple(
            Match(board, first, second, (Game(chance.choice(outcomes)),))
            for board, (first, second) in enumerate(zip(ids[::2], ids[1::2], strict=False), 1)
        )
        rounds.append(Round(number, matches, (Bye(ids[-1], RoundKind.PAIRING_BYE),) * (len(ids) % 2)))
    return replace(stage, rounds=tuple(rounds))


@pytest.mark.parametrize("seed", [64, 2])
def test_any_history_is_paired_by_the_book(seed: int) -> None:
    chance = random.Random(seed)
    for _ in range(300):
        assert_by_the_book(paired_by_lot(chance))


def keeping_apart(stage: Stage, *groups: Iterable[int], rounds: range = range(1, 99)) -> Stage:
    rules = (KeepApart(frozenset(map(EntrantId, group)), rounds) for group in groups)
    return replace(stage, keep_apart=tuple(rules))


def test_players_are_kept_apart_only_in_the_rounds_named() -> None:
    stage = new_stage("simple", 4)
    assert next_pairs(keeping_apart(stage, {1, 3})) == [(1, 4), (2, 3)]
    assert next_pairs(keeping_apart(stage, {1, 3}, rounds=range(2, 3))) == [(1, 3), (2, 4)]


def test_rematches_come_before_a_pair_that_is_kept_apart() -> None:
    stage = stage_of("simple", 4, "1 = 3, 2 = 4", "1 = 4, 2 = 3")
    assert next_pairs(keeping_apart(stage, {1, 2})) == [(1, 3), (2, 4)]


def test_players_kept_apart_meet_when_nothing_else_is_left() -> None:
    assert next_pairs(keeping_apart(new_stage("simple", 4), {1, 2, 3})) == [(1, 3), (2, 4)]


def test_any_history_with_players_kept_apart_is_paired_by_the_book() -> None:
    chance = random.Random(3)
    for _ in range(200):
        stage = paired_by_lot(chance)
        ids = [entrant.id for entrant in stage.entrants]
        groups = [chance.sample(ids, chance.randint(2, 4)) for _ in range(chance.randint(1, 4))]
        assert_by_the_book(keeping_apart(stage, *groups))


def test_a_large_group_lends_its_lowest_two_to_a_tail_that_has_met() -> None:
    draws = ", ".join(f"{number} full-bye" for number in range(1, 999))
    pairs = next_pairs(stage_of("simple", 1000, f"{draws}, 999 = 1000"))
    assert pairs == [*((number, number + 498) for number in range(1, 499)), (997, 999), (998, 1000)]


@pytest.mark.parametrize("outcomes", [PLAYED, (Outcome.DRAW,), (Outcome.FIRST_WON,)])
def test_a_large_field_plays_without_a_rematch(outcomes: tuple[Outcome, ...]) -> None:
    stage = played(301, rounds=20, outcomes=outcomes)
    assert set(meetings(stage).values()) == {1}
    assert len({round_.byes[0].entrant for round_ in stage.rounds}) == 20
    for round_ in stage.rounds:
        seated = [player for pair in pairs_of(round_) for player in pair]
        assert sorted([*seated, round_.byes[0].entrant]) == list(range(1, 302))


def test_the_only_round_left_of_an_all_play_all_is_found() -> None:
    stage, chance = new_stage("roundrobin", 40), random.Random(1)
    for _ in range(38):
        stage = play_round(stage, chance)
    stage = play_round(replace(stage, format="simple"), chance)
    assert meetings(stage) == Counter(map(frozenset, combinations(range(1, 41), 2)))


def test_a_first_round_does_not_load_the_matching_library() -> None:
    program = (
        "import sys; from tests.core.events import *; pair_next_round(new_stage('simple', 99), CLASSIC);"
        "print('rustworkx' in sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert run.stdout.strip() == "False"
