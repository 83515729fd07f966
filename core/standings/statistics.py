"""An event in figures. Only games played over the board count."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import TypeVar

from core.model import SPLIT_RESULTS, EntrantId, Outcome
from core.standings.crosstable import Crosstable
from core.standings.tiebreaks.ratings import performance, ratings_met

T = TypeVar("T")

_SHORTEST_STREAK = 2
_FEWEST_RATED_GAMES = 3


@dataclass(frozen=True, slots=True)
class Upset:
    winner: EntrantId
    loser: EntrantId
    round_number: int


@dataclass(frozen=True, slots=True)
class Performance:
    rating: int
    games: int
    """Those against rated opponents."""


@dataclass(frozen=True, slots=True)
class Statistics:
    """Each record comes with all who share it, or with nobody and 0."""

    first_won: int
    drawn: int
    second_won: int
    forfeits: int
    upset_gap: int
    upsets: tuple[Upset, ...]
    streak: int
    streak_holders: tuple[EntrantId, ...]
    gain: int
    """Performance less rating."""
    gain_holders: tuple[EntrantId, ...]
    split: int = 0
    """Games that ended 0-0, ½-0 or 0-½."""

    @property
    def games(self) -> int:
        return self.first_won + self.drawn + self.second_won + self.split


def statistics(table: Crosstable) -> Statistics:
    outcomes = Counter(match.outcome for round_ in table.stage.rounds for match in round_.matches)
    # A rating that was only assumed makes nobody an upset or a surprise.
    field = [entrant for entrant in table.stage.entrants if not entrant.expelled]
    ratings = {entrant.id: entrant.rating for entrant in field if entrant.rating}
    streaks = {entrant.id: _longest_streak(entrant.id, table) for entrant in field}
    return Statistics(
        outcomes[Outcome.FIRST_WON],
        outcomes[Outcome.DRAW],
        outcomes[Outcome.SECOND_WON],
        sum(count for outcome, count in outcomes.items() if outcome and not outcome.played),
        *_record(_rating_gaps(ratings, table), least=1),
        *_record(streaks, least=_SHORTEST_STREAK),
        *_record(_gains(ratings, table), least=1),
        split=sum(outcomes[outcome] for outcome in SPLIT_RESULTS),
    )


def performance_of(entrant: EntrantId, table: Crosstable) -> Performance | None:
    """As TPR (FIDE C.07, 10.2), except that games against the unrated are just left out."""
    rating = table.each(performance)[entrant]
    return None if rating is None else Performance(rating, len(table.each(ratings_met)[entrant]))


def _record(figures: Mapping[T, int], *, least: int) -> tuple[int, tuple[T, ...]]:
    best = max(figures.values(), default=0)
    return (
        (best, tuple(who for who, figure in figures.items() if figure == best)) if best >= least else (0, ())
    )


def _rating_gaps(ratings: Mapping[EntrantId, int], table: Crosstable) -> dict[Upset, int]:
    return {
        Upset(winner, loser, index + 1): ratings[loser] - rating
        for winner, rating in ratings.items()
        for index, loser in table.met[winner].items()
        if table.half_points[winner][index] == 2 and ratings.get(loser, 0) > rating
    }


def _longest_streak(entrant: EntrantId, table: Crosstable) -> int:
    """Wins in a row. A round without a game neither adds to a streak nor ends it."""
    runs = groupby(half_points for _index, half_points in sorted(table.half_points[entrant].items()))
    return max((len(list(run)) for half_points, run in runs if half_points == 2), default=0)


def _gains(ratings: Mapping[EntrantId, int], table: Crosstable) -> dict[EntrantId, int]:
    """Of those with enough rated games, and half as many as anybody: a lucky game is no performance."""
    performances = {entrant: found for entrant in ratings if (found := performance_of(entrant, table))}
    most = max((found.games for found in performances.values()), default=0)
    least = max(_FEWEST_RATED_GAMES, most / 2)
    return {e: found.rating - ratings[e] for e, found in performances.items() if found.games >= least}
