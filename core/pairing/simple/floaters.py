"""Who leaves a bracket for the next one down (rules 4 and 5)."""

from collections.abc import Sequence, Set

from core.pairing import matching
from core.pairing.matching import Cost, cheapest_pairs, unpaired
from core.pairing.simple.meetings import Meetings


def choose_floaters(bracket: Sequence[int], below: Sequence[int], meetings: Meetings) -> set[int]:
    """The bracket has its own way, unless that would cost the field a clash."""
    if not below:
        return set()
    floaters = _left_over(bracket, meetings)
    if meetings.surely_pairable([*floaters, *below]):
        return set(floaters)
    return _for_the_whole_field(_lowest_part(bracket, len(below) + meetings.always_pairable), below, meetings)


def _left_over(bracket: Sequence[int], meetings: Meetings) -> Sequence[int]:
    """Who floats when only the bracket is considered."""
    even = len(bracket) - len(bracket) % 2
    if meetings.surely_pairable(bracket[:even]):
        return bracket[even:]
    # The sets that a matching can cover form a matroid, so the least sum of ranks also keeps the highest.
    return unpaired(bracket, cheapest_pairs(bracket, lambda a, b: None if meetings.clash(a, b) else a + b))


def _lowest_part(bracket: Sequence[int], size: int) -> Sequence[int]:
    """Drop whole pairs from the top of a large bracket: it has floaters enough without them."""
    spare_pairs = max(len(bracket) - size, 0) // 2
    return bracket[2 * spare_pairs :]


def _for_the_whole_field(bracket: Sequence[int], below: Sequence[int], meetings: Meetings) -> set[int]:
    """Pair everyone who is left, and see who crosses the bracket's edge. A matching settles one batch."""
    floaters: set[int] = set()
    for start in range(0, len(bracket), matching.PREFERENCE_BITS):
        batch = bracket[start : start + matching.PREFERENCE_BITS]
        pairs = cheapest_pairs([*bracket, *below], _floating_cost(bracket, batch, floaters, meetings))
        floaters |= {a for a, b in pairs if a in batch and b > bracket[-1]}
    return floaters


def _floating_cost(
    bracket: Sequence[int], batch: Sequence[int], floaters: Set[int], meetings: Meetings
) -> Cost:
    """Clashes, then the number of floaters, then a bit for each of the batch, the highest first.

    Everyone above the batch is settled: `floaters` leave, and the others stay.
    """
    lowest = bracket[-1]
    bit = {player: 1 << power for power, player in enumerate(reversed(batch))}
    per_floater = 1 << len(batch)
    per_clash = per_floater * (len(bracket) + 1)

    def cost(a: int, b: int) -> int | None:
        floats = a <= lowest < b
        if b in floaters or (a < batch[0] and floats != (a in floaters)):
            return None
        return meetings.cost(a, b) * per_clash + (per_floater + bit.get(a, 0) if floats else 0)

    return cost
