"""Odd sets of vertices, nested or apart, each of which a matching is to leave by exactly one edge.

A set is sound if any of its vertices can be that edge's end, with the others matched inside. From outside,
a sound set behaves like one vertex.
"""

from collections.abc import Collection, Iterable, Mapping

from core.pairing.matching.graph import Graph, Matching, Vertices, first, members, neighbours, strike


class Shrunk:
    """The graph of some vertices, in which each largest odd set among them is one node: its first vertex."""

    def __init__(self, graph: Graph, whole: Vertices, sets: Iterable[Vertices]) -> None:
        self.parts = outermost(sets, whole)
        self.graph, self.nodes = dict(graph), whole
        for part in self.parts:
            head, around = first(part), neighbours(self.graph, part) & whole & ~part
            for vertex in members(around & ~self.graph[head]):
                self.graph[vertex] |= 1 << head
            self.graph[head] = around
            self.nodes ^= part ^ 1 << head

    def expand(self, nodes: Vertices) -> Vertices:
        return nodes | sum(part for part in self.parts if part & nodes)


def outermost(sets: Iterable[Vertices], whole: Vertices) -> list[Vertices]:
    """Of those that are smaller than `whole` and lie within it."""
    found, left = [], whole
    for part in sorted(sets, key=int.bit_count, reverse=True):
        if part & left == part != whole:
            found.append(part)
            left ^= part
    return found


def make_sound(
    graph: dict[int, Vertices], vertices: Vertices, sets: Iterable[Vertices], mate: Mapping[int, int]
) -> set[Vertices]:
    """Strike edges, and return sound sets that then allow the same matchings. `mate` is one of those."""
    sound: set[Vertices] = set()
    for whole in sorted(sets, key=int.bit_count):
        shrunk = Shrunk(graph, whole, sound)
        barrier = Matching(shrunk.graph, shrunk.nodes, mate).barrier()
        outer, inner = shrunk.expand(barrier.outer), shrunk.expand(barrier.inner)
        sound.update(map(shrunk.expand, barrier.blossoms))
        if outer == whole:
            continue
        # The inner nodes are needed by the outer ones, and only an outer one can be spared to leave.
        strike(graph, whole ^ outer ^ inner, vertices ^ whole)
        parts = [part for part in shrunk.parts if part & inner]
        for part in parts:
            strike(graph, part, vertices ^ outer ^ part)
        strike(graph, inner ^ sum(parts), vertices ^ outer)
    return sound


def perfect_matching(
    graph: Graph, vertices: Vertices, sets: Collection[Vertices], hint: Mapping[int, int]
) -> dict[int, int]:
    """The sets are sound, and a matching of them exists. Each is matched inside once its way out is known."""
    mate: dict[int, int] = {}
    matched = 0
    for whole in (vertices, *sorted(sets, key=int.bit_count, reverse=True)):
        shrunk = Shrunk(graph, whole, sets)
        nodes = shrunk.nodes & ~shrunk.expand(whole & matched)
        found = Matching(shrunk.graph, nodes, hint).mate
        for part in shrunk.parts:
            if (head := first(part)) in found:
                del found[far_head := found.pop(head)]
                far_part = shrunk.expand(1 << far_head)
                near = next(vertex for vertex in members(part) if graph[vertex] & far_part)
                far = first(graph[near] & far_part)
                mate[near], mate[far] = far, near
                matched |= 1 << near | 1 << far
        mate |= found
    return mate
