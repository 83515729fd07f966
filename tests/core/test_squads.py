"""Reading lists of teams, splitting players into fair ones, and seating them."""

from itertools import permutations, product
from random import Random

import pytest

from core.formats.roster.entries import Problem
from core.formats.roster.teams import read_teams
from core.model import Entrant, Match, Outcome
from core.teams import fair_teams, rated, with_boards

TWO = [("Rooks", [("Ana", 1950), ("Ben", None)]), ("Knights", [("Cleo", None), ("Dev", 1700)])]


def listed(text):
    return [(t.name, [(p.name, p.rating) for p in t.players]) for t in read_teams(text).teams]


def people(*ratings):
    return tuple(Entrant(number, f"P{number}", rating) for number, rating in enumerate(ratings, 1))


@pytest.mark.parametrize(
    "text",
    [
        "Rooks: Ana 1950, Ben\nKnights: Cleo, Dev 1700",
        "\ufeff1. Rooks : Ana (1950), Ben\r\n\r\n2. Knights:Cleo; Dev 1700\r\n",
        "Rooks\n1. Ana 1950\n2. Ben\n\nKnights\n1. Cleo\n2. Dev 1700",
        "Rooks: Ana 1950, Ben; Knights: Cleo, Dev 1700",
        "Teams:\nRooks:\n1. Ana 1950\n2. Ben\n\nKnights:\n- Cleo\n- Dev: 1700",
        "• “Rooks”： Ana 1950，Ben\n• Knights: Cleo, Dev 1700",
    ],
)
def test_a_list_of_teams_as_people_type_it(text):
    assert listed(text) == TWO


def test_names_under_no_team_have_none_and_a_rating_is_no_squad():
    assert listed("Ana: 1950\nBen\nRooks: Cleo\nDev") == [
        (None, [("Ana", 1950), ("Ben", None)]),
        ("Rooks", [("Cleo", None)]),
        (None, [("Dev", None)]),
    ]


def test_what_cannot_be_read_is_named_with_its_line():
    read = read_teams(f"Rooks: Ana\n{'x' * 61}: Ben\nKings:\nCleo\nDev 99999")
    assert [team.name for team in read.teams] == ["Rooks", "Kings"]
    assert [(r.line, r.problem) for r in read.rejected] == [
        (2, Problem.NAME_TOO_LONG),
        (5, Problem.BAD_RATING),
    ]


@pytest.mark.parametrize("seed", range(30))
def test_fair_teams_hold_everybody_once_with_even_boards_and_close_totals(seed):
    dice = Random(seed)
    boards, count = dice.randint(2, 4), dice.randint(2, 3)
    field = people(*(dice.randint(1000, 2200) for _ in range(boards * count + dice.randrange(boards))))
    teams, ranked = fair_teams(field, boards), sorted(player.rating for player in field)[::-1]
    assert sorted(player.id for team in teams for player in team) == [player.id for player in field]
    tiers = [ranked[board * count : (board + 1) * count] for board in range(boards)]
    assert [sorted((team[board].rating for team in teams), reverse=True) for board in range(boards)] == tiers
    assert max(map(len, teams)) - min(map(len, teams)) <= 1

    def spread(squads):
        totals = [sum(squad[:boards]) for squad in squads]
        return max(totals) - min(totals)

    best = min(spread(zip(*orders, strict=True)) for orders in product(*map(permutations, tiers)))
    # On average a player is within 25 points of what the best of all such splits would give.
    assert spread([player.rating for player in team] for team in teams) <= best + 25 * boards


def test_the_first_available_play_in_board_order_and_an_empty_chair_forfeits():
    first, second = (
        Entrant(10, "Rooks", players=people(*[None] * 6)[:4]),
        Entrant(20, "Kings", players=people(*[None] * 6)[4:]),
    )
    match = with_boards(Match(2, 10, 20), first, second, 3, benched={2})
    assert [(game.players, game.outcome) for game in match.games] == [
        ((1, 5), None),
        ((3, 6), None),
        ((4, None), Outcome.FIRST_BY_FORFEIT),
    ]
    assert [match.board_of(index) for index in range(3)] == [4, 5, 6]


def test_a_team_is_rated_by_its_best_unless_it_has_a_rating():
    players = people(1500, None, 1900, 1700)
    assert rated(Entrant(9, "Rooks", players=players), 2).rating == 1800
    assert rated(Entrant(9, "Rooks", 1234, players=players), 2).rating == 1234
    assert rated(Entrant(9, "Rooks", players=people(None)), 2).rating is None
