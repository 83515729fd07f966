"""Compare the Dutch engine with its references over many seeded events. Exits with 1 on any disagreement."""

import argparse
import sys
from collections import Counter
from pathlib import Path

from tests.dutch.comparison import POSITIONS, REFERENCES, bbp_pairings, disagreements
from tests.dutch.lopsided import lopsided_event
from tests.dutch.position_trf import position_trf
from tests.dutch.simulator import random_event

_PROGRESS_EVERY = 500


def main(arguments=None):
    options = _options(arguments)
    chosen = {name: REFERENCES[name] for name in options.against}
    if options.bbp:
        chosen["bbpPairings"] = bbp_pairings(options.bbp.resolve())
    return 1 if sum(_compare(name, reference, options) for name, reference in chosen.items()) else 0


def _options(arguments):
    parser = argparse.ArgumentParser(prog="python -m tests.dutch.differential", description=__doc__)
    add = parser.add_argument
    add("--against", nargs="*", choices=REFERENCES, default=list(REFERENCES), help="default: all of them")
    add("--bbp", type=Path, metavar="BINARY", help="compare with bbpPairings too")
    add("--rounds", type=int, default=20_000, help="at least so many for each reference")
    add("--seed", type=int, default=0, help="of the first event; the others count up from it")
    add("--players", type=int, nargs=2, metavar=("FEWEST", "MOST"), help="default: 4 to 60; 20 to enumerate")
    add("--positions", choices=POSITIONS, default="as-played", help="the others bring up rarer criteria")
    add("--lopsided", action="store_true", help="events with large clubs, or in which White tends to win")
    add("--save", type=Path, metavar="FOLDER", help="keep each disputed position there as a TRF file")
    options = parser.parse_args(arguments)
    if options.bbp and not options.bbp.is_file():
        parser.error(f"there is no file {options.bbp}")
    if options.players and not 4 <= options.players[0] <= options.players[1]:
        parser.error("--players takes the fewest, at least 4, and then the most")
    return options


def _compare(name, reference, options):
    """The number of disagreements."""
    fewest, most = options.players or (4, reference.largest_field)
    tally = Counter(rounds=0, disagreements=0)
    seed = options.seed
    while tally["rounds"] < options.rounds:
        event = (lopsided_event if options.lopsided else random_event)(seed, fewest, most)
        try:
            for found in disagreements(event, reference, tally, POSITIONS[options.positions]):
                tally["disagreements"] += 1
                _show(name, found, options.save)
        except Exception as error:
            error.add_note(f"In the event with seed {seed} and --players {fewest} {most}.")
            raise
        if tally["rounds"] >= options.rounds or not (seed + 1) % _PROGRESS_EVERY:
            counts = ", ".join(f"{number:,} {what}" for what, number in tally.items())
            print(f"{name}, seeds {options.seed} to {seed}, {fewest} to {most} players: {counts}", flush=True)
        seed += 1
    return tally["disagreements"]


def _show(name, found, folder):
    print(f"DIFFERENT from {name}: {found.where}\n  ours   {found.ours}\n  theirs {found.theirs}", flush=True)
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
        file = f"{name}-{found.event.players}p-{found.event.seed}-round-{len(found.stage.rounds) + 1}.trf"
        (folder / file).write_text(position_trf(found.stage, found.event.scoring))


if __name__ == "__main__":
    sys.exit(main())
