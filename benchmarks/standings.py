"""The time of the standings, and of working out what a player needs."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from statistics import median
from time import perf_counter

from benchmarks import tables
from bot.cli import collect_garbage_seldom
from core.model import Game, Stage
from core.standings import standings
from core.standings.outlook import Question, outlook
from tests.dutch.simulator import CLASSIC, Event, simulate

REPEATS = 9
FIELDS = (1_000, 2_500, 5_000, 10_000)
ORDERS = (
    "BH/C1,BH,SB,DE,WIN",
    "DE,BH/M1,SB/C1,PS,BWG",
    "MMED,SOLK,CUM,OCUM,DE",
    "ARO/C1,TPR,PTP,APRO,APPO",
    "FB,FB/C1,AOB,BH/M2,KS",
    "DE,FB/C1,SB/C2,APPO,MMED",  # The dearest of each family, so that no two share any work.
)
LAST_ROUNDS = ((8, 4), (12, 5), (16, 5), (20, 5), (30, 6), (60, 7))


def report(most_players: int) -> None:
    collect_garbage_seldom()  # As the bot and the command line do.
    stages = {players: played(players, 9) for players in FIELDS if players <= most_players}
    tables.heading("The standings after 9 rounds", "Tie-breaks", *(f"{players:,}" for players in stages))
    for order in ORDERS:
        jobs = (partial(standings, stage, CLASSIC, order.split(",")) for stage in stages.values())
        tables.row(
            f"`{order}`", *(tables.duration(median(timed(job) for _ in range(REPEATS))) for job in jobs)
        )
    tables.heading("What do I need?", "Players", "Open games", "Exact", "Median", "Slowest")
    for players, rounds in LAST_ROUNDS:
        stage = with_last_round_open(played(players, rounds))
        answers = [asked(Question(stage, CLASSIC, ("BH/C1", "BH", "SB"), e.id)) for e in stage.entrants]
        exact, seconds = sum(is_exact for is_exact, _ in answers), [took for _, took in answers]
        figures = (f"{exact} of {players}", tables.duration(median(seconds)), tables.duration(max(seconds)))
        tables.row(players, len(stage.rounds[-1].matches), *figures)


def played(players: int, rounds: int) -> Stage:
    *_, last = simulate(Event(players, rounds, forfeits=0.03, byes=0.02, withdrawals=0.005))
    assert last.after is not None
    return last.after


def with_last_round_open(stage: Stage) -> Stage:
    *earlier, last = stage.rounds
    matches = tuple(replace(match, games=(Game(),)) for match in last.matches)
    return replace(stage, rounds=(*earlier, replace(last, matches=matches)))


def asked(question: Question) -> tuple[bool, float]:
    start = perf_counter()
    return all(prospect.is_exact for prospect in outlook(question)), perf_counter() - start


def timed(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start
