"""Unweighted matching, for asking whether a set of players can be paired at all.

A set of vertices is an integer with a bit for each. The graphs here are nearly complete, so that a list of
edges would be quadratic; with bit sets, 10,000 players are matched in milliseconds. That is why this is
Edmonds' algorithm written out, and not a call to a library.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import reduce
from itertools import compress, count
from operator import or_
from typing import NamedTuple, TypeVar

Vertices = int
Graph = Mapping[int, Vertices]
"""Each vertex's neighbours."""
Edge = tuple[int, int]
"""The lower vertex stands first."""

_Key = TypeVar("_Key", bound=Hashable)
_FEW = 8
_BITS = bytes.maketrans(b"01", b"\0\1")


def set_of(vertices: Iterable[int]) -> Vertices:
    return sum([1 << vertex for vertex in vertices])


def first(vertices: Vertices) -> int:
    return (vertices & -vertices).bit_length() - 1


def members(vertices: Vertices) -> list[int]:
    if vertices.bit_count() <= _FEW:
        found = []
        while vertices:
            found.append(highest := vertices.bit_length() - 1)
            vertices ^= 1 << highest
        return found[::-1]
    skipped = first(vertices)
    return list(compress(count(skipped), bin(vertices >> skipped).encode()[:1:-1].translate(_BITS)))


def grouped(keys: Mapping[int, _Key]) -> dict[_Key, Vertices]:
    """For each key, the vertices that have it."""
    groups: defaultdict[_Key, Vertices] = defaultdict(int)
    for vertex, key in keys.items():
        groups[key] |= 1 << vertex
    return groups


def neighbours(graph: Graph, vertices: Vertices) -> Vertices:
    return reduce(or_, map(graph.__getitem__, members(vertices)), 0)


def strike(graph: dict[int, Vertices], one: Vertices, other: Vertices) -> None:
    """Remove every edge between the two sets."""
    for ends, far_ends in ((one, ~other), (other, ~one)) if one != other else ((one, ~one),):
        for vertex in members(ends):
            graph[vertex] &= far_ends


def without(graph: Graph, one: Vertices, other: Vertices) -> Graph:
    """The graph less every edge between the two sets."""
    strike(pruned := dict(graph), one, other)
    return pruned


class Barrier(NamedTuple):
    """Why no matching is larger (Gallai and Edmonds).

    The outer vertices are those that some largest matching leaves out. Apart from the edges within each
    blossom, they have only the inner ones for neighbours, who are too few.
    """

    outer: Vertices
    inner: Vertices
    blossoms: list[Vertices]


