"""3.8: a bracket's best candidate, and of equally good ones the first generated."""

from collections.abc import Iterator

from core.pairing.dutch import criteria
from core.pairing.dutch.candidates import Candidates
from core.pairing.dutch.field import Bracket, Field
from core.pairing.dutch.graph import Vertices, members
from core.pairing.dutch.lexicographic import Edge
from core.pairing.dutch.order import keep_the_first_generated


def pair_bracket(field: Field, bracket: Bracket) -> list[Edge]:
    still_unpaired = bracket.players | bracket.next_group | bracket.further_down
    candidates = Candidates(field, bracket, games_among(field, bracket, still_unpaired))
    narrow_to_one(candidates)
    return candidates.best_pairs()


def narrow_to_one(candidates: Candidates) -> None:
    for stage in (criteria.WHO_FLOATS, criteria.QUALITY):
        candidates.keep_best([measure for criterion in stage for measure in criterion(candidates)])
    keep_the_first_generated(candidates)


def games_among(field: Field, bracket: Bracket, players: Vertices) -> Iterator[Edge]:
    """Two moved-down players never meet (3.3): had they been able to, they would have in a higher bracket."""
    for player in members(players):
        opponents = field.graph[player] & players & ~bracket.moved_down
        for opponent in members(opponents >> player << player):
            yield player, opponent
