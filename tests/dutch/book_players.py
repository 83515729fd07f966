"""The definitions (article 1) and colours (article 5) of FIDE C.04.3, for `by_the_book`.

Everything is worked out from the stage's bare facts, so that a fault in the engine's histories, scores or
acceleration is not repeated here.
"""

from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil

from core.kinds import RoundKind
from core.model import Colour, Outcome

WHITE, BLACK = Colour.WHITE, Colour.BLACK
NONE, MILD, STRONG, ABSOLUTE = range(4)
DOWN, UP = "down", "up"


@dataclass(eq=False)
class Player:
    id: int
    tpn: int = 0
    points: Fraction = Fraction(0)
    score: Fraction = Fraction(0)
    """The pairing score: `points` plus the round's virtual points."""
    colours: list = field(default_factory=list)
    barred: set = field(default_factory=set)
    floats: dict = field(default_factory=dict)
    """By round number."""
    may_get_bye: bool = True
    topscorer: bool = False


def rank(player):
    return -player.score, player.tpn


def players_to_pair(stage, scoring):
    """Those in the next round's pairing, by rank."""
    number = len(stage.rounds) + 1
    players = {entrant.id: Player(entrant.id) for entrant in stage.entrants}
    for round_ in stage.rounds:
        _set_scores(players, stage, scoring, round_.number)
        for match in round_.matches:
            _note_match(players[match.first], players[match.second], match.outcome, round_.number, scoring)
        for bye in round_.byes:
            _note_bye(players[bye.entrant], bye.kind, round_.number, scoring)
    _set_scores(players, stage, scoring, number)

    arrived = set().union(*(_paired_in(stage, earlier) for earlier in range(1, number + 1)))
    for tpn, player in enumerate((p for p in players.values() if p.id in arrived), 1):
        player.tpn = tpn
        # The rules don't say whether virtual points make a topscorer. gacrux and bbpPairings both count them.
        player.topscorer = number == stage.planned_rounds and player.score > (number - 1) * scoring.win / 2
        for group in stage.keep_apart:
            if number in group.rounds and player.id in group.entrants:
                player.barred |= group.entrants
    return sorted((players[id_] for id_ in _paired_in(stage, number)), key=rank)


def colour_difference(colours):
    return colours.count(WHITE) - colours.count(BLACK)


def preference(player):
    """1.7: the colour wanted, and how much."""
    colours, difference = player.colours, colour_difference(player.colours)
    if not colours:
        return None, NONE
    if abs(difference) >= 2:
        return BLACK if difference > 0 else WHITE, ABSOLUTE
    if colours[-2:] in ([WHITE, WHITE], [BLACK, BLACK]):
        return colours[-1].opposite, ABSOLUTE
    if difference:
        return BLACK if difference > 0 else WHITE, STRONG
    return colours[-1].opposite, MILD


def white_and_black(pair, initial_colour):
    higher, lower = sorted(pair, key=rank)
    return (higher, lower) if _colour_of_higher(higher, lower, initial_colour) is WHITE else (lower, higher)


def _colour_of_higher(higher, lower, initial_colour):
    """5.2, rule by rule."""
    (wish, strength), (other_wish, other_strength) = preference(higher), preference(lower)
    if wish is not other_wish:
        return wish or other_wish.opposite
    if strength != other_strength:
        return wish if strength > other_strength else wish.opposite
    width, other_width = (abs(colour_difference(player.colours)) for player in (higher, lower))
    if strength == ABSOLUTE and width != other_width:
        return wish if width > other_width else wish.opposite
    for had, other_had in zip(reversed(higher.colours), reversed(lower.colours), strict=False):
        if had is not other_had:
            return had.opposite
    if wish:
        return wish
    return initial_colour if higher.tpn % 2 else initial_colour.opposite


def _paired_in(stage, number):
    if number > len(stage.rounds):
        excused = {bye.entrant for bye in stage.booked_byes}
        return {entrant.id for entrant in stage.entrants if not entrant.withdrawn} - excused
    round_ = stage.rounds[number - 1]
    seated = {side for match in round_.matches for side in (match.first, match.second)}
    return seated | {bye.entrant for bye in round_.byes if bye.kind is RoundKind.PAIRING_BYE}


def _set_scores(players, stage, scoring, number):
    for player in players.values():
        given = (v.points for v in stage.virtual_points if number in v.rounds and player.id in v.entrants)
        player.score = player.points + sum(given)
    accelerated_rounds = ceil(stage.planned_rounds / 2)
    if stage.accelerated and number <= accelerated_rounds:
        for id_ in _group_a(stage):
            players[id_].score += scoring.win if number <= ceil(accelerated_rounds / 2) else scoring.win / 2


def _group_a(stage):
    """C.04.7, 1.2 and 1.3."""
    order, in_round_one = [entrant.id for entrant in stage.entrants], _paired_in(stage, 1)
    starters = [id_ for id_ in order if id_ in in_round_one]
    last = starters[: 2 * ceil(len(starters) / 4)][-1]
    return order[: order.index(last) + 1]


def _note_match(white, black, outcome, number, scoring):
    if not outcome.played:
        _note_unplayed(white, scoring.win if outcome is Outcome.FIRST_BY_FORFEIT else 0, number, scoring)
        _note_unplayed(black, scoring.win if outcome is Outcome.SECOND_BY_FORFEIT else 0, number, scoring)
        return
    for player, other, colour, win in (
        (white, black, WHITE, Outcome.FIRST_WON),
        (black, white, BLACK, Outcome.SECOND_WON),
    ):
        player.colours.append(colour)
        player.barred.add(other.id)
        player.points += {win: scoring.win, Outcome.DRAW: scoring.draw}.get(outcome, scoring.loss)
        if player.score != other.score:
            player.floats[number] = DOWN if player.score > other.score else UP


def _note_bye(player, kind, number, scoring):
    worth = {
        RoundKind.PAIRING_BYE: scoring.pairing_bye,
        RoundKind.FULL_BYE: scoring.win,
        RoundKind.HALF_BYE: scoring.draw,
    }
    _note_unplayed(player, worth.get(kind, 0), number, scoring)
    if kind is RoundKind.PAIRING_BYE:
        player.floats[number], player.may_get_bye = DOWN, False


def _note_unplayed(player, points, number, scoring):
    player.points += points
    if points > scoring.loss:
        player.floats[number] = DOWN
    if points >= scoring.win:
        player.may_get_bye = False
