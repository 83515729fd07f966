"""29D: who leaves a score group, and whom they meet in the next.

It is one weighted matching of all who are still to be paired, so that no choice can strand those below.
Only the games that cross from one group to the next are taken from it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from operator import add
from typing import NamedTuple

from core.pairing.matching.graph import Matching, Vertices, first, members, set_of
from core.pairing.matching.lexicographic import BestMatchings
from core.pairing.matching.measures import ByPart, Charge, Measure
from core.pairing.matching.weighted import Pair, least_pairs
from core.pairing.uschess.field import Field

_WINDOW = 12
"""Of a larger group, only about so many are weighed at first: the next in line, and opponents for them."""
MANY = 100
"""With more to weigh, a list of their games is slow."""


@dataclass(frozen=True, slots=True)
class Step:
    """Those who are still to be paired when a score group's turn comes."""

    passing: Vertices
    """From higher groups, with no opponent in this one."""
    group: Vertices
    next_group: Vertices
    further_down: Vertices


@dataclass(frozen=True, slots=True)
class Drops:
    leaving: Vertices
    """The group's own players who do."""
    games: tuple[Pair, ...]
    """Between those who leave or pass, from the highest, and their hosts in the next group."""

    @property
    def hosts(self) -> Vertices:
        return set_of(host for _, host in self.games)

    def still_passing(self, step: Step) -> Vertices:
        return (step.passing | self.leaving) & ~set_of(floater for floater, _ in self.games)


class _Price(NamedTuple):
    """Of a game, the gravest first. Each is added up over the round."""

    dropped: int = 0
    """27A2."""
    dropped_further: int = 0
    """29D1a and 29D2: out of the next group, or past it."""
    lead_of_those_passing: int = 0
    """29D2: the higher score is paired first."""
    unrated_dropped: int = 0
    """29D1a and 29D1c."""
    rating_change: int = 0
    """29D1b: from the lowest-rated player, and from the highest-rated whom they can meet."""
    places_up_the_line: int = 0
    places_out_of_turn: int = 0
    """A host's, from the top of the next group. Or, for one who passes it, from the last who might."""


_FREE = _Price()


def choose_drops(field: Field, step: Step) -> Drops | None:
    """None if these players can't all be paired."""
    if not (weighed := _to_weigh(field, step)):
        return None if weighed is None else Drops(0, ())
    prices = _Prices(field, step)
    pairs = _without_lots(field, prices, weighed) if weighed.bit_count() > MANY else None
    pairs = pairs or least_pairs({pair: prices.of(*pair) for pair in _games_among(field, weighed)})
    above = step.passing | step.group
    crossing = [(a, b) for a, b in pairs if above >> a & 1 and not above >> b & 1]
    hosted = [(a, b) for a, b in crossing if step.next_group >> b & 1]
    return Drops(set_of(a for a, _ in crossing) & step.group, _highest_first(field, hosted))


def count_drops(field: Field, step: Step) -> int | None:
    """How many `choose_drops` takes from the group."""
    if not (weighed := _to_weigh(field, step)):
        return weighed
    leaving = Charge(step.group, step.next_group | step.further_down)
    return BestMatchings(field.graph, weighed).minimise(Measure([leaving]))


def _to_weigh(field: Field, step: Step) -> Vertices | None:
    """Nobody if nobody need drop, and None if there is no pairing."""
    everyone = step.passing | step.group | step.next_group | step.further_down
    if not Matching(field.graph, everyone).is_perfect:
        return None
    if not step.passing and _is_self_contained(field, step.group, everyone):
        return 0
    window = _WINDOW
    while not Matching(field.graph, weighed := _worth_weighing(field, step, window)).is_perfect:
        window *= 2
    return weighed


def _without_lots(field: Field, prices: "_Prices", weighed: Vertices) -> list[Pair] | None:
    """Far quicker for many players. None if the cheapest pairings differ in who drops or hosts."""
    best, parts = BestMatchings(field.graph, weighed), [part & weighed for part in prices.parts]
    shares = {rank: prices.shares(rank) for rank in members(weighed)}
    for column in range(len(_Price._fields)):
        best.minimise(ByPart(parts, {rank: [share[column] for share in row] for rank, row in shares.items()}))
    pairs = sorted(pair for pair in best.mate.items() if pair[0] < pair[1])
    # Look for the pairing that is least like this one.
    above, next_group, _further_down = parts
    as_here = {rank: [0, 0, 0] for rank in shares}
    as_here |= {rank: [part >> best.mate[rank] & 1 for part in parts] for rank in members(above)}
    as_here |= {rank: [above >> best.mate[rank] & 1, 0, 0] for rank in members(next_group)}
    alike = ByPart(parts, as_here)
    return pairs if alike.total(best.mate) == best.minimise(alike) else None


