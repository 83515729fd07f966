from dataclasses import replace
from fractions import Fraction

import pytest

from core.details import BirthDate, Details
from core.model import Entrant, Game, Match, Outcome, Round, Stage
from core.scoring import Scoring
from core.standings import Crosstable, ranked
from core.standings.clubs import club_table
from core.standings.rating_change import k_factor, rating_change

RESULTS = {"+": Outcome.FIRST_WON, "=": Outcome.DRAW, "-": Outcome.SECOND_WON, "f": Outcome.FIRST_BY_FORFEIT}


def table_of(hero, *games):
    """Each game is an opponent's rating and a mark."""
    field = (hero, *(Entrant(n, f"O{n}", rating) for n, (rating, _) in enumerate(games, 2)))
    rounds = tuple(
        Round(n, (Match(1, 1, n + 1, (Game(RESULTS[mark]),)),)) for n, (_, mark) in enumerate(games, 1)
    )
    return Crosstable(Stage("swiss", field, len(games), rounds), Scoring())


def test_fides_sum_leaves_out_forfeits_and_the_unrated():
    games = (1700, "+"), (1850, "="), (2300, "-"), (1350, "+"), (2000, "f"), (None, "+")
    found = rating_change(1, table_of(Entrant(1, "Ana", 1800), *games), 2027)
    assert found == (4, Fraction("2.5"), Fraction("2.07"), 20)
    assert found.change == Fraction("8.6")


def test_k_times_games_is_at_most_700():
    hero = Entrant(1, "Ana", 1800, details=Details(k=40))
    assert rating_change(1, table_of(hero, *[(1800, "=")] * 18), 2027).k == 38


@pytest.mark.parametrize(
    ("time", "expected"),
    [
        *((time, "0.99") for time in ("90+30", "30+30", "2h", None)),
        *((time, "0.92") for time in ("3+2", "blitz", "G/5", "59")),
    ],
)
def test_from_2650_the_400_point_rule_holds_only_in_fast_chess(time, expected):
    assert rating_change(1, table_of(Entrant(1, "Ana", 2700), (2000, "+")), 2027, time).expected == Fraction(
        expected
    )


@pytest.mark.parametrize(
    ("rating", "born", "stated", "k"),
    [
        (1800, 2009, None, 40),
        (1800, 2008, None, 20),
        (2300, 2012, None, 20),
        (2400, 1990, None, 10),
        (2350, 1990, 10, 10),
    ],
)
def test_k(rating, born, stated, k):
    assert k_factor(Entrant(1, "Ana", rating, details=Details(born=BirthDate(born), k=stated)), 2027) == k


def test_the_best_four_count_and_a_club_needs_two():
    scores = {"Oak": "4 3.5 3 2 2", "Elm": "5 4 4", "Ash": "5"}
    players = [(club, Fraction(points)) for club, own in scores.items() for points in own.split()]
    field = tuple(Entrant(n, f"P{n}", details=Details(club=club)) for n, (club, _) in enumerate(players))
    table = Crosstable(Stage("swiss", field, 5), Scoring())
    rows = [row._replace(points=players[row.entrant.id][1]) for row in ranked(table, ())]
    assert [club[:3] for club in club_table(rows, table, 4)] == [
        ("Elm", 1, 13),
        ("Oak", 2, 12.5),
        ("Ash", None, 5),
    ]


def test_level_clubs_go_by_their_summed_tiebreaks_however_they_are_spelt():
    clubs = ("St. Mary's", "Elm", "st marys", "ELM")
    field = tuple(Entrant(n, f"P{n}", details=Details(club=club)) for n, club in enumerate(clubs, 1))
    won = (Game(Outcome.FIRST_WON),)
    rounds = (
        Round(1, (Match(1, 1, 2, won), Match(2, 3, 4, won))),
        Round(2, (Match(1, 2, 3, won), Match(2, 4, 1, won))),
    )
    table = Crosstable(stage := Stage("swiss", field, 2, rounds), Scoring())
    first, second = club_table(ranked(table, ()), table, 4)
    assert (first.name, first.rank, second.rank, first.points, second.points) == ("St. Mary's", 1, 2, 2, 2)
    assert (first.tiebreaks[-1], second.tiebreaks[-1]) == (4, 2)  # Only the cumulative scores differ.

    table = Crosstable(replace(stage, entrants=(replace(field[0], expelled=True), *field[1:])), Scoring())
    assert [club.rank for club in club_table(ranked(table, ()), table, 4)] == [1, None]
