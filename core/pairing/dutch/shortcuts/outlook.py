"""Whether the field below a bracket takes its downfloaters as well as it possibly could.

That is: the round can be completed (C4, C5), and the next bracket pairs all that were moved down and floats
only a resident, and only if its number is odd (C8).
"""

from collections.abc import Iterator

from core.pairing.dutch.field import Bracket, Field
from core.pairing.matching.graph import Graph, Matching, Vertices, members, without


def takes(field: Field, bracket: Bracket, downfloaters: Vertices) -> bool:
    if not downfloaters:
        return Matching(field.graph, bracket.next_group | bracket.further_down).is_perfect
    found = _next_bracket(field, bracket, downfloaters | bracket.next_group)
    return found is not None and Matching(without(found[0], downfloaters, downfloaters), found[1]).is_perfect


def sole_downfloaters(field: Field, bracket: Bracket) -> Vertices:
    """The residents for whom, floating alone, `takes` would hold; in the last bracket, the bye's takers."""
    if not bracket.next_group:
        return field.graph[field.bye] & bracket.residents
    found = _next_bracket(field, bracket, bracket.next_group, room_for=1)
    if found is None:
        return 0
    hosts = (vertex for vertex in _spare(Matching(*found)) if vertex != field.bye)
    return _neighbours(field, hosts, bracket.residents)


def with_a_way_out(field: Field, players: Vertices, leavers: Vertices) -> tuple[Graph, Vertices]:
    """The graph of `players` and one more vertex, numbered like the bye, whose partner floats."""
    graph = {player: field.graph[player] & players for player in members(players)}
    for leaver in members(leavers):
        graph[leaver] |= 1 << field.bye
    return graph | {field.bye: leavers}, players | 1 << field.bye


def _next_bracket(
    field: Field, bracket: Bracket, players: Vertices, room_for: int = 0
) -> tuple[Graph, Vertices] | None:
    """A graph whose perfect matchings are the next bracket's ideal pairings, with `room_for` to come."""
    below = Matching(field.graph, bracket.further_down)
    if (players.bit_count() + room_for) % 2:
        return with_a_way_out(field, players, _neighbours(field, _spare(below), bracket.next_group))
    return (field.graph, players) if below.is_perfect else None


def _spare(matching: Matching) -> Iterator[int]:
    """Those without whom all the others can be paired."""
    return matching.missable() if matching.unmatched.bit_count() == 1 else iter(())


def _neighbours(field: Field, hosts: Iterator[int], guests: Vertices) -> Vertices:
    """The guests who may meet some host. A few hosts usually cover them all."""
    unplaced = guests
    for host in hosts:
        unplaced &= ~field.graph[host]
        if not unplaced:
            break
    return guests ^ unplaced
