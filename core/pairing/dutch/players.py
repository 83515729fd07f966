"""Article 1: all that the system needs to know of a player, from the rounds so far."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction
from math import lcm
from operator import attrgetter

from core.model import Colour, EntrantId, Stage
from core.pairing.acceleration import virtual_points
from core.pairing.dutch.past import Float, boosts_in, pasts_of
from core.scoring import Scoring

_WHITE, _BLACK = Colour.WHITE, Colour.BLACK
_NOBODY: frozenset[EntrantId] = frozenset()


class Strength(IntEnum):
    NONE = 0
    MILD = 1
    STRONG = 2
    ABSOLUTE = 3


@dataclass(slots=True, eq=False)
class Player:
    """Never changed. Declaring it frozen would add a tenth to the time of a round."""

    id: EntrantId
    number: int
    """The pairing number, counted over those who have been in a pairing or are in this one (5.2.5)."""
    score: int
    """With any virtual points, in the round's `unit`."""
    colours: tuple[Colour, ...]
    colour_difference: int
    preference: Colour | None
    strength: Strength
    met: frozenset[EntrantId]
    kept_apart: frozenset[EntrantId]
    had_an_unplayed_win: bool
    unplayed_games: int
    last_float: Float | None
    float_before_last: Float | None
    is_topscorer: bool


def score_unit(stage: Stage, scoring: Scoring) -> Fraction:
    """A fraction of a point of which every score is a whole number."""
    boosts = virtual_points(stage, scoring)
    return Fraction(1, lcm(scoring.denominator, *(boost.points.denominator for boost in boosts)))


def ranked_players(stage: Stage, scoring: Scoring) -> list[Player]:
    """Those to be paired, by score and then by pairing number (1.2)."""
    per_point, rounds = score_unit(stage, scoring).denominator, len(stage.rounds)
    pasts, boosts = pasts_of(stage, scoring, per_point), boosts_in(rounds + 1, stage, scoring, per_point)
    kept_apart = kept_apart_from(stage)
    absent = {bye.entrant for bye in stage.absences}
    arrived = (entrant for entrant, past in pasts.items() if entrant not in absent or past.was_in_a_pairing)
    # 1.8: topscorers exist only in the final round, and have over half of the most possible.
    best_possible = int(rounds * scoring.win * per_point) if rounds + 1 >= stage.planned_rounds else None
    players = []
    for number, entrant in enumerate(arrived, 1):
        if entrant in absent:
            continue
        past = pasts[entrant]
        score, colours = past.score + boosts.get(entrant, 0), tuple(past.colours)
        difference = 2 * colours.count(_WHITE) - len(colours)
        preference, strength = _colour_preference(colours, difference)
        players.append(
            Player(
                entrant,
                number,
                score,
                colours,
                difference,
                preference,
                strength,
                frozenset(past.met),
                kept_apart.get(entrant, _NOBODY),
                past.had_an_unplayed_win,
                rounds - len(colours),
                past.floats[-1],
                past.floats[-2],
                best_possible is not None and 2 * score > best_possible,
            )
        )
    return sorted(players, key=attrgetter("score"), reverse=True)


def kept_apart_from(stage: Stage) -> dict[EntrantId, frozenset[EntrantId]]:
    others: defaultdict[EntrantId, frozenset[EntrantId]] = defaultdict(frozenset)
    for group in stage.kept_apart:
        for entrant in group:
            others[entrant] = others[entrant] | group if others[entrant] else group
    return others


def _colour_preference(colours: Sequence[Colour], difference: int) -> tuple[Colour | None, Strength]:
    """1.7. Only games played count, so a bye between two Whites leaves two Whites running (C.04.2, 3.4)."""
    if not colours:
        return None, Strength.NONE
    had_less_often, not_the_last = (
        _BLACK if difference > 0 else _WHITE,
        _BLACK if colours[-1] is _WHITE else _WHITE,
    )
    if abs(difference) > 1:
        return had_less_often, Strength.ABSOLUTE
    if len(colours) > 1 and colours[-1] is colours[-2]:
        return not_the_last, Strength.ABSOLUTE
    return (had_less_often, Strength.STRONG) if difference else (not_the_last, Strength.MILD)
