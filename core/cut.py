"""Who goes on from one stage to the next, and with which seed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.model import Entrant
from core.pairing.knockout import seed_order
from core.pairing.matching.weighted import least_pairs
from core.standings import Row
from core.standings.ranking import points_a_game


@dataclass(frozen=True, slots=True)
class Cut:
    seeds: tuple[Entrant, ...]
    """Where `ties` are open, pairing numbers stand in for what will settle them."""
    ties: tuple[tuple[Row, ...], ...]
    """Those who share a place of which only some can go on."""


def cut_of(tables: Sequence[Sequence[Row]], places: int, *, for_a_bracket: bool) -> Cut:
    """The first `places` of each table who haven't withdrawn. Group winners are seeded first, and so on."""
    tiers: list[list[Row]] = []
    ties = []
    for table in tables:
        willing = [row for row in table if not row.entrant.withdrawn]
        if len(willing) > places > 0 and willing[places - 1].rank == willing[places].rank:
            ties.append(tuple(row for row in willing if row.rank == willing[places].rank))
        for index, row in enumerate(willing[:places]):
            tiers += [[]] if index == len(tiers) else []
            tiers[index].append(row)
    ranked = [[row.entrant for row in sorted(tier, key=points_a_game, reverse=True)] for tier in tiers]
    seeds = _kept_apart(ranked) if for_a_bracket and len(tables) > 1 else [e for tier in ranked for e in tier]
    return Cut(tuple(replace(entrant, group=1) for entrant in seeds), tuple(ties))


def _kept_apart(tiers: Sequence[Sequence[Entrant]]) -> list[Entrant]:
    """Each tier takes the next seeds, shared out so that group-mates can meet as late as possible."""
    order = seed_order(sum(map(len, tiers)))
    line_of, depth = {seed: line for line, seed in enumerate(order)}, len(order).bit_length() - 1
    seeds: list[Entrant] = []
    for tier in tiers:
        size, prices = len(tier), {}
        for rank, entrant in enumerate(tier):
            mates = [line_of[seed] for seed, other in enumerate(seeds, 1) if other.group == entrant.group]
            for offset in range(size):
                line = line_of[len(seeds) + offset + 1]
                # Two lines meet in the round that the highest bit in which they differ gives.
                danger = sum((size + 1) ** (depth - (line ^ mate).bit_length()) for mate in mates)
                prices[rank, size + offset] = danger, (rank - offset) ** 2
        seeds += [tier[rank] for rank, _seat in sorted(least_pairs(prices), key=lambda pair: pair[1])]
    return seeds
