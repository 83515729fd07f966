"""Article 2.4: the quality criteria. Each is minimised, and only breaks the ties of those before it.

C4 and C5 are not here because no candidate can fail them: see `field`.
"""

from collections.abc import Callable, Iterator

from core.model import Colour
from core.pairing.dutch.candidates import Candidates
from core.pairing.dutch.colours import colour_of_higher
from core.pairing.dutch.past import Float
from core.pairing.dutch.players import Player, Strength
from core.pairing.matching.measures import Measure

Criterion = Callable[[Candidates], list[Measure]]


def c6_fewest_downfloaters(bracket: Candidates) -> list[Measure]:
    """2.4.1 [C6]: as many pairs as possible."""
    return bracket.downfloaters.count()


def c7_lowest_downfloaters(bracket: Candidates) -> list[Measure]:
    """2.4.2 [C7]: the downfloaters' scores, taken from the highest."""
    return bracket.downfloaters.scores()


def c8_best_next_bracket(bracket: Candidates) -> list[Measure]:
    """2.4.3 [C8]: downfloaters with which the next bracket, and only that one, does best by C6 and C7."""
    return bracket.next_downfloaters.count() + bracket.next_downfloaters.scores()


def c9_bye_to_whoever_played_most(bracket: Candidates) -> list[Measure]:
    """2.4.4 [C9]: only in a bracket that has one downfloater, who ends up with the bye."""
    return bracket.bye.count(lambda player: player.unplayed_games) if bracket.floats_only_the_bye() else []


def c10_topscorers_colour_difference(bracket: Candidates) -> list[Measure]:
    """2.4.5 [C10]: topscorers or their opponents whose colour difference would pass ±2."""

    def too_wide(player: Player, colour: Colour) -> bool:
        return abs(player.colour_difference + (1 if colour is Colour.WHITE else -1)) > 2

    return bracket.count_by_colours(lambda a, b: sum(too_wide(*side) for side in _topscorers_sides(a, b)))


def c11_topscorers_colour_thrice(bracket: Candidates) -> list[Measure]:
    """2.4.6 [C11]: topscorers or their opponents who would have one colour three times running."""
    return bracket.count_by_colours(
        lambda a, b: sum(
            player.colours[-2:] == (colour, colour) for player, colour in _topscorers_sides(a, b)
        )
    )


def c12_preferences_denied(bracket: Candidates) -> list[Measure]:
    """2.4.7 [C12]: players who don't get their colour preference, however mild."""
    return bracket.count_by_colours(lambda a, b: a.preference is b.preference is not None)


def c13_strong_preferences_denied(bracket: Candidates) -> list[Measure]:
    """2.4.8 [C13]: players who don't get a strong colour preference."""
    return bracket.count_by_colours(
        lambda a, b: a.preference is b.preference and min(a.strength, b.strength) >= Strength.STRONG
    )


def c14_downfloat_again(bracket: Candidates) -> list[Measure]:
    """2.4.9 [C14]: residents who float down, as they did in the last round."""
    return bracket.resident_downfloaters.count(lambda player: player.last_float is Float.DOWN)


def c15_upfloat_again(bracket: Candidates) -> list[Measure]:
    """2.4.10 [C15]: opponents of moved-down players who floated up in the last round too."""
    return bracket.upfloaters.count(lambda opponent: opponent.last_float is Float.UP)


def c16_downfloat_as_two_rounds_ago(bracket: Candidates) -> list[Measure]:
    """2.4.11 [C16]: as C14, for the round before the last."""
    return bracket.resident_downfloaters.count(lambda player: player.float_before_last is Float.DOWN)


def c17_upfloat_as_two_rounds_ago(bracket: Candidates) -> list[Measure]:
    """2.4.12 [C17]: as C15, for the round before the last."""
    return bracket.upfloaters.count(lambda opponent: opponent.float_before_last is Float.UP)


def c18_depth_of_downfloats_again(bracket: Candidates) -> list[Measure]:
    """2.4.13 [C18]: score differences of moved-down players who floated down in the last round too.

    Paired here, each has a fixed difference, and floating on can only widen it. So it is those who float on
    that count.
    """
    return bracket.limbo.scores(lambda player: player.last_float is Float.DOWN)


def c19_height_of_upfloats_again(bracket: Candidates) -> list[Measure]:
    """2.4.14 [C19]: score differences in the pairs that C15 counts."""
    return bracket.upfloaters.scores_of_partners(lambda opponent: opponent.last_float is Float.UP)


def c20_depth_of_downfloats_as_two_rounds_ago(bracket: Candidates) -> list[Measure]:
    """2.4.15 [C20]: as C18, for the round before the last."""
    return bracket.limbo.scores(lambda player: player.float_before_last is Float.DOWN)


def c21_height_of_upfloats_as_two_rounds_ago(bracket: Candidates) -> list[Measure]:
    """2.4.16 [C21]: score differences in the pairs that C17 counts."""
    return bracket.upfloaters.scores_of_partners(lambda opponent: opponent.float_before_last is Float.UP)


def _topscorers_sides(higher: Player, lower: Player) -> Iterator[tuple[Player, Colour]]:
    if higher.is_topscorer or lower.is_topscorer:
        # The initial colour only decides between two who haven't played, and those break neither rule.
        colour, _rule = colour_of_higher(higher, lower, Colour.WHITE)
        yield from ((higher, colour), (lower, colour.opposite))


# In order of priority. The first three settle how many float, which C9 needs to know.
WHO_FLOATS: tuple[Criterion, ...] = (c6_fewest_downfloaters, c7_lowest_downfloaters, c8_best_next_bracket)
QUALITY: tuple[Criterion, ...] = (
    c9_bye_to_whoever_played_most,
    c10_topscorers_colour_difference,
    c11_topscorers_colour_thrice,
    c12_preferences_denied,
    c13_strong_preferences_denied,
    c14_downfloat_again,
    c15_upfloat_again,
    c16_downfloat_as_two_rounds_ago,
    c17_upfloat_as_two_rounds_ago,
    c18_depth_of_downfloats_again,
    c19_height_of_upfloats_again,
    c20_depth_of_downfloats_as_two_rounds_ago,
    c21_height_of_upfloats_as_two_rounds_ago,
)
