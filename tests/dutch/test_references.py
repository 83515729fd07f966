"""A short differential run. `make differential` is the long one."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.dutch import differential
from tests.dutch.comparison import REFERENCES, disagreements
from tests.dutch.references import engine
from tests.dutch.simulator import random_event


@pytest.mark.parametrize(
    ("name", "events", "fewest", "most"),
    [
        ("enumeration", 120, 4, 12),
        ("enumeration", 12, 13, 20),
        ("no-shortcuts", 40, 4, 30),
        ("no-shortcuts", 6, 45, 60),
        ("gacrux", 30, 4, 24),
        ("gacrux", 3, 40, 60),
    ],
)
def test_the_engine_agrees_with(name, events, fewest, most):
    tally = Counter()
    for seed in range(events):
        assert list(disagreements(random_event(seed, fewest, most), REFERENCES[name], tally)) == []
    assert tally["rounds"] >= 3 * events
    assert tally["with no legal pairing"] or fewest > 4


def test_the_long_run_reports_and_saves_a_disagreement(monkeypatch, capsys, tmp_path):
    def other_colours_in_round_two(stage, scoring):
        boards = engine(stage, scoring)
        return [boards[0][::-1], *boards[1:]] if len(stage.rounds) == 1 else boards

    monkeypatch.setitem(REFERENCES, "gacrux", replace(REFERENCES["gacrux"], pair=other_colours_in_round_two))
    options = ["--against", "gacrux", "--rounds", "1", "--seed", "7", "--players", "20", "20"]
    assert differential.main([*options, "--save", str(tmp_path)]) == 1
    assert "DIFFERENT from gacrux: seed 7, 20 players, round 2" in capsys.readouterr().out
    assert [file.name for file in tmp_path.iterdir()] == ["gacrux-20p-7-round-2.trf"]
