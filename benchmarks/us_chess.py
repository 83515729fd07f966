"""The time of a round by US Chess rules."""

import random
from dataclasses import replace
from statistics import median
from time import process_time

from benchmarks import tables
from benchmarks.simple_swiss import SCORING, SEED, play, rated_field
from core.model import Game, KeepApart, Outcome, Stage
from core.pairing import pair_next_round

ROUNDS = 9

# Players, the size of each team, and whether White wins every game, which leaves no colour to spare.
EVENTS = (
    (100, 0, False),
    (1_000, 0, False),
    (1_000, 20, False),
    (1_000, 150, False),
    (1_000, 450, False),
    (1_000, 0, True),
    (10_000, 0, False),
)


def report(most_players: int) -> None:
    columns = ("Players", "Teams of", "Results", "Median round", "Worst round")
    tables.heading(f"The US Chess Swiss, {ROUNDS} rounds", *columns)
    for players, team_size, white_wins in EVENTS:
        if players <= most_players:
            times = measure(players, team_size, white_wins=white_wins)
            results = "White wins" if white_wins else "by rating"
            figures = map(tables.duration, (median(times), max(times)))
            tables.row(f"{players:,}", team_size or "none", results, *figures)


def measure(players: int, team_size: int, *, white_wins: bool) -> list[float]:
    """The seconds that each round took. A team's players are neighbours by rating, which is the hard case."""
    chance = random.Random(SEED)
    ratings, entrants = rated_field(players, chance)
    teams = (entrants[top : top + team_size] for top in range(0, players, team_size)) if team_size else ()
    clubs = tuple(KeepApart(frozenset(e.id for e in team), range(1, ROUNDS + 1)) for team in teams)
    stage, times = Stage("uschess", entrants, ROUNDS, clubs=clubs), []
    for _ in range(ROUNDS):
        start = process_time()
        round_ = pair_next_round(stage, SCORING)
        times.append(process_time() - start)
        matches = tuple(
            replace(match, games=(Game(Outcome.FIRST_WON),)) if white_wins else play(match, ratings, chance)
            for match in round_.matches
        )
        stage = replace(stage, rounds=(*stage.rounds, replace(round_, matches=matches)))
    return times
