from collections import Counter
from random import Random

from core.pairing.attendance import most_games
from core.pairing.berger import berger_table


def schedule(players, *, double=False):
    table = enumerate(berger_table(players, double=double), 1)
    return [(number, *board) for number, boards in table for board in boards if None not in board]


def sets_of(games):
    yield []
    for index, game in enumerate(games):
        for rest in sets_of([other for other in games[index + 1 :] if not {*other[1:]} & {*game[1:]}]):
            yield [game, *rest]


def test_two_late_games_beat_one_early_one():
    assert most_games([(1, 2, 3), (4, 1, 2), (5, 3, 4)], {1, 2, 3, 4}) == [(4, 1, 2), (5, 3, 4)]


def test_the_first_leg_comes_before_the_return_game():
    assert most_games([(6, 2, 1), (1, 1, 2)], {1, 2}) == [(1, 1, 2)]


def test_whoever_has_fewest_games_left_sits_out():
    games, present = [(1, 1, 2), (4, 3, 4), (2, 1, 3), (3, 2, 5)], {1, 2, 3, 4, 5}
    assert most_games([*games, (5, 4, 6)], present) == [(1, 1, 2), (4, 3, 4)]
    assert most_games([*games, (5, 5, 6)], present) == [(2, 1, 3), (3, 2, 5)]


def test_nobody_present_has_a_game_left():
    assert most_games([(1, 1, 2)], {1, 3}) == most_games([], {1, 2}) == []


def test_a_full_house_plays_the_next_round():
    games = schedule(101)
    assert most_games(games, set(range(1, 102))) == sorted(games[:50])


def test_against_every_set_of_games():
    chance = Random(1)
    for _ in range(400):
        players = chance.randint(3, 9)
        games = [game for game in schedule(players, double=chance.random() < 0.3) if chance.random() < 0.5]
        present = set(chance.sample(range(1, players + 1), chance.randint(2, players)))
        left = Counter(side for game in games for side in game[1:])
        merits = {
            tuple(chosen): (
                len(chosen),
                -sum(g[0] for g in chosen),
                sum(left[g[1]] + left[g[2]] for g in chosen),
            )
            for chosen in sets_of(sorted(game for game in games if {*game[1:]} <= present))
        }
        answer = most_games(games, present)
        assert merits[tuple(answer)] == max(merits.values())
        assert most_games(games[::-1], present) == answer
