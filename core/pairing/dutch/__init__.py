"""The Dutch system: FIDE C.04.3, in force from 1 February 2026. Bare article numbers are that chapter's.

The rules are in `players`, `absolute`, `criteria`, `order` and `colours`; `system` applies them, and
`search` finds the candidate that they prefer. Nothing in `shortcuts` can change a pairing.
"""

from core.pairing.dutch.colours import ColourRule
from core.pairing.dutch.reasons import BracketReason, ByeReason, DutchPairing, FloatCause
from core.pairing.dutch.system import draw_initial_colour, pair, pair_with_reasons

__all__ = [
    "BracketReason",
    "ByeReason",
    "ColourRule",
    "DutchPairing",
    "FloatCause",
    "draw_initial_colour",
    "pair",
    "pair_with_reasons",
]
