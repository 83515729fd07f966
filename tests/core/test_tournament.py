"""The public interface, used as docs/library.md says."""

import subprocess
import sys
from random import Random

import pytest

from core.formats.trf_writer import Edition
from core.kinds import RoundKind
from core.model import Entrant, Outcome
from core.pairing import FORMATS
from core.refusals import Refusal
from core.tournament import Tournament

PLAYERS = [Entrant(n, f"Player {n}", 2400 - 10 * n) for n in range(1, 17)]
TEAMS = [Entrant(100 + n, f"Team {n}", players=tuple(PLAYERS[2 * n : 2 * n + 2])) for n in range(8)]
EVENTS = [f"{code} boards=2" if system.for_teams else code for code, system in FORMATS.items()]


def started(rules):
    field = TEAMS if "boards" in rules else PLAYERS if rules == "esports" else PLAYERS[:7]
    return Tournament.start(rules, field, seed=3).with_next_round()


def with_open_matches_played(event, chance):
    for match in event.open_matches:
        boards = range(1, 3) if len(match.games) > 1 and match.outcome is None else [None]
        for board in boards:
            event = event.with_result(match.board, chance.choice(["1-0", "0-1"]), board=board)
    return event


def table(event):
    return [(row.rank, row.entrant.name, row.points, row.tiebreaks) for row in event.standings()]


def named_pairs(event):
    names = {entrant.id: entrant.name for entrant in event.entrants}
    return [(names[match.first], names[match.second]) for match in event.rounds[-1].matches]


@pytest.mark.parametrize("rules", [*EVENTS, "knockout boards=2", "double-knockout bestof=3"])
def test_every_format_plays_to_its_end_despite_a_withdrawal(rules):
    chance = Random(1)
    event = with_open_matches_played(started(rules), chance)
    event = event.with_withdrawal(event.entrants[2].id)
    while not event.is_over:
        event = with_open_matches_played(event, chance) if event.open_matches else event.with_next_round()
    assert {row.entrant for row in event.standings()} == set(event.entrants)
    assert event.standings()[0].won > event.standings()[-1].won
    assert Tournament.from_trf(event.to_trf("Open")).is_over
    with pytest.raises(Refusal):
        event.with_next_round()


@pytest.mark.parametrize("edition", Edition)
@pytest.mark.parametrize("rules", ["swiss", "uschess", "roundrobin", "teams boards=2"])
def test_an_event_goes_on_from_its_file_as_it_would_have(rules, edition):
    event = with_open_matches_played(started(rules), Random(2))
    again = Tournament.from_trf(event.to_trf("Open", edition=edition))
    assert table(again) == table(event)
    assert named_pairs(again.with_next_round()) == named_pairs(event.with_next_round())


def test_a_correction_in_a_bracket_removes_what_followed_from_it():
    cup = Tournament.start("knockout", PLAYERS[:4]).with_next_round()
    cup = cup.with_result(1, "1-0").with_result(2, "1-0").with_result(3, "1-0")
    assert cup.is_over
    (final,) = cup.with_result(1, "0-1").open_matches
    assert {final.first, final.second} == {2, 4}


def test_a_level_team_match_in_a_bracket_waits_for_its_decider():
    cup = Tournament.start("knockout boards=2", TEAMS[:2]).with_next_round()
    cup = cup.with_result(1, "=", board=1).with_result(1, "=", board=2)
    assert not cup.with_result(1, "=").is_over
    assert cup.with_result(1, "0-1").standings()[0].entrant.id == cup.open_matches[0].second


def test_an_earlier_round_can_be_corrected():
    event = with_open_matches_played(started("swiss"), Random(3)).with_next_round()
    corrected = event.with_result(1, "--", in_round=1)
    assert corrected.rounds[0].matches[0].outcome is Outcome.DOUBLE_FORFEIT
    assert corrected.rounds[1] == event.rounds[1]


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: Tournament.start("swiss", PLAYERS[:2] * 2), "id 1 is used twice"),
        (lambda: Tournament.start("teams", PLAYERS), "every entrant has players"),
        (lambda: started("swiss").with_result(9, "1-0"), "no match 9"),
        (lambda: started("swiss").with_result(1, "1-0", in_round=0), "round 0"),
        (lambda: started("swiss").with_result(1, "1-0", board=1), "no board 1"),
        (lambda: started("teams boards=2").with_result(1, "1-0"), "needs a board"),
        (lambda: started("teams boards=3").with_result(1, "1-0", board=3), "empty chair"),
        (lambda: started("swiss").with_withdrawal(99), "id 99"),
        (lambda: Tournament.start("roundrobin", PLAYERS).with_next_round({1: RoundKind.HALF_BYE}), "booked"),
    ],
)
def test_a_mistaken_argument_is_named(mistake, cause):
    with pytest.raises(ValueError, match=cause):
        mistake()


@pytest.mark.parametrize(
    ("rules", "result"), [("chess", "1-0"), ("swiss x=1", "1-0"), ("swiss", "2-1"), ("swiss", "won?")]
)
def test_what_the_rules_turn_down_is_a_refusal(rules, result):
    with pytest.raises(Refusal):
        started(rules).with_result(1, result)


def test_importing_the_package_loads_none_of_its_modules():
    script = "import core, sys; print([name for name in sys.modules if name.startswith('core.')])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


@pytest.mark.parametrize("rules", EVENTS)
def test_a_requested_bye_is_honoured_or_refused(rules):
    event = Tournament.start(rules, started(rules).entrants, seed=3)
    absent = event.entrants[0].id
    if "byes" in FORMATS[rules.split()[0]].options:
        assert absent not in event.with_next_round({absent: RoundKind.ZERO_BYE}).rounds[0].paired
    else:
        with pytest.raises(ValueError, match="can't be booked"):
            event.with_next_round({absent: RoundKind.ZERO_BYE})
