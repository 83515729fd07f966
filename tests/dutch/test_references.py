"""A short differential run. `make differential` is the long one."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.core.oracle import run_gacrux, save_trf
from tests.dutch import differential
from tests.dutch.comparison import POSITIONS, REFERENCES, disagreements
from tests.dutch.lopsided import lopsided_event
from tests.dutch.references import engine
from tests.dutch.simulator import Event, random_event, simulate


@pytest.mark.parametrize(
    ("name", "positions", "events", "fewest", "most"),
    [
        ("enumeration", "as-played", 120, 4, 12),
        ("enumeration", "as-played", 12, 13, 20),
        ("enumeration", "last-rounds", 40, 4, 12),
        ("enumeration", "after-lots", 60, 4, 12),
        ("no-shortcuts", "as-played", 40, 4, 30),
        ("no-shortcuts", "as-played", 6, 45, 60),
        ("no-shortcuts", "after-lots", 20, 4, 40),
        ("gacrux", "as-played", 30, 4, 24),
        ("gacrux", "as-played", 2, 40, 60),
    ],
)
def test_the_engine_agrees_with(name, positions, events, fewest, most):
    tally = Counter()
    for seed in range(events):
        event = random_event(seed, fewest, most)
        assert list(disagreements(event, REFERENCES[name], tally, POSITIONS[positions])) == []
    assert tally["rounds"] >= 3 * events
    assert tally["with no legal pairing"] or fewest > 4


@pytest.mark.parametrize(
    ("name", "events", "fewest", "most"), [("enumeration", 25, 6, 12), ("gacrux", 6, 20, 36)]
)
def test_with_large_clubs_and_clashing_colours_the_engine_agrees_with(name, events, fewest, most):
    tally = Counter()
    for seed in range(events):
        assert list(disagreements(lopsided_event(seed, fewest, most), REFERENCES[name], tally)) == []
    assert tally["rounds"] >= 3 * events


@pytest.mark.parametrize("acceleration", [{"baku": True}, {"virtual_groups": 2}])
def test_gacrux_accepts_the_export_of_an_eventful_swiss(acceleration, tmp_path):
    mishaps = {"forfeits": 0.1, "byes": 0.05, "withdrawals": 0.02, "late_entries": 3, "apart_groups": 4}
    *_, last = simulate(event := Event(21, 7, **mishaps, **acceleration))
    file = save_trf(last.after, event.scoring, tmp_path)
    assert run_gacrux("pairingchecker", file, "-c", "-m", "dutch", "-dT").rstrip().endswith("Check: True")


def test_the_long_run_reports_and_saves_a_disagreement(monkeypatch, capsys, tmp_path):
    def other_colours_in_round_two(stage, scoring):
        boards = engine(stage, scoring)
        return [boards[0][::-1], *boards[1:]] if len(stage.rounds) == 1 else boards

    monkeypatch.setitem(REFERENCES, "gacrux", replace(REFERENCES["gacrux"], pair=other_colours_in_round_two))
    options = ["--against", "gacrux", "--rounds", "1", "--seed", "7", "--players", "20", "20"]
    assert differential.main([*options, "--save", str(tmp_path)]) == 1
    assert "DIFFERENT from gacrux: seed 7, 20 players, round 2" in capsys.readouterr().out
    assert [file.name for file in tmp_path.iterdir()] == ["gacrux-20p-7-round-2.trf"]
