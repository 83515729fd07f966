import random
from dataclasses import replace

import pytest

from core.kinds import RoundKind
from core.model import Bye, Colour, Stage
from core.pairing.replay import Replay
from tests.core.events import CLASSIC, REPLAYABLE, eventful_stage, new_stage, pairs_of, play_round, stage_of


def swiss(players: int, *rounds: str) -> Stage:
    return replace(stage_of("swiss", players, *rounds), planned_rounds=5, initial_colour=Colour.WHITE)


@pytest.mark.parametrize("format_", REPLAYABLE)
def test_our_own_rounds_agree_through_forfeits_a_withdrawal_and_a_late_entry(format_: str) -> None:
    stage = eventful_stage(format_, 11, seed=2)
    replay = Replay(stage, CLASSIC)
    assert [round_.number for round_ in stage.rounds if replay.compare(round_.number)] == []


def test_a_round_is_paired_again_among_those_who_were_paired_in_it() -> None:
    again = Replay(swiss(5, "1 1-0 5, 3 1-0 4, 2 half-bye"), CLASSIC).pair(1)
    assert (pairs_of(again), again.byes) == ([(1, 4), (5, 3)], (Bye(2, RoundKind.HALF_BYE),))


def test_board_order_is_no_difference() -> None:
    assert not Replay(swiss(4, "4 1-0 2, 1 1-0 3"), CLASSIC).compare(1)


def test_colours_are_a_difference_unless_none_were_recorded() -> None:
    stage = swiss(4, "1 1-0 3, 2 +- 4")
    difference = Replay(stage, CLASSIC).compare(1)
    assert (pairs_of(difference.expected), pairs_of(difference.recorded)) == ([(4, 2)], [(2, 4)])
    assert not Replay(stage, CLASSIC, colourless={(1, 2), (1, 4)}).compare(1)
    assert not Replay(replace(stage, format="simple"), CLASSIC).compare(1)


def test_the_bye_is_a_difference() -> None:
    difference = Replay(swiss(3, "1 1-0 3, 2 pairing-bye"), CLASSIC).compare(1)
    assert [side.byes[0].entrant for side in (difference.expected, difference.recorded)] == [3, 2]


def test_a_round_robin_game_that_was_struck_out_is_no_difference() -> None:
    assert not Replay(stage_of("roundrobin", 4, "1 1-0 4, 2 zero-bye, 3 zero-bye"), CLASSIC).compare(1)
    assert Replay(stage_of("roundrobin", 4, "1 1-0 3, 2 zero-bye, 4 zero-bye"), CLASSIC).compare(1)


def test_a_double_round_robin_may_keep_the_plain_order() -> None:
    stage = new_stage("roundrobin", 4)
    for _ in range(3):
        stage = play_round(stage, random.Random(1))
    stage = replace(stage, format="double-roundrobin")
    assert Replay(stage, CLASSIC).compare(2)
    plain = Replay(replace(stage, plain_cycles=True), CLASSIC)
    assert not plain.compare(2)
    assert pairs_of(plain.pair(4)) == [(4, 1), (3, 2)]
