import pickle
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from core.kinds import RoundKind
from core.model import Bye, Game, KeepApart, Match, Outcome, Round
from core.pairing import pair_next_round
from core.pairing.editing import (
    BoardHasResult,
    Breach,
    NotInPairing,
    Rule,
    breaches,
    flip,
    pair_by_hand,
    swap,
    with_fixed_boards,
)
from tests.core.events import CLASSIC, WITH_FORFEITS, new_stage, pairs_of, play_round, stage_of, withdraw


def round_of(text, number=1):
    return replace(stage_of("swiss", 2, text).rounds[0], number=number)


NINE = new_stage("swiss", 9)
FIRST = round_of("1 ? 4, 5 ? 2, 3 1-0 6, 7 pairing-bye, 8 half-bye")


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        (1, 2, "2 ? 4, 5 ? 1, 3 1-0 6, 7 pairing-bye, 8 half-bye"),
        (1, 4, "4 ? 1, 5 ? 2, 3 1-0 6, 7 pairing-bye, 8 half-bye"),
        (7, 5, "1 ? 4, 7 ? 2, 3 1-0 6, 5 pairing-bye, 8 half-bye"),
    ],
)
def test_two_players_change_places(a, b, expected):
    assert swap(FIRST, a, b) == round_of(expected)


def test_either_player_flips_the_board():
    expected = round_of("1 ? 4, 2 ? 5, 3 1-0 6, 7 pairing-bye, 8 half-bye")
    assert flip(FIRST, 2) == flip(FIRST, 5) == expected


@pytest.mark.parametrize(
    ("white", "black", "expected"),
    [
        (4, 1, "4 ? 1, 5 ? 2, 3 1-0 6, 7 pairing-bye, 8 half-bye"),
        (2, 1, "2 ? 1, 5 ? 4, 3 1-0 6, 7 pairing-bye, 8 half-bye"),
        (7, 2, "1 ? 4, 7 ? 2, 3 1-0 6, 5 pairing-bye, 8 half-bye"),
        (8, 2, "1 ? 4, 8 ? 2, 3 1-0 6, 5 ? 7"),
        (9, 7, "1 ? 4, 5 ? 2, 3 1-0 6, 9 ? 7, 8 half-bye"),
        (8, 9, "1 ? 4, 5 ? 2, 3 1-0 6, 8 ? 9, 7 pairing-bye"),
    ],
)
def test_pairing_by_hand_seats_those_left_behind(white, black, expected):
    assert pair_by_hand(FIRST, NINE, CLASSIC, white, black) == round_of(expected)


def test_one_left_alone_in_an_even_field_has_the_bye():
    assert pair_by_hand(round_of("1 ? 2"), NINE, CLASSIC, 1, 3) == round_of("1 ? 3, 2 pairing-bye")


@pytest.mark.parametrize(("format_", "left_behind"), [("swiss", (4, 1)), ("simple", (1, 4))])
def test_those_left_behind_get_their_due_colours_even_after_withdrawing(format_, left_behind):
    stage = withdraw(stage_of(format_, 4, "1 1-0 3, 2 1-0 4"), 4)
    edited = pair_by_hand(round_of("2 ? 1, 3 ? 4", 2), stage, CLASSIC, 3, 2)
    assert pairs_of(edited) == [(3, 2), left_behind]


def test_after_any_game_made_by_hand_everyone_has_one_place():
    for white, black in permutations((1, 2, 4, 5, 7, 8, 9), 2):
        edited = pair_by_hand(FIRST, NINE, CLASSIC, white, black)
        placed = [side for pair in pairs_of(edited) for side in pair] + [bye.entrant for bye in edited.byes]
        assert sorted(placed) == sorted({*range(1, 9), white, black})
        assert [match.board for match in edited.matches] == list(range(1, len(edited.matches) + 1))
        assert (white, black) in pairs_of(edited)
        assert sum(bye.kind is RoundKind.PAIRING_BYE for bye in edited.byes) <= 1


@pytest.mark.parametrize(
    "edit",
    [lambda r: swap(r, 1, 6), lambda r: flip(r, 3), lambda r: pair_by_hand(r, NINE, CLASSIC, 9, 6)],
)
def test_a_board_with_a_result_is_refused(edit):
    with pytest.raises(BoardHasResult) as refusal:
        edit(FIRST)
    assert pickle.loads(pickle.dumps(refusal.value)).board == 3


