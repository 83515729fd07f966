"""The perfect matchings of a graph that are best by one measure after another.

Measures are packed into one weight per edge, and rustworkx computes in 128 bits. To stay inside them, each
solved measure is shrunk to the least weight that still keeps its optimum, and where possible replaced by
striking out edges. Should that not be enough, networkx takes over: far slower, but with integers of any size.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from core.pairing.matching import heaviest_pairs

Edge = tuple[int, int]

_WEIGHT_LIMIT = 1 << 120  # leaves the matcher room for its sums


@dataclass(frozen=True, slots=True)
class Measure:
    """A cost to minimise over a whole matching. Edges that are not listed cost nothing."""

    costs: Mapping[Edge, int]
    payers: Collection[int] = ()
    """If known: the one vertex at which all the listed edges meet, or several that each pay 0 or 1."""


class BestMatchings:
    def __init__(self, edges: Iterable[Edge]) -> None:
        """The graph must have a perfect matching."""
        self._weights = dict.fromkeys(edges, 0)
        self._at: defaultdict[int, list[Edge]] = defaultdict(list)
        for edge in self._weights:
            self._at[edge[0]].append(edge)
            self._at[edge[1]].append(edge)
        self._example: list[Edge] = []

    @property
    def example(self) -> list[Edge]:
        """One of the matchings that are best so far."""
        self._example = self._example or _cheapest(self._weights)
        return self._example

    def may_use(self, edge: Edge) -> bool:
        """False only if none of the best matchings has it."""
        return edge in self._weights

    def edges_at(self, vertex: int) -> list[Edge]:
        return [edge for edge in self._at[vertex] if edge in self._weights]

    def minimise(self, measures: Sequence[Measure]) -> None:
        """Keep those that are best by the first measure, of those the best by the second, and so on."""
        waiting = [measure for measure in reversed(measures) if measure.costs]
        while waiting:
            if self._example and not self.total(waiting[-1]):
                self._keep_optimum(waiting.pop())  # nothing costs less than nothing
                continue
            batch, weights = self._pack(waiting)
            self._example = _cheapest(weights)
            for measure in batch:
                self._keep_optimum(measure)

    def _pack(self, waiting: list[Measure]) -> tuple[list[Measure], dict[Edge, int]]:
        """Take as many measures as fit, each as a digit that no total of the later ones can carry into."""
        pairs = len(self._at) // 2
        room = _WEIGHT_LIMIT // (1 + max(self._weights.values()))
        batch: list[tuple[Measure, int]] = []
        while waiting:
            costs = waiting[-1].costs.values()
            radix = 1 + (max(costs) if len(waiting[-1].payers) == 1 else min(max(costs) * pairs, sum(costs)))
            if batch and radix > room > 0:
                break
            room //= radix  # 0 if even the first is too many, and then they may as well all go together
            batch.append((waiting.pop(), radix))
        digits: defaultdict[Edge, int] = defaultdict(int)
        place = 1
        for measure, radix in reversed(batch):
            for edge, cost in measure.costs.items():
                digits[edge] += cost * place
            place *= radix
        weights = {edge: weight * place + digits[edge] for edge, weight in self._weights.items()}
        return [measure for measure, _radix in batch], weights

    def total(self, measure: Measure) -> int:
        """What the example costs."""
        costs = measure.costs
        return sum([costs[edge] for edge in self.example if edge in costs])

    def _keep_optimum(self, measure: Measure) -> None:
        """Given an example that is best by `measure` too, rule out all that is worse."""
        best, costs, weights = self.total(measure), measure.costs, self._weights
        if len(measure.payers) == 1 or best == len(measure.payers) > 0:
            self._settle_each_payer(measure, best)
            return
        for edge, cost in costs.items():
            if cost > best:
                weights.pop(edge, None)
        if best:
            # One step worse by the earlier measures must cost more than this one can save.
            self._weights = {
                edge: weight * (best + 1) + costs.get(edge, 0) for edge, weight in weights.items()
            }

    def _settle_each_payer(self, measure: Measure, total: int) -> None:
        """Where it is known what each one pays, the measure needs no place in the weights."""
        is_alone = len(measure.payers) == 1
        for payer in measure.payers:
            for edge in self.edges_at(payer):
                cost = measure.costs.get(edge, 0)
                if not (cost == total if is_alone else cost):
                    del self._weights[edge]


def _cheapest(weights: Mapping[Edge, int]) -> list[Edge]:
    ceiling = 1 + max(weights.values())
    gains = [(a, b, ceiling - weight) for (a, b), weight in weights.items()]
    if ceiling > _WEIGHT_LIMIT:
        return _heaviest_of_any_size(gains)
    return heaviest_pairs(list({vertex for edge in weights for vertex in edge}), gains)


def _heaviest_of_any_size(gains: Sequence[tuple[int, int, int]]) -> list[Edge]:
    import networkx

    graph = networkx.Graph()
    graph.add_weighted_edges_from(gains)
    return sorted((min(edge), max(edge)) for edge in networkx.max_weight_matching(graph, maxcardinality=True))
