"""Who has met whom, and what a rematch costs (rules 1 and 3)."""

from collections.abc import Mapping, Sequence


class Meetings:
    def __init__(self, times_met: Sequence[Mapping[int, int]]) -> None:
        self._times_met = times_met
        self._rematch = 1 + sum(max(times.values(), default=0) for times in times_met)
        self.always_pairable = 2 * max(map(len, times_met)) + 2
        """Dirac's theorem: in a pool this large everyone is new to half of it, so it needs no rematch."""

    def have_met(self, a: int, b: int) -> bool:
        return b in self._times_met[a]

    def cost(self, a: int, b: int) -> int:
        """One rematch more outweighs any difference in how often the pairs have met."""
        times = self._times_met[a].get(b, 0)
        return self._rematch + times if times else 0

    def surely_pairable(self, pool: Sequence[int]) -> bool:
        """A quick proof that an even pool needs no rematch. False only means that none was found."""
        if len(pool) >= self.always_pairable:
            return True
        half = len(pool) // 2
        pairs = list(zip(pool[:half], pool[half:], strict=True))
        return all(not self.have_met(*pairs[i]) or self._mend(pairs, i) for i in range(half))

    def _mend(self, pairs: list[tuple[int, int]], rematch: int) -> bool:
        """Undo a rematch by trading partners with another pair, if there is one that will do."""
        a, b = pairs[rematch]
        for other, pair in enumerate(pairs):
            for c, d in (pair, pair[::-1]):
                if other != rematch and not self.have_met(a, c) and not self.have_met(b, d):
                    pairs[rematch], pairs[other] = (a, c), (b, d)
                    return True
        return False
