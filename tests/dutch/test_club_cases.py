"""Faults that people have met in other programs, as far as they concern pairing."""

from dataclasses import replace

import pytest

from core.kinds import RoundKind
from core.model import Bye, KeepApart
from core.pairing import NoLegalPairing, pair_next_round
from tests.core.events import CLASSIC, NAMES, withdraw
from tests.dutch.positions import favourites_win, position
from tests.dutch.references import boards, engine

ANA, BEN, CLEO, DEV, EVA, FINN = range(1, 7)
CLEO_WINS_BY_FORFEIT = "1 1-0 4, 5 0-1 2, 3 +- 6"


def in_words(pairs):
    return ", ".join(f"{NAMES[a - 1]}-{NAMES[b - 1]}" if b else f"{NAMES[a - 1]} bye" for a, b in pairs)


def next_round(stage):
    return in_words(engine(stage, CLASSIC))


def played_out(stage):
    """The rounds still to come, in words."""
    start = len(stage.rounds)
    while len(stage.rounds) < stage.planned_rounds:
        stage = favourites_win(stage)
    return [in_words(boards(round_)) for round_ in stage.rounds[start:]]


def test_five_players_have_three_different_byes():
    assert played_out(position(5, planned=3)) == [
        "Ana-Cleo, Dev-Ben, Eva bye",
        "Eva-Ana, Ben-Cleo, Dev bye",
        "Ana-Ben, Eva-Dev, Cleo bye",
    ]


def test_a_forfeit_gives_no_colour():
    assert next_round(position(6, CLEO_WINS_BY_FORFEIT, planned=3)) == "Cleo-Ana, Ben-Finn, Dev-Eva"


def test_a_forfeit_is_no_meeting():
    stage = withdraw(position(6, CLEO_WINS_BY_FORFEIT, planned=3), ANA, BEN, DEV, EVA)
    assert next_round(stage) == "Cleo-Finn"


def test_a_win_by_forfeit_bars_the_pairing_bye():
    stage = withdraw(position(6, CLEO_WINS_BY_FORFEIT, planned=3), DEV, EVA, FINN)
    assert next_round(stage) == "Cleo-Ana, Ben bye"


def test_a_half_point_bye():
    off = Bye(ANA, RoundKind.HALF_BYE)
    stage = replace(favourites_win(position(6, planned=3)), booked_byes=(off,))
    assert off in pair_next_round(stage, CLASSIC).byes
    assert played_out(stage) == ["Ben-Cleo, Dev-Eva, Finn bye", "Ben-Ana, Finn-Dev, Cleo-Eva"]


def test_a_late_entry_takes_their_proper_number():
    everyone = position(7, planned=3)
    without_ben = favourites_win(
        replace(everyone, entrants=tuple(e for e in everyone.entrants if e.id != BEN))
    )
    assert in_words(boards(without_ben.rounds[0])) == "Ana-Eva, Finn-Cleo, Dev-Gus"
    assert played_out(replace(without_ben, entrants=everyone.entrants)) == [
        "Cleo-Ana, Ben-Dev, Eva-Finn, Gus bye",
        "Ana-Ben, Gus-Cleo, Dev-Eva, Finn bye",
    ]


def test_two_players_are_kept_apart():
    stage = position(8, planned=3, keep_apart=(KeepApart(frozenset({ANA, EVA}), range(1, 4)),))
    assert next_round(stage) == "Ana-Finn, Eva-Ben, Cleo-Gus, Hana-Dev"


def test_a_corrected_result_changes_the_next_round():
    assert next_round(position(6, "1 1-0 4, 5 0-1 2, 3 1-0 6", planned=3)) == "Ben-Ana, Dev-Cleo, Finn-Eva"
    assert next_round(position(6, "1 0-1 4, 5 0-1 2, 3 1-0 6", planned=3)) == "Ben-Cleo, Dev-Eva, Finn-Ana"


def test_a_dead_end_is_reported():
    rounds = ("1 1-0 4, 5 0-1 2, 3 0-1 6", "2 1-0 1, 6 0-1 5, 4 0-1 3", "3 0-1 2, 1 = 6, 5 0-1 4")
    assert next_round(position(6, *rounds[:2])) == "Cleo-Ben, Ana-Finn, Eva-Dev"
    with pytest.raises(NoLegalPairing):
        pair_next_round(position(6, *rounds), CLASSIC)
