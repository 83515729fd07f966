"""The round's players as a graph of who may meet whom, and the brackets that they fall into.

A player is a vertex, numbered by rank, and in an odd field the bye is one more. Every candidate that the
search considers is part of a perfect matching of this graph, which is how C4 and C5 hold.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from core.model import Colour
from core.pairing.dead_end import Cause, NoLegalPairing, Stuck
from core.pairing.dutch.absolute import c2_allows_bye, is_bound_to_a_colour, obstacle
from core.pairing.dutch.players import Player
from core.pairing.matching.graph import Matching, Vertices, first, grouped, members

_kind = attrgetter(
    "preference", "strength", "is_topscorer", "had_an_unplayed_win", "last_float", "float_before_last"
)


@dataclass(frozen=True, slots=True)
class Bracket:
    """1.3.2: a scoregroup and those who were moved down into it; and who is still to come."""

    moved_down: Vertices
    residents: Vertices
    next_group: Vertices
    further_down: Vertices
    """The bye is among these."""

    @property
    def players(self) -> Vertices:
        return self.moved_down | self.residents


class Field:
    def __init__(self, players: Sequence[Player], round_number: int) -> None:
        self.players = players
        self.bye = len(players)
        self.scoregroups = _scoregroups(players)
        self._kinds = grouped(dict(enumerate(map(_kind, players)))).values()
        self.graph = self._who_may_meet()
        self.vertices = (1 << len(players) + len(players) % 2) - 1
        if len(players) % 2 and (takers := self._c5_lowest_score_for_the_bye()):
            self._offer_the_bye(takers)
        else:
            self._c4_require_completion(round_number)

    def those(self, test: Callable[[Player], bool]) -> Vertices:
        """The test may ask only about what `_kind` holds."""
        return sum(kind for kind in self._kinds if test(self.players[first(kind)]))

    def has_the_bye(self, bracket: Bracket) -> bool:
        """Whether the bye must go to one of this bracket."""
        return bool(self.graph[self.bye] & bracket.players)

    def _who_may_meet(self) -> dict[int, Vertices]:
        """`absolute.obstacle` for every pair at once."""
        everyone = (1 << len(self.players)) - 1
        bit = {player.id: 1 << rank for rank, player in enumerate(self.players)}
        bound = self.those(is_bound_to_a_colour)
        bound_to_white = bound & self.those(lambda player: player.preference is Colour.WHITE)
        graph = {self.bye: 0}
        clubs = {club: sum(bit.get(id_, 0) for id_ in club) for club in {p.kept_apart for p in self.players}}
        for rank, player in enumerate(self.players):
            barred = 1 << rank | clubs[player.kept_apart]
            for other in player.met:
                barred |= bit.get(other, 0)
            if is_bound_to_a_colour(player):
                barred |= bound_to_white if player.preference is Colour.WHITE else bound ^ bound_to_white
            graph[rank] = everyone ^ barred
        return graph

    def _c5_lowest_score_for_the_bye(self) -> Vertices:
        """2.3.1 [C5]: those who may have the bye, at the lowest score that any complete pairing allows."""
        allowed = self.those(c2_allows_bye)
        matching = Matching(self.graph, self.vertices ^ 1 << self.bye)
        if matching.unmatched.bit_count() > 1:
            return 0
        lowest_first = [group & allowed for group in reversed(self.scoregroups) if group & allowed]
        can_be_left_over = 0
        for player in matching.missable() if allowed else ():
            can_be_left_over |= 1 << player
            if can_be_left_over & lowest_first[0]:
                break
        return next((takers for takers in lowest_first if takers & can_be_left_over), 0)

    def _offer_the_bye(self, players: Vertices) -> None:
        self.graph[self.bye] = players
        for rank in members(players):
            self.graph[rank] |= 1 << self.bye

    def _c4_require_completion(self, round_number: int) -> None:
        """2.2.1 [C4], for the field as a whole."""
        if len(self.players) % 2:
            self._offer_the_bye(self.those(c2_allows_bye))
        matching = Matching(self.graph, self.vertices)
        if not matching.is_perfect:
            left_over = sorted(set(matching.missable()) - {self.bye})
            raise NoLegalPairing(round_number, tuple(self._stuck(self.players[rank]) for rank in left_over))

    def _stuck(self, player: Player) -> Stuck:
        obstacles = {other.id: obstacle(player, other) for other in self.players if other is not player}
        causes = {cause for cause in obstacles.values() if cause}
        if len(self.players) % 2 and not c2_allows_bye(player):
            causes.add(Cause.BYE_BARRED)
        return Stuck(
            player.id, tuple(other for other, cause in obstacles.items() if not cause), frozenset(causes)
        )

    def score_of(self, group: Vertices) -> int:
        return self.players[first(group)].score


def _scoregroups(players: Sequence[Player]) -> list[Vertices]:
    """1.3.1, from the top."""
    groups, start = [], 0
    for _score, level in groupby(players, key=lambda player: player.score):
        size = len(list(level))
        groups.append((1 << size) - 1 << start)
        start += size
    return groups
