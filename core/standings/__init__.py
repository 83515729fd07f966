"""The table: points, tie-breaks and places (FIDE C.07, March 2026)."""

from core.standings.table import Row, standings
from core.standings.tiebreaks import TIEBREAKS

__all__ = ["TIEBREAKS", "Row", "standings"]
