"""Time the pairing engines, the standings and the bot, and print the figures as Markdown tables."""

import argparse
import logging
import platform
import sys
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import (
    brackets,
    checkers,
    cliffs,
    evenings,
    load,
    printing,
    rosters,
    rounds,
    simple_swiss,
    standings,
    taps,
    us_chess,
)

GENERATED_FIELDS = (100, 250, 500, 1_000)


def main() -> int:
    options = _options()
    logging.basicConfig(level=logging.ERROR)  # Each new database would put a warning into a table.
    versions = ", ".join(f"{package} {version(package)}" for package in ("rustworkx", "gacrux"))
    print(f"Python {platform.python_version()}, {versions}, {platform.machine()}")
    accepted = "check" not in options.only or _compare_checkers(options)
    for part, report in _reports(long=options.long).items():
        if part in options.only:
            report(options.up_to)
    return 0 if accepted else 1


def _reports(*, long: bool) -> dict[str, Callable[[int], None]]:
    """Each takes the largest field to simulate."""
    return {
        "growth": partial(rounds.report, "One Dutch round", rounds.GROWTH),
        "hard": partial(rounds.report, "Hard cases", rounds.HARD_CASES),
        "teams": partial(rounds.report, "One round of teams", rounds.TEAMS),
        "cliffs": cliffs.report,
        "taps": taps.report,
        "evenings": evenings.report,
        "simple": partial(simple_swiss.report, long=long),
        "keizer": simple_swiss.report_keizer,
        "uschess": us_chess.report,
        "standings": standings.report,
        "brackets": brackets.report,
        "print": printing.report,
        **{part: partial(load.report, part, long=long) for part in load.PARTS},
        "rosters": rosters.report,
    }


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument(
        "--events", type=Path, metavar="FOLDER", help="check its TRF files, not generated ones"
    )
    parser.add_argument("--bbp", type=Path, metavar="BINARY", help="time bbpPairings too")
    parts = ("check", *_reports(long=False))
    parser.add_argument("--only", nargs="+", choices=parts, default=parts, help="the tables to print")
    parser.add_argument(
        "--up-to", type=int, default=10_000, metavar="PLAYERS", help="simulate no larger field"
    )
    parser.add_argument(
        "--long",
        action="store_true",
        help="add the simple Swiss at its limits, 12 rounds of clubs, and each neighbour ten times",
    )
    options = parser.parse_args()
    if options.events and not any(options.events.glob("*.trf")):
        parser.error(f"there is no .trf file in {options.events}")
    if options.bbp and not options.bbp.is_file():
        parser.error(f"there is no file {options.bbp}")
    return options


def _compare_checkers(options: argparse.Namespace) -> bool:
    if options.events:
        return checkers.report(sorted(options.events.glob("*.trf")), options.bbp)
    with TemporaryDirectory() as folder:
        fields = (players for players in GENERATED_FIELDS if players <= options.up_to)
        return checkers.report((checkers.generate(players, Path(folder)) for players in fields), options.bbp)


if __name__ == "__main__":
    sys.exit(main())
