"""The slowest rounds that `cliff_search` found, beside an ordinary round and beside gacrux."""

import resource
import subprocess
import sys
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks import tables
from benchmarks.rounds import GROWTH
from core.model import Stage
from core.pairing import pair_next_round
from tests.dutch import position_trf as of_players
from tests.dutch.lopsided import Lopsided
from tests.dutch.simulator import CLASSIC, Event, simulate
from tests.teams import position_trf as of_teams

REPEATS = 5
GACRUX_SECONDS = 60

_PLAYERS = partial(Lopsided, 1_001, 11, scoring=CLASSIC)
_ONE_CLUB = _PLAYERS(991615, clubs=(0.49,), mixing=0.33, white_wins=0.5, draws=0.32, forfeits=0.02, byes=0.02)
_TEAMS = Lopsided(  # A TRF file holds no more teams.
    999, 10, 933488, format="teams", clubs=(0.45, 0.45), mixing=1, white_wins=0.06, draws=0.3, forfeits=0.12
)
_US_CHESS = _PLAYERS(697938, format="uschess", clubs=(0.45, 0.45), mixing=1, draws=0.3, forfeits=0.02)
_SIMPLE = _PLAYERS(
    431111,
    format="simple",
    clubs=(0.31, 0.49, 0.32),
    mixing=0.87,
    white_wins=0.02,
    draws=0.26,
    forfeits=0.02,
    byes=0.03,
)

ORDINARY = GROWTH["1,000 players"], 5
# Each with its round. The smaller copies are those that gacrux has a chance to finish.
POSITIONS = {
    "Dutch, ordinary": ORDINARY,
    "Dutch, White has won every game": (_PLAYERS(white_wins=1), 3),
    "Dutch, a club of 49%": (_ONE_CLUB, 11),
    "Dutch, the same in a smaller field": (replace(_ONE_CLUB, players=251), 11),
    "Teams, two clubs of 45%": (_TEAMS, 10),
    "Teams, the same in a smaller field": (replace(_TEAMS, players=41), 10),
    "US Chess, two teams of 45%": (_US_CHESS, 11),
    "Simple, clubs of 49%, 31% and 20%": (_SIMPLE, 11),
}


def report(most_players: int) -> None:
    columns = ("Position", "Field", "Round", "The engine", "`roundkeeper pair`", "Times ordinary", "gacrux")
    tables.heading("The slowest rounds found", *columns)
    with TemporaryDirectory() as folder:
        ordinary = _saved(_position(*ORDINARY), ORDINARY[0], Path(folder, "ordinary.trf"))
        for name, (event, number) in POSITIONS.items():
            if event.players > most_players:
                continue
            stage, programs = _position(event, number), ("", "", "")
            engine = median(_engine_seconds(stage, event) for _ in range(REPEATS))
            if stage.format in ("swiss", "teams"):  # gacrux has no others
                programs = _programs(_saved(stage, event, Path(folder, "hard.trf")), ordinary, stage)
            tables.row(name, f"{event.players:,}", number, tables.duration(engine), *programs)


def _position(event: Event, number: int) -> Stage:
    return next(islice(simulate(event), number - 1, None)).before


def _saved(stage: Stage, event: Event, file: Path) -> Path:
    file.write_text((of_teams if stage.teams else of_players).position_trf(stage, event.scoring))
    return file


def _engine_seconds(stage: Stage, event: Event) -> float:
    start = process_time()
    pair_next_round(stage, event.scoring)
    return process_time() - start


def _programs(file: Path, ordinary: Path, stage: Stage) -> tuple[str, str, str]:
    """The hard and the ordinary file take turns, so that a change in the machine's speed affects both."""
    runs = [[_seconds("bot.cli", "pair", each) for each in (file, ordinary)] for _ in range(REPEATS)]
    system = () if stage.teams else ("-m", "dutch")
    try:
        command = ("gacrux.pairingchecker", "-i", file, "-p", *system, "-n", len(stage.rounds) + 1)
        gacrux = tables.duration(_seconds(*command))
    except TimeoutError:
        gacrux = f"over {GACRUX_SECONDS} s"
    ratio = median(hard / usual for hard, usual in runs)
    return tables.duration(median(hard for hard, _ in runs)), f"{ratio:.1f}", gacrux


def _seconds(*command: object) -> float:
    """The processor time of a module's whole process."""
    limit = partial(resource.setrlimit, resource.RLIMIT_CPU, (GACRUX_SECONDS, GACRUX_SECONDS))
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    run = subprocess.run([sys.executable, "-m", *map(str, command)], capture_output=True, preexec_fn=limit)
    seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    if run.returncode and seconds > 0.9 * GACRUX_SECONDS:
        raise TimeoutError
    run.check_returncode()
    return seconds
