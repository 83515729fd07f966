"""Ways to a bracket's pairing that avoid the full search.

Each either proves that its answer is the one `search` would give, or gives none.
"""

from core.pairing.dutch import search
from core.pairing.dutch.field import Bracket, Field
from core.pairing.dutch.shortcuts.bounds import Bounds
from core.pairing.matching.graph import Edge


class Shortcuts:
    def __init__(self, field: Field) -> None:
        self._field = field
        self._bounds = Bounds(field)

    def pair_bracket(self, bracket: Bracket) -> list[Edge]:
        field = self._field
        if next(search.games_among(field, bracket, bracket.players), None) is None:
            return []
        pairs = self._bounds.first_candidate_meeting_them(bracket)
        return search.pair_bracket(field, bracket) if pairs is None else pairs
