"""Single and double elimination."""

import random
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from core.model import Outcome, Score, Section, TeamPlay
from core.pairing import FORMATS
from core.pairing.knockout import Loser, Seed, Vacancy, Winner, seed_order
from core.scoring import Scoring
from core.standings import standings
from tests.core.brackets import Played

WINS = (Outcome.FIRST_WON, Outcome.SECOND_WON)
WALKOVERS = (Outcome.FIRST_BY_FORFEIT, Outcome.SECOND_BY_FORFEIT)
SIZES = range(2, 66)


def pairs(matches):
    return [tuple(sorted((match.first, match.second))) for match in matches]


def places(played):
    return {row.entrant.id: row.rank for row in standings(played.bracket.in_waves(), Scoring(), ())}


def losses(played):
    lost = Counter()
    for match in played.matches.values():
        lost[match.first] += match.outcome not in (WINS[0], WALKOVERS[0])
        lost[match.second] += match.outcome not in (WINS[1], WALKOVERS[1])
    return lost


def downstream(layout, board):
    reached = {board}
    for slot in layout.slots:
        if any(not isinstance(source, Seed) and source.board in reached for source in slot.sources):
            reached.add(slot.board)
    return reached - {board}


def play_at_random(played, dice, outcomes, leavers=1):
    """With corrections of any match. Two leavers may meet, and then both lose."""
    upsets, layout = 4, played.bracket.layout
    while played.open:
        luck = dice.random() * len(played.stage.entrants)
        done = [match for match in played.matches.values() if match.outcome]
        if luck < 1.5 and leavers:
            leavers -= 1
            played.withdraw(dice.choice(played.stage.entrants).id)
        elif luck < 4 and done and upsets:
            upsets -= 1
            board, before = dice.choice(done).board, dict(played.matches)
            played.enter(board, dice.choice([*outcomes, None]))
            later = downstream(layout, board)
            assert set(played.voided) <= later
            assert all(played.matches[n] == before[n] for n in before.keys() - later - {board})
        else:
            played.enter(dice.choice(played.open).board, dice.choice(outcomes))
        seated = [side for pair in pairs(played.open) for side in pair]
        assert len(seated) == len(set(seated))
    assert played.bracket.is_over


def test_standard_seeding():
    assert seed_order(8) == [1, 8, 4, 5, 2, 7, 3, 6]
    assert seed_order(16) == [1, 16, 8, 9, 4, 13, 5, 12, 2, 15, 7, 10, 3, 14, 6, 11]


def test_the_top_seeds_have_the_byes_and_nobody_waits_for_a_round():
    played = Played("knockout", 6)
    assert pairs(played.open) == [(4, 5), (3, 6)]
    played.wins(6)
    assert [(m.board, *pair) for m, pair in zip(played.open, pairs(played.open), strict=True)] == [
        (1, 4, 5),
        (4, 2, 6),
    ]


@pytest.mark.parametrize("third_place", [False, True])
def test_every_single_elimination_ends_with_one_champion(third_place):
    for players in SIZES:
        played = Played("knockout", players, third_place=third_place)
        play_at_random(played, Random(players), (*WINS, *WINS, *WALKOVERS))
        extra = third_place and players >= 4
        lost, ranks, champion = losses(played), places(played), played.bracket.champion
        assert len(played.matches) == players - 1 + extra
        assert sorted(lost.values()) == [0] + [1] * (players - 1 - extra) + [2] * extra
        assert lost[champion] == 0
        assert [entrant for entrant, rank in ranks.items() if rank == 1] == [champion]


@pytest.mark.parametrize("reset", [False, True])
def test_every_double_elimination_ends_with_one_champion(reset):
    resets = 0
    for players in SIZES:
        played = Played("double-knockout", players, reset=reset)
        play_at_random(played, Random(players), (*WINS, *WINS, *WALKOVERS))
        final = played.bracket.heats[2 * players - 3]
        is_upset = final.winner == final.seats[1]
        resets += reset and is_upset
        lost, ranks, champion = losses(played), places(played), played.bracket.champion
        assert len(played.matches) == 2 * players - 2 + (reset and is_upset)
        assert lost.pop(champion) == is_upset
        assert sorted(lost.values()) == [2 - (is_upset and not reset)] + [2] * (players - 2)
        assert [entrant for entrant, rank in ranks.items() if rank == 1] == [champion]
    assert bool(resets) == reset


