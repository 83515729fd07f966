"""Costs, given for whole sets of edges, since a large bracket has too many to list."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import compress
from typing import NamedTuple

from core.pairing.matching.graph import Edge, Graph, Vertices, grouped, members, set_of

Prices = Mapping[int, int]
"""For each vertex, in halves of a unit of cost."""


class Costs(ABC):
    """Something to minimise over a whole matching. No edge costs less than 0."""

    highest: int
    """Of the amounts that make up the costs."""

    def avoidable(self, graph: Graph, vertices: Vertices) -> "Costs":
        """Perhaps less some costs that every perfect matching of the vertices has."""
        return self

    @abstractmethod
    def payers(self, graph: Graph, vertices: Vertices) -> Vertices:
        """At least one end of each edge among the vertices that has a cost."""

    @abstractmethod
    def total(self, mate: Mapping[int, int]) -> int: ...

    @abstractmethod
    def exactly_paid(self, prices: Prices, halvings: int) -> dict[int, Vertices]:
        """For each priced vertex, those with whom its price adds up to the edge's cost, halved so often."""


class Charge(NamedTuple):
    """On every edge between two sets, which may overlap."""

    one: Vertices
    other: Vertices
    amount: int = 1


class Measure(Costs):
    """Edges without a charge cost nothing. No edge has two of different amounts."""

    def __init__(self, charges: Iterable[Charge], graph: Graph | None = None) -> None:
        """`graph` only limits what `costs` lists."""
        self.charges = tuple(charge for charge in charges if all(charge))
        self._graph = graph
        self.highest = max((charge.amount for charge in self.charges), default=0)

    @cached_property
    def costs(self) -> dict[Edge, int]:
        """Edge by edge, for a small graph."""
        return {
            (min(a, b), max(a, b)): amount
            for one, other, amount in self.charges
            for a in members(one)
            for b in members(other if self._graph is None else other & self._graph.get(a, 0))
        }

    def avoidable(self, graph: Graph, vertices: Vertices) -> "Measure":
        if len(self.charges) != 1:
            return self
        one, other, amount = self.charges[0]
        if one & other:
            return self
        for _side in range(2):
            uncharged = vertices & ~other
            one, other = other, set_of(v for v in members(one & vertices) if graph[v] & uncharged)
        return Measure([Charge(one, other, amount)])

    def payers(self, graph: Graph, vertices: Vertices) -> Vertices:
        payers = 0
        for one, other, _amount in self.charges:
            few, many = sorted((one & vertices, other & vertices), key=int.bit_count)
            payers |= set_of(vertex for vertex in members(few) if graph[vertex] & many)
        return payers

    def total(self, mate: Mapping[int, int]) -> int:
        costs = {}
        for one, other, amount in self.charges:
            few, many = sorted((one, other), key=int.bit_count)
            for vertex in members(few):
                if vertex in mate and many >> (partner := mate[vertex]) & 1:
                    costs[min(vertex, partner)] = amount
        return sum(costs.values())

    def exactly_paid(self, prices: Prices, halvings: int) -> dict[int, Vertices]:
        paid, priced_at = {}, grouped(prices)
        for kind, partners in self._kinds:
            for price, level in priced_at.items():
                if alike := kind & level:
                    row = 0
                    for amount, others in partners.items():
                        row |= others & priced_at.get(2 * (amount >> halvings) - price, 0)
                    paid.update(dict.fromkeys(members(alike), row))
        return paid

    @cached_property
    def _kinds(self) -> list[tuple[Vertices, dict[int, Vertices]]]:
        """Vertices that are charged alike, and for each amount the partners with whom they pay it."""
        kinds = [(-1, {0: -1})]
        for one, other, amount in self.charges:
            for near, far in {(one, other), (other, one)}:
                untouched = [(kind & ~near, partners) for kind, partners in kinds if kind & ~near]
                kinds = untouched + [
                    (kind & near, partners | {0: partners[0] & ~far, amount: partners.get(amount, 0) | far})
                    for kind, partners in kinds
                    if kind & near
                ]
        return kinds


