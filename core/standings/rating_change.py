"""What an event would do to a FIDE rating (B.02, 8.3). It is an estimate: FIDE knows more than a roster."""

from fractions import Fraction
from typing import NamedTuple

from core.model import Entrant, EntrantId
from core.standings.crosstable import Crosstable
from core.standings.tiebreaks.rating_tables import EXPECTED_PERCENT
from core.time_controls import is_fast

_GREATEST_LEAD, _EXEMPT_FROM = 400, 2650
_JUNIOR_K, _USUAL_K, _MASTER_K, _MOST_K_TIMES_GAMES = 40, 20, 10, 700
_JUNIOR_AGE, _JUNIOR_UNDER, _MASTER_FROM = 18, 2300, 2400


class RatingChange(NamedTuple):
    """Over the games played against rated opponents."""

    games: int
    score: Fraction
    expected: Fraction
    k: int

    @property
    def change(self) -> Fraction:
        return self.k * (self.score - self.expected)


def k_factor(entrant: Entrant, year: int) -> int:
    """8.3.3, as far as a rating and a birth year tell. A newcomer's 40 has to come from the roster."""
    details, rating = entrant.details, entrant.rating or 0
    if details.k:
        return details.k
    if rating >= _MASTER_FROM:
        return _MASTER_K
    is_a_junior = details.born is not None and year - details.born.year <= _JUNIOR_AGE
    return _JUNIOR_K if is_a_junior and rating < _JUNIOR_UNDER else _USUAL_K


def rating_change(
    id_: EntrantId, table: Crosstable, year: int, time_control: str | None = None
) -> RatingChange | None:
    """None for the unrated, and for whoever has met nobody rated."""
    entrants = table.stage.entrants
    entrant = entrants[table.numbers[id_] - 1]
    met = {
        i: rating
        for i, other in table.met[id_].items()
        if (rating := entrants[table.numbers[other] - 1].rating)
    }
    if not (entrant.rating and met):
        return None
    leads = [entrant.rating - rating for rating in met.values()]
    if entrant.rating < _EXEMPT_FROM or is_fast(time_control or ""):  # 8.3.1
        leads = [max(-_GREATEST_LEAD, min(lead, _GREATEST_LEAD)) for lead in leads]
    return RatingChange(
        len(met),
        Fraction(sum(table.half_points[id_][index] for index in met), 2),
        Fraction(sum(EXPECTED_PERCENT[lead] for lead in leads), 100),
        min(k_factor(entrant, year), _MOST_K_TIMES_GAMES // len(met)),
    )
