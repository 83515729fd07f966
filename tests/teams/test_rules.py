"""One position for each rule of FIDE C.04.6 that random events seldom isolate."""

import doctest
from dataclasses import replace
from fractions import Fraction

import pytest

from core.kinds import RoundKind
from core.model import Bye, KeepApart, Preference, VirtualPoints
from core.pairing import Cause, NoLegalPairing, pair_next_round
from core.pairing.teams.records import ranked_teams
from tests.core.events import pairs_of, withdraw
from tests.dutch.references import engine
from tests.teams.positions import team_stage
from tests.teams.references import by_weights_alone
from tests.teams.simulator import OLYMPIAD


def position(*scores, barred=()):
    """Round 1, with the scores as virtual points and the earlier meetings as bans."""
    this_round = range(1, 2)
    return replace(
        team_stage(len(scores)),
        virtual_points=tuple(
            VirtualPoints(frozenset({team}), this_round, Fraction(score))
            for team, score in enumerate(scores, 1)
        ),
        keep_apart=tuple(KeepApart(frozenset(teams), this_round) for teams in barred),
    )


@pytest.fixture(params=[engine, by_weights_alone])
def meetings(request):
    return lambda stage: {tuple(sorted(pair)) for pair in request.param(stage, OLYMPIAD)}


def test_round_one_is_upper_half_against_lower_half():
    round_ = pair_next_round(team_stage(7), OLYMPIAD)
    assert pairs_of(round_) == [(1, 4), (5, 2), (3, 6)]
    assert [match.board for match in round_.matches] == [1, 2, 3]
    assert round_.byes == (Bye(7, RoundKind.PAIRING_BYE),)


def test_the_seed_draws_the_initial_colour():
    stage = replace(team_stage(2), initial_colour=None)
    assert {pair_next_round(stage, OLYMPIAD, seed).matches[0].first for seed in range(8)} == {1, 2}


def test_the_absent_keep_their_numbers_and_are_listed_after_the_bye():
    stage = replace(withdraw(team_stage(7), 7), booked_byes=(Bye(1, RoundKind.HALF_BYE),))
    round_ = pair_next_round(stage, OLYMPIAD)
    assert pairs_of(round_) == [(4, 2), (3, 5)]
    assert [(bye.entrant, bye.kind.value) for bye in round_.byes] == [
        (6, "pairing-bye"),
        (1, "half-bye"),
        (7, "withdrawn"),
    ]


def test_c5_raises_two_middling_scores_before_a_high_and_a_low_one(meetings):
    # 6 can stay below only with 3, so the upfloaters are 3 and 6, or else 4 and 5.
    stage = position(9, 9, 6, 4, 4, 0, barred=[(1, 2), (4, 6), (5, 6)])
    assert meetings(stage) == {(1, 4), (2, 5), (3, 6)}


def test_c6_leaves_the_next_group_pairable(meetings):
    assert meetings(position(6, 4, 4, 4, 2, 2, barred=[(3, 4)])) == {(1, 3), (2, 4), (5, 6)}


def test_c6_is_moot_once_the_following_group_has_floated_up(meetings):
    # 3 leaves a gap below 2, so nothing is asked of 4, 5 and 6, though 5 and 6 can't meet.
    stage = position(9, 8, 7, 4, 4, 4, 2, 2, barred=[(1, 2), (5, 6)])
    assert meetings(stage) == {(1, 3), (2, 4), (5, 7), (6, 8)}


def test_c6_is_passed_or_failed_and_not_measured(meetings):
    # Taking 2 leaves a group that needs four upfloaters, and taking 3 one that needs two.
    assert (1, 2) in meetings(position(9, 6, 6, 6, 6, 6, 0, 0, 0, 0, barred=[(3, 4, 5, 6)]))


def test_the_identifier_puts_the_top_members_before_their_partners(meetings):
    # 1-2 3-5 4-6 gives 1 its earliest partner, but has 4 among the top members in place of 2.
    assert meetings(position(*[0] * 6, barred=[(1, 4), (1, 5)])) == {(1, 6), (2, 4), (3, 5)}