def test_a_match_that_has_begun_is_refused():
    with pytest.raises(BoardHasResult):
        flip(Round(1, (Match(1, 1, 2, (Game(Outcome.DRAW), Game())),)), 1)


@pytest.mark.parametrize(
    ("edit", "entrant"),
    [(lambda r: swap(r, 1, 8), 8), (lambda r: swap(r, 9, 1), 9), (lambda r: flip(r, 7), 7)],
)
def test_somebody_without_a_place_is_refused(edit, entrant):
    with pytest.raises(NotInPairing) as refusal:
        edit(FIRST)
    assert pickle.loads(pickle.dumps(refusal.value)).entrant == entrant


def test_nobody_plays_themselves():
    with pytest.raises(ValueError, match="two players"):
        pair_by_hand(FIRST, NINE, CLASSIC, 1, 1)


def test_each_format_has_its_own_rules():
    stage = stage_of("swiss", 5, "2 = 1, 3 = 4, 5 pairing-bye", "2 = 5, 3 +- 1, 4 pairing-bye")
    stage = replace(stage, keep_apart=(KeepApart(frozenset({4, 5}), range(3, 4)),))
    round_ = round_of("2 ? 1, 5 ? 4, 3 pairing-bye", 3)
    of_pairs = {Breach(Rule.REMATCH, (1, 2)), Breach(Rule.KEPT_APART, (4, 5))}
    dutch = {
        Breach(Rule.THIRD_IN_A_ROW, (2,)),
        Breach(Rule.COLOUR_IMBALANCE, (2,)),
        Breach(Rule.SECOND_BYE, (3,)),
    }
    assert breaches(stage, CLASSIC, round_) == of_pairs | dutch
    assert breaches(replace(stage, format="simple"), CLASSIC, round_) == of_pairs
    assert not breaches(replace(stage, format="roundrobin"), CLASSIC, round_)


def test_a_second_bye_breaks_the_simple_swiss_and_a_forfeit_was_no_meeting():
    stage = stage_of("simple", 3, "1 +- 2, 3 pairing-bye")
    assert breaches(stage, CLASSIC, round_of("1 ? 2, 3 pairing-bye", 2)) == {Breach(Rule.SECOND_BYE, (3,))}


def test_the_two_colour_limits_are_told_apart():
    stage = stage_of("swiss", 8, "1 = 2, 7 = 8", "1 = 3, 8 = 2", "4 = 1, 8 = 3", "1 = 5")
    assert breaches(stage, CLASSIC, round_of("1 ? 6, 8 ? 4", 5)) == {
        Breach(Rule.COLOUR_IMBALANCE, (1,)),
        Breach(Rule.THIRD_IN_A_ROW, (8,)),
    }


def test_narrowing_a_broken_difference_breaks_nothing():
    stage = stage_of("swiss", 6, "1 = 2", "1 = 3", "1 = 4", "1 = 5")
    assert not breaches(stage, CLASSIC, round_of("6 ? 1", 5))


@pytest.mark.parametrize("format_", ["swiss", "simple"])
def test_the_engines_break_nothing(format_):
    stage, chance = replace(new_stage(format_, 15), planned_rounds=9), Random(1)
    stage = replace(stage, booked_byes=(Bye(3, RoundKind.HALF_BYE), Bye(4, RoundKind.ZERO_BYE)))
    for _ in range(7):
        assert not breaches(stage, CLASSIC, pair_next_round(stage, CLASSIC))
        stage = play_round(stage, chance, WITH_FORFEITS)


@pytest.mark.parametrize(
    ("fixed", "whites"),
    [
        ({99: 1}, [1, 3, 5, 7]),
        ({8: 1}, [7, 1, 3, 5]),
        ({1: 30}, [3, 5, 7, 1]),
        ({1: 30, 3: 4}, [5, 7, 1, 3]),
        ({7: 1, 5: 1}, [5, 7, 1, 3]),
        ({3: 1, 5: 1, 7: 2}, [3, 7, 5, 1]),
        ({1: 4, 2: 2}, [3, 1, 5, 7]),
    ],
)
def test_fixed_boards(fixed, whites):
    renumbered = with_fixed_boards(round_of("1 ? 2, 3 ? 4, 5 ? 6, 7 ? 8"), fixed)
    assert renumbered == round_of(", ".join(f"{white} ? {white + 1}" for white in whites))
