"""The cheapest perfect matchings, all at once, by Edmonds' primal-dual method on bit sets.

Each vertex has a price, and so have some odd sets. No edge costs less than the prices of its ends and of the
sets that it leaves, and one that costs just that is tight. A perfect matching of tight edges that leaves each
priced set once is therefore a cheapest, and by complementary slackness every cheapest one is of that kind.

Prices change for whole trees at once, and players who are alike keep the same price. So a few steps
usually do, each linear in the vertices, however many edges there are.
"""

from collections.abc import Mapping

from core.pairing.matching.graph import Barrier, Graph, Matching, Vertices, members, neighbours, set_of
from core.pairing.matching.measures import Costs
from core.pairing.matching.odd_sets import Shrunk, outermost, perfect_matching


class Cheapest:
    """Of the perfect matchings that leave each of some sound odd sets once. `example` is one of those."""

    def __init__(
        self, graph: Graph, vertices: Vertices, sets: set[Vertices], costs: Costs, example: Mapping[int, int]
    ) -> None:
        self._graph, self._vertices, self._costs = graph, vertices, costs
        self._example, self._hint = example, dict(example)
        self.mate: Mapping[int, int] = {}
        self._required = sets
        """Their prices may fall below 0, where any other set is given up."""
        self._set_price = dict.fromkeys(sets, 0)
        self._price = dict.fromkeys(members(vertices), 0)
        """With the prices of those sets around the vertex that have been settled."""
        self.tight = dict(graph)
        # Large costs are approached a bit at a time, because twice the last prices are nearly right.
        for self._halvings in reversed(range(costs.highest.bit_length())):
            self._double_the_prices()
            for whole in sorted(self._set_price, key=int.bit_count):
                if costs.payers(graph, whole):
                    self._settle(whole)
                self._raise(whole, self._set_price.get(whole, 0))
            self._settle(vertices)
        self.sets = set(self._set_price)
        self.mate = self.mate or perfect_matching(self.tight, vertices, self.sets, self._hint)

    def _double_the_prices(self) -> None:
        for part, price in self._set_price.items():
            self._raise(part, -price)
            self._set_price[part] = 2 * price
        self._price = {vertex: 2 * price for vertex, price in self._price.items()}

    def _settle(self, whole: Vertices) -> None:
        """Until tight edges match all the vertices, or make an odd set sound, or its price is used up."""
        ranks, barrier = members(whole), None
        while True:
            self._find_tight_edges(whole, ranks)
            if whole == self._vertices and not self._halvings and self._proves_the_example(ranks):
                self.mate = self._example
                return
            shrunk = Shrunk(self.tight, whole, self._set_price)
            if not (barrier and self._still_holds(barrier, whole)):
                matching = Matching(shrunk.graph, shrunk.nodes, self._hint)
                self._hint |= matching.mate
                barrier = matching.barrier()
                if matching.is_perfect or barrier.blossoms == [shrunk.nodes]:
                    return
            self._step(shrunk, barrier)
            if whole in self._set_price and not self._change(whole, -1):
                return
            if barrier.blossoms or any(part & (barrier.outer | barrier.inner) for part in shrunk.parts):
                barrier = None  # the nodes may not be the same any more

    def _proves_the_example(self, ranks: list[int]) -> bool:
        """It often is a cheapest already, and then there is no need to find another."""
        mate, tight = self._example, self.tight
        return all(tight[vertex] >> mate[vertex] & 1 for vertex in ranks) and all(
            (set_of(map(mate.__getitem__, members(part))) & ~part).bit_count() == 1
            for part in self._set_price.keys() - self._required
        )

    def _still_holds(self, barrier: Barrier, whole: Vertices) -> bool:
        return not neighbours(self.tight, barrier.outer) & whole & ~barrier.inner

    def _find_tight_edges(self, whole: Vertices, ranks: list[int]) -> None:
        """Those inside a smaller set stay as they are: nothing that happens outside it concerns them."""
        graph, tight, price = self._graph, self.tight, self._price
        paid = self._costs.exactly_paid({vertex: price[vertex] for vertex in ranks}, self._halvings)
        for part in outermost(self._set_price, whole):
            outside = ~part
            for vertex in members(part):
                tight[vertex] = tight[vertex] & part | graph[vertex] & paid.pop(vertex) & outside
        for vertex, row in paid.items():
            tight[vertex] = graph[vertex] & row

    def _step(self, shrunk: Shrunk, barrier: Barrier) -> None:
        """Outer nodes are too many for the inner ones, so they bid more, and the inner ones less."""
        outer, inner, blossoms = barrier
        # An edge between two outer nodes has 2 to spare only if their prices are both odd or both even.
        if odd := set_of(node for node in members(outer | inner) if self._price[node] % 2):
            outer, inner, blossoms = outer & odd, inner & odd, [b for b in blossoms if b & odd]
        alone = outer ^ sum(blossoms)
        for part in shrunk.parts:
            if part & (alone | inner):
                self._change(part, 1 if part & alone else -1)
        self._set_price |= {shrunk.expand(blossom): 1 for blossom in blossoms}
        self._raise(shrunk.expand(outer), 1)
        self._raise(shrunk.expand(inner), -1)

    def _change(self, part: Vertices, amount: int) -> bool:
        """Whether the set still stands."""
        self._set_price[part] += amount
        if not self._set_price[part] and part not in self._required:
            del self._set_price[part]
        return part in self._set_price

    def _raise(self, vertices: Vertices, amount: int) -> None:
        for vertex in members(vertices) if amount else ():
            self._price[vertex] += amount
