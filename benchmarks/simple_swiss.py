"""The time of a round of the simple Swiss, and of a Keizer."""

import random
from collections.abc import Iterator
from dataclasses import replace
from statistics import median
from time import process_time

from benchmarks import tables
from core.model import Entrant, EntrantId, Game, Match, Outcome, Stage
from core.pairing import pair_next_round
from core.scoring import Scoring

SCORING = Scoring()
SEED = 1
DRAW_RATE = 0.2

# Players and rounds. The last two of the usual events run out of new opponents, which is the hard case.
USUAL_EVENTS = ((100, 9), (1_000, 9), (10_000, 14), (1_000, 100), (30, 100), (100, 100))
LONG_EVENTS = ((10_000, 100), (200, 200))
KEIZERS = ((20, 40), (200, 40), (500, 40))


def report(most_players: int, *, long: bool) -> None:
    columns = ("Players", "Rounds", "Median round", "Worst round")
    tables.heading("The simple Swiss", *columns)
    for players, rounds in USUAL_EVENTS + LONG_EVENTS if long else USUAL_EVENTS:
        if players <= most_players:
            tables.row(f"{players:,}", rounds, *map(tables.duration, measure(players, rounds)))


def report_keizer(most_players: int) -> None:
    tables.heading("A Keizer", "Players", "Evenings", "Median evening", "Worst evening")
    for players, evenings in KEIZERS:
        if players <= most_players:
            tables.row(f"{players:,}", evenings, *map(tables.duration, measure(players, evenings, "keizer")))


def measure(players: int, rounds: int, format_: str = "simple") -> tuple[float, float]:
    pairing = [seconds for _stage, seconds in simulate(players, rounds, format_)]
    return median(pairing), max(pairing)


def simulate(players: int, rounds: int, format_: str = "simple") -> Iterator[tuple[Stage, float]]:
    """The stage after each round, and the seconds it took to pair that round."""
    chance = random.Random(SEED)
    ratings, entrants = rated_field(players, chance)
    stage = Stage(format_, entrants, rounds)
    for _ in range(rounds):
        start = process_time()
        round_ = pair_next_round(stage, SCORING)
        seconds = process_time() - start
        matches = tuple(play(match, ratings, chance) for match in round_.matches)
        stage = replace(stage, rounds=(*stage.rounds, replace(round_, matches=matches)))
        yield stage, seconds


def rated_field(players: int, chance: random.Random) -> tuple[list[int], tuple[Entrant, ...]]:
    ratings = sorted((round(chance.gauss(1700, 300)) for _ in range(players)), reverse=True)
    entrants = tuple(Entrant(EntrantId(i), f"Player {i + 1}", rating) for i, rating in enumerate(ratings))
    return ratings, entrants


def play(match: Match, ratings: list[int], chance: random.Random) -> Match:
    """Results follow the ratings, so that equals keep meeting as they do in a real event."""
    expected = 1 / (1 + 10 ** ((ratings[match.second] - ratings[match.first]) / 400))
    decisive = Outcome.FIRST_WON if chance.random() < expected else Outcome.SECOND_WON
    return replace(match, games=(Game(Outcome.DRAW if chance.random() < DRAW_RATE else decisive),))
