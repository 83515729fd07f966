from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from core.board_results import BoardRule, board_points, comparisons, decider
from core.model import Round, TeamPlay
from core.pairing import FORMATS
from core.scoring import Scoring, Verdict, histories
from core.standings import UnknownTieBreak, read_order, standings
from core.standings.advice import Flaw, flaws, presets
from core.standings.board_prizes import board_prizes
from core.standings.codes import split_codes, variants
from core.standings.outlook import Question, outlook
from tests.core.events import PLAYED
from tests.core.oracle import gacrux_table
from tests.core.team_events import USUAL, eventful_teams, teams_of

BY_EITHER = (
    "BH:{}",
    "BH:{}/C1",
    "BH:{}/M1",
    "BH:{}/P",
    "SB:{}",
    "SB:{}/C1",
    "PS:{}",
    "AOB:{}",
    "KS:{}",
    "WON:{}",
)
FIGURES = [code for base in ("EMMSB", "EMGSB", "EGMSB", "EGGSB") for code in variants(base)]
FIGURES += ["MPTS", "GPTS", "MPVGP", "WIN:MP", "SB", *(c.format(p) for c in BY_EITHER for p in ("MP", "GP"))]
PLACINGS = ("EDE", "EDEBT", "EDEBB", "EDET", "EDEB", "TBR", "BBE", "DE:GP")


def order_of(stage, *codes):
    return [(row.rank, row.number) for row in standings(stage, USUAL, codes)]


