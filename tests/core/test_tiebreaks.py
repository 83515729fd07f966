"""Each tie-break on a small case, and what gacrux has no code for: US Chess, playoffs and lots."""

from dataclasses import replace
from fractions import Fraction
from itertools import permutations

import pytest

from core.model import Outcome, Pace, PlayoffGame
from core.scoring import Scoring
from core.standings import DeciderNotLast, UnknownTieBreak, read_order, standings
from core.standings.codes import split_codes
from core.standings.tiebreaks.rating_tables import EXPECTED_PERCENT, least_lead
from tests.core.events import CLASSIC, rated, stage_of

# Ana: a bye, a win with Black, a forfeit loss, a draw, a win. Finn leaves after round 3.
EVENT = rated(
    stage_of(
        "swiss",
        6,
        "1 pairing-bye, 2 1-0 5, 3 = 4, 6 zero-bye",
        "2 0-1 1, 5 1-0 3, 4 0-1 6",
        "1 -+ 6, 3 1-0 2, 4 = 5",
        "1 = 5, 2 1-0 4, 3 half-bye, 6 withdrawn",
        "1 1-0 3, 4 pairing-bye, 5 = 2, 6 withdrawn",
    )
)


def value(code, stage=EVENT, number=1, scoring=CLASSIC, **options):
    return next(r.tiebreaks[0] for r in standings(stage, scoring, [code], **options) if r.number == number)


@pytest.mark.parametrize(
    ("code", "expected"),
    {
        "WIN": 3,
        "WON": 2,
        "BPG": 1,
        "BWG": 1,
        "PS": 1 + 2 + 2 + 2.5 + 3.5,
        "PS/C2": 2 + 2.5 + 3.5,
        "REP": 4,
        "STD": 3.5,
        "TPN": 1,
        # The bye's dummy is held to 2½, and the forfeit's to Finn's 2 and two draws.
        "BH": 2.5 + 2.5 + 3 + 2.5 + 2,
        "BH/C1": 2.5 + 2.5 + 2.5 + 2,
        "BH/C2": 2.5 + 2.5 + 2.5,
        "BH/M1": 2.5 + 2.5 + 2,
        "BH/C1/P": 2.5 + 2.5 + 3 + 2.5,
        "FB": 2.5 + 2.5 + 3 + 2.5 + 2.5,
        "SB": 2.5 + 2.5 + 0 + 1.25 + 2,
        "SB/C1": 2.5 + 2.5 + 0 + 1.25,
        "KS": 1 + 0.5,
        "KS/L-1": 1 + 0 + 0.5 + 1,
        "ARO": 1833,
        "ARO/C1": 1875,
        "TPR": 1833 + 273,
        "RTNG": 1950,
        "SOLK": 0 + 2.5 + 0 + 2.5 + 2,
        "MMED": 2.5 + 0 + 2.5 + 2,
        "CUM": 11 - 1,
        "OCUM": 8 + 7 + 6 - 0.5,
    }.items(),
)
def test_anas_tie_breaks(code, expected):
    assert value(code) == expected


def test_the_modified_median_drops_by_the_score_and_two_from_nine_rounds():
    games = [
        f"1 {'1-0' if n % 2 else '0-1'} {n}, " + ", ".join(f"{m} = {m + 9}" for m in range(2, 11) if m != n)
        for n in range(2, 11)
    ]
    nine = stage_of("swiss", 19, *games)
    eight = replace(nine, rounds=nine.rounds[:8])
    assert value("SOLK", nine) == 5 * 5 + 4 * 4
    assert value("MMED", nine) == 3 * 5 + 4 * 4, "under half: without the two highest"
    assert value("MMED", eight) == 3 * 4.5 + 3 * 3.5, "half: without the highest and the lowest"


def test_standard_points_ignore_the_point_system():
    assert value("STD", scoring=Scoring(Fraction(3), Fraction(1), pairing_bye=Fraction(1))) == 3


def test_the_perfect_performance_is_the_lowest_rating_that_expects_the_score():
    for number, opponents, scored in ((1, (1900, 1750, 1850), 250), (4, (1850, 1700, 1750, 1900), 100)):
        rating = value("PTP", number=number)
        expected = [sum(EXPECTED_PERCENT[own - other] for other in opponents) for own in (rating - 1, rating)]
        assert expected[0] < scored <= expected[1]
    assert value("PTP", rated(stage_of("swiss", 2, "1 0-1 2"))) == 1900 - 800
    assert all(
        EXPECTED_PERCENT[least_lead(p) - 1] < p <= EXPECTED_PERCENT[least_lead(p)] for p in range(1, 101)
    )


