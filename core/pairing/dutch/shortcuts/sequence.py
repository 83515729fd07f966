"""The first candidate generated, in a graph whose perfect matchings are all equally good."""

from core.pairing.dutch.order import pair_remainder
from core.pairing.matching.graph import Edge, Graph, Matching, Vertices, members, set_of, without
from core.pairing.matching.lexicographic import BestMatchings


def first_generated(
    graph: Graph, vertices: Vertices, moved_down: Vertices, way_out: Vertices
) -> list[Edge] | None:
    """3.7, where every moved-down player is paired. None if the graph has no perfect matching.

    Whoever is matched with the vertex in `way_out`, if there is one, floats.
    """
    matching = Matching(graph, vertices)
    if not matching.is_perfect:
        return None
    pairs = [(player, matching.take_first_partner(player)) for player in members(moved_down)]
    vertices &= ~set_of(player for pair in pairs for player in pair)
    remainder = members(vertices & ~way_out)
    s1 = remainder[: len(remainder) // 2]
    side = set_of(s1) | way_out  # Nobody in S1 floats, so the way out is on their side.
    matching = Matching(without(without(graph, side, side), vertices ^ side, vertices ^ side), vertices)
    if matching.is_perfect:  # without an exchange
        return pairs + [(player, matching.take_first_partner(player)) for player in s1]
    return pairs + pair_remainder(BestMatchings(graph, vertices), vertices & ~way_out)
