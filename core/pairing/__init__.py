"""Who plays whom: one module or folder per system, one signature, one registry."""

from core.pairing.dead_end import Cause, NoLegalPairing, Stuck
from core.pairing.registry import FORMATS, Format, TooFewEntrants, pair_next_round
from core.pairing.round_robin import RoundNotScheduled

__all__ = [
    "FORMATS",
    "Cause",
    "Format",
    "NoLegalPairing",
    "RoundNotScheduled",
    "Stuck",
    "TooFewEntrants",
    "pair_next_round",
]
