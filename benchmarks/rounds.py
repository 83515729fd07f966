"""The time for one round: the Dutch engine's growth with the field and its hard cases, and the team engine's.

Each event is played in a process of its own, which runs this module, so that its peak memory is its own.
"""

import json
import sys
from collections.abc import Mapping
from statistics import median
from time import process_time

from benchmarks import stopwatch, tables
from core.model import Preference, Round, Stage, TeamPlay
from core.pairing import pair_next_round
from core.scoring import Scoring
from tests.dutch.simulator import Event, simulate
from tests.teams.simulator import OLYMPIAD, TeamEvent

GROWTH = {
    f"{players:,} players": Event(players, rounds=9, draws=0.3, forfeits=0.02, byes=0.01)
    for players in (50, 100, 250, 500, 1_000, 2_500, 5_000, 10_000)
}
HARD_CASES = {
    "Late rounds, 100 players": Event(100, rounds=30),
    "Late rounds, 1,001 players": Event(1_001, rounds=20, forfeits=0.02),
    "90% draws, 101 players": Event(101, rounds=11, draws=0.9),
    "90% draws, 1,001 players": Event(1_001, rounds=11, draws=0.9),
    "No draws, 1,001 players": Event(1_001, rounds=11, draws=0),
    "30% forfeits and 10% byes, 1,001 players": Event(1_001, rounds=9, forfeits=0.3, byes=0.1),
    "Baku, 1,001 players": Event(1_001, rounds=9, forfeits=0.02, baku=True),
    "20 groups of up to 20 kept apart, 101 players": Event(101, rounds=9, apart_groups=20, apart_size=20),
    "40 groups of up to 200 kept apart, 1,001 players": Event(1_001, 9, apart_groups=40, apart_size=200),
    "To exhaustion, 20 players": Event(20, rounds=19),
    "To exhaustion, 41 players": Event(41, rounds=41),
    "To exhaustion, 100 players": Event(100, rounds=99),
}
_TYPE_B = TeamPlay(preference=Preference.TYPE_B)
TEAMS = {
    "200 teams": TeamEvent(200, rounds=11, forfeits=0.02, byes=0.01),
    "200 teams, type B and Baku": TeamEvent(200, rounds=11, teams=_TYPE_B, baku=True),
    "200 teams by game points": TeamEvent(200, rounds=11, scoring=OLYMPIAD.secondary),
    "200 teams, 97% of games drawn, type B": TeamEvent(200, rounds=11, draws=0.97, teams=_TYPE_B),
    "201 teams, 20 groups of up to 40 kept apart": TeamEvent(201, rounds=11, apart_groups=20, apart_size=40),
    "Late rounds, 200 teams, type B": TeamEvent(200, rounds=40, teams=_TYPE_B),
    "To exhaustion, 100 teams": TeamEvent(100, rounds=99),
    "999 teams": TeamEvent(999, rounds=11, forfeits=0.02, byes=0.01),
}


def report(title: str, events: Mapping[str, Event], most_players: int) -> None:
    tables.heading(title, "Event", "Rounds", "Median round", "Worst round", "Peak memory")
    for name, event in events.items():
        if event.players > most_players:
            continue
        run = stopwatch.run(sys.executable, "-m", "benchmarks.rounds", name)
        if run.status:
            sys.exit(f"The event failed: {name}.")
        times = json.loads(run.output)
        worst = f"{tables.duration(max(times))} (round {times.index(max(times)) + 1})"
        tables.row(name, len(times), tables.duration(median(times)), worst, f"{run.megabytes:,.0f} MB")


def round_times(event: Event) -> list[float]:
    """Processor time. Finding that no pairing is legal counts as a round."""
    times = []

    def timed_pairing(stage: Stage, scoring: Scoring) -> Round:
        start = process_time()
        try:
            return pair_next_round(stage, scoring)
        finally:
            times.append(process_time() - start)

    for _ in simulate(event, timed_pairing):
        pass
    return times


if __name__ == "__main__":
    print(json.dumps(round_times((GROWTH | HARD_CASES | TEAMS)[sys.argv[1]])))
