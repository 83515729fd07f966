"""Clubs and schools, ranked by their best players' points, as US Chess does in school events."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from core.clubs import by_club
from core.scoring import ZERO
from core.standings.codes import read_code
from core.standings.crosstable import Crosstable
from core.standings.table import Row, values_of

CLUB_TIEBREAKS = ("MMED", "SOLK", "SB", "CUM")
FEWEST_FOR_A_CLUB = 2


class ClubRow(NamedTuple):
    name: str
    rank: int | None
    """None with too few players."""
    points: Fraction
    tiebreaks: tuple[Fraction, ...]
    """Each is the sum over those who count."""
    counted: Sequence[Row]
    players: int


def club_table(rows: Sequence[Row], table: Crosstable, best: int) -> list[ClubRow]:
    """Best first. Of a club's players who are level on points, the higher in `rows` counts."""
    row_of = {row.entrant.id: row for row in rows if not row.is_out}
    values = [values_of(list(row_of), read_code(code), table) for code in CLUB_TIEBREAKS]
    clubs = []
    for name, members in by_club(row.entrant for row in row_of.values()).items():
        counted = sorted((row_of[each.id] for each in members), key=lambda row: -row.points)[:best]
        sums = tuple(sum((value[row.entrant.id] or ZERO for row in counted), ZERO) for value in values)
        clubs.append(
            ClubRow(name, None, sum((row.points for row in counted), ZERO), sums, counted, len(members))
        )

    def standing(club: ClubRow) -> tuple[object, ...]:
        return club.players >= FEWEST_FOR_A_CLUB, club.points, club.tiebreaks

    clubs.sort(key=lambda club: club.name.casefold())
    clubs.sort(key=standing, reverse=True)
    places: dict[object, int] = {}
    return [
        club._replace(rank=places.setdefault(standing(club), place))
        if club.players >= FEWEST_FOR_A_CLUB
        else club
        for place, club in enumerate(clubs, 1)
    ]
