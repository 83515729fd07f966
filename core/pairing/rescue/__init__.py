"""Dead ends of a Swiss that can run out: seeing them coming, steering round them, and getting out of them.

FIDE C.04.3, 1.9.3 and C.04.6, 3.3.3 leave a round that can't be paired to the arbiter. These are the choices
to offer. A `stage` holds the rounds before the one in question.
"""

from core.pairing.rescue.lookahead import strands_next_round
from core.pairing.rescue.nearest import nearest_alive
from core.pairing.rescue.relaxed import with_fewest_kept_apart, with_fewest_rematches, with_relaxed_colours
from core.pairing.rescue.risk import is_risky

__all__ = [
    "is_risky",
    "nearest_alive",
    "strands_next_round",
    "with_fewest_kept_apart",
    "with_fewest_rematches",
    "with_relaxed_colours",
]