def _is_self_contained(field: Field, group: Vertices, everyone: Vertices) -> bool:
    return Matching(field.graph, group).is_perfect and Matching(field.graph, everyone ^ group).is_perfect


class _Prices:
    """Each of a game's players has a share in its price, by which of `parts` the opponent is in."""

    def __init__(self, field: Field, step: Step) -> None:
        self._field, self._step = field, step
        self.parts = (step.passing | step.group, step.next_group, step.further_down)
        self._line = field.in_line_to_drop(step.group)
        self._place = {rank: place for place, rank in enumerate(self._line)}
        self._host_place = {rank: place for place, rank in enumerate(members(step.next_group))}
        self._last = self.parts[0].bit_length() - 1
        passing = members(step.passing)
        scores = sorted({field.players[rank].score for rank in passing})
        self._lead = {rank: 2 + scores.index(field.players[rank].score) for rank in passing}
        self.shares = cache(self._shares)

    def of(self, higher: int, lower: int) -> Sequence[int]:
        if lower in self._host_place:
            if higher in self._host_place:
                return _FREE
            return tuple(map(add, self.shares(higher)[1], self.shares(lower)[0]))
        return self.shares(higher)[0 if lower in self._place else 2]

    def _shares(self, rank: int) -> tuple[_Price, _Price, _Price]:
        if rank in self._host_place:
            hosting = _Price(rating_change=-self._rating(rank), places_out_of_turn=self._host_place[rank])
            return hosting, _FREE, _Price(dropped_further=1)
        if not (is_dropped := rank in self._place) and rank not in self._lead:
            return _FREE, _FREE, _FREE
        leaving = _Price(
            dropped=is_dropped,
            unrated_dropped=is_dropped and self._field.players[rank].rating is None,
            rating_change=abs(self._rating(rank) - self._rating(self._line[0])) if is_dropped else 0,
            places_up_the_line=self._place.get(rank, 0),
        )
        hosts = self._field.graph[rank] & self._step.next_group
        hosted = leaving._replace(
            rating_change=leaving.rating_change + (hosts and self._rating(first(hosts)))
        )
        passing = leaving._replace(
            dropped_further=1,
            lead_of_those_passing=self._lead.get(rank, 1),
            places_out_of_turn=self._last - rank,
        )
        return _FREE, hosted, passing

    def _rating(self, rank: int) -> int:
        return self._field.players[rank].rating or 0


def _worth_weighing(field: Field, step: Step, window: int) -> Vertices:
    """Each of those left out has an opponent in their own part of the field, who is left out too."""
    from_group = _with_opponents(field, step.group, field.in_line_to_drop(step.group)[:window])
    floaters = members(step.passing | from_group)
    window += len(floaters) // 2
    firsts = [first(hosts) for rank in floaters if (hosts := field.graph[rank] & step.next_group)]
    return (
        step.passing
        | from_group
        | _with_opponents(field, step.next_group, [*members(step.next_group)[:window], *firsts])
        | _with_opponents(field, step.further_down, members(step.further_down)[:window])
    )


def _with_opponents(field: Field, part: Vertices, wanted: Sequence[int]) -> Vertices:
    """`wanted`, their opponents in a largest pairing of the part, and any whom it leaves over."""
    matching = Matching(field.graph, part, one_by_one=True)
    return matching.unmatched | set_of({*wanted, *map(matching.mate_or_self, wanted)})


def _games_among(field: Field, players: Vertices) -> Iterator[Pair]:
    for player in members(players):
        for opponent in members((field.graph[player] & players) >> player << player):
            yield player, opponent


def _highest_first(field: Field, games: Sequence[Pair]) -> tuple[Pair, ...]:
    """29D2: of the same hosts, each floater in turn takes the highest that leaves the others one."""
    floaters, hosts = (set_of(game[side] for game in games) for side in (0, 1))
    graph = {rank: field.graph[rank] & hosts for rank in members(floaters)}
    graph |= {rank: field.graph[rank] & floaters for rank in members(hosts)}
    matching = Matching(graph, floaters | hosts)
    return tuple((floater, matching.take_first_partner(floater)) for floater in members(floaters))
