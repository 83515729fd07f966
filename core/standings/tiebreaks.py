"""The tie-breaks of FIDE C.07, under their official codes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from types import MappingProxyType

from core.model import EntrantId
from core.standings.crosstable import Crosstable
from core.standings.direct_encounter import direct_encounter


@dataclass(frozen=True, slots=True)
class TieBreak:
    values: Callable[[Sequence[EntrantId], Crosstable], Sequence[Fraction | None]]
    """A value for each of a group that is level so far. None is undefined, and ranks last."""
    lower_first: bool = False


def buchholz(group: Sequence[EntrantId], table: Crosstable) -> list[Fraction]:
    """8.1: the sum of the opponents' scores."""
    return [Fraction(sum(score for score, _ in table.terms[entrant]), table.scale) for entrant in group]


def sonneborn_berger(group: Sequence[EntrantId], table: Crosstable) -> list[Fraction]:
    """9.1: the sum of each opponent's score times the points scored against them."""
    return [
        Fraction(sum(score * points for score, points in table.terms[entrant]), table.scale**2)
        for entrant in group
    ]


TIEBREAKS: Mapping[str, TieBreak] = MappingProxyType(
    {
        "BH": TieBreak(buchholz),
        "SB": TieBreak(sonneborn_berger),
        "DE": TieBreak(direct_encounter, lower_first=True),
    }
)
