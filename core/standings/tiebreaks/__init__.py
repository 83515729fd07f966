"""The tie-breaks: one function and one registry entry each. Bare article numbers are FIDE C.07's."""

from core.standings.tiebreaks.registry import TIEBREAKS, Figure, Placing, Shape, TieBreak
from core.standings.tiebreaks.working import Modifiers, Working

__all__ = ["TIEBREAKS", "Figure", "Modifiers", "Placing", "Shape", "TieBreak", "Working"]
