"""The long soak: `make soak`."""

import asyncio
import math
import shutil
import tempfile
import time
from collections import Counter
from pathlib import Path

import click

from tests.soak.evening import soak
from tests.soak.faults import FAULTS
from tests.soak.sabotage import SABOTAGE

_UPDATES_AN_EVENING = 2000
_MOST_SHOWN = 4


@click.command()
@click.option("--kills", default=1000, show_default=True, help="With 0, one process plays one long evening.")
@click.option("--updates", default=100_000, show_default=True)
@click.option("--seed", default=1, show_default=True, help="Of the first evening; the others count on.")
@click.option("--clubs", type=click.IntRange(1), help="By default, one for each format.")
@click.option("--minutes", default=math.inf, help="Start no evening after so long.")
@click.option("--sabotage", type=click.Choice(list(SABOTAGE)), help="Break the bot, for this check to fail.")
@click.option(
    "--keep", type=Path, help="A folder for the database and the traffic of each evening that fails."
)
@click.option(
    "--fault", "faults", type=click.Choice(list(FAULTS)), multiple=True, help="Only these, and kills."
)
def main(kills, updates, seed, minutes, keep, **how):
    """Play evenings through every fault, each on a new database, until both counts are reached."""
    evenings = math.ceil(updates / _UPDATES_AN_EVENING) if kills else 1
    stop_at = time.monotonic() + 60 * minutes
    share = {"kills": math.ceil(kills / evenings), "updates": math.ceil(updates / evenings)}
    totals, has_failed = Counter(), False
    for each in range(seed, seed + evenings):
        with tempfile.TemporaryDirectory() as folder:
            counts, problems = asyncio.run(soak(Path(folder), each, **share, **how))
            if problems and keep:
                shutil.copytree(folder, keep, dirs_exist_ok=True)
        totals += counts
        has_failed |= bool(problems)
        click.echo(
            f"seed {each}: {counts['kills']} kills, {counts['updates']} updates, {list(problems) or 'clean'}"
        )
        for check, lines in problems.items():
            click.echo("\n".join(f"  {check} ({len(lines)}): {line}" for line in lines[:_MOST_SHOWN]))
        if time.monotonic() > stop_at:
            break
    click.echo(", ".join(f"{name} {count}" for name, count in totals.most_common()))
    raise SystemExit(has_failed)


if __name__ == "__main__":
    main()
