"""Pairing a bracket without weights, where every criterion can reach the bound that counting gives it.

"This criterion is at its bound" is a condition on single pairs. So the pairs that break it are struck from
the bracket's graph, criterion by criterion, and as long as a perfect matching is left, the perfect matchings
are exactly the best candidates. In a large bracket one nearly always is.
"""

from core.model import Colour
from core.pairing.dutch.field import Bracket, Field
from core.pairing.dutch.past import Float
from core.pairing.dutch.players import Player, Strength
from core.pairing.dutch.shortcuts import outlook
from core.pairing.dutch.shortcuts.sequence import first_generated
from core.pairing.matching.graph import Edge, Graph, Matching, Vertices, members, set_of, without


class _OutOfReach(Exception):
    pass


class Bounds:
    def __init__(self, field: Field) -> None:
        self._field = field
        self._out = 1 << field.bye
        wanting = [
            field.those(lambda player: player.preference is Colour.WHITE),
            field.those(lambda player: player.preference is Colour.BLACK),
        ]
        strong = field.those(lambda player: player.strength >= Strength.STRONG)
        absolute = field.those(lambda player: player.strength is Strength.ABSOLUTE)
        self._rivals = wanting + [group & strong for group in wanting]
        self._absolute_rivals = [group & absolute for group in wanting]
        self._topscorers = field.those(lambda player: player.is_topscorer)
        self._floated = [
            (
                field.those(lambda p: p.last_float is Float.DOWN),
                field.those(lambda p: p.last_float is Float.UP),
            ),
            (
                field.those(lambda p: p.float_before_last is Float.DOWN),
                field.those(lambda p: p.float_before_last is Float.UP),
            ),
        ]

    def first_candidate_meeting_them(self, bracket: Bracket) -> list[Edge] | None:
        try:
            graph, vertices = self._c6_to_c8(bracket)
            graph = self._c9(bracket, graph, vertices)
            graph = self._c10_and_c11(bracket, graph)
            graph = self._c12_and_c13(graph, vertices)
            graph = self._c14_to_c21(bracket, graph, vertices)
        except _OutOfReach:
            return None
        return first_generated(graph, vertices, bracket.moved_down, vertices & self._out)

    def _c6_to_c8(self, bracket: Bracket) -> tuple[Graph, Vertices]:
        """Nobody floats, or in an odd bracket one resident with whom the next bracket is at its best."""
        field, players = self._field, bracket.players
        is_odd = players.bit_count() % 2
        if not is_odd and not outlook.takes(field, bracket, 0):
            raise _OutOfReach
        leavers = outlook.sole_downfloaters(field, bracket) if is_odd else 0
        graph, vertices = outlook.with_a_way_out(field, players, leavers)
        return without(graph, bracket.moved_down, bracket.moved_down), vertices if is_odd else players

    def _c9(self, bracket: Bracket, graph: Graph, vertices: Vertices) -> Graph:
        if not (vertices & self._out and self._field.has_the_bye(bracket)):
            return graph
        unplayed = {
            rank: self._field.players[rank].unplayed_games for rank in members(graph[self._field.bye])
        }
        for fewest in sorted(set(unplayed.values())):
            narrowed = without(
                graph, self._out, set_of(rank for rank in unplayed if unplayed[rank] != fewest)
            )
            if Matching(narrowed, vertices).is_perfect:
                return narrowed
        raise _OutOfReach

    def _c10_and_c11(self, bracket: Bracket, graph: Graph) -> Graph:
        """Both are 0 just when no two with the same absolute preference meet."""
        if not bracket.players & self._topscorers:
            return graph
        if any(_suffers_either_way(self._field.players[rank]) for rank in members(bracket.players)):
            raise _OutOfReach
        for rivals in self._absolute_rivals:
            graph = without(graph, rivals & bracket.players, rivals & bracket.players)
        return graph

    def _c12_and_c13(self, graph: Graph, vertices: Vertices) -> Graph:
        """Rivals for a colour meet each other least when they are spread evenly over the pairs."""
        for group in self._rivals:
            rivals = group & vertices
            # The way out makes a pair like any other, unless no rival can take it.
            spread_over = vertices if graph[self._field.bye] & rivals else vertices & ~self._out
            pairs, others = spread_over.bit_count() // 2, spread_over & ~rivals
            if rivals.bit_count() <= pairs:
                graph = without(graph, rivals, rivals)
            if rivals.bit_count() >= pairs:
                graph = without(graph, others, others)
        return graph

    def _c14_to_c21(self, bracket: Bracket, graph: Graph, vertices: Vertices) -> Graph:
        """With every moved-down player paired, C18 and C20 are 0, and C19 and C21 follow suit."""
        for floated_down, floated_up in self._floated:
            for choosers, shunned in ((vertices & self._out, floated_down), (bracket.moved_down, floated_up)):
                if not choosers or not shunned & bracket.residents:
                    continue
                narrowed = without(graph, choosers, shunned & bracket.residents)
                if Matching(narrowed, vertices).is_perfect:
                    graph = narrowed
                elif choosers.bit_count() > 1:  # for a lone chooser, every candidate left then costs the same
                    raise _OutOfReach
        return graph


def _suffers_either_way(player: Player) -> bool:
    """After rounds paired by hand, even the colour that a player prefers can break C10 or C11."""
    return abs(player.colour_difference) > 3 or player.colours[-2:] == (player.preference,) * 2
