"""0-0, ½-0 and 0-½: games that were played, and gave out less than a point."""

import csv
from collections import Counter
from dataclasses import dataclass, fields, replace
from datetime import date
from fractions import Fraction
from random import Random

import pytest

from core.formats.games_csv import write_games
from core.formats.result_sentences import read_sentences
from core.formats.scores import read_results, read_score
from core.formats.trf import read_trf
from core.match_rules import Called, ImpossibleScore, MatchRules, NoSplitResults
from core.model import SPLIT_RESULTS, BracketRound, Outcome, Score, Section, TeamPlay
from core.ratings import RatedGame, rate
from core.standings import standings
from core.standings.board_prizes import board_prizes
from tests.core import test_team_standings as of_teams
from tests.core.events import CLASSIC, stage_of
from tests.core.oracle import gacrux_table, run_gacrux, save_trf
from tests.core.team_events import USUAL, eventful_teams, teams_of
from tests.core.test_tiebreaks_against_gacrux import other_format
from tests.core.test_tiebreaks_against_gacrux import test_the_table_is_gacruxs as check_the_table
from tests.core.trf_files import row
from tests.dutch.comparison import REFERENCES, disagreements
from tests.dutch.simulator import Event, random_event, simulate

HALF = Fraction(1, 2)


def some_split(match, chance):
    games = (
        replace(game, outcome=chance.choice(SPLIT_RESULTS))
        if game.outcome.played and chance.random() < 0.3
        else game
        for game in match.games
    )
    return replace(match, games=tuple(games))


def with_some_split(stage, seed):
    chance = Random(seed)
    rounds = (replace(r, matches=tuple(some_split(m, chance) for m in r.matches)) for r in stage.rounds)
    return replace(stage, rounds=tuple(rounds))


@dataclass(frozen=True, slots=True)
class StrictEvent(Event):
    def play(self, match, ratings, chance):
        return some_split(Event.play(self, match, ratings, chance), chance)


def strict_event(seed):
    event = random_event(seed, 5, 24)
    return StrictEvent(**{field.name: getattr(event, field.name) for field in fields(Event)})


def swiss(seed):
    event = strict_event(seed)
    stage = [step.after for step in simulate(event) if step.after][-1]
    return replace(stage, planned_rounds=len(stage.rounds)), event.scoring


def other(seed):
    stage, scoring = other_format(seed)
    return with_some_split(stage, seed), scoring


@pytest.mark.parametrize("seed", range(12))
def test_the_pairings_after_them_are_gacruxs(seed):
    tally = Counter()
    assert list(disagreements(strict_event(seed), REFERENCES["gacrux"], tally)) == []
    assert tally["rounds"] >= 3


@pytest.mark.parametrize(("make", "seed"), [(make, seed) for make in (swiss, other) for seed in range(3, 10)])
def test_the_tiebreaks_after_them_are_gacruxs(make, seed, tmp_path):
    assert any(match.outcome.is_split for round_ in make(seed)[0].rounds for match in round_.matches)
    check_the_table(make, seed, tmp_path)


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 6, 33])  # In the last two, a match ends 0:0.
def test_a_table_of_teams_is_gacruxs_and_its_file_is_read_back(seed, tmp_path):
    scoring = replace(USUAL, by_games=seed % 2 == 1)
    stage = with_some_split(eventful_teams(seed, 11, 4, TeamPlay(2 + seed % 3), scoring), seed)
    theirs = gacrux_table(stage, scoring, of_teams.FIGURES, tmp_path)
    rows = standings(stage, scoring, of_teams.FIGURES)
    for ours in rows:
        rank, values = theirs[ours.number]
        assert ours.rank == rank
        figures = [value or 0 for value in (ours.points, *ours.tiebreaks)]
        assert figures == pytest.approx([value or 0 for value in values], abs=0.0051)
    read = read_trf(save_trf(stage, scoring, tmp_path).read_bytes())
    assert {r.number: (r.match_points, r.game_points) for r in standings(read.stage, read.scoring, [])} == {
        r.number: (r.match_points, r.game_points) for r in rows
    }


def test_gacrux_accepts_the_export(tmp_path):
    *_, last = simulate(StrictEvent(15, 6, forfeits=0.1, byes=0.05))
    file = save_trf(last.after, CLASSIC, tmp_path)
    assert run_gacrux("pairingchecker", file, "-c", "-m", "dutch", "-dT").rstrip().endswith("Check: True")


