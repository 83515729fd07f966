"""Who leaves a bracket for the next one down (rules 4 and 5)."""

from core.pairing.matching.graph import Vertices, members, set_of
from core.pairing.matching.measures import Charge, Measure
from core.pairing.simple.meetings import Meetings


def choose_floaters(bracket: Vertices, below: Vertices, meetings: Meetings) -> Vertices:
    """The bracket has its own way, unless that would cost the field a clash."""
    if not below:
        return 0
    odd_one = bracket.bit_count() % 2 << bracket.bit_length() - 1 if bracket else 0
    if meetings.needs_no_clash(bracket ^ odd_one) and meetings.needs_no_clash(odd_one | below):
        return odd_one
    # A field that is large enough to take any floaters is as good as a larger one.
    spare_pairs = max(below.bit_count() - meetings.always_pairable, 0) // 2
    below = set_of(members(below)[2 * spare_pairs :])
    best = meetings.best_pairings(bracket | below)
    best.minimise(Measure([Charge(bracket, below)]))
    return bracket ^ best.prefer_in_turn(members(bracket), lambda _: bracket)
