"""Who plays whom: one module or folder per system, one signature, one registry."""

from core.pairing.registry import FORMATS, Format, TooFewEntrants, pair_next_round
from core.pairing.round_robin import RoundNotScheduled

__all__ = ["FORMATS", "Format", "RoundNotScheduled", "TooFewEntrants", "pair_next_round"]
