from dataclasses import replace
from fractions import Fraction

import pytest

from core.model import Stage
from core.scoring import Scoring, histories, score
from core.standings import TIEBREAKS, after_round, standings
from tests.core.events import CLASSIC, new_stage, stage_of, withdraw
from tests.dutch.simulator import random_event, simulate

FIVE_PLAYERS = stage_of(
    "simple",
    5,
    "1 1-0 3, 4 0-1 2, 5 pairing-bye",
    "5 0-1 1, 2 1-0 3, 4 pairing-bye",
    "1 1-0 2, 5 0-1 4, 3 pairing-bye",
)


def values(stage: Stage, code: str, scoring: Scoring = CLASSIC) -> list[Fraction | None]:
    """One tie-break's values, by pairing number."""
    rows = sorted(standings(stage, scoring, [code]), key=lambda row: row.number)
    return [row.tiebreaks[0] for row in rows]


def test_a_swiss_with_byes() -> None:
    rows = standings(FIVE_PLAYERS, CLASSIC, ["BH", "SB"])
    assert [(row.rank, row.entrant.name, row.points, *row.tiebreaks) for row in rows] == [
        (1, "Ana", 3, 4, 4),
        (2, "Ben", 2, 6, 3),
        (3, "Dev", 2, 4.5, 2.5),
        (4, "Cleo", 1, 6, 1),
        (4, "Eva", 1, 6, 1),
    ]


def test_before_the_first_round_all_share_first_place() -> None:
    rows = standings(new_stage("roundrobin", 3), CLASSIC, [code for code in TIEBREAKS if code != "TPN"])
    assert [(row.rank, row.number) for row in rows] == [(1, 1), (1, 2), (1, 3)]
    assert standings(new_stage("simple", 0), CLASSIC, list(TIEBREAKS)) == ()


def test_forfeits_count_as_played_and_byes_do_not() -> None:
    stage = stage_of("simple", 3, "1 +- 2, 3 pairing-bye", "1 = 3, 2 pairing-bye", "2 -- 3, 1 half-bye")
    records = {
        row.number: (row.played, row.won, row.drawn, row.lost) for row in standings(stage, CLASSIC, [])
    }
    assert records == {1: (2, 1, 1, 0), 2: (2, 0, 0, 2), 3: (2, 0, 1, 1)}


def test_rounds_after_a_withdrawal_are_draws_for_the_opponents_but_a_bye_in_between_is_not() -> None:
    left = stage_of("simple", 2, "1 1-0 2", "1 zero-bye, 2 withdrawn", "1 full-bye, 2 withdrawn")
    assert values(left, "BH") == [1 + 1.5 + 1.5, 2 + 0 + 0]


def test_the_dummy_of_a_forfeit_scores_no_more_than_the_scheduled_opponent() -> None:
    stage = stage_of("simple", 4, "1 +- 3, 2 1-0 4", "1 1-0 2, 3 = 4")
    assert values(stage, "BH")[0] == 0.5 + 1


def test_a_finished_game_counts_at_once_and_an_open_one_not_at_all() -> None:
    stage = stage_of("simple", 4, "1 1-0 3, 2 1-0 4", "1 ? 2, 3 1-0 4")
    rows = sorted(standings(stage, CLASSIC, ["BH"]), key=lambda row: row.number)
    assert [(row.points, row.played, *row.tiebreaks) for row in rows] == [
        (1, 1, 1),
        (1, 1, 0),
        (1, 2, 1),
        (0, 2, 2),
    ]


def test_points_stay_exact() -> None:
    stage = stage_of("simple", 2, "1 = 2")
    assert values(stage, "SB", Scoring(draw=Fraction(1, 3))) == [Fraction(1, 9)] * 2


def test_the_value_of_a_rest_changes_no_tie_break() -> None:
    stage = stage_of("roundrobin", 3, "2 1-0 3, 1 rest", "1 +- 2, 3 rest", "3 = 1, 2 rest")
    assert values(stage, "SB", Scoring(rest=Fraction(1))) == values(stage, "SB") == [1.25, 0.5, 0.75]


def test_a_forfeit_is_a_direct_encounter_in_a_round_robin_only() -> None:
    stage = stage_of("roundrobin", 4, "1 -+ 2, 3 = 4", "1 1-0 3, 2 0-1 4")
    assert values(stage, "DE") == [2, 1, None, None]
    assert values(replace(stage, format="simple"), "DE") == [None] * 4


def test_a_circle_of_wins_separates_nobody() -> None:
    stage = stage_of("roundrobin", 3, "2 1-0 3, 1 rest", "1 1-0 2, 3 rest", "3 1-0 1, 2 rest")
    assert [(row.rank, *row.tiebreaks) for row in standings(stage, CLASSIC, ["DE"])] == [(1, None)] * 3


def test_where_not_all_have_met_only_a_lead_out_of_reach_counts() -> None:
    out_of_reach = stage_of(
        "simple", 3, "1 1-0 2, 3 full-bye", "1 1-0 3, 2 full-bye", "2 full-bye, 3 full-bye"
    )
    within_reach = stage_of("simple", 3, "1 1-0 2, 3 full-bye", "2 full-bye")
    assert values(out_of_reach, "DE") == [1, 2, 2]
    assert values(within_reach, "DE") == [None] * 3


def test_direct_encounter_applies_afresh_to_those_still_level() -> None:
    games = ("1 0-1 2, 3 0-1 4", "1 1-0 3, 2 1-0 4", "1 1-0 4, 2 0-1 3")
    stage = stage_of("simple", 4, *games, "3 full-bye, 4 full-bye")
    assert values(stage, "DE") == [2, 1, 4, 3]


def test_an_earlier_round_has_its_own_field_and_its_own_withdrawals() -> None:
    stage = withdraw(stage_of("simple", 3, "1 1-0 2", "3 1-0 1, 2 withdrawn"), 2)
    rows = standings(after_round(stage, 1), CLASSIC, ["BH"])
    assert [(row.entrant.name, row.entrant.withdrawn, row.points, *row.tiebreaks) for row in rows] == [
        ("Ana", False, 1, 0),
        ("Ben", False, 0, 1),
    ]
    assert after_round(stage, 2) == stage


@pytest.mark.parametrize("seed", range(20))
def test_the_table_has_the_points_that_the_pairing_has(seed: int) -> None:
    event = random_event(seed, 6, 20)
    stage = [step.after for step in simulate(event) if step.after][-1]
    scores = {entrant: score(history) for entrant, history in histories(stage, event.scoring).items()}
    assert {row.entrant.id: row.points for row in standings(stage, event.scoring, [])} == scores
