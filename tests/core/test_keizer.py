import random
from dataclasses import replace
from fractions import Fraction

import pytest

from core.keizer import keizer_table, next_order, values_of
from core.kinds import RoundKind
from core.model import Bye, Entrant, Game, KeepApart, Keizer, Outcome, Stage
from core.pairing import pair_next_round
from core.pairing.keizer import recent_meetings
from core.scoring import Scoring
from core.tournament import Tournament

A, B, C, D, E, F = range(6)
EXCUSED, DUTY = RoundKind.HALF_BYE, RoundKind.FULL_BYE
EVENINGS = [
    ({}, "BA 1-0, DC =, FE 0-1", "B 17, C 10, D 19/2, A 9, E 9, F 4"),
    ({C: EXCUSED}, "DB 0-1, EA 1-0", "B 22, E 15, C 85/6, D 11, F 20/3, A 6"),
    ({A: DUTY, E: EXCUSED}, "CB =, FD 1-0", "B 45/2, E 59/3, C 101/6, F 43/3, D 19/2, A 20/3"),
]


def start(options=""):
    return Tournament.start(
        f"keizer seeding=entry {options}", [Entrant(n, name) for n, name in enumerate("ABCDEF")]
    )


def shown(event):
    return ", ".join(f"{row.entrant.name} {row.points}" for row in event.standings())


def play(event, byes, games):
    event = event.with_next_round(byes)
    for match, game in zip(event.open_matches, games.split(", "), strict=True):
        assert "ABCDEF"[match.first] + "ABCDEF"[match.second] == game[:2]
        event = event.with_result(match.board, game[3:])
    return event


def test_three_evenings_and_one_more_pass():
    event = start()
    for byes, games, table in EVENINGS:
        event = play(event, byes, games)
        assert shown(event) == table
    table = keizer_table(event._stage)
    assert [term.share * table.values[term.of] for term in table.terms[C]] == [3, Fraction(7, 3), 4.5]
    values = values_of(table.order, Keizer())
    again = [values[each] + sum(t.share * values[t.of] for t in table.terms[each]) for each in table.order]
    assert " ".join(map(str, again)) == "43/2 62/3 49/3 15 17/2 20/3"


def test_the_figures_are_options():
    event = play(start("top=20 own=no excused=35% bye=1/2 byes=1"), {A: EXCUSED}, "CB 1-0, ED =")
    assert shown(event) == "C 19, E 17/2, D 8, F 15/2, A 7, B 0"
    event = event.with_next_round({A: EXCUSED})
    assert [term.share for term in keizer_table(event._stage).terms[A]] == [Fraction(35, 100), 0]
    assert shown(play(start("passes=20"), *EVENINGS[0][:2])) == "B 14, C 23/2, D 11, E 10, A 5, F 4"


def test_a_latecomer_is_slotted_in_by_rating_and_changes_no_past_score():
    stage = play(start(), *EVENINGS[0][:2])._stage
    longer = replace(stage, entrants=(*stage.entrants[:2], Entrant(9, "Late"), *stage.entrants[2:]))
    assert keizer_table(longer).scores == {**keizer_table(stage).scores, 9: 0}
    assert next_order(longer) == [B, C, 9, D, A, E, F]


def all_pairings(players):
    """In the order in which backtracking from the top meets them."""
    if not players:
        yield []
    for lower in players[1:]:
        for rest in all_pairings([each for each in players[1:] if each != lower]):
            yield [frozenset((players[0], lower)), *rest]


@pytest.mark.parametrize("seed", range(30))
def test_every_evening_is_what_backtracking_finds_with_the_oldest_and_fewest_rematches(seed):
    dice = random.Random(seed)
    field = tuple(Entrant(n, str(n)) for n in range(dice.randint(2, 9)))
    apart = KeepApart(frozenset(dice.sample(range(len(field)), 2)), range(3, 7))
    stage = Stage("keizer", field, 200, keizer=Keizer(gap=dice.choice([0, 2, 2, 5])), keep_apart=(apart,))
    for number in range(1, 11):
        away = dice.sample(range(len(field)), dice.randint(0, min(3, len(field) - 2)))
        stage = replace(stage, booked_byes=tuple(Bye(each, EXCUSED) for each in away))
        round_, barred = pair_next_round(stage, Scoring()), recent_meetings(stage)
        barred |= {apart.entrants: 99} if number in apart.rounds else {}
        playing = [each for each in next_order(stage) if each not in [bye.entrant for bye in round_.byes]]
        best = min(
            all_pairings(playing), key=lambda pairs: sorted((barred.get(p, 0) for p in pairs), reverse=True)
        )
        assert [frozenset((match.first, match.second)) for match in round_.matches] == best
        played = (replace(m, games=(Game(dice.choice(list(Outcome))),)) for m in round_.matches)
        stage = replace(stage, rounds=(*stage.rounds, replace(round_, matches=tuple(played))))
