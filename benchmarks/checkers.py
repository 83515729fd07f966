"""`roundkeeper check` beside gacrux and bbpPairings: whole processes, on the same files."""

import re
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from statistics import median_low

from benchmarks import stopwatch, tables
from benchmarks.stopwatch import Run
from tests.core.oracle import save_trf
from tests.dutch.simulator import Event, simulate

REPEATS = 5
ENOUGH_SECONDS = 20


@dataclass(frozen=True, slots=True)
class Checker:
    name: str
    command: Callable[[str], tuple[str, ...]]
    agrees: Callable[[str], bool]
    """From its output. A time counts only if the checker accepted every round."""


ROUNDKEEPER = Checker(
    "Roundkeeper",
    lambda file: (str(Path(sys.executable).with_name("roundkeeper")), "check", file),
    lambda output: bool(re.search(r"^([1-9]\d*) of \1 rounds agree\s*\Z", output, re.MULTILINE)),
)
GACRUX = Checker(
    "gacrux",
    lambda file: (sys.executable, "-m", "gacrux.pairingchecker", "-i", file, "-c", "-m", "dutch", "-dT"),
    lambda output: output.rstrip().endswith("Check: True"),
)


def bbp_pairings(binary: Path) -> Checker:
    return Checker(
        "bbpPairings",
        lambda file: (str(binary.resolve()), "--dutch", file, "-c"),
        # It names each round, and prints more only for a difference.
        lambda output: all("Round #" in line for line in output.splitlines() if line.strip()),
    )


def report(files: Iterable[Path], bbp: Path | None) -> bool:
    """Whether every checker accepted every file."""
    rivals = [GACRUX, bbp_pairings(bbp)] if bbp else [GACRUX]
    columns = [column for rival in rivals for column in (rival.name, "Ratio")]
    tables.heading("Checking a whole event", "File", ROUNDKEEPER.name, *columns)
    accepted = True
    for file in files:
        ours, *theirs = runs = [_typical_run(checker, file) for checker in (ROUNDKEEPER, *rivals)]
        cells = [cell for run in theirs for cell in (_figures(run), _ratio(run, ours))]
        tables.row(file.name, _figures(ours), *cells)
        accepted &= None not in runs
    return accepted


def generate(players: int, folder: Path) -> Path:
    *_, last = simulate(event := Event(players, rounds=9, draws=0.3, forfeits=0.02, byes=0.01))
    assert last.after, "no legal pairing"
    return save_trf(last.after, event.scoring, folder).rename(folder / f"{players}-players.trf")


def _typical_run(checker: Checker, file: Path) -> Run | None:
    """The run with the median time, or None if the checker does not accept the file."""
    runs: dict[float, Run] = {}
    while len(runs) < REPEATS and sum(runs) < ENOUGH_SECONDS:
        run = stopwatch.run(*checker.command(str(file)))
        if run.status or not checker.agrees(run.output):
            return None
        runs[run.seconds] = run
    return runs[median_low(runs)]


def _figures(run: Run | None) -> str:
    return f"{tables.duration(run.seconds)}, {run.megabytes:,.0f} MB" if run else "does not accept it"


def _ratio(theirs: Run | None, ours: Run | None) -> str:
    return f"{theirs.seconds / ours.seconds:,.1f}×" if theirs and ours else ""
