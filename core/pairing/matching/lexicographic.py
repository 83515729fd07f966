"""The perfect matchings of a graph that are best by one measure after another.

However many they are, they can be described as the perfect matchings of a smaller graph that leave each of
some odd sets by exactly one edge. So a measure, once solved, has no part in the next one's weights.
"""

from collections.abc import Callable, Sequence

from core.pairing.matching.graph import (
    AlternatingTree,
    Graph,
    Matching,
    Vertices,
    first,
    members,
    neighbours,
    strike,
)
from core.pairing.matching.measures import Charge, Costs, Measure
from core.pairing.matching.odd_sets import make_sound
from core.pairing.matching.prices import Cheapest


class BestMatchings:
    def __init__(self, graph: Graph, vertices: Vertices) -> None:
        """The vertices must have a perfect matching."""
        self._graph, self.vertices = dict(graph), vertices
        self._sets: set[Vertices] = set()
        self._are_sound = True
        self.mate = Matching(graph, vertices).mate
        """One of the matchings that are best so far."""

    def minimise(self, costs: Costs) -> int:
        """Keep those that cost least, and return that cost."""
        if costs.payers(self._graph, self.vertices):
            self._minimise(costs.avoidable(self._graph, self.vertices))
        return costs.total(self.mate)

    def avoid(self, costs: Costs) -> bool:
        """Keep those that cost nothing if there are any, and otherwise all."""
        before = dict(self._graph), set(self._sets), self._are_sound, dict(self.mate)
        if cost := self.minimise(costs):
            self._graph, self._sets, self._are_sound, self.mate = before
        return not cost

    def _minimise(self, costs: Costs) -> None:
        if not (payers := costs.payers(self._graph, self.vertices)):
            return
        if not costs.total(self.mate):  # nothing costs less than nothing
            for vertex, free in costs.exactly_paid(dict.fromkeys(members(self.vertices), 0), 0).items():
                self._graph[vertex] &= free
            self._are_sound = False
            return
        self.simplify()
        concerned = self._linked_to(payers)
        sets = {part for part in self._sets if part & concerned}
        cheapest = Cheapest(self._graph, concerned, sets, costs, self.mate)
        self._graph = cheapest.tight
        self._sets |= cheapest.sets
        self.mate |= cheapest.mate

    def prefer_in_turn(self, line: Sequence[int], wish: Callable[[int], Vertices]) -> Vertices:
        """Each in turn gets one of the partners that it wishes for, if it can. Returns those that do.

        All the best matchings must grant the same number of these wishes.
        """
        granted, left = 0, sum(wish(vertex) >> self.mate[vertex] & 1 for vertex in line)
        for vertex in line:
            unwanted = wish(vertex)
            if left and self._give(vertex, unwanted):
                granted, left, unwanted = granted | 1 << vertex, left - 1, ~unwanted
            self.rule_out(1 << vertex, self._graph[vertex] & self.vertices & unwanted)
        return granted

    def take_first_partner(self, vertex: int, first_of: Callable[[Vertices], int] = first) -> int:
        """Keep those that give the vertex the first partner that any does. The two then leave the graph."""
        while not self._give(vertex, 1 << first_of(self._graph[vertex] & self.vertices)):
            pass
        pair = 1 << vertex | 1 << self.mate[vertex]
        self.vertices ^= pair
        for part in [part for part in self._sets if part & pair]:
            self._sets.remove(part)
            self._are_sound = False
            if part & pair != pair:  # that was its one way out
                strike(self._graph, part & ~pair, self.vertices & ~part)
            elif (part ^ pair).bit_count() > 1:
                self._sets.add(part ^ pair)
        return self.mate[vertex]

    def rule_out(self, one: Vertices, other: Vertices) -> None:
        """Drop those that have an edge between the two sets. `mate` must have none."""
        if one and other:
            strike(self._graph, one, other)
            self._are_sound = False

    def simplify(self) -> None:
        """Replace the odd sets that struck edges have broken up by their pieces. No matching is lost."""
        if not self._are_sound:
            self._sets = make_sound(self._graph, self.vertices, self._sets, self.mate)
            self._are_sound = True

    def _give(self, vertex: int, partners: Vertices) -> bool:
        """Change `mate` so that the vertex has one of these, or else strike its edges to them."""
        partners &= self._graph[vertex] & self.vertices
        if partners >> self.mate[vertex] & 1 or not partners:
            return bool(partners)
        if not (changes := self._rematch(vertex, partners)):
            # Seen from the other side it shows who needs the partner, which saves the next in line asking.
            self._rematch(first(partners), 0)
            return False
        if all(self._leaves_as_often(part, changes) for part in self._sets):
            self.mate |= changes
            return True
        if denied := self.minimise(Measure([Charge(1 << vertex, self.vertices & ~partners)])):
            self.rule_out(1 << vertex, partners)
        return not denied

    def _rematch(self, vertex: int, partners: Vertices) -> dict[int, int]:
        """The new mates in some perfect matching that gives it one of these, whatever the odd sets ask."""
        jilted = self.mate[vertex]
        tree = AlternatingTree(self._graph, self.mate, jilted, self.vertices ^ 1 << vertex ^ 1 << jilted)
        if (partner := tree.free_one_of(partners)) is not None:
            return tree.path(vertex, partner)
        # The outer vertices need this one and all the inner ones.
        self.rule_out(tree.inner | 1 << vertex, self.vertices & ~tree.outer)
        return {}

    def _leaves_as_often(self, part: Vertices, changes: dict[int, int]) -> bool:
        inside = [vertex for vertex in changes if part >> vertex & 1]
        return not sum((part >> changes[v] & 1) - (part >> self.mate[v] & 1) for v in inside)

    def _linked_to(self, start: Vertices) -> Vertices:
        linked = new = start
        while new and linked != self.vertices:
            new = neighbours(self._graph, new) & self.vertices & ~linked
            linked |= new
        return linked