def test_a_trf_file_has_them_both_ways(tmp_path):
    cells = ["4 w 0", "5 b =", "6 w =", "1 b 0", "2 w 0", "3 b 0"]
    read = read_trf("\n".join(row(number, cell) for number, cell in enumerate(cells, 1)).encode())
    again = read_trf(save_trf(read.stage, read.scoring, tmp_path).read_bytes())
    for stage in (read.stage, again.stage):
        games = {(match.first, match.outcome.value, match.second) for match in stage.rounds[0].matches}
        assert games == {(1, "0-0", 4), (5, "0-½", 2), (3, "½-0", 6)}
        points = {each.number: each.points for each in standings(stage, CLASSIC, [])}
        assert points == {1: 0, 2: HALF, 3: HALF, 4: 0, 5: 0, 6: 0}


def test_the_games_file_tells_them_from_a_double_forfeit():
    text = write_games([stage_of("swiss", 6, "1 0-0 2, 3 -- 4, 5 0-½ 6")])
    assert [line["result"] for line in csv.DictReader(text.splitlines())] == ["0-0", "--", "0-½"]


@pytest.mark.parametrize(
    ("boards", "outcome", "points"),
    [
        ("h=", "1-0", (1, HALF)),
        ("hH", "½-½", (HALF, HALF)),
        ("z=", "½-½", (HALF, HALF)),
        ("H", "0-1", (0, HALF)),
    ],
)
def test_a_team_match_goes_by_what_each_side_scored(boards, outcome, points):
    (match,) = teams_of(2, f"1 {boards} 2").rounds[0].matches
    assert (match.outcome.value, match.score.outcome.value, match.score.points) == (outcome, outcome, points)


def test_a_team_match_in_which_nobody_scored_is_lost_by_both_except_in_a_bracket():
    (match,) = teams_of(2, "1 zx 2").rounds[0].matches
    assert match.result is Outcome.BOTH_LOST
    assert replace(match, bracket_round=BracketRound(Section.MAIN)).outcome is Outcome.DRAW


def test_they_are_games_for_a_board_prize():
    prizes = board_prizes(teams_of(2, "1 hz 2"))
    assert [[(r.games, r.points) for r in rows] for rows in prizes.values()] == [
        [(1, HALF), (1, 0)],
        [(1, 0), (1, 0)],
    ]


@pytest.mark.parametrize(
    ("typed", "after"), [("0-0", [1480, 1480]), ("½-0", [1500, 1480]), ("0-½", [1480, 1500])]
)
def test_each_side_is_rated_by_its_own_score(typed, after):
    game = RatedGame(date(2026, 9, 1), 1, 2, Outcome(typed))
    ratings = rate([game], {})
    assert [ratings.rating(person) for person in (1, 2)] == after
    assert [1500 + ratings.term(person, game).change for person in (1, 2)] == after


@pytest.mark.parametrize(
    ("match_rules", "typed", "expected"),
    [
        (MatchRules(), "0-0", Outcome.BOTH_LOST),
        (MatchRules(in_goals=True), "0-0", Score(in_goals=True)),
        (MatchRules(best_of=3, replays_draws=True), "0-0", Score(drawn=1)),
        (MatchRules(in_goals=True, needs_winner=True), "0-0 4:3", Score(0, 0, 0, True, Outcome.FIRST_WON)),
    ],
)
def test_where_0_0_is_a_score_it_stays_one(match_rules, typed, expected):
    assert match_rules.read(read_score(typed), None) == expected


@pytest.mark.parametrize(
    ("match_rules", "typed", "refusal"),
    [
        (MatchRules(needs_winner=True), "0-0", NoSplitResults),
        (MatchRules(in_goals=True), "½-0", NoSplitResults),
        (MatchRules(best_of=3), "g2 0-½", NoSplitResults),
        (MatchRules(best_of=3), "1-0 ½-0", ImpossibleScore),
    ],
)
def test_a_match_with_a_score_or_a_winner_refuses_them(match_rules, typed, refusal):
    with pytest.raises(refusal):
        match_rules.read(read_score(typed), None)


def test_a_comma_before_board_five_is_no_decimal_comma():
    nil, half = Outcome.BOTH_LOST, Outcome.HALF_TO_SECOND
    assert read_results("1 0-0,5 3-1", matches=True).entries == ((1, nil), (5, Called((Score(3, 1),))))
    assert read_results("1 0-0,5 =").entries == ((1, nil), (5, Outcome.DRAW))
    assert read_results("1 0-0,5 2 =").entries == ((1, half), (2, Outcome.DRAW))


def test_a_sentence_may_say_them_but_a_draw_is_never_two_losses():
    ((ruling,),), ((draw,),) = read_sentences("Ana ½-0 Ben"), read_sentences("Ana drew 0-0")
    assert ruling.said(is_first=False) is Outcome.HALF_TO_SECOND
    with pytest.raises(ImpossibleScore):
        MatchRules().read(draw.said(is_first=True), None)
