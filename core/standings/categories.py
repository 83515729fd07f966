"""Categories with podiums of their own: by rating where the name says so, and otherwise by label."""

import re
from collections.abc import Sequence
from functools import lru_cache

from core.limits import MAX_RATING
from core.model import Entrant
from core.standings.table import Row

# Three digits or four, since U12 is an age.
_BANDS = re.compile(
    r"""(?:u|under|below|sub|<) [ -]? (?P<under>\d{3,4})
      | (?:o|over|above|>) [ -]? (?P<over>\d{3,4})
      | (?P<least>\d{3,4}) (?:\+ | \ ?[-–]\ ? (?P<most>\d{3,4}))""",
    re.VERBOSE,
)


@lru_cache(maxsize=256)
def rating_band(category: str) -> range | None:
    """The ratings that a name such as U1600, under-1600, 1600-1799 or 2000+ takes in. Unrated is 0."""
    name = category.casefold()
    found = _BANDS.fullmatch(name)
    if found is None:
        return range(1) if name == "unrated" else None
    if found["under"]:
        return range(1, int(found["under"]))
    if found["over"]:
        return range(int(found["over"]) + 1, MAX_RATING + 1)
    return range(int(found["least"]), int(found["most"] or MAX_RATING) + 1)


def belongs_by_rating(entrant: Entrant, category: str) -> bool:
    band = rating_band(category)
    return band is not None and (entrant.rating or 0) in band


def belongs(entrant: Entrant, category: str) -> bool:
    """A label also lets an unrated player into a rating band."""
    return category.casefold() in entrant.labels or belongs_by_rating(entrant, category)


def table_of(category: str, rows: Sequence[Row]) -> list[Row]:
    """The category's members in the order of the whole table, with their places among themselves."""
    members = [row for row in rows if belongs(row.entrant, category)]
    places: dict[int, int] = {}
    return [row._replace(rank=places.setdefault(row.rank, place)) for place, row in enumerate(members, 1)]
