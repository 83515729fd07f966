"""Simulated events that bbpPairings 6 paired, and on whose every round gacrux agrees."""

import os
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

FIRST_ROUND_COLUMN = 89
ROUND_COLUMNS = 10


def unpack(archive, folder):
    with tarfile.open(archive) as tar:
        for member in tar:
            if member.name.endswith(".trf"):
                (folder / Path(member.name).name).write_bytes(tar.extractfile(member).read())
    return sorted(folder.iterdir())


def rounds_in(file):
    """Counted here, so that a checker that skips a round cannot pass."""
    rows = (line.rstrip() for line in file.read_text().splitlines() if line.startswith("001"))
    return (max(map(len, rows)) - FIRST_ROUND_COLUMN) // ROUND_COLUMNS


@pytest.mark.skipif("KNOWN_ANSWERS" not in os.environ, reason="KNOWN_ANSWERS names no folder")
@pytest.mark.parametrize("archive", ["dutch.tar.xz", "dutch-large.tar.xz"])
def test_check_agrees_on_every_round(archive, tmp_path):
    files = unpack(Path(os.environ["KNOWN_ANSWERS"], archive), tmp_path)
    rounds = sum(map(rounds_in, files))
    run = subprocess.run([sys.executable, "-m", "bot.cli", "check", *files], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert run.stdout.splitlines()[-1].replace(",", "") == f"{rounds} of {rounds} rounds agree"


@pytest.mark.skipif("KNOWN_ANSWERS" not in os.environ, reason="KNOWN_ANSWERS names no folder")
def test_large_clubs_and_clashing_colours_give_the_recorded_pairs(tmp_path):
    archive = Path(os.environ["KNOWN_ANSWERS"], "dutch-hard.tar.xz")
    files = unpack(archive, tmp_path)
    assert len(files) == 4
    with tarfile.open(archive) as tar:
        for file in files:
            run = subprocess.run(
                [sys.executable, "-m", "bot.cli", "pair", file], capture_output=True, check=True
            )
            assert run.stdout == tar.extractfile(f"{file.stem}.pairs").read()
