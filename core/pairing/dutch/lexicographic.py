"""The perfect matchings of a graph that are best by one measure after another.

Measures are packed into one weight per edge, and rustworkx computes in 128 bits. To stay inside them, each
solved measure is shrunk to the least weight that still keeps its optimum.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

Edge = tuple[int, int]

_WEIGHT_LIMIT = 1 << 120  # leaves the matcher room for its sums


@dataclass(frozen=True, slots=True)
class Measure:
    """A cost to minimise over a whole matching. Edges that are not listed cost nothing."""

    costs: Mapping[Edge, int]
    vertex: int | None = None
    """Set where all the listed edges meet at one vertex, so that exactly one of them is paid for."""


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
            if self._example and not self._total(waiting[-1]):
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
            radix = 1 + (
                max(costs) if waiting[-1].vertex is not None else min(max(costs) * pairs, sum(costs))
            )
            if radix > room:
                break
            room //= radix
            batch.append((waiting.pop(), radix))
        if not batch:
            raise OverflowError("a bracket's criteria don't fit the matcher's weights")
        digits: defaultdict[Edge, int] = defaultdict(int)
        place = 1
        for measure, radix in reversed(batch):
            for edge, cost in measure.costs.items():
                digits[edge] += cost * place
            place *= radix
        weights = {edge: weight * place + digits[edge] for edge, weight in self._weights.items()}
        return [measure for measure, _radix in batch], weights

    def _total(self, measure: Measure) -> int:
        costs = measure.costs
        return sum([costs[edge] for edge in self._example if edge in costs])

    def _keep_optimum(self, measure: Measure) -> None:
        """Given an example that is best by `measure` too, rule out all that is worse."""
        best, costs, weights = self._total(measure), measure.costs, self._weights
        if measure.vertex is not None:
            for edge in self.edges_at(measure.vertex):
                if costs.get(edge, 0) != best:
                    del weights[edge]
            return
        for edge, cost in costs.items():
            if cost > best:
                weights.pop(edge, None)
        if best:
            # One step worse by the earlier measures must cost more than this one can save.
            self._weights = {
                edge: weight * (best + 1) + costs.get(edge, 0) for edge, weight in weights.items()
            }


def _cheapest(weights: Mapping[Edge, int]) -> list[Edge]:
    import rustworkx  # Slow to load, and many rounds are paired without it.

    vertices = list({vertex for edge in weights for vertex in edge})
    index = {vertex: place for place, vertex in enumerate(vertices)}
    ceiling = 1 + max(weights.values())
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(vertices)
    graph.add_edges_from([(index[a], index[b], ceiling - weight) for (a, b), weight in weights.items()])
    matched = ((vertices[a], vertices[b]) for a, b in rustworkx.max_weight_matching(graph, True, int))
    return sorted((a, b) if a < b else (b, a) for a, b in matched)
