"""Statistics and categories."""

from dataclasses import replace

import pytest

from core.model import Entrant
from core.standings import Crosstable, standings
from core.standings.categories import belongs, table_of
from core.standings.statistics import Performance, Statistics, Upset, performance_of, statistics
from tests.core.events import CLASSIC, new_stage, rated, stage_of

EVENT = rated(
    stage_of(
        "swiss",
        5,
        "1 1-0 3, 4 1-0 2, 5 pairing-bye",
        "5 1-0 1, 2 = 3, 4 pairing-bye",
        "1 0-1 4, 2 -+ 5, 3 pairing-bye",
        "4 ? 5, 1 1-0 2, 3 half-bye",
    ),
    *(1950, 1900, None, 1800, 1750),
)


def test_statistics_count_only_games_played():
    assert statistics(Crosstable(EVENT, CLASSIC)) == Statistics(
        *(4, 1, 1, 1),
        *(200, (Upset(5, 1, 2),)),
        *(2, (4,)),
        *(0, ()),
    )


@pytest.mark.parametrize(("games", "best"), [(2, (0, ())), (3, (1900 + 800 - 1800, (4,)))])
def test_the_best_performance_takes_three_rated_games(games, best):
    rounds = ("4 1-0 1, 2 = 3", "4 1-0 2, 1 = 3", "4 1-0 3, 1 = 2")
    stage = rated(stage_of("swiss", 4, *rounds[:games]), 1950, 1900, 1850, 1800)
    found = statistics(Crosstable(stage, CLASSIC))
    assert (found.gain, found.gain_holders) == best


def test_an_event_without_games_holds_no_records():
    assert statistics(Crosstable(new_stage("swiss", 4), CLASSIC)) == Statistics(
        0, 0, 0, 0, 0, (), 0, (), 0, ()
    )


def test_a_performance_leaves_out_the_unrated_unless_they_are_given_a_rating():
    assert performance_of(1, Crosstable(EVENT, CLASSIC)) == Performance(1817 - 125, 3)
    assert performance_of(1, Crosstable(EVENT, CLASSIC, unrated=1550)) == Performance(1750, 4)
    assert performance_of(1, Crosstable(stage_of("swiss", 2, "1 = 2"), CLASSIC)) is None


@pytest.mark.parametrize(
    ("category", "ratings"),
    {
        "U1600": [1599],
        "under-1600": [1599],
        "Under 1800": [1599, 1600, 1799],
        "1600-1799": [1600, 1799],
        "1800+": [1800],
        "over 1600": [1799, 1800],
        "Unrated": [None],
        "U12": [],
    }.items(),
)
def test_a_rating_band_fills_itself(category, ratings):
    assert [r for r in (None, 1599, 1600, 1799, 1800) if belongs(Entrant(1, "Ana", r), category)] == ratings


def test_a_category_keeps_the_tables_order_and_its_ties():
    stage = stage_of("swiss", 6, "1 1-0 4, 2 1-0 5, 3 = 6")
    juniors = tuple(replace(e, labels=frozenset({"junior"})) if e.id > 2 else e for e in stage.entrants)
    rows = table_of("Junior", standings(replace(stage, entrants=juniors), CLASSIC, []))
    assert [(row.rank, row.number) for row in rows] == [(1, 3), (1, 6), (3, 4), (3, 5)]
