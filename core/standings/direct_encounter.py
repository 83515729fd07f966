"""Direct encounter (FIDE C.07, article 6): the games among those who are level."""

from collections import defaultdict
from collections.abc import Sequence, Set
from fractions import Fraction
from itertools import accumulate, groupby

from core.model import EntrantId
from core.standings.crosstable import Crosstable


def direct_encounter(group: Sequence[EntrantId], table: Crosstable) -> list[Fraction | None]:
    """Each entrant's place within the group, or None for all if their games separate nobody."""
    if not _any_have_met(group, table):
        return [None] * len(group)
    places: dict[EntrantId, int] = {}
    level = [(1, group)]
    while level:
        place, entrants = level.pop()
        parts = _split(entrants, table)
        if len(parts) > 1:  # The rule applies afresh to each part.
            level += zip(accumulate(map(len, parts), initial=place), parts, strict=False)
        elif len(entrants) == len(group):
            return [None] * len(group)
        else:
            places |= dict.fromkeys(entrants, place)
    return [Fraction(places[entrant]) for entrant in group]


def _any_have_met(group: Sequence[EntrantId], table: Crosstable) -> bool:
    """Most groups in a Swiss fail this quick test, and need no arithmetic."""
    paired_with = (result.opponent for entrant in group for result in table.results[entrant])
    return len(group) > 1 and not set(group).isdisjoint(paired_with)


def _split(group: Sequence[EntrantId], table: Crosstable) -> list[Sequence[EntrantId]]:
    """One application of the rule: the parts of the group, best first."""
    if len(group) == 1:
        return [group]
    members = set(group)
    scored = {entrant: _points_against(members, entrant, table) for entrant in group}
    sums = {entrant: sum(points, Fraction(0)) for entrant, points in scored.items()}
    missing = {entrant: len(group) - 1 - len(points) for entrant, points in scored.items()}
    order = sorted(group, key=sums.__getitem__, reverse=True)
    if not any(missing.values()):
        return [list(part) for _, part in groupby(order, key=sums.__getitem__)]
    reach = [sums[entrant] + table.win * missing[entrant] for entrant in order]
    clear = _out_of_reach([sums[entrant] for entrant in order], reach)
    return [*([entrant] for entrant in order[:clear]), order[clear:]]


def _points_against(members: Set[EntrantId], entrant: EntrantId, table: Crosstable) -> list[Fraction]:
    """One figure for each member met: two who met more than once count their average."""
    games = defaultdict(list)
    for opponent, points in table.encounters(entrant):
        if opponent in members:
            games[opponent].append(points)
    return [Fraction(sum(points), len(points)) for points in games.values()]


def _out_of_reach(sums: Sequence[Fraction], reach: Sequence[Fraction]) -> int:
    """How many from the top have more than anyone after them could get by winning their missing games."""
    last = len(sums) - 1
    return next((place for place in range(last) if sums[place] <= max(reach[place + 1 :])), last)
