"""Articles 3 and 4: among equally good candidates, the one that would be generated first.

Instead of generating candidates, each step of the sequence becomes one more thing to minimise. A player's
rank in the field stands in for their number in the bracket (4.1), since only the order matters.
"""

from collections.abc import Sequence

from core.pairing.dutch.candidates import Candidates
from core.pairing.dutch.lexicographic import Measure


def keep_the_first_generated(bracket: Candidates) -> None:
    """3.7: which moved-down players, their opponents, then the remainder's exchanges and transpositions."""
    moved_down = bracket.moved_down
    bracket.keep_best(_is_left_out(bracket, moved_down) + _transposition(bracket, moved_down))
    taken = {opponent for player, opponent in bracket.best_pairs() if player in moved_down}
    remainder = [player for player in bracket.residents if player not in taken]
    pairs = len(bracket.best_pairs()) - len(taken)
    s1, s2 = remainder[:pairs], remainder[pairs:]
    _keep_the_first_exchange(bracket, s1, s2)
    s1_after_the_exchange = [player for player, _opponent in bracket.best_pairs() if player not in moved_down]
    bracket.keep_best(_transposition(bracket, s1_after_the_exchange))


def _keep_the_first_exchange(bracket: Candidates, s1: Sequence[int], s2: Sequence[int]) -> None:
    """4.3. The first exchange that can give a set of pairs puts each pair's higher-ranked player in S1."""
    in_s2 = frozenset(s2)
    fewest_exchanged = Measure({pair: 1 for pair in bracket.pairs_left() if pair[0] in in_s2})
    bracket.keep_best([fewest_exchanged])
    if not any(player in in_s2 for player, _opponent in bracket.best_pairs()):
        return
    # The remainder is numbered afresh, which matters to a sum.
    number = {player: place for place, player in enumerate((*s1, *s2), 1)}
    smallest_sum = Measure({pair: number[pair[0]] for pair in bracket.pairs_left() if pair[0] in number})
    highest_numbers_leave_s1 = [bracket.choice_of(player, _leads_a_pair) for player in reversed(s1)]
    lowest_numbers_leave_s2 = _is_left_out(bracket, s2)
    bracket.keep_best([smallest_sum, *highest_numbers_leave_s1, *lowest_numbers_leave_s2])


def _leads_a_pair(player: int, opponent: int | None) -> bool:
    return opponent is not None and player < opponent


def _is_left_out(bracket: Candidates, players: Sequence[int]) -> list[Measure]:
    """4.4.2 and 4.3.2: each of these in turn is in S1 if they can be."""
    return [bracket.choice_of(player, lambda *pair: not _leads_a_pair(*pair)) for player in players]


def _transposition(bracket: Candidates, s1: Sequence[int]) -> list[Measure]:
    """4.2: each player of S1 in turn takes the highest-ranked opponent they can."""
    return [bracket.choice_of(player, lambda _, opponent: opponent or 0) for player in s1]
