"""The rule of FIDE C.04.3, 5.2 that decided a game's colours, with the facts that it turned on."""

from collections.abc import Iterator

from core.model import Colour, EntrantId
from core.pairing.dutch.colours import ColourRule, colour_of_higher
from core.pairing.dutch.players import Player, Strength
from core.pairing.explanation.reasons import ColourByNumber, ColourDue, ColourGround, ColoursSoFar, Reason


def colour_reasons(entrant: EntrantId, higher: Player, lower: Player, initial: Colour) -> Iterator[Reason]:
    colour, rule = colour_of_higher(higher, lower, initial)
    if rule is ColourRule.PAIRING_NUMBER:
        yield ColourByNumber(higher.id, higher.number, colour)
        return
    own, opponent = (higher, lower) if entrant == higher.id else (lower, higher)
    yield ColoursSoFar(own.colours, opponent.id, opponent.colours)
    got = {higher: colour, lower: colour.opposite}
    favoured, other = (own, opponent) if own.preference is got[own] else (opponent, own)
    yield ColourDue(_ground(rule, favoured, other), favoured.id, got[favoured], other.id)


def _ground(rule: ColourRule, favoured: Player, other: Player) -> ColourGround:
    if rule is ColourRule.BOTH_PREFERENCES:
        return ColourGround.BOTH_DUE if other.preference else ColourGround.ONLY_ONE_DUE
    if rule is ColourRule.STRONGER_PREFERENCE:
        # 1.7.1: with a colour difference within ±1, only a repeated colour makes a preference absolute.
        by_repetition = favoured.strength is Strength.ABSOLUTE and abs(favoured.colour_difference) <= 1
        decided = by_repetition and other.strength is not Strength.ABSOLUTE
        return ColourGround.TWICE_RUNNING if decided else ColourGround.MORE_UNEVEN
    return ColourGround.ALTERNATION if rule is ColourRule.ALTERNATION else ColourGround.HIGHER_RANKED
