"""`roundkeeper pair` and `roundkeeper check` on team files."""

import pytest

from tests.teams.position_trf import position_trf
from tests.teams.positions import team_stage
from tests.teams.simulator import OLYMPIAD

FIRST = "1 11== 4, 5 0000 2, 3 1111 6"


def file(*rounds, scoring=OLYMPIAD, teams=6):
    return position_trf(team_stage(teams, *rounds), scoring).splitlines()


@pytest.mark.parametrize("system", ["", "--system teams"])
def test_pair_prints_the_teams_numbers(roundkeeper, system):
    assert roundkeeper(f"pair event.trf {system}", *file(teams=5)) == (0, ["3", "1 3", "4 2", "5 0"], [])
    assert roundkeeper(f"pair event.trf --round 1 {system}", *file(FIRST))[1] == ["3", "1 4", "5 2", "3 6"]


def test_check_names_the_match_that_differs(roundkeeper):
    status, out, _ = roundkeeper("check event.trf", *file("4 ==== 1, 5 ==== 2, 3 ==== 6"))
    assert (status, out[1:]) == (1, ["  match 1 should be 1-4; the file has 4-1", "0 of 1 rounds agree"])


def test_the_files_own_options_hold_unless_the_system_is_given(roundkeeper):
    own = roundkeeper("pair event.trf", *file(FIRST, scoring=OLYMPIAD.secondary))
    assert own == (0, ["3", "2 3", "5 1", "4 6"], [])
    status, out, (note,) = roundkeeper("pair event.trf --system teams")
    assert (status, out) == (0, ["3", "1 3", "2 4", "6 5"])
    assert "sets aside the file's own options" in note


@pytest.mark.parametrize("system", ["", "--system teams"])
def test_options_that_the_rounds_bear_out_are_kept(roundkeeper, system):
    lines = file(FIRST, "2 ==== 3, 5 ==== 1, 4 ==== 6", scoring=OLYMPIAD.secondary)
    assert roundkeeper(f"check event.trf {system}", *lines) == (0, ["2 of 2 rounds agree"], [])


def test_an_event_that_was_paired_by_the_defaults_is_checked_by_them_with_a_note(roundkeeper):
    lines = file(FIRST, "1 ==== 3, 2 ==== 4, 6 ==== 5", scoring=OLYMPIAD.secondary)
    status, out, (note,) = roundkeeper("check event.trf", *lines)
    assert (status, out) == (0, ["2 of 2 rounds agree"])
    assert "not paired by its own options" in note


def test_an_event_that_fits_neither_is_checked_by_its_own_options(roundkeeper):
    lines = file(FIRST, "3 ==== 2, 5 ==== 1, 4 ==== 6", scoring=OLYMPIAD.secondary)
    status, out, notes = roundkeeper("check event.trf", *lines)
    assert (status, out[1:], notes) == (
        1,
        ["  match 1 should be 2-3; the file has 3-2", "1 of 2 rounds agree"],
        [],
    )


def test_a_dead_end_speaks_of_teams(roundkeeper):
    status, out, notes = roundkeeper("pair event.trf", *file("1 1111 2", teams=2))
    assert (status, out) == (1, [])
    assert "some of these teams are always left over" in notes[0]
    assert notes[1] == "  1 (Team 1) can meet nobody: no rematches."


def test_a_swiss_needs_its_number_of_rounds(roundkeeper):
    status, _, (sentence,) = roundkeeper(
        "pair event.trf", *(line for line in file(FIRST) if line[:3] != "142")
    )
    assert status == 2
    assert "give that with --rounds" in sentence


def test_a_team_round_robin_follows_the_berger_table(roundkeeper):
    lines = file("1 ==== 4, 2 ==== 3", teams=4)
    assert roundkeeper("pair event.trf --system team-roundrobin", *lines) == (0, ["2", "4 3", "1 2"], [])
