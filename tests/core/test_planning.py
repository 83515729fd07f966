import pytest

from core.limits import MAX_BRACKET_ENTRANTS, MAX_ENTRANTS, MAX_ROUND_ROBIN_ENTRANTS
from core.planning import FormatPlan, plan
from core.time_controls import game_minutes, short_time_control


def plans(players: int) -> dict[str, FormatPlan]:
    return {option.format: option for option in plan(players, 16)}


def test_twelve_players() -> None:
    assert plan(12, 16) == (
        FormatPlan("roundrobin", rounds=11, games=66, minutes=226, advised=True),
        FormatPlan("double-roundrobin", rounds=22, games=132, minutes=457, advised=False),
        FormatPlan("swiss", rounds=4, games=24, minutes=79, advised=False),
        FormatPlan("simple", rounds=4, games=24, minutes=79, advised=False),
        FormatPlan("uschess", rounds=4, games=24, minutes=79, advised=False),
        FormatPlan("knockout", rounds=4, games=11, minutes=79, advised=False),
        FormatPlan("double-knockout", rounds=9, games=23, minutes=184, advised=False),
        FormatPlan("groups", rounds=6, games=23, minutes=121, advised=False),
        FormatPlan("cards", rounds=4, games=24, minutes=207, advised=False),
        FormatPlan("esports", rounds=5, games=24, minutes=100, advised=False),
    )


def test_swiss_rounds() -> None:
    fields = (2, 8, 9, 16, 32, 64, 100, 250, 1000)
    assert [plans(players)["simple"].rounds for players in fields] == [1, 3, 4, 4, 5, 6, 7, 8, 10]


def test_round_robin_rounds_and_games() -> None:
    options = [plans(players)["roundrobin"] for players in (5, 8, 12, 20)]
    assert [(option.rounds, option.games) for option in options] == [(5, 10), (7, 28), (11, 66), (19, 190)]


@pytest.mark.parametrize(
    ("players", "minutes", "advised"),
    [
        (2, 16, "double-roundrobin"),
        (4, 16, "double-roundrobin"),
        (4, 240, "roundrobin"),
        (5, 16, "roundrobin"),
        (16, 16, "roundrobin"),
        (17, 1, "swiss"),
        (MAX_ENTRANTS, 16, "swiss"),
    ],
)
def test_exactly_one_format_is_advised(players: int, minutes: int, advised: str) -> None:
    assert [option.format for option in plan(players, minutes) if option.advised] == [advised]


def test_only_formats_that_can_hold_the_field_are_listed() -> None:
    beyond_round_robins = ["swiss", "simple", "uschess", "knockout", "double-knockout", "cards", "esports"]
    assert list(plans(MAX_ROUND_ROBIN_ENTRANTS + 1)) == beyond_round_robins
    assert list(plans(MAX_BRACKET_ENTRANTS + 1)) == ["swiss", "simple", "uschess", "cards", "esports"]
    assert plan(1, 16) == plan(MAX_ENTRANTS + 1, 16) == ()


@pytest.mark.parametrize(
    ("control", "minutes"),
    [
        ("5+3", 16),
        (" 5 + 3 ", 16),
        ("3|2", 10),
        ("15", 30),
        ("90+30", 240),
        ("90'+30\"", 240),
        ("10 min", 20),
        ("10min + 5sec", 30),
        ("1,5 h", 180),
        ("G/30", 60),
        ("Blitz", 10),
        ("blitz 5+3", 16),
        ("rapid", 50),
        ("classical", 240),
        ("", None),
        ("0+0", None),
        ("slow", None),
        ("-5", None),
        ("9" * 100, None),
    ],
)
def test_the_length_of_a_game(control: str, minutes: int | None) -> None:
    assert game_minutes(control) == minutes
    short = short_time_control(control)
    assert (short and game_minutes(short)) == minutes