@pytest.mark.parametrize("seed", range(16))
def test_the_table_is_gacruxs(seed, tmp_path):
    scoring, is_swiss = replace(USUAL, by_games=seed % 3 == 2), seed % 2
    size = (11, 4) if is_swiss else (6, 5)
    stage = eventful_teams(seed // 2, *size, TeamPlay(2), scoring, "teams" if is_swiss else "team-roundrobin")
    codes = [PLACINGS[seed // 2], *FIGURES, "BC", "SSSC", "FB:GP"]
    # gacrux has to be told that forfeits count in a round robin.
    by_forfeits = () if is_swiss else ("BH", "SB", "EM", "EG", "ED", "DE", "KS", "FB", "SS")
    told = [f"{c}/P" if c.startswith(by_forfeits) and not c.endswith("/P") else c for c in codes]
    theirs = gacrux_table(stage, scoring, told, tmp_path)
    for row in standings(stage, scoring, codes):
        rank, (points, _place, *values) = theirs[row.number]
        assert (row.rank, row.points) == (rank, points)
        ours = {code: value or 0 for code, value in zip(codes[1:], row.tiebreaks[1:], strict=True)}
        assert ours == pytest.approx({c: v or 0 for c, v in zip(codes[1:], values, strict=True)}, abs=0.0051)


def test_a_row_has_both_scores_and_an_open_match_gives_only_its_game_points():
    stage = teams_of(3, "1 11=0 2, 3 pairing-bye", "3 1=?? 1, 2 zero-bye")
    for scoring, order in ((USUAL, [1, 3, 2]), (USUAL.secondary, [3, 1, 2])):
        rows = standings(stage, scoring, ["GPTS", "EMGSB"])
        assert [row.number for row in rows] == order
        assert {row.number: (row.match_points, row.game_points, *row.tiebreaks) for row in rows} == {
            1: (2, 3, 3, 2.5),  # Its opponent's last round counts as a draw (16.3).
            2: (0, 1.5, 1.5, 3),
            3: (1, 3.5, 3.5, 2),
        }


def test_extended_direct_encounter_goes_on_to_the_game_points_and_starts_afresh():
    # Each has won once. The Knights have the fewest game points, and the Bishops beat the Rooks.
    stage = teams_of(3, "2 1110 1", "1 111= 3", "3 11=0 2")
    assert [row.game_points for row in standings(stage, USUAL, ["GPTS"])] == [4.5, 4.5, 3]
    assert order_of(stage, "DE") == [(1, 1), (1, 2), (1, 3)]
    assert order_of(stage, "EDE") == [(1, 2), (2, 1), (3, 3)]


def test_the_board_rules():
    stage = teams_of(2, "1 1001 2")
    assert order_of(stage, "EDE") == order_of(stage, "BC") == [(1, 1), (1, 2)]
    assert {order_of(stage, code)[1] for code in ("TBR", "EDET", "EDEBT")} == {(2, 2)}
    assert {order_of(stage, code)[1] for code in ("BBE", "EDEB", "EDEBB")} == {(2, 1)}
    stage = teams_of(2, "1 01=== 2")
    assert order_of(stage, "BC")[1] == order_of(stage, "EDEBT")[1] == (2, 1)


@pytest.mark.parametrize(
    ("results", "expected"),
    [
        ("1100", (1, "BC", range(1, 5), {1: 3, 2: 7})),
        ("-+==", (2, "BC", range(1, 5), {1: 5.5, 2: 4.5})),
        ("0110", (2, "TBR", range(1, 2), {1: 0, 2: 1})),
        ("==x=", None),
    ],
)
def test_what_decides_a_level_knockout_match(results, expected):
    found = decider(teams_of(2, f"1 {results} 2").rounds[0].matches[0], Scoring())
    assert (found and (found.leader, *found)) == expected


def test_bottom_board_elimination_drops_the_last_board_first():
    points = board_points(teams_of(2, "1 0110 2").rounds[0].matches[0], Scoring())
    first = next(comparisons(BoardRule.BOTTOM_ELIMINATION, points))
    assert (first.leader, *first) == (1, "BBE", range(1, 4), {1: 2, 2: 1})


def test_codes_for_teams():
    typed = split_codes("Olympiad, mpvgp, sb:gp-c1, board count")
    assert read_order(typed) == ("EMGSB/C1", "GPTS", "BH:MP/C1", "MPVGP", "SB:GP/C1", "BC")
    for code in ("ARO:MP", "EDE:GP", "BH:XP", "EMGSB/M1"):
        with pytest.raises(UnknownTieBreak):
            read_order([code])
    order = ["BH", "BH:MP", "EDE", "GD"]
    assert dict(flaws(order, FORMATS["swiss"])) == {"BH:MP": Flaw.NO_TEAMS, "EDE": Flaw.NO_TEAMS}
    assert dict(flaws(order, FORMATS["teams"])) == {"GD": Flaw.NOT_FOR_TEAMS}
    assert not [
        flaw for codes in presets(FORMATS["teams"]).values() for flaw in flaws(codes, FORMATS["teams"])
    ]


def test_board_prizes():
    stage = teams_of(4, "1 1= 2, 3 1+ 4", "1 == 3, 2 0? 4", "4 0= 1, 3 pairing-bye, 2 zero-bye")
    last = stage.rounds[2]
    # The Rooks' reserve has their last game on board 2.
    rooks = replace(
        stage.entrants[0], players=(*stage.entrants[0].players, replace(stage.entrants[0].players[0], id=103))
    )
    (match,) = last.matches
    match = replace(match, games=(match.games[0], replace(match.games[1], players=(402, 103))))
    stage = replace(
        stage,
        entrants=(rooks, *stage.entrants[1:]),
        rounds=(*stage.rounds[:2], replace(last, matches=(match,))),
    )
    prizes = board_prizes(stage)
    assert {
        board: [(r.rank, r.player.id, r.games, r.points) for r in rows] for board, rows in prizes.items()
    } == {
        1: [(1, 101, 3, 2.5), (2, 301, 2, 1.5), (3, 401, 3, 1), (4, 201, 2, 0)],
        2: [(1, 102, 2, 1), (None, 402, 1, 0.5), (None, 202, 1, 0.5), (None, 302, 1, 0.5)],
        3: [(None, 103, 1, 0.5)],
    }
    assert (prizes[1][0].percentage, prizes[1][0].performance) == (Fraction(250, 3), 1997 + 273)


@pytest.mark.parametrize("seed", range(6))
def test_no_way_of_ending_the_round_leaves_the_outlook(seed):
    scoring, chance = replace(USUAL, by_games=seed % 2 == 1), Random(seed)
    stage = eventful_teams(6 * seed, 6, 3, TeamPlay(2), scoring)
    *earlier, last = stage.rounds
    boards = chance.sample([(match.board, index) for match in last.matches for index in range(2)], 3)

    def ended(outcomes):
        given = dict(zip(boards, outcomes, strict=True))
        matches = (
            replace(
                m,
                games=tuple(
                    replace(g, outcome=given.get((m.board, i), g.outcome)) for i, g in enumerate(m.games)
                ),
            )
            for m in last.matches
        )
        return replace(stage, rounds=(*earlier, Round(last.number, tuple(matches), last.byes)))

    team = last.matches[boards[0][0] - 1].second
    bounds = {
        p.verdict: range(p.best, p.worst + 1)
        for p in outlook(Question(ended([None] * 3), scoring, ["EDE"], team))
    }
    reached = set()
    for end in map(ended, product(PLAYED, repeat=3)):
        verdict = histories(end, scoring)[team][-1].verdict
        reached.add(verdict)
        assert (
            next(row.rank for row in standings(end, scoring, ["EDE"]) if row.entrant.id == team)
            in bounds[verdict]
        )
    assert reached == set(bounds)


def test_the_outlook_leaves_out_what_can_no_longer_happen():
    (prospect,) = outlook(Question(teams_of(4, "1 111? 2, 3 ==== 4"), USUAL, ["GPTS"], 1))
    assert (prospect.verdict, prospect.best, prospect.worst) == (Verdict.WON, 1, 1)
