"""The card Swiss's reasons: the score group, and the luck of the draw."""

from collections.abc import Iterator

from core.model import EntrantId
from core.pairing.explanation.causes import AlreadyMet, Hindrance, WhyNot
from core.pairing.explanation.reasons import (
    AcrossGroups,
    DrawnByLot,
    NotMet,
    Occasion,
    Reason,
    Rematch,
    ScoreGroup,
)
from core.pairing.explanation.seats import matches_of, opponents_in
from core.pairing.position import Position
from core.pairing.registry import pair_next_round
from core.pairing.simple.system import ranked_scores
from core.scoring import histories


class CardsRerun:
    def __init__(self, position: Position) -> None:
        stage, scoring = position.stage, position.scoring
        self.round = pair_next_round(stage, scoring, position.seed)
        self._stage, self._scores = stage, ranked_scores(stage, scoring, histories(stage, scoring))

    def reasons(self, entrant: EntrantId, other: EntrantId | None) -> Iterator[Reason]:
        scores, opponent = self._scores, opponents_in(self.round).get(entrant)
        if self._stage.rounds:
            yield ScoreGroup(scores[entrant], list(scores.values()).count(scores[entrant]))
        if opponent is None or scores[opponent] == scores[entrant]:
            yield DrawnByLot(opponent)
        else:
            lower, higher = sorted((entrant, opponent), key=scores.__getitem__)
            yield AcrossGroups(higher, scores[higher], lower, scores[lower], host_was_first_in_line=False)
        if opponent is not None and (met := self._last_met(entrant, opponent)):
            yield Rematch(opponent, met)
        if other is not None:
            yield NotMet(entrant, other, Occasion.ASKED, self._why_not(entrant, other))

    def _why_not(self, entrant: EntrantId, other: EntrantId) -> WhyNot:
        if other not in self._scores:
            return Hindrance.NOT_IN_THE_ROUND
        if met := self._last_met(entrant, other):
            return AlreadyMet(met)
        is_banned = any({entrant, other} <= group for group in self._stage.kept_apart)
        return Hindrance.KEPT_APART if is_banned else Hindrance.LOTS

    def _last_met(self, one: EntrantId, other: EntrantId) -> int:
        return max((n for n, m in matches_of(self._stage, one) if other in (m.first, m.second)), default=0)
