"""The best single downfloaters from a large bracket into a small and awkward rest of the field.

Residents who may meet the same players down there are interchangeable for C4 and C8, so one small search
for each kind replaces a search over the whole bracket.
"""

from collections import defaultdict
from dataclasses import replace

from core.pairing.dutch.candidates import Candidates
from core.pairing.dutch.criteria import c8_best_next_bracket
from core.pairing.dutch.field import Bracket, Field
from core.pairing.dutch.graph import Vertices, first, members
from core.pairing.dutch.search import games_among
from core.pairing.dutch.shortcuts.outlook import can_be_paired


def best_sole_downfloaters(field: Field, bracket: Bracket) -> Vertices:
    """Nobody, where the rest is not small enough for this to pay."""
    below = bracket.next_group | bracket.further_down
    if below.bit_count() > bracket.residents.bit_count():
        return 0
    kinds: defaultdict[Vertices, Vertices] = defaultdict(int)
    for resident in members(bracket.residents):
        kinds[field.graph[resident] & below] |= 1 << resident
    by_cost: defaultdict[tuple[int, int], Vertices] = defaultdict(int)
    for alike in kinds.values():
        if can_be_paired(field, below | 1 << first(alike)):
            by_cost[_c8_with(field, bracket, first(alike))] |= alike
    return by_cost[min(by_cost)] if by_cost else 0


def _c8_with(field: Field, bracket: Bracket, downfloater: int) -> tuple[int, int]:
    """How many the next bracket floats at best, and whether this one, its top score, is among them."""
    alone = replace(bracket, moved_down=0, residents=1 << downfloater)
    players = alone.residents | alone.next_group | alone.further_down
    candidates = Candidates(field, alone, games_among(field, alone, players))
    candidates.keep_best(c8_best_next_bracket(candidates))
    (everyone,) = candidates.next_downfloaters.count()
    (this_one,) = candidates.next_downfloaters.count(lambda player: player is field.players[downfloater])
    return candidates.best_total(everyone), candidates.best_total(this_one)