class PlaceOfFirst(Costs):
    """An edge within a set costs the place there of its lower vertex, counted from 1."""

    def __init__(self, vertices: Vertices) -> None:
        self._vertices = vertices
        self._place = {vertex: place for place, vertex in enumerate(members(vertices), 1)}
        self.highest = len(self._place)

    def payers(self, graph: Graph, vertices: Vertices) -> Vertices:
        return vertices & self._vertices

    def total(self, mate: Mapping[int, int]) -> int:
        place = self._place
        return sum(place[vertex] for vertex in place if vertex < mate[vertex] and mate[vertex] in place)

    def exactly_paid(self, prices: Prices, halvings: int) -> dict[int, Vertices]:
        place, inside, priced_at = self._place, self._vertices, grouped(prices)
        owing = {v: 2 * (place[v] >> halvings) - price for v, price in prices.items() if v in place}
        owed_by, paid = grouped(owing), {}
        for vertex, price in prices.items():
            row = priced_at.get(-price, 0)
            if vertex in owing:
                later = (priced_at.get(owing[vertex], 0) & inside) >> vertex << vertex
                row = row & ~inside | later | owed_by.get(price, 0) & (1 << vertex) - 1
            paid[vertex] = row
        return paid


class ByEdge(Costs):
    """For each amount, the graph of the edges that cost it. No edge is in two."""

    def __init__(self, graphs: Mapping[int, Graph]) -> None:
        self._graphs = graphs
        self.highest = max(graphs, default=0)

    def payers(self, graph: Graph, vertices: Vertices) -> Vertices:
        payers, ranks = 0, members(vertices)
        for charged in self._graphs.values():
            payers |= set_of(vertex for vertex in ranks if charged.get(vertex, 0) & graph[vertex] & vertices)
        return payers

    def total(self, mate: Mapping[int, int]) -> int:
        pairs = [pair for pair in mate.items() if pair[0] < pair[1]]
        return sum(
            amount for amount, charged in self._graphs.items() for a, b in pairs if charged.get(a, 0) >> b & 1
        )

    def exactly_paid(self, prices: Prices, halvings: int) -> dict[int, Vertices]:
        priced_at = grouped(prices)
        paid = {vertex: priced_at.get(-price, 0) for vertex, price in prices.items()}
        for amount, charged in self._graphs.items():
            for vertex, price in prices.items():
                if others := charged.get(vertex):
                    level = priced_at.get(2 * (amount >> halvings) - price, 0)
                    paid[vertex] = paid[vertex] & ~others | level & others
        return paid


class ByPart(Costs):
    """Each end of an edge pays an amount of its own, according to which of some parts the other is in."""

    def __init__(self, parts: Sequence[Vertices], amounts: Mapping[int, Sequence[int]]) -> None:
        """What a vertex pays in any case is left out, so an amount may be negative."""
        self._part_of = {vertex: index for index, part in enumerate(parts) for vertex in members(part)}
        self._parts = parts
        self._amounts = {vertex: [amount - min(row) for amount in row] for vertex, row in amounts.items()}
        self.highest = max(map(max, self._amounts.values()), default=0)

    def payers(self, graph: Graph, vertices: Vertices) -> Vertices:
        return set_of(
            vertex
            for vertex in members(vertices)
            if graph[vertex] & vertices & sum(compress(self._parts, self._amounts[vertex]))
        )

    def total(self, mate: Mapping[int, int]) -> int:
        return sum(row[self._part_of[mate[vertex]]] for vertex, row in self._amounts.items())

    def exactly_paid(self, prices: Prices, halvings: int) -> dict[int, Vertices]:
        paid, part_of, amounts = dict.fromkeys(prices, 0), self._part_of, self._amounts
        spare = [
            {vertex: price - 2 * (amounts[vertex][index] >> halvings) for vertex, price in prices.items()}
            for index in range(len(self._parts))
        ]
        with_spare = list(map(grouped, spare))
        for part, towards_it in zip(self._parts, spare, strict=True):
            for vertex, amount in towards_it.items():
                paid[vertex] |= part & with_spare[part_of[vertex]].get(-amount, 0)
        return paid
