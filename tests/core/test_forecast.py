"""Plans and the top-cut calculator, against known figures and against events that are really paired."""

import random
from collections import Counter

import pytest

from core.forecast import Forecast, forecast
from core.kinds import RoundKind
from core.model import Outcome, Race
from core.options import read_options, with_options
from core.pairing import FORMATS
from core.records import Count, CutLine, Record, spread
from core.rules import Rules
from tests.core.brackets import Played
from tests.core.events import new_stage, play_round


def rules_of(text: str) -> Rules:
    options, code = read_options(text)
    return with_options(Rules(format=code), options)


def planned(players: int, text: str) -> Forecast:
    return forecast(rules_of(text), players)


def played(rules: Rules, players: int, seed: int) -> tuple[Counter[Record], list[int]]:
    """How many finished on each record, and the matches that each played."""
    chance = random.Random(seed)
    stage = rules.applied_to(rules.stage_for(new_stage(rules.format, players).entrants), seed)
    while not rules.system.is_played_out(stage):
        stage = play_round(stage, chance, (Outcome.FIRST_WON, Outcome.SECOND_WON))
    matches = [match for round_ in stage.rounds for match in round_.matches]
    won = Counter(m.first if m.outcome is Outcome.FIRST_WON else m.second for m in matches)
    lost = Counter(m.second if m.outcome is Outcome.FIRST_WON else m.first for m in matches)
    byes = Counter(b.entrant for r in stage.rounds for b in r.byes if b.kind is RoundKind.PAIRING_BYE)
    ids = [entrant.id for entrant in stage.entrants]
    return Counter(Record(won[i] + byes[i], lost[i]) for i in ids), [won[i] + lost[i] for i in ids]


def test_matches_in_a_bracket() -> None:
    for players in range(2, 35):
        single, double = planned(players, "knockout"), planned(players, "double-knockout")
        assert (single.matches, single.resets, single.each[0]) == (players - 1, 0, 1)
        assert (double.matches, double.resets, double.each[0]) == (2 * players - 1, 1, 2)
        assert planned(players, "double-knockout reset=no").matches == 2 * players - 2


@pytest.mark.parametrize("code", ["knockout", "double-knockout"])
def test_a_bracket_is_played_as_planned(code: str) -> None:
    for players in (2, 5, 13):
        found, matches = planned(players, code), Played(code, players).play_out().matches.values()
        each = Counter(side for match in matches for side in (match.first, match.second)).values()
        assert len(matches) == found.matches - found.resets
        assert found.each[0] == min(each) <= max(each) <= found.each[1]


@pytest.mark.parametrize(
    ("players", "text", "rounds", "matches", "each"),
    [
        (4, "knockout third=yes", 2, 4, (2, 2)),
        (13, "roundrobin", 13, 78, (12, 12)),
        (13, "swiss", 4, 24, (3, 4)),
        (32, "swiss rounds=5 cut=8", 8, 87, (5, 8)),
        (8, "swiss cut=8", 6, 19, (4, 6)),
        (6, "roundrobin cut=4 then=roundrobin", 8, 21, (5, 8)),
        (12, "groups groups=3", 6, 23, (3, 6)),
        (13, "groups advance=none", 5, 22, (3, 4)),
        (6, "groups groups=2 advance=4", 6, 11, (3, 5)),
        (16, "esports", 5, 33, (3, 5)),
    ],
)
def test_figures(players: int, text: str, rounds: int, matches: int, each: tuple[int, int]) -> None:
    found = planned(players, text)
    assert (found.rounds, found.matches, found.each) == (rounds, matches, each)


def test_time_follows_the_length_of_each_rounds_matches() -> None:
    found = planned(8, "swiss cut=4 cutbestof=3 finalbestof=5")
    assert found.minutes(10) == (3 + 3 + 5) * 10 + 4 * 5
    assert found.minutes(10, round_minutes=50) == 5 * 50 + 4 * 5


def test_thirty_two_players_five_rounds_and_a_top_eight() -> None:
    found = spread(32, 5)
    assert found.is_exact
    assert [count.typical for count in found.records.values()] == [1, 5, 10, 10, 5, 1]
    assert found.cut_line(8) == CutLine(clear=Record(4, 1), bubble=Record(3, 2), places=2, safe=Record(4, 1))
    assert found.cut_line(6) == CutLine(Record(4, 1), None, 0, Record(4, 1))
    assert spread(32, 2).cut_line(4) == CutLine(None, Record(2, 0), 4, None)


def test_sixteen_at_three_wins_and_three_losses() -> None:
    found = spread(16, 5, Race(3, 3))
    assert (found.qualified, found.rounds, found.matches) == (Count(8, 8, 8), 5, 33)


@pytest.mark.parametrize(
    ("players", "rounds", "race"),
    [(2, 1, None), (3, 3, None), (21, 5, None), (409, 9, None), (20_000, 60, None), (7, 5, Race(4, 2))],
)
def test_the_counts_add_up_to_the_field(players: int, rounds: int, race: Race | None) -> None:
    counts = spread(players, rounds, race).records.values()
    assert sum(count.typical for count in counts) == players
    assert all(count.low <= count.typical <= count.high for count in counts)


@pytest.mark.parametrize(("players", "text"), [(32, "simple"), (32, "cards"), (16, "esports")])
def test_exact_counts_are_those_of_real_events(players: int, text: str) -> None:
    rules = rules_of(text)
    found = spread(players, rules.rounds_for(players), rules.race)
    assert found.is_exact
    for seed in range(3):
        assert played(rules, players, seed)[0] == {r: count.typical for r, count in found.records.items()}


@pytest.mark.parametrize(("players", "text"), [(13, "swiss"), (21, "cards"), (12, "simple"), (13, "esports")])
def test_real_events_fall_within_the_ranges(players: int, text: str) -> None:
    rules = rules_of(text)
    found, (fewest, most) = (
        spread(players, rules.rounds_for(players), rules.race),
        forecast(rules, players).each,
    )
    safe, within = found.cut_line(8).safe, []
    assert safe
    assert not found.is_exact
    for seed in range(10):
        finish, each = played(rules, players, seed)
        for record in {*finish, *found.records}:
            count = found.records.get(record, Count(0, 0, 0))
            within.append(count.low <= finish[record] <= count.high)
        assert sum(n for record, n in finish.items() if record.rank <= safe.rank) <= 8
        assert fewest <= min(each) <= max(each) <= most
    assert sum(within) >= 0.9 * len(within)


@pytest.mark.parametrize("code", [code for code in FORMATS if code != "keizer"])
def test_every_format_has_a_plan_for_the_smallest_fields(code: str) -> None:
    for players in range(2, 8):
        found = planned(players, code)
        assert 1 <= found.each[0] <= found.each[1] <= found.rounds
        assert found.matches >= found.each[0] * players / 2