@pytest.mark.parametrize("format_", ["knockout", "double-knockout"])
def test_no_number_of_no_shows_stalls_a_bracket(format_):
    for players in SIZES:
        played = Played(format_, players, third_place=True)
        play_at_random(played, Random(players), (*WINS, *WINS, Outcome.DOUBLE_FORFEIT), leavers=players // 4)
        assert len(places(played)) == players
        assert max(losses(played).values()) <= 2


@pytest.mark.parametrize("format_", ["knockout", "double-knockout"])
@pytest.mark.parametrize("colourless", [False, True])
def test_an_update_is_right_in_the_small_brackets_where_a_correction_reaches_the_final(format_, colourless):
    dice, voided = Random(1), 0
    for players in (2, 3, 4, 5, 6) * 6:
        played = Played(format_, players, third_place=True, colourless=colourless)
        for step in range(60):
            if step == 30:
                played.withdraw(dice.randint(1, players))
            played.enter(
                dice.choice(list(played.matches)),
                dice.choice([*WINS, *WINS, *(o for o in Outcome if not o.is_split), None]),
            )
            voided += len(played.voided)
    assert voided > 100


def test_places_go_by_the_round_of_exit():
    assert list(places(Played("knockout", 8).play_out()).values()) == [1, 2, 3, 3, 5, 5, 5, 5]
    assert list(places(Played("knockout", 6, third_place=True).play_out()).values()) == [1, 2, 3, 4, 5, 5]
    assert list(places(Played("knockout", 3, third_place=True).play_out()).values()) == [1, 2, 3]
    double = places(Played("double-knockout", 16).play_out())
    assert list(double) == list(range(1, 17))
    assert list(double.values()) == [1, 2, 3, 4, 5, 5, 7, 7, 9, 9, 9, 9, 13, 13, 13, 13]


def test_those_still_in_stand_above_those_who_went_out_of_their_round():
    played = Played("knockout", 4)
    played.wins(4)
    assert places(played) == {4: 1, 2: 2, 3: 2, 1: 4}


@pytest.mark.parametrize(("size", "first_rematch"), [(8, 3), (16, 4), (32, 5), (64, 7), (128, 8)])
def test_the_drop_order_delays_rematches(size, first_rematch):
    """A match can be repeated where its winner can come by one line and its loser by the other."""
    slots, behind, earliest = Played("double-knockout", size).bracket.layout.slots, {}, []
    for slot in slots:
        upper, lower = (set() if isinstance(s, Seed) else behind[s.board] | {s} for s in slot.sources)
        behind[slot.board] = upper | lower
        can_repeat = any(
            Loser(source.board) in other
            for one, other in ((upper, lower), (lower, upper))
            for source in one
            if isinstance(source, Winner)
        )
        if can_repeat and slot.round.section is Section.LOSERS:
            earliest.append(slot.round.number)
    assert min(earliest) == first_rematch


def test_case_16_seven_in_a_double_elimination():
    assert len(Played("double-knockout", 7).play_out().matches) == 12
    played = Played("double-knockout", 7)
    while played.open[0].bracket_round.section is not Section.GRAND_FINAL:
        played.wins(min(played.open[0].first, played.open[0].second))
    played.wins(2)
    assert [(match.board, match.bracket_round.section) for match in played.open] == [(13, Section.RESET)]
    assert played.bracket.champion is None
    played.wins(2)
    assert (len(played.matches), played.bracket.champion, places(played)[1]) == (13, 2, 2)


def test_case_17_both_miss_a_match():
    played = Played("double-knockout", 8)
    played.enter(1, Outcome.DOUBLE_FORFEIT)
    played.wins(4)
    assert played.bracket.heats[4][1:4] == ((Vacancy.NOBODY, 4), None, 4)
    played.play_out()
    assert played.bracket.champion == 2
    assert places(played)[1] == places(played)[8] == max(places(played).values())


def test_case_18_a_correction_voids_only_what_follows_from_it():
    played = Played("knockout", 8).play_out()
    played.enter(1, Outcome.FIRST_WON, Score(2, 1))
    assert played.voided == []
    played.enter(1, Outcome.SECOND_WON)
    assert played.voided == [5, 7]
    assert [match.board for match in played.open] == [5]
    assert pairs(played.open) == [(4, 8)]
    assert played.matches[6].outcome


def test_a_leaver_loses_in_both_brackets_without_anybody_waiting():
    played = Played("double-knockout", 4)
    played.withdraw(1)
    played.wins(2)
    assert pairs(played.open) == [(2, 4)]
    assert played.matches[4].outcome in WALKOVERS
    assert played.bracket.heats[3].winner == 3


def test_white_goes_to_whoever_has_had_it_less():
    played = Played("knockout", 4)
    played.wins(1)
    played.wins(3)
    assert (played.open[0].first, played.open[0].second) == (3, 1)


@pytest.mark.parametrize("seed", range(60))
def test_a_result_among_teams_is_followed_as_the_whole_bracket_would(seed):
    dice = random.Random(seed)
    teams = TeamPlay(boards=dice.choice([2, 3]), seed_decides=seed % 3 == 0)
    format_ = dice.choice([code for code, format_ in FORMATS.items() if format_.layout])
    played = Played(format_, dice.randint(2, 9), teams=teams, third_place=seed % 2, reset=seed % 2)
    outcomes = [Outcome.FIRST_WON, Outcome.SECOND_WON, Outcome.DRAW, Outcome.DRAW, Outcome.DOUBLE_FORFEIT]
    for _ in range(80):
        unsettled = [
            heat.slot.board
            for heat in played.bracket.heats
            if heat.match and heat.winner is Vacancy.UNDECIDED
        ]
        match = played.matches[
            dice.choice(unsettled if unsettled and dice.random() < 0.8 else [*played.matches])
        ]
        if match.board in played.level and dice.random() < 0.7:
            played.change(replace(match, decider=dice.choice(outcomes[:2])))
        else:
            games = tuple(replace(game, outcome=dice.choice(outcomes)) for game in match.games)
            played.change(replace(match, games=games, decider=None))
