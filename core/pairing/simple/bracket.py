"""Who meets whom among those who stay in a bracket (rules 6 and 7)."""

from collections.abc import Sequence

from core.pairing.matching import Pair, choose_in_turn, unpaired
from core.pairing.simple.meetings import Meetings


def pair_bracket(arrivals: Sequence[int], residents: Sequence[int], meetings: Meetings) -> list[Pair]:
    pairs = _pair_arrivals(arrivals, residents, meetings)
    return pairs + _pair_halves(unpaired(residents, pairs), meetings)


def _pair_arrivals(arrivals: Sequence[int], residents: Sequence[int], meetings: Meetings) -> list[Pair]:
    """Rule 6."""
    pairs = _first_come(arrivals, residents, meetings)
    if len(pairs) == len(arrivals) and meetings.surely_pairable(unpaired(residents, pairs)):
        return pairs
    return choose_in_turn(arrivals, [*arrivals, *residents], meetings.cost)


def _pair_halves(players: Sequence[int], meetings: Meetings) -> list[Pair]:
    """Rule 7. Where first come, first served gets stuck, ever more of its last pairs are solved again."""
    half = len(players) // 2
    upper, lower = players[:half], players[half:]
    pairs = _first_come(upper, lower, meetings)
    if len(pairs) == half:
        return pairs

    def cost(a: int, b: int) -> int:
        same_half = (a < lower[0]) == (b < lower[0])
        return meetings.cost(a, b) * len(players) + same_half

    taken_back = 2
    while True:
        pairs = pairs[:-taken_back]
        preferred = unpaired([*lower, *reversed(upper)], pairs)
        tail = choose_in_turn(sorted(preferred), preferred, cost)
        # A flawless tail proves that everyone before it was right to take their first choice.
        if not pairs or not any(cost(a, b) for a, b in tail):
            return pairs + tail
        taken_back *= 2


def _first_come(choosers: Sequence[int], candidates: Sequence[int], meetings: Meetings) -> list[Pair]:
    """Each takes the first free candidate they may meet, until one finds nobody."""
    free = list(candidates)
    pairs = []
    for chooser in choosers:
        opponent = next((player for player in free if not meetings.clash(chooser, player)), None)
        if opponent is None:
            break
        free.remove(opponent)
        pairs.append((chooser, opponent))
    return pairs
