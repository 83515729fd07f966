"""The table: points, tie-breaks and places (FIDE C.07, March 2026), and the reasons for each."""

from core.standings.codes import Code, DeciderNotLast, UnknownTieBreak, read_code, read_order
from core.standings.crosstable import Crosstable
from core.standings.table import Row, after_round, ranked, standings
from core.standings.tiebreaks import TIEBREAKS

__all__ = [
    "TIEBREAKS",
    "Code",
    "Crosstable",
    "DeciderNotLast",
    "Row",
    "UnknownTieBreak",
    "after_round",
    "ranked",
    "read_code",
    "read_order",
    "standings",
]
