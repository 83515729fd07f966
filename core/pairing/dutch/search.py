"""3.8: a bracket's best candidate, and of equally good ones the first generated."""

from collections.abc import Iterator

from core.pairing.dutch import criteria
from core.pairing.dutch.candidates import Candidates
from core.pairing.dutch.field import Bracket, Field
from core.pairing.dutch.order import first_generated
from core.pairing.matching.graph import Edge, Vertices, members


def pair_bracket(field: Field, bracket: Bracket) -> list[Edge]:
    candidates = Candidates(field, bracket)
    for criterion in (*criteria.WHO_FLOATS, *criteria.QUALITY):
        candidates.keep_best(criterion(candidates))
    return first_generated(candidates.matchings, bracket, field.scoregroups)


def games_among(field: Field, bracket: Bracket, players: Vertices) -> Iterator[Edge]:
    """Two moved-down players never meet (3.3): had they been able to, they would have in a higher bracket."""
    for player in members(players):
        opponents = field.graph[player] & players & ~bracket.moved_down
        for opponent in members(opponents >> player << player):
            yield player, opponent
