"""For each quality criterion, a last round that would be paired otherwise without it.

Some criteria decide fewer than one round in a thousand, so the short run of seeded events can miss them.
gacrux and bbpPairings 6 give the same pairs and colours.
"""

import pytest

from tests.core.events import CLASSIC
from tests.dutch.by_the_book import pair_by_the_book
from tests.dutch.positions import position
from tests.dutch.references import engine, without_shortcuts

DECIDED_BY = {
    "C7": (
        position(5, "1 = 3, 4 = 2, 5 pairing-bye", "5 +- 1, 3 1-0 4, 2 pairing-bye", planned=3),
        [(5, 3), (2, 1), (4, 0)],
    ),
    "C8": (
        position(6, "4 0-1 1, 2 = 5, 6 = 3", "1 = 2, 5 1-0 6, 3 1-0 4", planned=3),
        [(5, 1), (2, 3), (6, 4)],
    ),
    "C9": (
        position(5, "1 -+ 3, 4 0-1 2, 5 pairing-bye", "3 +- 5, 2 0-1 1, 4 pairing-bye", planned=3),
        [(3, 4), (1, 5), (2, 0)],
    ),
    "C10": (
        position(
            12,
            "6 = 8, 10 = 12, 11 = 1, 7 = 5, 2 = 4, 9 = 3",
            "11 1-0 7, 12 0-1 1, 2 = 10, 8 = 9, 3 = 4, 6 0-1 5",
            "4 = 10, 1 = 8, 9 = 11, 3 = 7, 5 = 12, 2 pairing-bye, 6 zero-bye",
            "4 = 1, 12 = 11, 10 = 5, 9 = 6, 7 = 8, 3 pairing-bye, 2 zero-bye",
            planned=5,
        ),
        [(1, 3), (5, 11), (8, 2), (10, 9), (7, 4), (12, 6)],
    ),
    "C11": (
        position(
            12,
            "7 0-1 1, 2 1-0 8, 9 0-1 3, 4 1-0 10, 11 0-1 5, 6 = 12",
            "1 = 4, 3 1-0 2, 5 1-0 6, 12 = 7, 8 1-0 11, 10 1-0 9",
            "5 0-1 3, 2 1-0 1, 4 = 8, 12 1-0 10, 6 1-0 7, 9 1-0 11",
            planned=4,
        ),
        [(3, 12), (4, 5), (6, 2), (1, 8), (7, 9), (11, 10)],
    ),
    "C12": (
        position(5, "1 +- 3, 4 0-1 2, 5 pairing-bye", "1 = 5, 2 1-0 3, 4 pairing-bye", planned=3),
        [(5, 2), (4, 1), (3, 0)],
    ),
    "C13": (
        position(6, "1 1-0 4, 5 0-1 2, 3 1-0 6", "2 +- 1, 4 = 3, 6 -- 5", planned=3),
        [(2, 3), (6, 1), (4, 5)],
    ),
    "C14": (
        position(5, "1 -- 3, 4 = 2, 5 pairing-bye", "2 -- 5, 1 +- 4, 3 pairing-bye", planned=3),
        [(1, 3), (2, 5), (4, 0)],
    ),
    "C15": (
        position(
            6, "4 +- 1, 2 1-0 5, 6 0-1 3", "4 = 2, 3 0-1 1, 5 1-0 6", "2 1-0 3, 5 -+ 4, 1 -+ 6", planned=4
        ),
        [(1, 2), (6, 4), (3, 5)],
    ),
    "C16": (
        position(6, "1 -+ 4, 5 0-1 2, 3 1-0 6", "2 -- 4, 1 +- 3, 6 0-1 5", planned=3),
        [(1, 4), (5, 3), (2, 6)],
    ),
    "C17": (
        position(
            10,
            "6 0-1 1, 2 = 7, 8 0-1 3, 4 1-0 9, 10 0-1 5",
            "1 +- 4, 3 = 5, 6 = 2, 7 +- 8, 9 = 10",
            "1 = 3, 5 1-0 7, 2 1-0 4, 10 0-1 6, 9 = 8",
            "5 -+ 1, 3 0-1 2, 4 -+ 6, 7 1-0 9, 8 = 10",
            planned=5,
        ),
        [(2, 1), (7, 6), (5, 9), (10, 3), (4, 8)],
    ),
    "C18": (
        position(6, "1 1-0 4, 5 0-1 2, 3 = 6", "2 0-1 1, 4 0-1 3, 6 -+ 5", planned=3),
        [(1, 3), (6, 5), (4, 2)],
    ),
    "C19": (
        position(
            9,
            "1 +- 5, 6 0-1 2, 3 = 7, 8 = 4, 9 pairing-bye",
            "1 = 9, 2 1-0 3, 7 -+ 8, 4 1-0 5, 6 pairing-bye",
            planned=3,
        ),
        [(4, 2), (9, 8), (7, 1), (3, 6), (5, 0)],
    ),
    "C20": (
        position(
            7,
            "1 -- 4, 5 0-1 2, 3 = 6, 7 pairing-bye",
            "2 = 7, 1 1-0 3, 6 -- 4, 5 pairing-bye",
            "7 = 5, 3 -- 2, 6 0-1 1, 4 pairing-bye",
            planned=4,
        ),
        [(1, 7), (5, 4), (3, 2), (6, 0)],
    ),
    "C21": (
        position(6, "4 = 1, 2 1-0 5, 6 = 3", "1 0-1 2, 3 1-0 4, 5 -+ 6", "2 = 6, 1 -+ 3, 5 +- 4", planned=4),
        [(3, 2), (6, 4), (5, 1)],
    ),
}


@pytest.mark.parametrize("criterion", DECIDED_BY)
def test_the_engine_applies(criterion):
    stage, right = DECIDED_BY[criterion]
    assert engine(stage, CLASSIC) == without_shortcuts(stage, CLASSIC) == right
    assert pair_by_the_book(stage, CLASSIC) == right
    assert pair_by_the_book(stage, CLASSIC, ignoring={criterion}) != right
