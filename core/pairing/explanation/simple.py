"""The simple Swiss's reasons. The numbered rules are those of `core.pairing.simple`."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import groupby

from core.kinds import RoundKind
from core.model import EntrantId
from core.pairing.dutch import BracketReason, FloatCause
from core.pairing.esports import among_those_still_in
from core.pairing.explanation.causes import Hindrance, WhyNot
from core.pairing.explanation.reasons import Excuse, PassedOver, Reason, Rematch
from core.pairing.explanation.seats import opponents_in, rounds_met
from core.pairing.explanation.swiss import SwissRerun
from core.pairing.matching.graph import Matching, set_of
from core.pairing.position import Position
from core.pairing.registry import pair_next_round
from core.pairing.simple.system import ranked_scores
from core.scoring import Result, histories


def esports_rerun(position: Position) -> "SimpleRerun":
    """A simple Swiss among those who are neither through nor out."""
    return SimpleRerun(
        replace(position, stage=replace(among_those_still_in(position.stage), format="simple"))
    )


class SimpleRerun(SwissRerun):
    def __init__(self, position: Position) -> None:
        stage, scoring = position.stage, position.scoring
        round_, results = pair_next_round(stage, scoring, position.seed), histories(stage, scoring)
        scores = ranked_scores(stage, scoring, results)
        self._groups = stage.kept_apart
        brackets = list(_brackets(scores, opponents_in(round_), results, self._groups))
        super().__init__(stage, round_, scores, brackets)

    def _obstacle(self, one: EntrantId, other: EntrantId) -> WhyNot | None:
        if self._are_kept_apart(one, other):
            return Hindrance.KEPT_APART
        return None if one in self._opponent and other in self._opponent else Hindrance.HAD_THE_BYE

    def _why_not_paired(self, bracket: BracketReason, higher: EntrantId, lower: EntrantId) -> WhyNot:
        return Hindrance.HALVES

    def _why_not_floated(self, bracket: BracketReason, rival: EntrantId, floater: EntrantId) -> WhyNot:
        """Rule 5 prefers the swap and rule 4 doesn't mind it, which leaves only rules 1 and 3."""
        staying = {*bracket.moved_down, *bracket.residents} - {*bracket.downfloaters, rival} | {floater}
        below = {player for player in self._opponent if self._scores[player] < bracket.score}
        leaving = {*bracket.downfloaters, rival} - {floater} | below
        forced = self._fewest_forbidden(staying) + self._fewest_forbidden(leaving)
        is_worse = forced > self._forbidden_among(staying | leaving)
        return Hindrance.REST_UNPAIRABLE if is_worse else Hindrance.REMATCHES

    def _bye(self, entrant: EntrantId) -> Iterator[Reason]:
        """Rule 2. Whoever stood earlier in its line can only have been passed over for rule 1."""
        byes = (bye for round_ in self._stage.rounds for bye in round_.byes)
        had = Counter(bye.entrant for bye in byes if bye.kind is RoundKind.PAIRING_BYE)
        upwards = list(self._scores)[::-1]
        line = sorted(upwards, key=had.__getitem__)
        if lower := tuple(e for e in upwards[: upwards.index(entrant)] if had[e] > had[entrant]):
            yield PassedOver(lower, Excuse.HAD_MORE_BYES if had[entrant] else Excuse.HAD_A_BYE)
        if earlier := set(line[: line.index(entrant)]):
            forbidden = self._forbidden_among(self._opponent)
            needed = {e for e in earlier if self._fewest_forbidden(self._scores.keys() - {e}) > forbidden}
            for excuse, excused in ((Excuse.NEEDED, needed), (Excuse.SAVES_A_REMATCH, earlier - needed)):
                if excused:
                    yield PassedOver(tuple(e for e in upwards if e in excused), excuse)

    def _game(self, entrant: EntrantId, opponent: EntrantId) -> Iterator[Reason]:
        if met := rounds_met(self._stage, entrant, opponent):
            yield Rematch(opponent, met[-1])

    def _are_kept_apart(self, one: EntrantId, other: EntrantId) -> bool:
        return any(one in group and other in group for group in self._groups)

    def _forbidden_among(self, players: Collection[EntrantId]) -> int:
        """How many games between players kept apart the pairing has."""
        return sum(self._are_kept_apart(player, self._opponent[player]) for player in players) // 2

    def _fewest_forbidden(self, players: Collection[EntrantId]) -> int:
        """How many such games these players can't do without."""
        vertex = {player: index for index, player in enumerate(players)}
        everyone = (1 << len(players)) - 1
        graph = {index: everyone ^ 1 << index for index in vertex.values()}
        for group in self._groups:
            inside = [vertex[player] for player in group if player in vertex]
            outside = ~set_of(inside)
            for index in inside:
                graph[index] &= outside
        return Matching(graph, everyone).unmatched.bit_count() // 2


def _brackets(
    scores: Mapping[EntrantId, Fraction],
    opponent: Mapping[EntrantId, EntrantId],
    results: Mapping[EntrantId, Sequence[Result]],
    groups: Sequence[frozenset[EntrantId]],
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
            ruled_out = met.union([player], *(group for group in groups if player in group))
            usual = FloatCause.ODD_NUMBER if len(floaters) == 1 else FloatCause.NO_MORE_PAIRS
            causes[player] = FloatCause.NO_OPPONENT if players <= ruled_out else usual
        yield BracketReason(score, arrivals, residents, causes)
        arrivals = floaters
