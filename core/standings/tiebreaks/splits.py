"""What the tie-breaks give that only order a group, and have no value of their own."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import accumulate, groupby

from core.model import EntrantId, Pace

Group = Sequence[EntrantId]
Units = int | Fraction


@dataclass(frozen=True, slots=True)
class Split:
    """One application of a rule to some who are level."""

    parts: Sequence[Group]
    """Best first. Just one, if it separated nobody."""
    sums: Mapping[EntrantId, Units] = field(default_factory=dict)
    """The points from the games among them, in parts of 1/`unit`."""
    unit: int = 1
    reach: Mapping[EntrantId, Units] = field(default_factory=dict)
    """Where not all have met: what each would have after winning their missing games."""
    pace: Pace | None = None


def by_sums(sums: Mapping[EntrantId, Units]) -> list[Group]:
    order = sorted(sums, key=sums.__getitem__, reverse=True)
    return [list(part) for _, part in groupby(order, key=sums.__getitem__)]


def places(group: Group, splits: Iterable[Split]) -> Mapping[EntrantId, Fraction | None]:
    """Each entrant's place within the group, or None for all if nothing separated them."""
    place = dict.fromkeys(group, 1)
    for split in (split for split in splits if len(split.parts) > 1):
        starts = accumulate(map(len, split.parts), initial=place[split.parts[0][0]])
        for part, start in zip(split.parts, starts, strict=False):
            place |= dict.fromkeys(part, start)
    if max(place.values()) == 1:
        return dict.fromkeys(group)
    return {entrant: Fraction(number) for entrant, number in place.items()}
