"""The full search on a smaller graph, from which anyone may leave as if the lower field would take them.

That only adds candidates. So if the lower field really does take those whom the best one sends down, it is
the best of the true candidates too.
"""

from itertools import combinations

from core.pairing.dutch.candidates import Candidates
from core.pairing.dutch.field import Bracket, Field
from core.pairing.dutch.graph import Vertices, members, set_of
from core.pairing.dutch.lexicographic import Edge
from core.pairing.dutch.search import games_among, narrow_to_one
from core.pairing.dutch.shortcuts import outlook

# With fewer than this below, or few beside the bracket, more searches cost more than they save.
_WORTH_LEAVING_OUT = 6


def pair_looking_only_nearby(field: Field, bracket: Bracket) -> list[Edge] | None:
    if field.has_the_bye(bracket):
        return None  # C9 turns on who really gets it
    worth_it = max(_WORTH_LEAVING_OUT, bracket.players.bit_count() // 2)
    if (bracket.next_group | bracket.further_down).bit_count() >= worth_it:
        pairs, leavers = _best_among(field, bracket, bracket.players)
        if outlook.takes(field, bracket, leavers):
            return pairs
    if bracket.further_down.bit_count() >= worth_it:
        pairs, leavers = _best_among(field, bracket, bracket.players | bracket.next_group)
        if outlook.can_be_paired(field, leavers | bracket.further_down):
            return pairs
    return None


def _best_among(field: Field, bracket: Bracket, players: Vertices) -> tuple[list[Edge], Vertices]:
    """Any two who can't meet may leave together; in an odd graph, one leaves with an extra vertex."""
    games = set(games_among(field, bracket, players))
    vertices = members(players) + [field.bye] * (players.bit_count() % 2)
    candidates = Candidates(field, bracket, games, set(combinations(vertices, 2)) - games)
    narrow_to_one(candidates)
    return candidates.best_pairs(), set_of(candidates.best_exits()) & players
