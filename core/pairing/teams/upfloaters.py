"""3.5: who joins the top scoregroup from below. Teams are vertices, numbered by rank."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import combinations, product
from math import comb, prod
from operator import or_

from core.pairing.matching.graph import Graph, Matching, Vertices, members, set_of
from core.pairing.matching.lexicographic import BestMatchings
from core.pairing.matching.measures import Charge, Measure

# With more sets than these to try, or to put in order, a weighted matching is quicker.
MOST_TRIALS = 12
_MOST_LISTED = 5_000

_Quota = tuple[tuple[Vertices, int], ...]
"""How many come from each scoregroup, from the top."""


@dataclass(frozen=True, slots=True)
class Unpaired:
    """The teams still to be paired. They can all be (C3)."""

    graph: Graph
    residents: Vertices
    lower_groups: Sequence[Vertices]
    """From the top, and none is empty."""
    next_group: Vertices
    """What is left of the scoregroup that followed the residents' as the round began: perhaps nobody."""
    spared: Vertices
    """Those whom C7 and C10 would spare another float."""

    @property
    def lower(self) -> Vertices:
        return sum(self.lower_groups)

    def is_legal(self, upfloaters: Vertices) -> bool:
        """3.1: the bracket can be paired, and so can all who are left."""
        parts = (self.residents | upfloaters, self.lower ^ upfloaters)
        return all(Matching(self.graph, part).is_perfect for part in parts)

    def c6_suits_next_group(self, upfloaters: Vertices) -> bool:
        """2.3.3 [C6]: what is left of the next scoregroup needs no upfloater if even, and one if odd."""
        group = self.next_group & ~upfloaters
        below = self.lower ^ upfloaters ^ group
        inside, beneath = Matching(self.graph, group), Matching(self.graph, below)
        if inside.unmatched.bit_count() > 1 or beneath.unmatched.bit_count() > 1:
            return False
        can_rise = set_of(set(beneath.missable()))
        return inside.is_perfect or any(self.graph[team] & can_rise for team in inside.missable())

    def c7_floating_again(self, upfloaters: Vertices) -> int:
        """2.3.4 [C7]."""
        return (upfloaters & self.spared).bit_count()


def choose_upfloaters(unpaired: Unpaired) -> Vertices:
    """3.5.5: of the legal sets that are best by C4 to C7, the first."""
    found = _by_trial(unpaired)
    return _by_matching(unpaired) if found is None else found


def _by_trial(unpaired: Unpaired) -> Vertices | None:
    """None if it would take too many trials."""
    trials_left = MOST_TRIALS
    for quota in _quotas(unpaired):
        if prod(comb(group.bit_count(), count) for group, count in quota) > _MOST_LISTED:
            return None
        # Sorting is stable, so it keeps the order of 3.5.4 among equals.
        sets, first_legal = sorted(_sets(quota), key=unpaired.c7_floating_again), None
        for upfloaters in filter(unpaired.is_legal, sets[:trials_left]):
            if unpaired.c6_suits_next_group(upfloaters):
                return upfloaters
            first_legal = upfloaters if first_legal is None else first_legal
        trials_left -= len(sets)
        if trials_left < 0:
            return None
        if first_legal is not None:
            return first_legal
    return None


def _quotas(unpaired: Unpaired) -> Iterator[_Quota]:
    """2.3.1 [C4]: the fewest first. Each resident whom the others can't take needs one."""
    graph, residents = unpaired.graph, unpaired.residents
    welcome = reduce(or_, (graph[resident] for resident in members(residents)))
    groups = [group & welcome for group in unpaired.lower_groups if group & welcome]
    for size in range(Matching(graph, residents).unmatched.bit_count(), residents.bit_count() + 1, 2):
        yield from _by_c5(groups, size)


def _by_c5(groups: Sequence[Vertices], size: int) -> Iterator[_Quota]:
    """2.3.2 [C5]: first those whose lowest score is highest, and of them those with fewest on it."""
    if not size:
        yield ()
        return
    room_above = 0
    for index, lowest in enumerate(groups):
        for count in range(max(size - room_above, 1), min(size, lowest.bit_count()) + 1):
            yield from ((*above, (lowest, count)) for above in _by_c5(groups[:index], size - count))
        room_above += lowest.bit_count()


def _sets(quota: _Quota) -> Iterator[Vertices]:
    """In the order of 3.5.4."""
    return map(sum, product(*(map(set_of, combinations(members(group), count)) for group, count in quota)))


def _by_matching(unpaired: Unpaired) -> Vertices:
    """The same set in polynomial time: those who meet a resident in the best pairing of all who are left."""
    graph, residents, lower = unpaired.graph, unpaired.residents, unpaired.lower

    def rising(teams: Vertices, into: Vertices = residents) -> Measure:
        return Measure([Charge(teams, into)])

    def best_by_c4_and_c5() -> BestMatchings:
        best = BestMatchings(graph, residents | lower)
        for teams in (lower, *reversed(unpaired.lower_groups[1:])):
            best.minimise(rising(teams))
        return best

    best = best_by_c4_and_c5()
    if best.minimise(rising(lower ^ unpaired.next_group, into=unpaired.next_group)) > 1:
        best = best_by_c4_and_c5()  # No set passes C6, and failing it by less counts for nothing.
    best.minimise(rising(lower & unpaired.spared))
    # C5 has settled how many come from each scoregroup.
    return sum(best.prefer_in_turn(members(group), lambda _: residents) for group in unpaired.lower_groups)
