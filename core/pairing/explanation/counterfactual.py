"""What if a Dutch bracket had been paired otherwise? Players are named by their rank in the field.

The brackets above stay as they were. The best candidate that grants a wish is then held against the one that
the engine chose, criterion by criterion (FIDE C.04.3, 3.8).
"""

from collections import defaultdict
from collections.abc import Mapping

from core.pairing.dutch import criteria
from core.pairing.dutch.absolute import c2_allows_bye
from core.pairing.dutch.candidates import Candidates
from core.pairing.dutch.field import Bracket, Field
from core.pairing.dutch.search import games_among
from core.pairing.dutch.shortcuts import outlook
from core.pairing.explanation.causes import Drawback, Hindrance, WhyNot, Worse
from core.pairing.matching.graph import Edge, Graph, Matching, Vertices, members, set_of, without
from core.pairing.matching.measures import Charge, Measure

MOST_SEARCHED = 48
"""The search's time grows with the cube of the players in it."""

_CRITERIA = dict(zip(Drawback, (*criteria.WHO_FLOATS, *criteria.QUALITY), strict=True))

_Partners = Mapping[int, Vertices]
"""For some players, the only partners that they may have."""


class PairedBracket:
    def __init__(
        self, field: Field, moved_down: Vertices, residents: Vertices, partners: Mapping[int, int]
    ) -> None:
        """`partners` has the opponent of each who didn't float."""
        below = field.vertices >> residents.bit_length() << residents.bit_length()
        next_group = next((group for group in field.scoregroups if group & below), 0)
        self._field, self._partners = field, partners
        self._bracket = Bracket(moved_down, residents, next_group, below ^ next_group)
        self._unpaired = self._bracket.players | below

    def why_not_pair(self, higher: int, lower: int) -> WhyNot:
        return self._why_not({lower: 1 << higher}, lower)

    def why_not_float(self, player: int, *, instead_of: int) -> WhyNot:
        inside = self._bracket.players
        return self._why_not({player: ~inside, instead_of: inside}, player)

    def why_not_bye(self, player: int) -> WhyNot:
        return self._why_not({player: 1 << self._field.bye}, player)

    def _why_not(self, allowed_partners: _Partners, subject: int) -> WhyNot:
        field, bracket = self._field, self._bracket
        if not self._can_finish(field.graph, allowed_partners):
            is_c5 = len(field.players) % 2 and self._can_finish(
                _with_the_bye_on_any_score(field), allowed_partners
            )
            return Hindrance.BYE_TO_HIGHER_SCORE if is_c5 else Hindrance.REST_UNPAIRABLE
        if self._unpaired.bit_count() <= MOST_SEARCHED:
            return self._compare(allowed_partners, subject, self._unpaired, exits=[])
        if bracket.players.bit_count() <= MOST_SEARCHED and not field.has_the_bye(bracket):
            return self._compare(allowed_partners, subject, bracket.players, self._exits())
        return Hindrance.UNTRACED

    def _can_finish(self, graph: Graph, allowed_partners: _Partners) -> bool:
        """2.2.1 [C4]."""
        for player, allowed in allowed_partners.items():
            graph = without(graph, 1 << player, self._unpaired & ~allowed)
        return Matching(graph, self._unpaired).is_perfect

    def _exits(self) -> list[Edge]:
        """Stand-ins for a lower field too large to search: one for each floater, and a spare pair."""
        players = members(self._bracket.players)
        first = self._field.bye + 1
        stand_ins = range(first, first + len(players) - len(self._partners) + 2)
        return [(first, first + 1), *((player, stand_in) for player in players for stand_in in stand_ins)]

    def _compare(
        self, allowed_partners: _Partners, subject: int, players: Vertices, exits: list[Edge]
    ) -> WhyNot:
        field, bracket = self._field, self._bracket
        games = list(games_among(field, bracket, players))
        as_paired = {
            player: 1 << self._partners[player] if player in self._partners else ~bracket.players
            for player in members(bracket.players)
        }
        # Both have every edge, so that one list of measures fits the two.
        actual, constrained = (
            Candidates(field, bracket, games, exits),
            Candidates(field, bracket, games, exits),
        )
        actual.keep_best([_broken(as_paired, games + exits)])
        constrained.keep_best([broken := _broken(allowed_partners, games + exits)])
        drawback, measure = _first_difference(actual, constrained)
        # Stand-ins take anybody. That only adds candidates, so the answer holds if the real field agrees.
        floaters = bracket.players & set_of(constrained.best_exits())
        if constrained.best_total(broken) or (exits and not outlook.takes(field, bracket, floaters)):
            return Hindrance.UNTRACED
        if drawback is None:
            return Hindrance.LATER_IN_ORDER
        is_direct = any(subject in edge and edge not in broken.costs for edge in measure.costs)
        return Worse(drawback, field.players[subject].id if is_direct else None)


def _first_difference(actual: Candidates, constrained: Candidates) -> tuple[Drawback | None, Measure]:
    for drawback, criterion in _CRITERIA.items():
        for measure in criterion(actual):
            actual.keep_best([measure])
            constrained.keep_best([measure])
            if constrained.best_total(measure) != actual.best_total(measure):
                return drawback, measure
    return None, Measure([])


def _broken(allowed_partners: _Partners, edges: list[Edge]) -> Measure:
    def allows(player: int, partner: int) -> bool:
        return player not in allowed_partners or bool(allowed_partners[player] >> partner & 1)

    barred: defaultdict[int, Vertices] = defaultdict(int)
    for a, b in edges:
        if not (allows(a, b) and allows(b, a)):
            barred[a] |= 1 << b
    return Measure(Charge(1 << player, others) for player, others in barred.items())


def _with_the_bye_on_any_score(field: Field) -> Graph:
    """The field's graph without 2.3.1 [C5]."""
    takers = field.those(c2_allows_bye)
    return field.graph | {p: field.graph[p] | 1 << field.bye for p in members(takers)} | {field.bye: takers}
