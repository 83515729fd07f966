"""Article 5: who has White."""

from enum import IntEnum

from core.model import Colour
from core.pairing.dutch.players import Player, Strength


class ColourRule(IntEnum):
    """The value is the rule's number within 5.2."""

    BOTH_PREFERENCES = 1
    STRONGER_PREFERENCE = 2
    ALTERNATION = 3
    HIGHER_RANKED = 4
    PAIRING_NUMBER = 5


def colour_of_higher(higher: Player, lower: Player, initial: Colour) -> tuple[Colour, ColourRule]:
    """The colour of the pair's higher-ranked player, by the first rule that decides."""
    if higher.preference is None:
        if lower.preference is not None:
            return lower.preference.opposite, ColourRule.BOTH_PREFERENCES
        return initial if higher.number % 2 else initial.opposite, ColourRule.PAIRING_NUMBER
    wanted = higher.preference
    if lower.preference is not wanted:
        return wanted, ColourRule.BOTH_PREFERENCES
    if _claim(higher) != _claim(lower):
        return wanted if _claim(higher) > _claim(lower) else wanted.opposite, ColourRule.STRONGER_PREFERENCE
    for own, other in zip(reversed(higher.colours), reversed(lower.colours), strict=False):
        if own is not other:
            return own.opposite, ColourRule.ALTERNATION
    return wanted, ColourRule.HIGHER_RANKED


def _claim(player: Player) -> tuple[Strength, int]:
    """5.2.2: between two absolute preferences, the wider colour difference."""
    return player.strength, abs(player.colour_difference) if player.strength is Strength.ABSOLUTE else 0
