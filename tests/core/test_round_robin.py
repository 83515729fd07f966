import json
import os
import random
from collections import Counter
from itertools import combinations, permutations
from pathlib import Path

import pytest

from core.kinds import RoundKind
from core.model import Bye, EntrantId, Outcome
from core.pairing import FORMATS, RoundNotScheduled, pair_next_round
from core.pairing.berger import berger_round, berger_table
from tests.core.events import CLASSIC, new_stage, pairs_of, play_round, withdraw

FIDE_TABLES = {
    2: "1-2",
    4: "1-4 2-3, 4-3 1-2, 2-4 3-1",
    6: "1-6 2-5 3-4, 6-4 5-3 1-2, 2-6 3-1 4-5, 6-5 1-4 2-3, 3-6 4-2 5-1",
    8: "1-8 2-7 3-6 4-5, 8-5 6-4 7-3 1-2, 2-8 3-1 4-7 5-6, 8-6 7-5 1-4 2-3, 3-8 4-2 5-1 6-7, "
    "8-7 1-6 2-5 3-4, 4-8 5-3 6-2 7-1",
}


def written(players: int, *, double: bool = False) -> str:
    table = berger_table(players, double=double)
    return ", ".join(" ".join(f"{white}-{black}" for white, black in round_) for round_ in table)


@pytest.mark.parametrize("players", FIDE_TABLES)
def test_the_tables_are_fides(players: int) -> None:
    assert written(players) == FIDE_TABLES[players]


@pytest.mark.skipif("KNOWN_ANSWERS" not in os.environ, reason="KNOWN_ANSWERS names no folder")
def test_every_published_table() -> None:
    tables = json.loads((Path(os.environ["KNOWN_ANSWERS"]) / "berger.json").read_text())
    assert {size: json.loads(json.dumps(berger_table(int(size)))) for size in tables} == tables


def test_an_odd_field_leaves_the_highest_number_vacant() -> None:
    assert written(5) == FIDE_TABLES[6].replace("6", "None")


def test_the_double_swaps_the_last_two_rounds_of_the_first_cycle_only() -> None:
    assert written(4, double=True) == "1-4 2-3, 2-4 3-1, 4-3 1-2, 4-1 3-2, 3-4 2-1, 4-2 1-3"
    assert written(2, double=True) == "1-2, 2-1"


@pytest.mark.parametrize("players", [*range(2, 20), 101])
def test_everyone_meets_everyone_once_a_cycle(players: int) -> None:
    numbers = range(1, players + 1)
    single = [board for round_ in berger_table(players) for board in round_ if None not in board]
    double = [board for round_ in berger_table(players, double=True) for board in round_ if None not in board]
    assert Counter(map(frozenset, single)) == Counter(map(frozenset, combinations(numbers, 2)))
    assert Counter(double) == Counter(permutations(numbers, 2))


@pytest.mark.parametrize("players", range(5, 21))
def test_nobody_has_one_colour_three_times_running(players: int) -> None:
    boards = [board for round_ in berger_table(players, double=True) for board in round_ if None not in board]
    for player in range(1, players + 1):
        colours = "".join("wb"[board.index(player)] for board in boards if player in board)
        assert "www" not in colours
        assert "bbb" not in colours


def test_one_round_needs_no_table() -> None:
    assert berger_round(100_000, 99_999)[:2] == [(50_000, 100_000), (50_001, 49_999)]


def test_there_is_no_table_for_one() -> None:
    with pytest.raises(ValueError, match="1"):
        berger_table(1)


def test_an_odd_field_rests_one_and_numbers_the_boards_from_one() -> None:
    round_ = pair_next_round(new_stage("roundrobin", 5), CLASSIC)
    assert [(match.board, match.first, match.second) for match in round_.matches] == [(1, 2, 5), (2, 3, 4)]
    assert round_.byes == (Bye(EntrantId(1), RoundKind.REST),)


def test_the_games_of_those_who_have_withdrawn_are_forfeited() -> None:
    round_ = pair_next_round(withdraw(new_stage("roundrobin", 9), 1, 2, 8, 4, 7), CLASSIC)
    assert {(match.first, match.second): match.outcome for match in round_.matches} == {
        (2, 9): Outcome.SECOND_BY_FORFEIT,
        (3, 8): Outcome.FIRST_BY_FORFEIT,
        (4, 7): Outcome.DOUBLE_FORFEIT,
        (5, 6): None,
    }
    assert round_.byes == (Bye(EntrantId(1), RoundKind.REST),)


@pytest.mark.parametrize("format_", ["roundrobin", "double-roundrobin"])
def test_the_schedule_known_at_the_start_is_the_one_played(format_: str) -> None:
    start = stage = new_stage(format_, 7)
    schedule = FORMATS[format_].schedule
    assert schedule is not None
    for number in range(1, start.planned_rounds + 1):
        stage = play_round(stage, random.Random(number))
        assert pairs_of(stage.rounds[-1]) == pairs_of(schedule(start, number))
    with pytest.raises(RoundNotScheduled) as refusal:
        pair_next_round(stage, CLASSIC)
    assert (refusal.value.number, refusal.value.last) == (start.planned_rounds + 1, start.planned_rounds)
