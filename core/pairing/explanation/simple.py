"""The simple Swiss's reasons. The numbered rules are those of `core.pairing.simple`."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby

from core.kinds import RoundKind
from core.model import EntrantId
from core.pairing.dutch import BracketReason, FloatCause
from core.pairing.explanation.causes import Hindrance, WhyNot
from core.pairing.explanation.reasons import Excuse, PassedOver, Reason, Rematch
from core.pairing.explanation.seats import opponents_in, rounds_met
from core.pairing.explanation.swiss import SwissRerun
from core.pairing.position import Position
from core.pairing.registry import pair_next_round
from core.pairing.simple.system import ranked_scores
from core.scoring import Result, histories


class SimpleRerun(SwissRerun):
    def __init__(self, position: Position) -> None:
        stage, scoring = position.stage, position.scoring
        round_, results = pair_next_round(stage, scoring, position.seed), histories(stage, scoring)
        scores = ranked_scores(stage, scoring, results)
        super().__init__(stage, round_, scores, list(_brackets(scores, opponents_in(round_), results)))

    def _obstacle(self, one: EntrantId, other: EntrantId) -> WhyNot | None:
        return None if one in self._opponent and other in self._opponent else Hindrance.HAD_THE_BYE

    def _why_not_paired(self, bracket: BracketReason, higher: EntrantId, lower: EntrantId) -> WhyNot:
        return Hindrance.HALVES

    def _why_not_floated(self, bracket: BracketReason, rival: EntrantId, floater: EntrantId) -> WhyNot:
        """Rule 5 prefers the swap and rule 4 doesn't mind it, which leaves only rules 1 and 3."""
        return Hindrance.REMATCHES

    def _bye(self, entrant: EntrantId) -> Iterator[Reason]:
        """Rule 2. Whoever stood earlier in its line can only have been passed over for rule 1."""
        byes = (bye for round_ in self._stage.rounds for bye in round_.byes)
        had = Counter(bye.entrant for bye in byes if bye.kind is RoundKind.PAIRING_BYE)
        upwards = list(self._scores)[::-1]
        line = sorted(upwards, key=had.__getitem__)
        if lower := tuple(e for e in upwards[: upwards.index(entrant)] if had[e] > had[entrant]):
            yield PassedOver(lower, Excuse.HAD_MORE_BYES if had[entrant] else Excuse.HAD_A_BYE)
        if earlier := set(line[: line.index(entrant)]):
            yield PassedOver(tuple(e for e in upwards if e in earlier), Excuse.SAVES_A_REMATCH)

    def _game(self, entrant: EntrantId, opponent: EntrantId) -> Iterator[Reason]:
        if met := rounds_met(self._stage, entrant, opponent):
            yield Rematch(opponent, met[-1])


def _brackets(
    scores: Mapping[EntrantId, Fraction],
    opponent: Mapping[EntrantId, EntrantId],
    results: Mapping[EntrantId, Sequence[Result]],
) -> Iterator[BracketReason]:
    """Read off the finished pairing. The bye is in none of them."""
    arrivals: tuple[EntrantId, ...] = ()
    for score, group in groupby(filter(opponent.__contains__, scores), key=scores.__getitem__):
        residents = tuple(group)
        players = {*arrivals, *residents}
        floaters = tuple(player for player in (*arrivals, *residents) if opponent[player] not in players)
        causes = {}
        for player in floaters:
            met = {result.opponent for result in results[player] if result.kind.is_meeting}
            usual = FloatCause.ODD_NUMBER if len(floaters) == 1 else FloatCause.NO_MORE_PAIRS
            causes[player] = FloatCause.NO_OPPONENT if players <= met | {player} else usual
        yield BracketReason(score, arrivals, residents, causes)
        arrivals = floaters
