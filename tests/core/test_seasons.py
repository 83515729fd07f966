from fractions import Fraction

import pytest

from core.seasons import BadSeasonOption, Finisher, SeasonEvent, SeasonRules, season_table


def event(places, weight=1):
    """Such as "A BC D", where B and C share second place."""
    finishers = []
    for level in places.split():
        finishers += [Finisher((ord(name),), len(finishers) + 1) for name in level]
    return SeasonEvent(finishers, Fraction(weight))


def table(events, **options):
    rows = season_table(events, SeasonRules().with_options(options))
    return {chr(row.person): row for row in rows}


def test_the_best_two_of_three_with_shared_places():
    rows = table([event("A BC D"), event("B D A"), event("CD A B")], points="10-7-5-3", best="2")
    assert [(name, row.points) for name, row in rows.items()] == [
        ("B", 16),
        ("D", 15.5),
        ("A", 15),
        ("C", 14.5),
    ]
    dropped = {
        name: [n for n, earned in row.earned.items() if not earned.counts] for name, row in rows.items()
    }
    assert dropped == {"B": [2], "D": [0], "A": [2], "C": []}


@pytest.mark.parametrize(
    ("points", "expected"),
    [("field", [8, 5, 5, 2]), ("scaled", [2, 1, 1, 0]), ("10,7", [20, 7, 7, 0]), ("1½-½", [3, 0.5, 0.5, 0])],
)
def test_each_scheme_at_double_weight(points, expected):
    rows = table([event("A BC D", 2)], points=points).values()
    assert [row.points for row in rows] == expected
    assert [row.rank for row in rows] == [1, 2, 2, 4]


def test_points_may_go_by_the_score_or_ignore_tie_breaks():
    finishers = [
        Finisher((ord(name),), n, Fraction(score))
        for n, (name, score) in enumerate(zip("ABC", (3, 3, 1), strict=True), 1)
    ]
    assert [row.points for row in table([SeasonEvent(finishers)], points="score").values()] == [3, 3, 1]
    assert [r.points for r in table([SeasonEvent(finishers)], points="9-6-1", tiebreaks="no").values()] == [
        7.5,
        7.5,
        1,
    ]


@pytest.mark.parametrize(
    "options", [{"points": "1-2"}, {"points": ""}, {"points": "0"}, {"best": "0"}, {"top": "3"}]
)
def test_a_bad_option_is_named(options):
    with pytest.raises(BadSeasonOption) as error:
        SeasonRules().with_options(options)
    assert {error.value.option: error.value.value} == options


@pytest.mark.parametrize("points", ["10-7.5-5", "scaled"])
def test_the_rules_survive_being_stored(points):
    rules = SeasonRules().with_options({"points": points, "best": "3"})
    assert SeasonRules.model_validate_json(rules.model_dump_json()) == rules
