"""What the engine says about its pairing, and about having none."""

import pickle
from dataclasses import replace
from fractions import Fraction

import pytest

from core.model import Colour, KeepApart
from core.pairing import Cause, NoLegalPairing, Stuck, pair_next_round
from core.pairing.dutch import ByeReason, ColourRule, FloatCause, draw_initial_colour, pair_with_reasons
from core.pairing.dutch.absolute import IllegalPairing
from core.pairing.dutch.shortcuts import Shortcuts
from tests.core.events import CLASSIC
from tests.dutch.positions import favourites_win, position
from tests.dutch.simulator import random_event, simulate


def after(rounds, players, **settings):
    stage = position(players, **settings)
    for _ in range(rounds):
        stage = favourites_win(stage)
    return stage


def test_brackets_floats_colours_and_the_bye_are_explained():
    pairing = pair_with_reasons(after(1, 5), CLASSIC)  # 1-3 and 4-2 were won by 1 and 2; 5 had the bye
    assert [(match.first, match.second) for match in pairing.round.matches] == [(5, 1), (2, 3)]
    assert [(b.score, b.moved_down, b.residents, b.downfloaters) for b in pairing.brackets] == [
        (1, (), (1, 2, 5), {2: FloatCause.ODD_NUMBER}),
        (0, (2,), (3, 4), {4: FloatCause.ODD_NUMBER}),
    ]
    assert pairing.colour_rules == (ColourRule.BOTH_PREFERENCES, ColourRule.HIGHER_RANKED)
    assert pairing.bye == ByeReason(4, barred=(), needed=(), level=())


def test_the_reasons_agree_with_the_pairing_in_any_event():
    causes, rules, byes = set(), set(), set()
    for event in (random_event(seed, 5, 16) for seed in range(60)):
        for step in (step for step in simulate(event) if step.pairing):
            pairing = pair_with_reasons(step.before, event.scoring)
            opponent = {
                a: b for m in pairing.round.matches for a, b in ((m.first, m.second), (m.second, m.first))
            }
            floating = ()
            for bracket in pairing.brackets:
                inside = {*bracket.moved_down, *bracket.residents}
                assert bracket.moved_down == floating
                floating = tuple(bracket.downfloaters)
                assert set(floating) == {player for player in inside if opponent.get(player) not in inside}
                causes |= set(bracket.downfloaters.values())
            assert floating == ((pairing.bye.entrant,) if pairing.bye else ())
            rules |= set(pairing.colour_rules)
            byes |= {why for why in ("barred", "needed", "level") if getattr(pairing.bye, why, ())}
    assert (causes, rules, len(byes)) == (set(FloatCause), set(ColourRule), 3)


def test_a_bracket_score_includes_virtual_points():
    brackets = pair_with_reasons(after(2, 16, accelerated=True), CLASSIC).brackets
    assert brackets[0].score == Fraction(5, 2)


def test_a_dead_end_names_only_those_who_are_stuck_and_why():
    stage = position(6, keep_apart=(KeepApart(frozenset({1, 2, 3, 4}), range(1, 2)),))
    with pytest.raises(NoLegalPairing) as raised:
        pair_next_round(stage, CLASSIC)
    dead_end = pickle.loads(pickle.dumps(raised.value))
    assert dead_end.round_number == 1
    assert dead_end.stuck == tuple(Stuck(n, (5, 6), frozenset({Cause.KEPT_APART})) for n in (1, 2, 3, 4))


def test_a_dead_end_can_be_about_the_bye():
    with pytest.raises(NoLegalPairing) as raised:
        pair_next_round(after(3, 3), CLASSIC)
    assert {stuck.causes for stuck in raised.value.stuck} == {frozenset({Cause.MET, Cause.BYE_BARRED})}


@pytest.mark.parametrize(
    ("pairs", "complaint"), [([(0, 2), (1, 3)], "may not meet: met"), ([(0, 1), (1, 2)], "exactly once")]
)
def test_an_illegal_pairing_never_leaves_the_engine(monkeypatch, pairs, complaint):
    stage = after(1, 4)
    answers = iter([[], pairs])
    monkeypatch.setattr(Shortcuts, "pair_bracket", lambda self, bracket: next(answers))
    with pytest.raises(IllegalPairing, match=complaint):
        pair_next_round(stage, CLASSIC)


def test_the_initial_colour_is_drawn_from_the_seed():
    stage = replace(position(4), initial_colour=None)
    for seed in range(8):
        top_seed_has_white = pair_next_round(stage, CLASSIC, seed).matches[0].first == 1
        assert top_seed_has_white == (draw_initial_colour(seed) is Colour.WHITE)
    assert {draw_initial_colour(seed) for seed in range(8)} == set(Colour)
