"""Positions with known answers, which both the engine and the enumeration must give."""

from dataclasses import replace

import pytest

from core.model import Colour
from tests.core.events import CLASSIC
from tests.dutch.book_order import exchanges, transpositions
from tests.dutch.by_the_book import pair_by_the_book
from tests.dutch.positions import position
from tests.dutch.references import engine, without_shortcuts

every_method = pytest.mark.parametrize("pair", [engine, without_shortcuts, pair_by_the_book])

# The criterion, the position, the right pairing, and the one made by a program that ignores the criterion.
POSITIONS = {
    "C5": (
        position(5, "1 = 3, 4 1-0 2, 5 pairing-bye"),
        [(3, 4), (5, 1), (2, 0)],
        [(5, 4), (2, 1), (3, 0)],
    ),
    "C8": (
        position(6, "1 = 4, 5 = 2, 3 0-1 6", "2 1-0 3, 4 1-0 5, 6 1-0 1"),
        [(4, 6), (1, 2), (5, 3)],
        [(2, 6), (3, 4), (1, 5)],
    ),
    "C9": (
        position(5, "1 0-1 4, 5 = 3, 2 zero-bye"),
        [(4, 5), (3, 2), (1, 0)],
        [(4, 5), (3, 1), (2, 0)],
    ),
    "C14": (
        position(5, "1 0-1 3, 4 1-0 2, 5 pairing-bye"),
        [(3, 5), (1, 4), (2, 0)],
        [(3, 4), (5, 1), (2, 0)],
    ),
}


@every_method
def test_round_one_is_upper_half_against_lower_half(pair):
    assert pair(position(7), CLASSIC) == [(1, 4), (5, 2), (3, 6), (7, 0)]
    assert pair(replace(position(7), initial_colour=Colour.BLACK), CLASSIC) == [
        (4, 1),
        (2, 5),
        (6, 3),
        (7, 0),
    ]


@every_method
@pytest.mark.parametrize("criterion", POSITIONS)
def test_a_position_that_one_criterion_decides(pair, criterion):
    stage, right, _ = POSITIONS[criterion]
    assert pair(stage, CLASSIC) == right


@pytest.mark.parametrize("criterion", ["C8", "C9", "C14"])
def test_the_enumeration_goes_wrong_without_that_criterion(criterion):
    stage, _, wrong = POSITIONS[criterion]
    assert pair_by_the_book(stage, CLASSIC, ignoring={criterion}) == wrong


def test_the_enumeration_transposes_in_the_order_of_article_4_2():
    assert list(transpositions([3, 4, 5], 2)) == [(3, 4), (3, 5), (4, 3), (4, 5), (5, 3), (5, 4)]


def test_the_enumeration_exchanges_in_the_order_of_article_4_3():
    swaps = ["".join(map(str, down + up)) for down, up in exchanges([1, 2, 3], [4, 5, 6])]
    assert " ".join(swaps[1:13]) == "34 35 24 36 25 14 26 15 16 2345 2346 1345"
