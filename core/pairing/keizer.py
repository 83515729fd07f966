"""The Keizer pairing: from the top, each takes the nearest player below whom they may meet."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations

from core.keizer import next_order
from core.kinds import RoundKind
from core.model import Bye, EntrantId, Keizer, Match, Round, Stage
from core.pairing.matching.weighted import Pair, heaviest_pairs
from core.scoring import Scoring

Costs = Mapping[EntrantId, Mapping[EntrantId, int]]


def pair(stage: Stage, _scoring: Scoring, _seed: int) -> Round:
    absent = {bye.entrant for bye in stage.absences}
    present, byes = [entrant for entrant in next_order(stage) if entrant not in absent], list(stage.absences)
    if len(present) % 2:
        had = Counter(b.entrant for r in stage.rounds for b in r.byes if b.kind is RoundKind.PAIRING_BYE)
        byes.insert(0, Bye(min(reversed(present), key=had.__getitem__), RoundKind.PAIRING_BYE))
        present.remove(byes[0].entrant)
    balance = colour_balances(stage)
    matches = (
        Match(board, *((higher, lower) if balance[higher] < balance[lower] else (lower, higher)))
        for board, (higher, lower) in enumerate(_pairs(present, _costs(stage, present)), 1)
    )
    return Round(len(stage.rounds) + 1, tuple(matches), tuple(byes))


def colour_balances(stage: Stage) -> Counter[EntrantId]:
    """Whites less blacks."""
    met = [match for round_ in stage.rounds for match in _meetings(round_)]
    balance = Counter(match.first for match in met)
    balance.subtract(match.second for match in met)
    return balance


def recent_meetings(stage: Stage) -> dict[frozenset[EntrantId], int]:
    """The pairs that the gap bars, each with the last round in which it met."""
    recent = stage.rounds[max(len(stage.rounds) - (stage.keizer or Keizer()).gap, 0) :]
    return {frozenset((m.first, m.second)): round_.number for round_ in recent for m in _meetings(round_)}


def _meetings(round_: Round) -> list[Match]:
    return [match for match in round_.matches if match.is_meeting]


def _costs(stage: Stage, present: Sequence[EntrantId]) -> Costs:
    """One rematch outweighs any number of older ones, and a pair that is kept apart outweighs those."""
    gap, number, base = (stage.keizer or Keizer()).gap, len(stage.rounds) + 1, len(present) // 2 + 1
    costs: dict[EntrantId, dict[EntrantId, int]] = {entrant: {} for entrant in present}
    barred = [(two, base ** (gap - number + met)) for two, met in recent_meetings(stage).items()]
    barred += [(group, base**gap) for group in stage.kept_apart]
    for group, cost in barred:
        for one, other in combinations(group & costs.keys(), 2):
            costs[one][other] = costs[other][one] = cost
    return costs


def _pairs(present: Sequence[EntrantId], costs: Costs) -> list[tuple[EntrantId, EntrantId]]:
    """What backtracking would find, but a choice that leads to a dead end is never made."""
    pairs, left, least = [], list(present), _least_cost(present, costs)
    while left:
        higher = left.pop(0)
        for lower in left:
            cost = costs[higher].get(lower, 0)
            if cost <= least and cost + _least_cost([e for e in left if e != lower], costs) == least:
                break
        left.remove(lower)
        pairs.append((higher, lower))
        least -= cost
    return pairs


def _least_cost(players: Sequence[EntrantId], costs: Costs) -> int:
    here = set(players)
    # Dirac's theorem: where each may meet half of all, everybody can be paired.
    if all(2 * (len(costs[each].keys() & here) + 1) <= len(here) for each in here):
        return 0
    pool = sorted(players)
    prices: dict[Pair, int] = {(a, b): costs[a].get(b, 0) for a, b in combinations(pool, 2)}
    ceiling = 1 + max(prices.values())
    cheapest = heaviest_pairs(pool, ((a, b, ceiling - price) for (a, b), price in prices.items()))
    return sum(prices[two] for two in cheapest)
