"""All candidates for a bracket at once, as the perfect matchings of a graph.

The graph holds everyone who is still unpaired, and the bye. A perfect matching of it is a legal way to
finish the round. Its edges inside the bracket are a candidate; a member of the bracket who is matched outside
it is a downfloater. So whatever a criterion counts can be charged to an edge.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import TypeVar

from core.pairing.dutch.field import Bracket, Field
from core.pairing.dutch.players import Player
from core.pairing.matching.graph import Edge, Graph, Vertices, first, grouped, members, set_of, without
from core.pairing.matching.lexicographic import BestMatchings
from core.pairing.matching.measures import Charge, Measure

_Key = TypeVar("_Key", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Countable:
    """Those of some players who are matched with one of some partners."""

    field: Field
    graph: Graph
    players: Vertices
    partners: Vertices

    def count(self, cost: Callable[[Player], int] = lambda _: 1) -> list[Measure]:
        groups = _grouped(self.field, self.players, cost)
        return [
            Measure([Charge(who, self.partners, int(amount)) for amount, who in groups.items()], self.graph)
        ]

    def scores(self, counts: Callable[[Player], bool] = lambda _: True) -> list[Measure]:
        """Comparing lists of scores from the top is counting each score in turn, from the highest."""
        counted = _grouped(self.field, self.players, counts).get(True, 0)
        return self._for_each([(counted & group, self.partners) for group in self.field.scoregroups])

    def scores_of_partners(self, counts: Callable[[Player], bool]) -> list[Measure]:
        counted = _grouped(self.field, self.players, counts).get(True, 0)
        return self._for_each([(counted, self.partners & group) for group in self.field.scoregroups])

    def _for_each(self, sets: list[tuple[Vertices, Vertices]]) -> list[Measure]:
        return [Measure([Charge(one, other)], self.graph) for one, other in sets if one and other]


class Candidates:
    """Those that are still the best. Players are named by their rank in the field."""

    def __init__(
        self, field: Field, bracket: Bracket, games: Iterable[Edge] | None = None, exits: Iterable[Edge] = ()
    ) -> None:
        """`games` limit the graph, and `exits` lead to stand-ins for a lower field that it leaves out."""
        inside, near = bracket.players, bracket.players | bracket.next_group
        if games is None:
            # 3.3: had two moved-down players been able to meet, they would have in a higher bracket.
            graph, vertices = (
                without(field.graph, bracket.moved_down, bracket.moved_down),
                near | bracket.further_down,
            )
        else:
            graph = _graph_of([*games, *exits])
            vertices = set_of(graph)
        self._field, self._graph, self._bracket = field, graph, bracket
        self.matchings = BestMatchings(graph, vertices)
        self._settled: set[tuple[Charge, ...]] = set()
        self.downfloaters = Countable(field, graph, inside, vertices & ~inside)
        self.resident_downfloaters = Countable(field, graph, bracket.residents, vertices & ~inside)
        self.limbo = Countable(field, graph, bracket.moved_down, vertices & ~inside)
        self.upfloaters = Countable(field, graph, bracket.residents, bracket.moved_down)
        self.next_downfloaters = Countable(field, graph, near & vertices, vertices & ~near)
        self.bye = Countable(field, graph, near & vertices, vertices & 1 << field.bye)
        self._kinds = list(_grouped(field, inside, _colour_kind).values())

    def count_by_colours(self, cost: Callable[[Player, Player], int]) -> list[Measure]:
        """Over the pairs. The cost must be the same either way round, and for all of one `_colour_kind`."""
        players = self._field.players
        charges = (
            Charge(one, other, int(cost(players[first(one)], players[first(other)])))
            for one, other in combinations_with_replacement(self._kinds, 2)
        )
        return [Measure(charges, self._graph)]

    def keep_best(self, measures: list[Measure]) -> None:
        for measure in measures:
            if measure.charges not in self._settled:  # where all have floated before, criteria coincide
                self._settled.add(measure.charges)
                self.matchings.minimise(measure)

    def best_total(self, measure: Measure) -> int:
        return measure.total(self.matchings.mate)

    def best_exits(self) -> list[int]:
        """Those whom one of the best candidates matches with a stand-in."""
        return [vertex for vertex, partner in self.matchings.mate.items() if partner > self._field.bye]

    def floats_only_the_bye(self) -> bool:
        return self._field.has_the_bye(self._bracket) and self.best_total(*self.downfloaters.count()) == 1


def _colour_kind(player: Player) -> Hashable:
    """All that decides whether a player's colour counts in C10 to C13."""
    return player.is_topscorer, player.colour_difference, player.colours[-2:]


def _grouped(field: Field, players: Vertices, key: Callable[[Player], _Key]) -> dict[_Key, Vertices]:
    return grouped({rank: key(field.players[rank]) for rank in members(players)})


def _graph_of(edges: Iterable[Edge]) -> Graph:
    graph: defaultdict[int, Vertices] = defaultdict(int)
    for one, other in edges:
        graph[one] |= 1 << other
        graph[other] |= 1 << one
    return graph
