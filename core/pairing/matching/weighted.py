"""Exact pairing of a pool of numbered players, by weighted matching."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

Pair = tuple[int, int]
"""The lower number stands first."""


_GAIN_BITS = 124  # rustworkx computes in 128
_LOT_BITS = 32


def least_pairs(prices: Mapping[Pair, Sequence[int]]) -> list[Pair]:
    """As many of these pairs as can be, with the least sum of first prices, then of second, and so on.

    No price is negative. Fixed lots settle what is still level, so that it isn't left to the library.
    """
    players = sorted({player for pair in prices for player in pair})
    most_pairs = len(players) // 2
    totals = [0] * len(prices)
    for column in zip(*prices.values(), strict=True):
        base = most_pairs * max(column) + 1
        totals = [total * base + price for total, price in zip(totals, column, strict=True)]
    ceiling = max(totals, default=0) + 1
    lot_bits = max(0, min(_LOT_BITS, _GAIN_BITS - (ceiling * most_pairs).bit_length()))
    lots, above_lots = Random(0), most_pairs << lot_bits if lot_bits else 1
    gains = (
        (a, b, (ceiling - total) * above_lots + lots.getrandbits(lot_bits))
        for (a, b), total in zip(prices, totals, strict=True)
    )
    return heaviest_pairs(players, gains)


def heaviest_pairs(players: Sequence[int], gains: Iterable[tuple[int, int, int]]) -> list[Pair]:
    """As many pairs as there can be, and of those the ones that gain most. A gain must fit 128 bits."""
    import rustworkx  # Slow to load, and many rounds are paired without it.

    index = {player: place for place, player in enumerate(players)}
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(players)
    graph.add_edges_from([(index[a], index[b], gain) for a, b, gain in gains])
    matched = ((players[a], players[b]) for a, b in rustworkx.max_weight_matching(graph, True, int))
    return sorted((min(pair), max(pair)) for pair in matched)
