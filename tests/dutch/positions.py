"""Small positions written out by hand, and rounds played on from them."""

from dataclasses import replace

from core.model import Colour, Game, Outcome
from core.pairing import pair_next_round
from tests.core.events import CLASSIC, stage_of


def position(players, *rounds, planned=5, **settings):
    """Rounds read as in `stage_of`. The initial colour is White."""
    stage = stage_of("swiss", players, *rounds)
    return replace(stage, planned_rounds=planned, **{"initial_colour": Colour.WHITE} | settings)


def favourites_win(stage):
    """After one more round, in which the smaller id wins every game."""
    round_ = pair_next_round(stage, CLASSIC)
    matches = tuple(
        replace(m, games=(Game(Outcome.FIRST_WON if m.first < m.second else Outcome.SECOND_WON),))
        for m in round_.matches
    )
    return replace(stage, rounds=(*stage.rounds, replace(round_, matches=matches)), booked_byes=())