@pytest.mark.parametrize("code", ["ARO", "TPR", "PTP", "APRO", "APPO", "RTNG"])
def test_one_unrated_player_drops_a_rating_tie_break_unless_given_a_rating(code):
    stage = rated(EVENT, 1950, 1900, 1850, 1800, None, 1700)
    assert {row.tiebreaks for row in standings(stage, CLASSIC, [code])} == {(None,)}
    assert value(code, stage, unrated=1750) == value(code)


def test_an_undefined_value_ranks_last_even_in_reverse():
    stage = rated(stage_of("swiss", 3, "1 full-bye, 2 1-0 3"))
    for code in ("ARO", "ARO/R"):
        assert [row.number for row in standings(stage, CLASSIC, [code])] == [2, 1, 3]


@pytest.mark.parametrize("code", ["WIN", "PS", "STD", "REP", "KS", "SB/C1", "CUM", "SOLK", "MMED"])
def test_what_a_rest_is_worth_changes_no_tie_break(code):
    stage = stage_of("roundrobin", 3, "2 1-0 3, 1 rest", "1 +- 2, 3 rest", "3 = 1, 2 rest")
    for number in (1, 2, 3):
        assert value(code, stage, number, Scoring(rest=Fraction(1))) == value(code, stage, number)


def test_fore_buchholz_is_known_before_the_last_round_is_played():
    before, after = (
        stage_of("swiss", 4, "1 1-0 3, 2 1-0 4", last) for last in ("1 ? 2, 3 ? 4", "1 +- 2, 3 0-1 4")
    )
    assert value("FB", before) == value("FB", after) == 0.5 + 1.5


LEVEL = stage_of("roundrobin", 4, "1 = 4, 2 = 3")


def places(*games, order=("PLAYOFF",), lots=None):
    playoff = tuple(
        PlayoffGame(Pace(pace), int(white), int(black), Outcome(result.replace("=", "½-½")))
        for pace, white, result, black in map(str.split, games)
    )
    rows = standings(replace(LEVEL, playoff=playoff, lots=lots), CLASSIC, order)
    assert {row.points for row in rows} == {0.5}
    return [row.rank for row in sorted(rows, key=lambda row: row.number)]


def test_a_playoff_goes_from_rapid_to_blitz_to_armageddon():
    semis = ("rapid 1 1-0 4", "rapid 2 1-0 3")
    assert places(*semis) == [1, 1, 3, 3]
    assert places(*semis, "blitz 1 0-1 2") == [2, 1, 3, 3]
    assert places(*semis, "blitz 1 = 2", "armageddon 2 = 1", "blitz 3 0-1 4") == [1, 2, 4, 3]


def test_a_playoff_decides_nothing_until_all_have_played():
    assert places() == places("blitz 1 1-0 2") == places("blitz 1 1-0 2", "armageddon 3 = 4") == [1, 1, 1, 1]


def test_a_playoff_applies_afresh_to_those_it_leaves_level():
    assert places("blitz 1 1-0 4", "blitz 2 1-0 3", "rapid 1 0-1 2") == [2, 1, 3, 3]


def test_lots_come_from_the_seed_and_leave_no_tie():
    drawn = {tuple(places(order=["LOTS"], lots=seed)) for seed in range(200)}
    assert drawn == set(permutations((1, 2, 3, 4)))
    assert places(order=["LOTS"]) == [1, 1, 1, 1]
    assert sorted(places("blitz 4 1-0 1", "blitz 3 1-0 2", order=["PLAYOFF", "LOTS"], lots=1)[2:]) == [1, 2]


def test_codes_are_read_as_people_type_them():
    names = split_codes("Direct encounter, sonneborn-berger Koya, most wins")
    assert read_order(names) == ("DE", "SB", "KS", "WIN")
    typed = "PTS, bh-c1 BHC1;sb/p/c2, ks/l-1, aob/f, tpn/r, playoff, Lots"
    assert read_order(split_codes(typed)) == (
        "BH/C1",
        "SB/C2/P",
        "KS/L-1",
        "AOB/F",
        "TPN/R",
        "PLAYOFF",
        "LOTS",
    )


@pytest.mark.parametrize(
    ("typed", "nearest"),
    {
        "HB": "BH",
        "bucholz": "BH",
        "BH/C3": "BH",
        "DE/C1": "DE",
        "PS/M1": "PS",
        "TRP": "TPR",
        "BH/C1/M1": "BH/M1",
        "💥": "BH",
    }.items(),
)
def test_an_unknown_code_is_refused_with_the_nearest(typed, nearest):
    with pytest.raises(UnknownTieBreak) as refusal:
        read_order([typed])
    assert nearest in refusal.value.nearest
    assert read_order(refusal.value.nearest) == refusal.value.nearest


@pytest.mark.parametrize("order", ["PLAYOFF,BH", "LOTS,PLAYOFF"])
def test_a_decider_comes_last(order):
    with pytest.raises(DeciderNotLast):
        read_order(order.split(","))