class Matching:
    """A largest matching among some of a graph's vertices.

    It starts from those pairs of `hint` that are edges. With `one_by_one` it mends the lowest unmatched
    vertex first, which can be slow, for a caller to whom it matters which of the largest is found.
    """

    def __init__(
        self,
        graph: Graph,
        vertices: Vertices,
        hint: Mapping[int, int] | None = None,
        *,
        one_by_one: bool = False,
    ) -> None:
        self._graph, self._vertices = graph, vertices
        self.mate: dict[int, int] = {}
        self._hopeless: dict[int, Vertices] = {}
        self._barrier = Barrier(0, 0, [])
        self._open = vertices
        """Those not yet in the barrier, through which no path to another unmatched vertex can lead."""
        self.unmatched = self._match_greedily(self._follow(hint) if hint else vertices)
        while not one_by_one and self.unmatched.bit_count() > _FEW and self._augment_together():
            pass
        for root in members(self.unmatched & self._open):
            if root not in self.mate and self.unmatched & self._open != 1 << root:
                self._augment_from(root)

    @property
    def is_perfect(self) -> bool:
        return not self.unmatched

    def mate_or_self(self, vertex: int) -> int:
        return self.mate.get(vertex, vertex)

    def missable(self) -> Iterator[int]:
        """The vertices that some largest matching leaves out."""
        yield from members(self._barrier.outer)
        for root in members(self.unmatched & self._open):
            yield from self._tree(root, self._open).grow()

    def barrier(self) -> Barrier:
        for root in members(self.unmatched & self._open):
            self._augment_from(root)
        return self._barrier

    def take_first_partner(self, vertex: int) -> int:
        """From a perfect matching, remove `vertex` and the lowest neighbour that leaves the rest one too."""
        mate = self.mate
        options = self._graph[vertex] & self._vertices & ~self._hopeless.get(vertex, 0)
        self._vertices ^= 1 << vertex
        partner, jilted = first(options), mate.pop(vertex)
        if partner != jilted:
            del mate[jilted]
            tree = self._tree(jilted, self._vertices)
            if tree.free_one_of(1 << partner) is None:
                partner = first(options & tree.outer)
                # The inner vertices need all the outer ones between them, now and from now on.
                for inner in members(tree.inner):
                    self._hopeless[inner] = self._hopeless.get(inner, 0) | ~tree.outer
            mate.update(tree.path(vertex, partner))
        self._vertices ^= 1 << partner
        return partner

    def _follow(self, hint: Mapping[int, int]) -> Vertices:
        """Returns those who are left."""
        graph, mate, waiting = self._graph, self.mate, set(members(self._vertices))
        for vertex in waiting:
            partner = hint.get(vertex, -1)
            if (
                vertex < partner
                and partner in waiting
                and hint[partner] == vertex
                and graph[vertex] >> partner & 1
            ):
                mate[vertex], mate[partner] = partner, vertex
        return set_of(waiting - mate.keys())

    def _match_greedily(self, waiting: Vertices) -> Vertices:
        graph, mate, unmatched = self._graph, self.mate, 0
        while waiting:
            bit = waiting & -waiting
            waiting ^= bit
            vertex = bit.bit_length() - 1
            if options := graph[vertex] & waiting:
                bit = options & -options
                waiting ^= bit
                mate[vertex] = partner = bit.bit_length() - 1
                mate[partner] = vertex
            else:
                unmatched |= bit
        return unmatched

    def _augment_together(self) -> bool:
        """Many paths for one look at the graph, as Hopcroft and Karp find them. Blossoms can hide others."""
        graph, mate, before = self._graph, self.mate, self.unmatched
        layers, around = [before], 0  # by how many matches must shift to free a vertex
        while new := neighbours(graph, layers[-1]) & self._vertices & ~around:
            around |= new
            layers.append(set_of(map(mate.__getitem__, members(new & ~before))))
        if not around & (outer := sum(layers)):
            self._barrier, self._open = Barrier(outer, around, []), self._vertices ^ outer ^ around
            return False
        unused = self._vertices
        for root in members(before):
            if root not in mate:
                unused = self._descend(root, layers, unused ^ 1 << root)
        return self.unmatched != before

    def _descend(self, root: int, layers: list[Vertices], unused: Vertices) -> Vertices:
        """Match the root by a path through ever lower layers, if it can be. Returns who is still unused."""
        graph, mate = self._graph, self.mate
        for top in range(1, len(layers)):
            path = [root]
            while path:
                if not (options := graph[path[-1]] & layers[top - len(path) // 2] & unused):
                    del path[-2:]
                elif (vertex := first(options)) in mate:
                    path += vertex, mate[vertex]
                    unused ^= 1 << vertex | 1 << path[-1]
                else:
                    for one, other in zip(path[::2], [*path[1::2], vertex], strict=True):
                        mate[one], mate[other] = other, one
                    self.unmatched ^= 1 << root | 1 << vertex
                    return unused ^ 1 << vertex
        return unused

    def _augment_from(self, root: int) -> None:
        others, tree = self.unmatched ^ 1 << root, self._tree(root, self._open)
        for vertex in tree.grow():
            if ends := self._graph[vertex] & others:
                self.mate.update(tree.path(first(ends), vertex))
                self.unmatched = others ^ 1 << first(ends)
                return
        outer, inner, blossoms = self._barrier
        self._barrier = Barrier(outer | tree.outer, inner | tree.inner, blossoms + tree.blossoms)
        self._open ^= tree.outer | tree.inner

    def _tree(self, root: int, within: Vertices) -> "AlternatingTree":
        return AlternatingTree(self._graph, self.mate, root, within & ~self.unmatched & ~(1 << root))


class AlternatingTree:
    """Grown from an unmatched root. An outer vertex can be freed by flipping its path to the root."""

    def __init__(self, graph: Graph, mate: dict[int, int], root: int, matched: Vertices) -> None:
        self._graph, self._mate, self._root = graph, mate, root
        self._matched = self._unreached = matched
        self._parent: dict[int, int] = {}
        self._merged_into: dict[int, int] = {}
        self._blossom: dict[int, Vertices] = {}
        self.outer = 1 << root

    @property
    def inner(self) -> Vertices:
        return self._matched & ~self._unreached & ~self.outer

    @property
    def blossoms(self) -> list[Vertices]:
        """The largest odd cycles. Any one vertex of each can be left out, and the rest matched within it."""
        return list(self._blossom.values())

    def grow(self) -> Iterator[int]:
        """Each outer vertex as it is found, so that a caller can stop early."""
        queue = [self._root]
        yield self._root
        for vertex in queue:
            around = self._graph[vertex]
            while new := around & self._unreached:
                queue.append(outer := self._extend(vertex, first(new)))
                yield outer
            base = self._base(vertex)
            while across := around & self.outer & ~self._blossom.get(base, 0):
                base, turned = self._contract(base, vertex, (across & -across).bit_length() - 1)
                queue += turned
                yield from turned

    def free_one_of(self, wanted: Vertices) -> int | None:
        """Grow until one of these is outer. If none can be, the tree is full-grown."""
        # Going straight for some of their mates saves passing everyone who ranks higher.
        mates = set_of(self._mate[vertex] for vertex in members(wanted & self._matched)[-2 * _FEW :])
        for vertex in self.grow():
            if wanted >> vertex & 1:
                return vertex
            if near := self._graph[vertex] & mates & self._unreached:
                return self._extend(vertex, first(near))
        return None

    def path(self, newcomer: int, outer: int) -> dict[int, int]:
        """The new mates if these two are matched, and every match on the way back to the root shifts."""
        changes = {newcomer: outer, outer: newcomer}
        while outer != self._root:
            newcomer = self._mate[outer]
            outer = self._parent[newcomer]
            changes[newcomer], changes[outer] = outer, newcomer
        return changes

    def _extend(self, vertex: int, inner: int) -> int:
        outer = self._mate[inner]
        self._parent[inner] = vertex
        self._unreached ^= 1 << inner | 1 << outer
        self.outer |= 1 << outer
        return outer

    def _base(self, vertex: int) -> int:
        base = vertex
        while base in self._merged_into:
            base = self._merged_into[base]
        if base != vertex:
            self._merged_into[vertex] = base
        return base

    def _contract(self, base: int, one: int, other: int) -> tuple[int, list[int]]:
        """An edge between outer vertices closes an odd cycle. Returns its base, and those who turn outer."""
        merged_into, blossom = self._merged_into, self._blossom
        if other not in merged_into and other not in blossom and other != self._root:
            inner = self._mate[other]
            if self._base(self._parent[inner]) == base:  # a triangle, as most are in a dense graph
                self._parent[other] = one
                self.outer |= 1 << inner
                merged_into[other] = merged_into[inner] = base
                blossom[base] = blossom.get(base, 1 << base) | 1 << other | 1 << inner
                return base, [inner]
        base, turned = self._common_base(one, other), []
        for vertex, across in ((one, other), (other, one)):
            while self._base(vertex) != base:
                self._parent[vertex] = across
                across = self._mate[vertex]
                if not self.outer >> across & 1:
                    self.outer |= 1 << across
                    turned.append(across)
                for part in (vertex, across):
                    if part not in merged_into:
                        merged_into[part] = base
                        blossom[base] = blossom.get(base, 1 << base) | blossom.pop(part, 1 << part)
                vertex = self._parent[across]
        return base, turned

    def _common_base(self, one: int, other: int) -> int:
        above_one = set(self._bases_up_from(one))
        return next(base for base in self._bases_up_from(other) if base in above_one)

    def _bases_up_from(self, vertex: int) -> Iterator[int]:
        while (base := self._base(vertex)) != self._root:
            yield base
            vertex = self._parent[self._mate[base]]
        yield base
