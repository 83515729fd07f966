"""Articles 3 and 4: among equally good candidates, the one that would be generated first.

Instead of generating candidates, each step of the sequence becomes one more thing to minimise. A player's
rank in the field stands in for their number in the bracket (4.1), since only the order matters.
"""

from collections.abc import Sequence

from core.pairing.dutch.field import Bracket
from core.pairing.matching.graph import Edge, Vertices, members, set_of
from core.pairing.matching.lexicographic import BestMatchings
from core.pairing.matching.measures import Charge, Measure, PlaceOfFirst


def first_generated(best: BestMatchings, bracket: Bracket, scoregroups: Sequence[Vertices]) -> list[Edge]:
    """3.7: which moved-down players, their opponents, then the remainder's exchanges and transpositions."""
    s1 = 0
    for group in scoregroups:
        # 4.4.2: each in turn is in S1 if they can be. C7 has settled how many of each score are.
        level = group & bracket.moved_down
        s1 |= best.prefer_in_turn(members(level), lambda _: bracket.residents)
    pairs = _transposition(best, s1)
    return pairs + pair_remainder(best, bracket.residents ^ set_of(opponent for _, opponent in pairs))


def pair_remainder(best: BestMatchings, remainder: Vertices) -> list[Edge]:
    _keep_the_first_exchange(best, remainder)
    s1 = _leaders(best, remainder)
    best.rule_out(s1, best.vertices & ~remainder | s1)
    best.rule_out(remainder ^ s1, remainder ^ s1)
    return _transposition(best, s1)


def _keep_the_first_exchange(best: BestMatchings, remainder: Vertices) -> None:
    """4.3. The first exchange that can give a set of pairs puts each pair's higher-ranked player in S1."""
    players, pairs = members(remainder), _leaders(best, remainder).bit_count()
    s1, s2 = players[:pairs], players[pairs:]
    if not best.minimise(Measure([Charge(set_of(s2), set_of(s2))])):  # the fewest exchanged
        return
    best.minimise(PlaceOfFirst(remainder))  # the smallest difference between the sums of their numbers
    best.prefer_in_turn(s1[::-1], lambda player: ~(remainder >> player << player))  # the highest leave S1
    best.prefer_in_turn(s2, lambda player: remainder >> player << player)  # the lowest numbers leave S2


def _leaders(best: BestMatchings, remainder: Vertices) -> Vertices:
    """The higher-ranked player of each pair in one of the best candidates."""
    mate = best.mate
    return set_of(p for p in members(remainder) if p < mate[p] and remainder >> mate[p] & 1)


def _transposition(best: BestMatchings, s1: Vertices) -> list[Edge]:
    """4.2: each player of S1 in turn takes the highest-ranked opponent they can."""
    if s1.bit_count() > 1:
        best.simplify()
    return [(player, best.take_first_partner(player)) for player in members(s1)]
