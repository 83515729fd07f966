"""What holds in every round of seeded events. US_CHESS_SEEDS=2000 plays that many of the small ones."""

import os
from collections import Counter
from dataclasses import replace

import pytest

from core.model import Entrant, Game, KeepApart, Outcome, Stage
from core.pairing import pair_next_round
from core.pairing.seating import bye_holder
from core.pairing.uschess import drops
from tests.core.events import CLASSIC
from tests.uschess.by_the_book import Book
from tests.uschess.simulator import positions

SEEDS = int(os.environ.get("US_CHESS_SEEDS", "150"))


def test_small_fields_against_every_possible_pairing():
    seen = Counter()
    for seed in range(SEEDS):
        for stage, scoring, round_ in positions(seed, 4, 10):
            book = Book(stage, scoring)
            assert book.is_dead_end() == (round_ is None), seed
            seen["dead end" if round_ is None else "round"] += 1
            if round_:
                book.check_legal(round_)
                assert bye_holder(round_) == (book.bye() if len(book.ranked) % 2 else None), seed
                book.check_score_groups(round_)
                book.check_within_groups(round_)
    assert min(seen["round"], 10 * seen["dead end"]) >= SEEDS


def test_larger_fields_are_always_paired_legally():
    for seed in range(max(2, SEEDS // 25)):
        for stage, scoring, round_ in positions(seed, 40, 90):
            Book(stage, scoring).check_legal(round_)


def test_weighing_only_a_window_of_each_group_changes_nothing(monkeypatch):
    """Only a team that is larger than the window can hide a better choice behind it."""
    played = [position for seed in range(SEEDS // 50) for position in positions(seed, 50, 70)]
    played = [(stage, *rest) for stage, *rest in played if all(len(t.entrants) < 12 for t in stage.clubs)]
    monkeypatch.setattr(drops, "_WINDOW", 70)
    assert played
    assert [round_ for _, _, round_ in played] == [pair_next_round(s, scoring) for s, scoring, _ in played]


def test_the_way_for_many_drops_gives_what_the_lots_would(monkeypatch):
    played = [position for seed in range(SEEDS // 10) for position in positions(seed, 10, 40) if position[2]]
    monkeypatch.setattr(drops, "MANY", 0)
    assert played
    assert [round_ for _, _, round_ in played] == [pair_next_round(s, scoring) for s, scoring, _ in played]


@pytest.mark.parametrize("school", [0, 45, 70])
def test_when_white_always_wins_and_one_school_fills_the_top(school):
    entrants = tuple(Entrant(n, "", 2000 - 7 * n) for n in range(1, 102))
    stage = Stage("uschess", entrants, 4, clubs=(KeepApart(frozenset(range(1, school + 1)), range(1, 5)),))
    for _ in range(4):
        round_, book = pair_next_round(stage, CLASSIC), Book(stage, CLASSIC)
        book.check_legal(round_)
        if not stage.rounds:
            meetings = sum(max(m.first, m.second) <= school for m in round_.matches)
            assert meetings == max(0, school - 50)
        won = tuple(replace(match, games=(Game(Outcome.FIRST_WON),)) for match in round_.matches)
        stage = replace(stage, rounds=(*stage.rounds, replace(round_, matches=won)))
