"""What the table, the menus and /why say of the teams' tie-breaks."""

import re
from fractions import Fraction

import pytest

from bot.chat.features.tiebreaks.views import menu
from bot.wording import table_rows
from bot.wording.places import place
from bot.wording.text import plain
from core.formats.numbers import parse_points
from core.model import TeamPlay
from tests.bot.chat.features.why.test_wording import NUMBER, said, snapshot_of
from tests.core.team_events import eventful_teams, teams_of
from tests.core.test_tiebreaks import EVENT

THREE = teams_of(3, "1 11=0 2, 3 pairing-bye", "3 1=0= 1, 2 pairing-bye", "2 1+== 3, 1 pairing-bye")
LEVEL = teams_of(2, "1 1001 2")


def test_a_sum_shows_the_kinds_of_points_that_it_goes_by():
    assert said(THREE, "EMGSB/C1") == [
        "Sonneborn-Berger MP×GP Cut-1 of Rooks: 13½",
        "R1 beat Bishops: 3 × 2½ = 7½",
        "R2 drew with Knights: 2 × 2 = 4 ✂ cut",
        "R3 bye: 3 × 2 = 6 (no match, so the team's own score stands in, held down to a draw per round)",
        "7½ + 6 = 13½",
    ]
    assert said(THREE, "BH:GP")[:2] == ["Buchholz (game points) of Rooks: 17½", "R1 beat Bishops: 6½"]
    assert said(THREE, "BC")[2:4] == [
        "R2 drew with Knights: 2×½ + 3×1 + 4×½ = 6",
        "R3 bye: 1×1 + 2×1 + 3×1 + 4×1 = 10 (it counts as a win on every board)",
    ]


def test_an_encounter_shows_every_step_up_to_the_one_that_decided():
    assert said(LEVEL, "EDEBT", 1, 2)[1:] == [
        "R1 Rooks took 1 MP and 2 GP from Bishops",
        "Match points among them: Rooks 1, Bishops 1",
        "Game points among them: Rooks 2, Bishops 2",
        "Board count, lower first: Rooks 5, Bishops 5",
        "Board 1: Rooks 1, Bishops 0",
    ]
    text = plain(place.section(snapshot_of(LEVEL, tiebreaks="MPVGP,BBE"), 1, None, 15))
    assert "Bishops is ahead of Rooks on bottom board elimination. Equal for both: game points 2." in text
    assert text.endswith("Boards 1 to 3: Bishops 2, Rooks 1")


@pytest.mark.parametrize("seed", [1, 2])
def test_the_printed_terms_make_the_value_in_the_table(seed):
    order = "GPTS,MPTS,EMMSB,EMGSB/C1,EGMSB/C2,EGGSB/P,SB:GP,FB:GP,BC,SSSC"
    snapshot = snapshot_of(eventful_teams(seed, 9, 4, TeamPlay()), tiebreaks=order)
    for row in snapshot.rows:
        for index, value in enumerate(row.tiebreaks):
            text = plain(place.tiebreak(snapshot, row.entrant.id, index, None, 9))
            terms = re.findall(rf"^R\d+ .*?: (?:.+? = )?({NUMBER})(?= \(|$)", text, re.MULTILINE)
            assert sum(map(parse_points, terms), Fraction(0)) == value, text


def test_the_table_shows_game_points_once():
    snapshot = snapshot_of(THREE, columns="tb1,won")
    heading, first, *_ = plain(table_rows.table(snapshot, snapshot.rows, 0, 9)).splitlines()
    assert (heading.split(), first.split()) == (
        ["#", "MP", "GP", "W", "Name"],
        ["1", "4", "6½", "1", "Rooks"],
    )


def test_the_menus_offer_only_what_suits_the_event():
    def labels(stage):
        event = snapshot_of(stage).event
        screens = menu.menu(event), menu.draft(event, [], 0), menu.draft(event, [], 6)
        return {button.label for screen in screens for row in screen.keyboard for button in row}

    for_teams = {"Olympiad", "Team scores", "+ Extended direct encounter"}
    for_players = {"FIDE open", "+ Goal difference"}
    assert labels(THREE) & (for_teams | for_players) == for_teams
    assert labels(EVENT) & (for_teams | for_players) == for_players
    assert menu.preset_named(snapshot_of(THREE).event, "olympiad") == ("EMGSB/C1", "GPTS", "BH:MP/C1")
