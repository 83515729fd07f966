"""The first candidate generated, in a graph whose perfect matchings are all equally good."""

from collections.abc import Iterator
from functools import cache

from core.pairing.dutch.graph import Graph, Matching, Vertices, members, set_of, without
from core.pairing.dutch.lexicographic import Edge


def first_generated(
    graph: Graph, vertices: Vertices, moved_down: Vertices, way_out: Vertices
) -> list[Edge] | None:
    """3.7, where every moved-down player is paired. None if it takes more than one player exchanged.

    Whoever is matched with the vertex in `way_out`, if there is one, floats.
    """
    matching = Matching(graph, vertices)
    if not matching.is_perfect:
        return None
    pairs = [(player, matching.take_first_partner(player)) for player in members(moved_down)]
    vertices &= ~set_of(player for pair in pairs for player in pair)
    remainder = vertices & ~way_out
    for s1 in _s1_in_order(graph, vertices, remainder):
        # Nobody in S1 floats, so the way out is on their side.
        side, other_side = s1 | way_out, remainder ^ s1
        matching = Matching(without(without(graph, side, side), other_side, other_side), vertices)
        if matching.is_perfect:
            return pairs + [_in_order(player, matching.take_first_partner(player)) for player in members(s1)]
    return None


def _s1_in_order(graph: Graph, vertices: Vertices, remainder: Vertices) -> Iterator[Vertices]:
    """4.3: S1 as it is, then after each exchange of one player, less those that can't work."""
    players = members(remainder)
    size = len(players) // 2
    s1 = set_of(players[:size])
    yield s1

    @cache
    def may_change_sides(place: int) -> bool:
        """Whether their side can do without them, even if the other side may pair among itself."""
        side = (s1 | vertices ^ remainder if place < size else remainder ^ s1) ^ 1 << players[place]
        return Matching(without(graph, side, side), vertices).is_perfect

    for distance in range(1, len(players)):
        for leaving in range(min(size, len(players) - distance) - 1, max(size - distance, 0) - 1, -1):
            if may_change_sides(leaving) and may_change_sides(leaving + distance):
                yield s1 ^ 1 << players[leaving] | 1 << players[leaving + distance]


def _in_order(one: int, other: int) -> Edge:
    return (one, other) if one < other else (other, one)
