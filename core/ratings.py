"""Club ratings: FIDE's Elo (B.02, 8.3), with a day as the period and no floor."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from core.model import HALF_POINTS, Outcome
from core.standings.tiebreaks.rating_tables import EXPECTED_PERCENT

USUAL_START = 1500
PROVISIONAL_UNDER = 5  # games
_NEW_UNDER, _NEW_K, _USUAL_K, _MOST_K_TIMES_GAMES = 30, 40, 20, 700
_GREATEST_LEAD = 400


class RatedGame(NamedTuple):
    """Between two people's ids. A forfeit counts for nothing."""

    day: date
    first: int
    second: int
    outcome: Outcome

    def half_points(self, person: int) -> int:
        return HALF_POINTS[self.outcome][person != self.first]


class Period(NamedTuple):
    """One day on which a person played."""

    day: date
    before: int
    after: int
    k: int
    games: int
    """All so far, with this day's."""


class Term(NamedTuple):
    """What one game adds to its day's change."""

    game: RatedGame
    opponent: int
    opponents_rating: int
    score: Fraction
    expected: Fraction
    k: int

    @property
    def change(self) -> Fraction:
        return self.k * (self.score - self.expected)


@dataclass(frozen=True, slots=True)
class Ratings:
    periods: Mapping[int, Sequence[Period]]
    """Of everybody who has played, the earliest first."""

    def rating(self, person: int) -> int | None:
        return self.periods[person][-1].after if person in self.periods else None

    def period(self, person: int, day: date) -> Period:
        """They have played on that day."""
        periods = self.periods[person]
        return periods[bisect_left(periods, (day,))]

    def term(self, person: int, game: RatedGame) -> Term:
        """`game` is one of theirs that was rated."""
        is_first = game.first == person
        opponent = game.second if is_first else game.first
        own, theirs = self.period(person, game.day), self.period(opponent, game.day).before
        score = Fraction(game.half_points(person), 2)
        expected = _expected(own.before - theirs)
        return Term(game, opponent, theirs, score, Fraction(expected, 100), own.k)

    def gains(self, games: Iterable[RatedGame]) -> dict[int, int]:
        """What these of the rated games have given each person, rounded for each day."""
        by_day: defaultdict[tuple[int, date], Fraction] = defaultdict(Fraction)
        for game in games:
            for person in (game.first, game.second):
                by_day[person, game.day] += self.term(person, game).change
        gains: defaultdict[int, int] = defaultdict(int)
        for (person, _day), change in by_day.items():
            gains[person] += _rounded(int(100 * change))
        return dict(gains)

    def before(self, day: date) -> "Ratings":
        """As on that day's morning."""
        cut = {person: own[: bisect_left(own, (day,))] for person, own in self.periods.items()}
        return Ratings({person: own for person, own in cut.items() if own})


def rate(games: Iterable[RatedGame], starts: Mapping[int, int], earlier: Ratings | None = None) -> Ratings:
    """`starts` are the ratings before a first game. `earlier` has all days before those of `games`."""
    periods = {person: list(own) for person, own in earlier.periods.items()} if earlier else {}
    now = {person: own[-1].after for person, own in periods.items()}
    by_day: defaultdict[date, list[RatedGame]] = defaultdict(list)
    for game in games:
        if game.outcome in HALF_POINTS:
            by_day[game.day].append(game)
    for day in sorted(by_day):
        surplus: defaultdict[int, list[int]] = defaultdict(list)  # in hundredths of a point
        for _day, first, second, outcome in by_day[day]:
            for person in (first, second):
                if person not in now:
                    now[person], periods[person] = starts.get(person, USUAL_START), []
            (firsts, seconds), expected = HALF_POINTS[outcome], _expected(now[first] - now[second])
            surplus[first].append(50 * firsts - expected)
            surplus[second].append(50 * seconds - (100 - expected))
        for person, overs in surplus.items():
            own, before = periods[person], now[person]
            so_far = own[-1].games if own else 0
            k = min(_NEW_K if so_far < _NEW_UNDER else _USUAL_K, _MOST_K_TIMES_GAMES // len(overs))  # 8.3.3
            now[person] = after = before + _rounded(k * sum(overs))
            own.append(Period(day, before, after, k, so_far + len(overs)))
    return Ratings(periods)


def _expected(lead: int) -> int:
    """8.3.1: a greater difference counts as 400."""
    return EXPECTED_PERCENT[max(-_GREATEST_LEAD, min(lead, _GREATEST_LEAD))]


def _rounded(hundredths: int) -> int:
    """8.3.4: halves go away from zero."""
    return (hundredths + 50) // 100 if hundredths >= 0 else -((50 - hundredths) // 100)
