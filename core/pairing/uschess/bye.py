"""28L: the full-point bye."""

from collections.abc import Iterator

from core.pairing.matching.graph import Matching, set_of
from core.pairing.uschess.field import Field


def choose_bye(field: Field) -> int:
    """The first in line without whom the others can all be paired."""
    can_be_spared = set_of(set(Matching(field.graph, field.everyone).missable()))
    return next(rank for rank in in_line_for_the_bye(field) if can_be_spared >> rank & 1)


def in_line_for_the_bye(field: Field) -> Iterator[int]:
    """28L2 to 28L4: from the lowest group up, and in each those with a half-point bye last."""
    players = field.players
    for group in reversed(field.groups):
        eligible = (rank for rank in field.in_line_to_drop(group) if not players[rank].had_a_free_point)
        yield from sorted(eligible, key=lambda rank: players[rank].had_a_half_point_bye)