def test_a_score_does_not_make_a_top_member(meetings):
    assert meetings(position(0, 2, 2, 2)) == {(1, 3), (2, 4)}


def test_a_large_club_that_is_kept_apart_draws_up_as_many_teams():
    club = range(1, 21)
    pairs = engine(position(*[2] * 20, *[0] * 24, barred=[club]), OLYMPIAD)
    assert {tuple(sorted(pair)) for pair in pairs} == {(n, n + 20) for n in club} | {(41, 43), (42, 44)}


@pytest.mark.parametrize(
    ("colours", "type_a", "type_b", "type_b_in_the_last_round"),
    [
        ("", "", "", ""),
        ("b", "", "w", "w"),
        ("wb", "", "w", ""),
        ("bb", "W", "W", "W"),
        ("wwb", "", "b", "b"),
        ("bww", "B", "B", "B"),
        ("bbww", "B", "B", "B"),
        ("wwwbb", "", "b", "b"),
    ],
)
def test_preferences(colours, type_a, type_b, type_b_in_the_last_round):
    """A capital is a strong preference."""
    rounds = [f"1 ==== {n}" if colour == "w" else f"{n} ==== 1" for n, colour in enumerate(colours, 2)]

    def wish(preference, planned):
        stage = team_stage(8, *rounds, planned=planned, preference=preference)
        team = next(team for team in ranked_teams(stage, OLYMPIAD) if team.id == 1)
        letter = team.preference.value if team.preference else ""
        return letter.upper() if team.strength > 1 else letter

    assert wish(Preference.NONE, 9) == ""
    assert (wish(Preference.TYPE_A, 9), wish(Preference.TYPE_B, 9)) == (type_a, type_b)
    assert wish(Preference.TYPE_B, len(colours) + 1) == type_b_in_the_last_round


def test_the_secondary_score_makes_the_first_team_only_if_it_is_heeded():
    played = "1 111= 2, 3 1111 4"
    assert engine(team_stage(4, played), OLYMPIAD)[0] == (1, 3)
    assert engine(team_stage(4, played, heeds_secondary=False), OLYMPIAD)[0] == (3, 1)


def test_virtual_points_do_not_make_the_first_team():
    assert engine(position(0, 0, 2, 0), OLYMPIAD) == [(1, 3), (4, 2)]


def test_an_open_board_counts_as_a_draw_and_the_match_follows():
    stage = team_stage(4, "1 111? 3, 4 ???? 2")
    scores = [(team.id, team.primary, team.secondary) for team in ranked_teams(stage, OLYMPIAD)]
    assert scores == [(1, 2, 3.5), (2, 1, 2), (4, 1, 2), (3, 0, 0.5)]


def test_only_a_match_without_a_game_played_may_be_paired_again():
    assert engine(team_stage(2, "1 ++++ 2"), OLYMPIAD) == [(1, 2)]
    assert engine(team_stage(2, "1 +++1 2"), OLYMPIAD) is None


def test_a_dead_end_names_who_is_stuck_and_never_blames_colours():
    stage = team_stage(3, "1 1111 2, 3 pairing-bye", "1 1111 3, 2 pairing-bye", "2 1111 3, 1 pairing-bye")
    with pytest.raises(NoLegalPairing) as refusal:
        pair_next_round(stage, OLYMPIAD)
    assert refusal.value.round_number == 4
    assert {(stuck.entrant, stuck.causes) for stuck in refusal.value.stuck} == {
        (team, frozenset({Cause.MET, Cause.BYE_BARRED})) for team in (1, 2, 3)
    }


def test_the_example_in_the_docs_runs_as_shown(request):
    outcome = doctest.testfile(str(request.config.rootpath / "docs" / "pairing.md"), module_relative=False)
    assert outcome.attempted
    assert not outcome.failed
