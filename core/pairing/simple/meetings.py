"""Who should not meet whom, and what it costs if they do (rules 1 and 3)."""

from collections.abc import Collection, Mapping, Sequence


class Meetings:
    def __init__(self, times_met: Sequence[Mapping[int, int]], kept_apart: Sequence[Collection[int]]) -> None:
        self._times_met = times_met
        self._groups = [0] * len(times_met)
        """For each player, a bit for every group of `kept_apart` that they are in."""
        clashes = [len(times) for times in times_met]
        for index, group in enumerate(kept_apart):
            for player in group:
                self._groups[player] |= 1 << index
                clashes[player] += len(group) - 1
        self._rematch = 1 + sum(max(times.values(), default=0) for times in times_met)
        self._forbidden = self._rematch * len(times_met)
        self.always_pairable = 2 * max(clashes) + 2
        """Dirac's theorem: in a pool this large everyone may meet half of it, so it needs no clash."""

    def have_met(self, a: int, b: int) -> bool:
        return b in self._times_met[a]

    def are_kept_apart(self, a: int, b: int) -> bool:
        return bool(self._groups[a] & self._groups[b])

    def clash(self, a: int, b: int) -> bool:
        return self.have_met(a, b) or self.are_kept_apart(a, b)

    def cost(self, a: int, b: int) -> int:
        """A pair kept apart outweighs all rematches, and a rematch any difference in how often pairs met."""
        times = self._times_met[a].get(b, 0)
        return self._forbidden * self.are_kept_apart(a, b) + (self._rematch + times if times else 0)

    def surely_pairable(self, pool: Sequence[int]) -> bool:
        """A quick proof that an even pool needs no clash. False only means that none was found."""
        if len(pool) >= self.always_pairable:
            return True
        half = len(pool) // 2
        pairs = list(zip(pool[:half], pool[half:], strict=True))
        return all(not self.clash(*pairs[i]) or self._mend(pairs, i) for i in range(half))

    def _mend(self, pairs: list[tuple[int, int]], clashing: int) -> bool:
        """Undo a clash by trading partners with another pair, if there is one that will do."""
        a, b = pairs[clashing]
        for other, pair in enumerate(pairs):
            for c, d in (pair, pair[::-1]):
                if other != clashing and not self.clash(a, c) and not self.clash(b, d):
                    pairs[clashing], pairs[other] = (a, c), (b, d)
                    return True
        return False
