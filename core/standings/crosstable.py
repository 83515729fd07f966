"""A stage as the tie-breaks see it, with FIDE C.07's rules for unplayed rounds applied."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from itertools import takewhile

from core.kinds import RoundKind
from core.model import EntrantId, Stage
from core.pairing import FORMATS
from core.scoring import Result, Scoring, histories

Term = tuple[int, int]
"""One round's part in a tie-break: the opponent's score, and the points scored against them."""

_PLAYED = RoundKind.PLAYED  # Looking a member up on its enum is slow enough to show in the inner loops.


class Crosstable:
    """Points here are whole numbers of 1/`scale`: as exact as fractions, and many times quicker."""

    def __init__(self, stage: Stage, scoring: Scoring) -> None:
        self.all_play_all = FORMATS[stage.format].all_play_all
        self.scale = scoring.denominator
        self.win, self.draw = self.units(scoring.win), self.units(scoring.draw)
        self.results = histories(stage, scoring)
        self.points = {
            entrant: [self.units(result.points) for result in history]
            for entrant, history in self.results.items()
        }
        self.scores = {entrant: sum(points) for entrant, points in self.points.items()}

    def units(self, points: Fraction) -> int:
        numerator, denominator = points.as_integer_ratio()
        return numerator * self.scale // denominator

    @cached_property
    def terms(self) -> dict[EntrantId, list[Term]]:
        terms_of = self._round_robin_terms if self.all_play_all else self._swiss_terms
        return {entrant: terms_of(entrant) for entrant in self.results}

    def encounters(self, entrant: EntrantId) -> list[tuple[EntrantId, int]]:
        """The finished games, as opponent and points. 15.2: in a round robin a forfeit is one of them."""
        return [
            (result.opponent, points)
            for result, points in zip(self.results[entrant], self.points[entrant], strict=True)
            if result.opponent is not None
            and (result.kind is _PLAYED or (self.all_play_all and result.kind.is_forfeit))
        ]

    def _round_robin_terms(self, entrant: EntrantId) -> list[Term]:
        """15.2: a rest is no term at all."""
        return [(self._as_opponent[opponent], points) for opponent, points in self.encounters(entrant)]

    def _swiss_terms(self, entrant: EntrantId) -> list[Term]:
        as_opponent = self._as_opponent
        terms = []
        for result, points in zip(self.results[entrant], self.points[entrant], strict=True):
            if result.kind is _PLAYED and result.opponent is not None:
                terms.append((as_opponent[result.opponent], points))
            elif not result.kind.is_pending:
                terms.append((self._dummy_score(entrant, result), points))
        return terms

    def _dummy_score(self, entrant: EntrantId, unplayed: Result) -> int:
        """16.4: one's own score, up to the scheduled opponent's (16.4.1) or a draw a round (16.4.2)."""
        if unplayed.opponent is not None:
            return min(self.scores[entrant], self._as_opponent[unplayed.opponent])
        return min(self.scores[entrant], self.draw * len(self.results[entrant]))

    @cached_property
    def _as_opponent(self) -> dict[EntrantId, int]:
        """Each entrant's score as it counts in the tie-breaks of others."""
        adjust = self._without_rests if self.all_play_all else self._closing_byes_as_draws
        return {entrant: self.scores[entrant] + adjust(history) for entrant, history in self.results.items()}

    def _without_rests(self, history: Sequence[Result]) -> int:
        """So that what a rest is worth never changes a tie-break."""
        return -sum(self.units(result.points) for result in history if result.kind is RoundKind.REST)

    def _closing_byes_as_draws(self, history: Sequence[Result]) -> int:
        """16.3, for 16.2.5: requested byes that only voluntary absences follow."""
        closing = takewhile(lambda result: result.kind.is_voluntary, reversed(history))
        return sum(self.draw - self.units(result.points) for result in closing if not result.kind.is_forfeit)
