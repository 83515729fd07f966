"""Wall-clock time and peak memory of a whole process.

A child's peak memory starts from its parent's, so each command is started by a bare interpreter running
this file, and never by the benchmark itself.
"""

import json
import resource
import subprocess
import sys
from time import perf_counter
from typing import NamedTuple

_BYTES_PER_UNIT = 1 if sys.platform == "darwin" else 1024


class Run(NamedTuple):
    seconds: float
    megabytes: float
    status: int
    output: str


def run(*command: str) -> Run:
    report = subprocess.run([sys.executable, "-IS", __file__, *command], stdout=subprocess.PIPE, check=True)
    return Run(*json.loads(report.stdout))


def _measure(command: list[str]) -> Run:
    start = perf_counter()
    child = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    seconds = perf_counter() - start
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * _BYTES_PER_UNIT
    return Run(seconds, peak / 1e6, child.returncode, child.stdout)


if __name__ == "__main__":
    print(json.dumps(_measure(sys.argv[1:])))
