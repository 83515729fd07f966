"""Club ratings, against worked examples."""

import random
from datetime import date, timedelta
from fractions import Fraction

import pytest

from core.model import Outcome
from core.ratings import RatedGame, rate

WON, DRAW, LOST = Outcome.FIRST_WON, Outcome.DRAW, Outcome.SECOND_WON
DAY = date(2026, 10, 2)


def games_of(*results, day=DAY):
    """Person 0's, each against somebody else."""
    return [RatedGame(day, 0, opponent, outcome) for opponent, outcome in enumerate(results, 1)]


def experience(count):
    """Draws against an equal, which change nothing."""
    return [RatedGame(DAY - timedelta(1 + n), 0, 99, DRAW) for n in range(count)]


def test_a_days_games_are_rated_against_the_mornings_ratings_with_the_400_point_rule():
    games = games_of(WON, DRAW, LOST, WON)
    ratings = rate(experience(30) + games, {0: 1800, 99: 1800, 1: 1700, 2: 1850, 3: 2300, 4: 1350})
    terms = [ratings.term(0, game) for game in games]
    assert [term.expected * 100 for term in terms] == [64, 43, 8, 92]
    assert sum(term.change for term in terms) == Fraction(86, 10)
    assert (ratings.rating(0), ratings.gains(games)[0]) == (1809, 9)


@pytest.mark.parametrize(
    ("before", "today", "k"), [(0, 17, 40), (0, 18, 38), (29, 5, 40), (30, 1, 20), (30, 36, 19)]
)
def test_k_falls_after_30_games_and_never_passes_700_in_a_day(before, today, k):
    ratings = rate(experience(before) + games_of(*[WON] * today), {})
    assert ratings.period(0, DAY).k == k
    assert ratings.rating(0) == 1500 + k * today // 2


def test_a_half_is_rounded_away_from_zero():
    ratings = rate(games_of(*[DRAW] * 27, WON), {})  # K is 25
    assert ratings.rating(0) == 1513
    assert rate(games_of(*[DRAW] * 27, LOST), {}).rating(0) == 1487


def test_a_forfeit_counts_for_nothing():
    assert rate(games_of(Outcome.FIRST_BY_FORFEIT, Outcome.DOUBLE_FORFEIT), {}).periods == {}


@pytest.mark.parametrize("seed", range(5))
def test_going_on_from_any_morning_equals_a_replay_in_any_order(seed):
    dice = random.Random(seed)
    starts = {person: dice.randint(900, 2300) for person in range(8)}
    games = [
        RatedGame(
            DAY + timedelta(dice.randrange(20)), *dice.sample(range(10), 2), dice.choice([WON, DRAW, LOST])
        )
        for _ in range(300)
    ]
    whole, since = rate(games, starts), DAY + timedelta(dice.randrange(20))
    dice.shuffle(games)
    assert rate([game for game in games if game.day >= since], starts, whole.before(since)) == whole
    assert whole.gains(games) == {p: whole.rating(p) - starts.get(p, 1500) for p in range(10)}
