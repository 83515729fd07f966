"""The figures of FIDE C.04.7."""

from dataclasses import replace
from fractions import Fraction

import pytest

from core.kinds import RoundKind
from core.model import Bye
from core.pairing.acceleration import suits_baku, virtual_points
from core.scoring import Scoring
from tests.core.events import CLASSIC
from tests.dutch.positions import favourites_win, position
from tests.dutch.references import engine

TWO_FOR_A_WIN = Scoring(Fraction(2), Fraction(1), pairing_bye=Fraction(2))


def bonus(stage, entrant, round_, scoring=CLASSIC):
    return sum(
        v.points for v in virtual_points(stage, scoring) if entrant in v.entrants and round_ in v.rounds
    )


def group_a(stage):
    return [entrant.id for entrant in stage.entrants if bonus(stage, entrant.id, 1)]


@pytest.mark.parametrize(("players", "size"), [(161, 82), (10, 6), (8, 4), (9, 6)])
def test_group_a_is_the_first_half_rounded_up_to_an_even_number(players, size):
    assert group_a(position(players, accelerated=True)) == list(range(1, size + 1))


@pytest.mark.parametrize(
    ("scoring", "points"),
    [
        (CLASSIC, [1, 1, 1, 0.5, 0.5, 0, 0, 0, 0]),
        (CLASSIC, [1, 1, 0.5, 0.5, 0, 0, 0]),
        (CLASSIC, [1, 1, 0.5, 0, 0]),
        (TWO_FOR_A_WIN, [2, 2, 2, 1, 1, 1, 0, 0, 0, 0, 0]),
    ],
)
def test_virtual_points_by_round(scoring, points):
    stage, rounds = position(20, planned=len(points), accelerated=True), range(1, len(points) + 1)
    assert [bonus(stage, 10, round_, scoring) for round_ in rounds] == points
    assert not any(bonus(stage, 11, round_, scoring) for round_ in rounds)


def test_only_those_paired_in_round_one_are_split():
    stage = position(9, accelerated=True, booked_byes=(Bye(9, RoundKind.HALF_BYE),))
    assert group_a(stage) == group_a(favourites_win(stage)) == [1, 2, 3, 4]


def test_a_late_entry_above_the_last_of_group_a_joins_it():
    everyone = position(10, accelerated=True)
    on_time = favourites_win(
        replace(everyone, entrants=tuple(e for e in everyone.entrants if e.id not in (2, 6)))
    )
    assert group_a(replace(on_time, entrants=everyone.entrants)) == [1, 2, 3, 4, 5]


def test_each_group_plays_within_itself_in_round_one():
    assert engine(position(10, accelerated=True), CLASSIC) == [(1, 4), (5, 2), (3, 6), (7, 9), (10, 8)]


def test_a_win_must_be_two_draws_and_a_loss_nothing():
    assert suits_baku(CLASSIC)
    assert suits_baku(TWO_FOR_A_WIN)
    assert not suits_baku(Scoring(Fraction(3), Fraction(1)))
    assert not suits_baku(Scoring(Fraction(4), Fraction(2), Fraction(1)))
