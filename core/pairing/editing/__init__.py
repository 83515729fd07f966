"""An organiser's changes to a pairing, and the rules that they break.

A `stage` holds the rounds before the one being edited. Boards stay numbered from 1 without a gap.
"""

from core.pairing.editing.fixed_boards import with_fixed_boards
from core.pairing.editing.moves import BoardHasResult, NotInPairing, flip, pair_by_hand, swap
from core.pairing.editing.rules import Breach, Rule, breaches

__all__ = [
    "BoardHasResult",
    "Breach",
    "NotInPairing",
    "Rule",
    "breaches",
    "flip",
    "pair_by_hand",
    "swap",
    "with_fixed_boards",
]
