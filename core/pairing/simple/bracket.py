"""Who meets whom among those who stay in a bracket (rules 6 and 7)."""

from core.pairing.matching.graph import Vertices, first, members, set_of
from core.pairing.matching.measures import Charge, Measure
from core.pairing.matching.weighted import Pair
from core.pairing.simple.meetings import Meetings


def pair_bracket(arrivals: Vertices, residents: Vertices, meetings: Meetings) -> list[Pair]:
    pairs = _pair_arrivals(arrivals, residents, meetings)
    return pairs + _pair_halves(residents & ~set_of(opponent for _, opponent in pairs), meetings)


def _pair_arrivals(arrivals: Vertices, residents: Vertices, meetings: Meetings) -> list[Pair]:
    """Rule 6."""
    if not arrivals:
        return []
    best = meetings.best_pairings(arrivals | residents)
    return [
        (player, best.take_first_partner(player))
        for player in members(arrivals)
        if best.vertices >> player & 1
    ]


def _pair_halves(pool: Vertices, meetings: Meetings) -> list[Pair]:
    """Rule 7."""
    players = members(pool)
    upper = set_of(players[: len(players) // 2])
    lower = pool ^ upper
    if (pairs := _first_come(upper, lower, meetings)) is not None:
        return pairs

    def first_choice(options: Vertices) -> int:
        """The lower half from the top, and then the upper half from the bottom."""
        return first(options & lower) if options & lower else options.bit_length() - 1

    best = meetings.best_pairings(pool)
    best.minimise(Measure([Charge(upper, upper), Charge(lower, lower)]))
    return [(p, best.take_first_partner(p, first_choice)) for p in players if best.vertices >> p & 1]


def _first_come(choosers: Vertices, free: Vertices, meetings: Meetings) -> list[Pair] | None:
    """Each takes the first free player they may meet. None if one finds nobody."""
    pairs = []
    for chooser in members(choosers):
        if not (options := meetings.graph[chooser] & free):
            return None
        pairs.append((chooser, opponent := first(options)))
        free ^= 1 << opponent
    return pairs
