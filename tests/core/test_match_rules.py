"""Which scores a match can have, and what typed games make of it."""

from itertools import product

import pytest

from core.formats.scores import BadScore, as_typed, read_results, read_score
from core.match_rules import AGREED_DRAW, ImpossibleScore, MatchIsOver, MatchRules, NotTheNextGame
from core.model import Outcome, Score, outcome_of

THREE = MatchRules(best_of=3)
CARDS = MatchRules(best_of=3, replays_draws=True)
KNOCKOUT = MatchRules(needs_winner=True)
MINI_MATCH = MatchRules(best_of=2, needs_winner=True)
GOALS = MatchRules(in_goals=True)
CUP_TIE = MatchRules(in_goals=True, needs_winner=True)


def entered(match_rules, *texts):
    report = None
    for text in texts:
        report = match_rules.read(read_score(text), report if isinstance(report, Score) else None)
    return report


@pytest.mark.parametrize(
    ("match_rules", "texts", "report"),
    [
        (THREE, ["2-1"], Score(2, 1)),
        (THREE, ["1-1"], Score(1, 1)),
        (THREE, ["2-0-1"], Score(2, 0, 1)),
        (THREE, ["1½-1½"], Score(1, 1, 1)),
        (THREE, ["1-0"], Score(1, 0, is_final=False)),
        (THREE, ["1-0", "0-1", "0-1"], Score(1, 2)),
        (THREE, ["1-0 = ="], Score(1, 0, 2)),
        (THREE, ["g1 1-0", "game 2 1-0"], Score(2, 0)),
        (THREE, ["1-0", "-+"], Outcome.SECOND_BY_FORFEIT),
        (CARDS, ["1-0"], Score(1, 0)),
        (CARDS, ["game 1-0"], Score(1, 0, is_final=False)),
        (CARDS, ["2-1-1"], Score(2, 1, 1)),
        (CARDS, ["ID"], AGREED_DRAW),
        (CARDS, ["0-0"], Score(drawn=1)),
        (CUP_TIE, ["1:1 3:4"], Score(1, 1, in_goals=True, decider=Outcome.SECOND_WON)),
        (KNOCKOUT, ["0-1"], Outcome.SECOND_WON),
        (KNOCKOUT, ["="], Score(drawn=1, is_final=False)),
        (KNOCKOUT, ["=", "=", "0-1"], Score(drawn=1, decider=Outcome.SECOND_WON)),
        (MINI_MATCH, ["1-1 1-0"], Score(1, 1, decider=Outcome.FIRST_WON)),
        (GOALS, ["3:1"], Score(3, 1, in_goals=True)),
        (GOALS, ["1-0"], Score(1, 0, in_goals=True)),
        (GOALS, ["0:0"], Score(in_goals=True)),
        (CUP_TIE, ["2:2", "0-1"], Score(2, 2, in_goals=True, decider=Outcome.SECOND_WON)),
    ],
)
def test_what_is_typed_becomes_the_score(match_rules, texts, report):
    assert entered(match_rules, *texts) == report


@pytest.mark.parametrize(
    ("match_rules", "texts", "refusal"),
    [
        (THREE, ["3-0"], ImpossibleScore),
        (THREE, ["2-2"], ImpossibleScore),
        (THREE, ["2-1-1"], ImpossibleScore),
        (THREE, ["0-0"], ImpossibleScore),
        (THREE, ["1-0 1-0 0-1"], ImpossibleScore),
        (THREE, ["2½-1"], BadScore),
        (THREE, ["2-0", "0-1"], MatchIsOver),
        (THREE, ["1-0", "g3 1-0"], NotTheNextGame),
        (MatchRules(best_of=3, draws=False), ["2-0-1"], ImpossibleScore),
        (KNOCKOUT, ["2-1"], ImpossibleScore),
        (GOALS, ["="], ImpossibleScore),
        (GOALS, ["2-1-1"], ImpossibleScore),
    ],
)
def test_an_impossible_score_is_refused(match_rules, texts, refusal):
    with pytest.raises(refusal):
        entered(match_rules, *texts)


@pytest.mark.parametrize("best_of", [1, 2, 3, 4, 5])
@pytest.mark.parametrize("needs_winner", [False, True])
def test_any_run_of_games_ends_once_the_lead_is_safe_and_can_be_typed_again(best_of, needs_winner):
    match_rules = MatchRules(best_of=best_of, needs_winner=needs_winner)
    for games in product(["1-0", "=", "0-1"], repeat=best_of):
        leads = [games[:n].count("1-0") - games[:n].count("0-1") for n in range(best_of + 1)]
        length = next((n for n, lead in enumerate(leads) if abs(lead) > best_of - n), best_of)
        assert outcome_of(entered(match_rules, *games[: length - 1])) is None
        level = None if needs_winner else Outcome.DRAW
        expected = Outcome.FIRST_WON if leads[-1] > 0 else Outcome.SECOND_WON if leads[-1] else level
        report = entered(match_rules, *games[:length])
        assert outcome_of(report) is expected
        assert entered(match_rules, as_typed(report)) == report == match_rules.checked(report)


def test_boards_take_scores_only_where_matches_have_them():
    typed = read_results("s1 r2 1 2-1, 2 1-0 = 0-1; 3 +-", matches=True)
    assert (typed.stage, typed.round) == (1, 2)
    assert [(board, THREE.read(said, None)) for board, said in typed.entries] == [
        (1, Score(2, 1)),
        (2, Score(1, 1, 1)),
        (3, Outcome.FIRST_BY_FORFEIT),
    ]
    with pytest.raises(BadScore):
        read_results("1 2-1")
