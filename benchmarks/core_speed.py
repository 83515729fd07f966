"""Time the simple Swiss and the standings: `python -m benchmarks.core_speed`."""

import argparse
import platform
import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from importlib.metadata import version
from statistics import median
from time import perf_counter

from core.model import Entrant, EntrantId, Game, Match, Outcome, Stage
from core.pairing import pair_next_round
from core.scoring import Scoring
from core.standings import standings

SCORING = Scoring()
SEED = 1
DRAW_RATE = 0.2
TABLE_REPEATS = 7

# Players and rounds. The last two of the usual events run out of new opponents, which is the hard case.
USUAL_EVENTS = ((100, 9), (1_000, 9), (10_000, 14), (1_000, 100), (30, 100), (100, 100))
LONG_EVENTS = ((10_000, 100), (200, 200))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--long", action="store_true", help="add the events at the limits: about 15 minutes")
    events = USUAL_EVENTS + LONG_EVENTS if parser.parse_args().long else USUAL_EVENTS
    print(f"Python {platform.python_version()}, rustworkx {version('rustworkx')}, {platform.machine()}\n")
    print("| Players | Rounds | Median round | Worst round | Standings |")
    print("|--:|--:|--:|--:|--:|")
    for players, rounds in events:
        print(measure(players, rounds), flush=True)


def measure(players: int, rounds: int) -> str:
    stages, pairing = zip(*simulate(players, rounds), strict=True)
    table = [timed(lambda: standings(stages[-1], SCORING, ("BH", "SB"))) for _ in range(TABLE_REPEATS)]
    figures = " | ".join(
        f"{seconds * 1000:,.1f} ms" for seconds in (median(pairing), max(pairing), median(table))
    )
    return f"| {players:,} | {rounds} | {figures} |"


def simulate(players: int, rounds: int) -> Iterator[tuple[Stage, float]]:
    """The stage after each round, and the seconds it took to pair that round."""
    chance = random.Random(SEED)
    ratings = sorted((round(chance.gauss(1700, 300)) for _ in range(players)), reverse=True)
    entrants = tuple(Entrant(EntrantId(i), f"Player {i + 1}", rating) for i, rating in enumerate(ratings))
    stage = Stage("simple", entrants, rounds)
    for _ in range(rounds):
        start = perf_counter()
        round_ = pair_next_round(stage, SCORING)
        seconds = perf_counter() - start
        matches = tuple(play(match, ratings, chance) for match in round_.matches)
        stage = replace(stage, rounds=(*stage.rounds, replace(round_, matches=matches)))
        yield stage, seconds


def play(match: Match, ratings: list[int], chance: random.Random) -> Match:
    """Results follow the ratings, so that equals keep meeting as they do in a real event."""
    expected = 1 / (1 + 10 ** ((ratings[match.second] - ratings[match.first]) / 400))
    decisive = Outcome.FIRST_WON if chance.random() < expected else Outcome.SECOND_WON
    return replace(match, games=(Game(Outcome.DRAW if chance.random() < DRAW_RATE else decisive),))


def timed(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


if __name__ == "__main__":
    main()
