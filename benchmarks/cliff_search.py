"""Look for the slowest round of an engine: seeded events, and then small changes to the slowest so far.

The choices follow the seed, but which event is slowest follows the clock. What it finds goes into `cliffs`.
"""

import argparse
from dataclasses import replace
from random import Random

from benchmarks.rounds import round_times
from tests.dutch.lopsided import FORMATS, Lopsided, lopsided_event

_KEPT = 4


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.cliff_search", description=__doc__)
    parser.add_argument("format", choices=FORMATS)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--events", type=int, default=120, help="a third drawn afresh, and the rest changed")
    parser.add_argument("--up-to", type=int, default=1_001, metavar="PLAYERS")
    options = parser.parse_args()
    chance, most = Random(options.seed), options.up_to
    slowest: list[tuple[float, int, Lopsided]] = []
    for count in range(options.events):
        if 3 * count < options.events:
            event = lopsided_event(chance.randrange(10**6), most // 2, most, options.format)
        else:
            event = _changed(chance.choice(slowest)[2], chance, most)
        times = round_times(event)
        slowest.append((max(times), times.index(max(times)) + 1, event))
        slowest = sorted(slowest, key=lambda found: -found[0])[:_KEPT]
    for seconds, number, event in slowest:
        print(f"{seconds:.2f} s in round {number} of {_describe(event)}")


def _changed(event: Lopsided, chance: Random, most: int) -> Lopsided:
    def near(rate: float, highest: float = 1) -> float:
        return round(min(max(chance.gauss(rate, highest / 5), 0), highest), 2)

    changes = {
        "players": min(round(event.players * chance.uniform(0.9, 1.5)), most),
        "rounds": chance.randint(3, 11),
        "seed": chance.randrange(10**6),
        "clubs": tuple(near(share, 0.5) for share in (*event.clubs, 0.1)[: chance.randint(1, 6)]),
        "mixing": near(event.mixing),
        "white_wins": near(event.white_wins),
        "draws": near(event.draws),
        "forfeits": near(event.forfeits, 0.3),
        "byes": near(event.byes, 0.1),
        "baku": not event.baku and event.format != "simple",
    }
    return replace(event, **dict(chance.sample(list(changes.items()), 2)))


def _describe(event: Lopsided) -> str:
    names = (
        "players",
        "rounds",
        "seed",
        "clubs",
        "mixing",
        "white_wins",
        "draws",
        "forfeits",
        "byes",
        "baku",
    )
    return ", ".join(f"{name}={getattr(event, name)}" for name in names)


if __name__ == "__main__":
    main()
