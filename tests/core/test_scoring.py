from fractions import Fraction

import pytest

from core.kinds import RoundKind
from core.model import Bye, Entrant, Game, Match, Outcome, Round, Stage
from core.scoring import Scoring, histories

SCORING = Scoring(*map(Fraction, (5, 3, 1)), pairing_bye=Fraction(4), rest=Fraction(2))
FIELD = (Entrant(1, "Ana"), Entrant(2, "Ben"))


def points(round_):
    return [
        history[0].points for history in histories(Stage("simple", FIELD, 1, (round_,)), SCORING).values()
    ]


def match(*scores):
    return Match(1, 1, 2, tuple(Game(score and Outcome(score)) for score in scores))


@pytest.mark.parametrize(
    ("score", "both"),
    [
        ("1-0", [5, 1]),
        ("½-½", [3, 3]),
        ("0-1", [1, 5]),
        ("+-", [5, 0]),
        ("-+", [0, 5]),
        ("--", [0, 0]),
        (None, [0, 0]),
    ],
)
def test_a_forfeit_earns_nothing_even_where_a_loss_does(score, both):
    assert points(Round(1, (match(score),))) == both


@pytest.mark.parametrize(
    ("kind", "value"),
    {"pairing-bye": 4, "full-bye": 5, "half-bye": 3, "zero-bye": 0, "rest": 2, "withdrawn": 0}.items(),
)
def test_each_kind_of_bye_has_its_own_points(kind, value):
    assert points(Round(1, (), (Bye(1, RoundKind(kind)),))) == [value, 0]


@pytest.mark.parametrize(
    ("scores", "outcome"),
    [(("1-0", "0-1", "+-"), "1-0"), (("1-0", "0-1"), "½-½"), (("-+", "-+"), "-+"), (("1-0", None), None)],
)
def test_a_match_of_several_games_goes_to_whoever_won_more(scores, outcome):
    assert match(*scores).outcome == (outcome and Outcome(outcome))
