"""Rounds paired by lot, as an imported file may have them.

They leave colour histories and floats that the Dutch system would have avoided, and so bring up the
criteria that seldom decide anything in its own events. The basic rules on rematches and colours still hold:
C.04.3 takes them for granted, and programs differ on histories that break them.
"""

from core.kinds import RoundKind
from core.model import Bye, Match, Round
from tests.dutch.book_players import BLACK, WHITE, colour_difference, players_to_pair


def pair_by_lot(stage, scoring, *, chance):
    """Whoever draws no opponent gets the pairing bye if they may, and else a zero bye."""
    waiting = players_to_pair(stage, scoring)
    chance.shuffle(waiting)
    matches, byes, bye_given = [], [], False
    while waiting:
        player = waiting.pop()
        seatings = (
            pair for other in waiting for pair in chance.sample([(player, other), (other, player)], 2)
        )
        if pair := next((pair for pair in seatings if _may_play(*pair)), None):
            waiting = [other for other in waiting if other not in pair]
            matches.append(Match(len(matches) + 1, pair[0].id, pair[1].id))
        elif player.may_get_bye and not bye_given:
            byes.append(Bye(player.id, RoundKind.PAIRING_BYE))
            bye_given = True
        else:
            byes.append(Bye(player.id, RoundKind.ZERO_BYE))
    byes += [Bye(entrant.id, RoundKind.WITHDRAWN) for entrant in stage.entrants if entrant.withdrawn]
    return Round(len(stage.rounds) + 1, tuple(matches), (*byes, *stage.booked_byes))


def _may_play(white, black):
    return black.id not in white.barred and _may_have(white, WHITE) and _may_have(black, BLACK)


def _may_have(player, colour):
    """C.04.1, 6 and 7."""
    return abs(colour_difference([*player.colours, colour])) <= 2 and player.colours[-2:] != [colour] * 2
