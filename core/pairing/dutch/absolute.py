"""Article 2.1: the absolute criteria, which no pairing may break."""

from collections.abc import Sequence

from core.pairing.dead_end import Cause
from core.pairing.dutch.players import Player, Strength


class IllegalPairing(Exception):
    """A fault in the engine, caught before it could reach anybody."""


def c1_no_rematch(a: Player, b: Player) -> bool:
    """2.1.1 [C1]. A forfeit was no meeting (C.04.2, 3.5)."""
    return b.id not in a.met


def c2_allows_bye(player: Player) -> bool:
    """2.1.2 [C2]: no pairing bye after an earlier one, or after a win's points without playing."""
    return not player.had_an_unplayed_win


def c3_colours_allow(a: Player, b: Player) -> bool:
    """2.1.3 [C3]: two with the same absolute preference don't meet, unless one is a topscorer."""
    return not (is_bound_to_a_colour(a) and is_bound_to_a_colour(b) and a.preference is b.preference)


def is_bound_to_a_colour(player: Player) -> bool:
    return player.strength is Strength.ABSOLUTE and not player.is_topscorer


def obstacle(a: Player, b: Player) -> Cause | None:
    """What keeps two players from meeting, if anything does."""
    if not c1_no_rematch(a, b):
        return Cause.MET
    if b.id in a.kept_apart:
        return Cause.KEPT_APART
    return None if c3_colours_allow(a, b) else Cause.COLOURS


def verify(players: Sequence[Player], pairs: Sequence[tuple[Player, Player]], bye: Player | None) -> None:
    """1.9.1: everyone is placed exactly once, and C1 to C3 hold. It trusts nothing that the search did."""
    placed = [player.id for pair in pairs for player in pair] + ([bye.id] if bye else [])
    if sorted(placed) != sorted(player.id for player in players):
        raise IllegalPairing("not every player is placed exactly once")
    if bye and not c2_allows_bye(bye):
        raise IllegalPairing(f"{bye.id} may not have the bye")
    for a, b in pairs:
        if cause := obstacle(a, b):
            raise IllegalPairing(f"{a.id} and {b.id} may not meet: {cause.value}")
