"""3.6: the pairs of one bracket. Here its teams are numbered afresh, in the order of pairing numbers."""

from collections.abc import Callable, Hashable, Sequence
from itertools import combinations_with_replacement

from core.pairing.dutch.players import Strength
from core.pairing.matching.graph import Graph, Vertices, first, grouped, members, set_of
from core.pairing.matching.lexicographic import BestMatchings
from core.pairing.matching.measures import Charge, Measure
from core.pairing.teams.records import Team

Pair = tuple[Team, Team]


def c8_colour_denied(a: Team, b: Team) -> int:
    """2.3.5 [C8]."""
    return a.preference is not None and a.preference is b.preference


def c9_strong_colour_denied(a: Team, b: Team) -> int:
    """2.3.6 [C9]. Under type A it repeats C8, and so decides nothing."""
    return c8_colour_denied(a, b) and a.strength is b.strength is Strength.STRONG


def c10_host_floats_again(a: Team, b: Team) -> int:
    """2.3.7 [C10]. Two upfloaters never meet: C4 would have left both below."""
    return a.score != b.score and (a if a.score > b.score else b).is_spared_a_float


CRITERIA: tuple[Callable[[Team, Team], int], ...] = (
    c8_colour_denied,
    c9_strong_colour_denied,
    c10_host_floats_again,
)


def pair_bracket(field: Sequence[Team], graph: Graph, bracket: Vertices) -> list[Pair]:
    """3.6.4: of the pairings that are best by `CRITERIA`, the one with the least identifier."""
    ranks = sorted(members(bracket), key=lambda rank: field[rank].number)
    place, everyone = {rank: place for place, rank in enumerate(ranks)}, (1 << len(ranks)) - 1
    allowed = {
        place[rank]: everyone ^ set_of(place[barred] for barred in members(bracket & ~graph[rank]))
        for rank in ranks
    }
    teams = [field[rank] for rank in ranks]
    best = BestMatchings(allowed, everyone)
    kinds = grouped({place: _kind(team) for place, team in enumerate(teams)}).values()
    for fault in CRITERIA:
        both = combinations_with_replacement(kinds, 2)
        best.minimise(Measure(Charge(a, b, fault(teams[first(a)], teams[first(b)])) for a, b in both))
    # 3.6.2: each team in turn is a top member if it can be, and then each of those takes the first it can.
    tops = (1 << len(teams) // 2) - 1
    if not best.avoid(Measure([Charge(tops, tops)])):
        tops = best.prefer_in_turn(range(len(teams)), lambda place: everyone >> place << place)
    best.rule_out(tops, tops)
    best.rule_out(everyone ^ tops, everyone ^ tops)
    best.simplify()
    return [(teams[top], teams[best.take_first_partner(top)]) for top in members(tops)]


def _kind(team: Team) -> Hashable:
    """All that `CRITERIA` ask of a team."""
    return team.preference, team.strength, team.score, team.is_spared_a_float
