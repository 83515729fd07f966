"""Who should not meet whom, and what it costs if they do (rules 1 and 3)."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from core.pairing.matching.graph import Graph, Matching, Vertices, members, set_of
from core.pairing.matching.lexicographic import BestMatchings
from core.pairing.matching.measures import ByEdge


class Meetings:
    def __init__(self, times_met: Sequence[Mapping[int, int]], kept_apart: Sequence[Collection[int]]) -> None:
        self._times_met = times_met
        self._apart = dict.fromkeys(range(len(times_met)), 0)
        for group in kept_apart:
            together = set_of(group)
            for player in group:
                self._apart[player] |= together
        everyone = (1 << len(times_met)) - 1
        self.graph: Graph = {
            player: everyone & ~(1 << player | self._apart[player] | set_of(times))
            for player, times in enumerate(times_met)
        }
        """Who may meet whom without a clash."""
        self.always_pairable = 2 * (len(times_met) - min(map(int.bit_count, self.graph.values())))
        """Dirac's theorem: in a pool this large everyone may meet half of it, so it needs no clash."""

    def needs_no_clash(self, pool: Vertices) -> bool:
        """Of an even pool."""
        return pool.bit_count() >= self.always_pairable or Matching(self.graph, pool).is_perfect

    def best_pairings(self, pool: Vertices) -> BestMatchings:
        """Of an even pool, by rules 1 and 3."""
        if self.needs_no_clash(pool):
            return BestMatchings(self.graph, pool)
        best = self.with_fewest_clashes(pool)
        by_times: defaultdict[int, defaultdict[int, Vertices]] = defaultdict(lambda: defaultdict(int))
        for player in members(pool):
            for opponent, times in self._times_met[player].items():
                by_times[times][player] |= 1 << opponent
        best.minimise(ByEdge(by_times))
        return best

    def with_fewest_clashes(self, pool: Vertices) -> BestMatchings:
        """Rule 1. A number beyond the players' clashes with nobody."""
        best = BestMatchings({player: pool ^ 1 << player for player in members(pool)}, pool)
        best.minimise(ByEdge({1: self._apart}))
        players = members(pool & (1 << len(self._times_met)) - 1)
        best.minimise(ByEdge({1: {player: set_of(self._times_met[player]) for player in players}}))
        return best
