"""All candidates for a bracket at once, as the perfect matchings of a graph.

The graph holds everyone who is still unpaired, and the bye. A perfect matching of it is a legal way to
finish the round. Its edges inside the bracket are a candidate; a member of the bracket who is matched outside
it is a downfloater. So whatever a criterion counts can be charged to an edge.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVarTuple

from core.pairing.dutch.field import Bracket, Field
from core.pairing.dutch.graph import members
from core.pairing.dutch.lexicographic import BestMatchings, Edge, Measure
from core.pairing.dutch.players import Player

Who = TypeVarTuple("Who")


class Countable(Generic[*Who]):
    """Players or pairs (the higher-ranked first), each with the edge that brings it about."""

    def __init__(self, players: Sequence[Player]) -> None:
        self._players = players
        self._cases: list[tuple[Edge, int, tuple[*Who]]] = []

    def add(self, edge: Edge, rank: int, *who: *Who) -> None:
        """`rank` is the player's, or that of the pair's first."""
        self._cases.append((edge, rank, who))

    def count(self, cost: Callable[[*Who], int] = lambda *_: 1) -> list[Measure]:
        costs: defaultdict[Edge, int] = defaultdict(int)
        for edge, _rank, who in self._cases:
            if amount := cost(*who):
                costs[edge] += amount
        return [Measure(costs)]

    def scores(self, counts: Callable[[*Who], bool] = lambda *_: True) -> list[Measure]:
        """Comparing lists of scores from the top is counting each score in turn, from the highest."""
        by_score: defaultdict[int, defaultdict[Edge, int]] = defaultdict(lambda: defaultdict(int))
        payers: defaultdict[int, set[int]] = defaultdict(set)
        for edge, rank, who in self._cases:
            if counts(*who):
                score = self._players[rank].score
                by_score[score][edge] += 1
                payers[score].add(rank)
        return [Measure(by_score[score], payers[score]) for score in sorted(by_score, reverse=True)]


class Candidates:
    """Those that are still the best. Players are named by their rank in the field."""

    def __init__(
        self, field: Field, bracket: Bracket, games: Iterable[Edge], exits: Iterable[Edge] = ()
    ) -> None:
        """`exits` are for a graph that leaves out the lower field: both ends of one are paired down there."""
        self.moved_down, self.residents = members(bracket.moved_down), members(bracket.residents)
        self.pairs: Countable[Player, Player] = Countable(field.players)
        self.moved_down_pairs: Countable[Player, Player] = Countable(field.players)
        self.downfloaters: Countable[Player] = Countable(field.players)
        self.resident_downfloaters: Countable[Player] = Countable(field.players)
        self.limbo: Countable[Player] = Countable(field.players)
        self.next_downfloaters: Countable[Player] = Countable(field.players)
        self.bye: Countable[Player] = Countable(field.players)
        self._field = field
        self._holds_the_bye = field.has_the_bye(bracket)
        self._inside = frozenset(self.moved_down + self.residents)
        self._near = self._inside.union(members(bracket.next_group))
        self._limbo = frozenset(self.moved_down)
        self._pairs: set[Edge] = set()
        self._exits = frozenset(exits)
        edges = [*games, *self._exits]
        for edge in edges:
            if edge[0] in self._near:
                self._classify(edge)
        self._matchings = BestMatchings(edges)

    def _classify(self, edge: Edge) -> None:
        players, is_game = self._field.players, edge not in self._exits
        higher, lower = edge
        if is_game and lower in self._inside:
            self._pairs.add(edge)
            self.pairs.add(edge, higher, players[higher], players[lower])
            if higher in self._limbo:
                self.moved_down_pairs.add(edge, higher, players[higher], players[lower])
            return
        for end in edge:
            if end not in self._near:
                continue
            case = edge, end, players[end]
            if end in self._inside:
                self.downfloaters.add(*case)
                (self.limbo if end in self._limbo else self.resident_downfloaters).add(*case)
            if not (is_game and lower in self._near):
                self.next_downfloaters.add(*case)
            if is_game and lower == self._field.bye:
                self.bye.add(*case)

    def keep_best(self, measures: list[Measure]) -> None:
        self._matchings.minimise(measures)

    def best_pairs(self) -> list[Edge]:
        """The pairs of one of the best candidates, in order of rank."""
        return [edge for edge in self._matchings.example if edge in self._pairs]

    def best_total(self, measure: Measure) -> int:
        return self._matchings.total(measure)

    def best_exits(self) -> list[int]:
        return [end for edge in self._matchings.example if edge in self._exits for end in edge]

    def pairs_left(self) -> list[Edge]:
        return list(filter(self._matchings.may_use, self._pairs))

    def floats_only_the_bye(self) -> bool:
        return self._holds_the_bye and len(self._inside) - 2 * len(self.best_pairs()) == 1

    def choice_of(self, player: int, key: Callable[[int, int | None], int]) -> Measure:
        """Prefer the opponent, or None for floating, with the lowest key."""
        keys = {
            edge: key(player, sum(edge) - player if edge in self._pairs else None)
            for edge in self._matchings.edges_at(player)
        }
        place = {value: index for index, value in enumerate(sorted(set(keys.values())))}
        return Measure({edge: place[value] for edge, value in keys.items() if place[value]}, [player])
