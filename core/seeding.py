"""The order of pairing numbers."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from itertools import accumulate
from random import Random

from core.model import Entrant, EntrantId
from core.names import without_accents

_TITLES = ("GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM")


class Seeding(StrEnum):
    LOTS = "lots"
    RATING = "rating"
    ENTRY = "entry"
    CLUB = "club"


ClubRatings = Mapping[EntrantId, int]


def seeded(
    entrants: Sequence[Entrant], seeding: Seeding, seed: int, club: ClubRatings | None = None
) -> tuple[Entrant, ...]:
    """`entrants`, given in the order of entry, in the order of their pairing numbers.

    Where `club` is given, its ratings take the place of the entrants' own.
    """
    match seeding:
        case Seeding.LOTS:
            return tuple(Random(seed).sample(entrants, len(entrants)))
        case Seeding.RATING | Seeding.CLUB:
            return tuple(sorted(entrants, key=lambda entrant: _by_strength(entrant, club)))
        case Seeding.ENTRY:
            return tuple(entrants)


def with_latecomers(
    field: Sequence[Entrant], latecomers: Sequence[Entrant], seeding: Seeding, club: ClubRatings | None = None
) -> tuple[Entrant, ...]:
    """FIDE C.04.2, 2.5: by rating a late entry takes its proper number; otherwise it takes the last."""
    order = list(field)
    for latecomer in latecomers:
        is_by_rating = seeding in (Seeding.RATING, Seeding.CLUB)
        order.insert(_proper_place(order, latecomer, club) if is_by_rating else len(order), latecomer)
    return tuple(order)


def _proper_place(order: Sequence[Entrant], latecomer: Entrant, club: ClubRatings | None) -> int:
    """Where the fewest are on the wrong side, since a rating may have been corrected after the start."""
    strength = _by_strength(latecomer, club)
    gains = list(
        accumulate((1 if _by_strength(other, club) <= strength else -1 for other in order), initial=0)
    )
    return gains.index(max(gains))


def _by_strength(entrant: Entrant, club: ClubRatings | None) -> tuple[int, int, str]:
    """FIDE C.04.2, 2.2: rating, then title, then the alphabet. The unrated come last."""
    title = _TITLES.index(entrant.title) if entrant.title in _TITLES else len(_TITLES)
    return -((club[entrant.id] if club else entrant.rating) or 0), title, without_accents(entrant.name)
