"""The engine and what it is compared with, behind one signature.

Each takes a stage and its scoring. It gives the next round's boards as (White, Black) by entrant id, then
(receiver, 0) for the pairing bye; or None if no pairing is legal.
"""

import io
import json
import subprocess
import sys
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from gacrux.pairingchecker import pairingchecker

from core.kinds import RoundKind
from core.pairing import NoLegalPairing, pair_next_round
from core.pairing.dutch import pair_with_reasons
from tests.dutch.position_trf import position_trf

_GACRUX_FINDS_NO_PAIRING = 505
_BBP_FINDS_NO_PAIRING = 1


class NoAnswer(Exception):
    """Another program failed, which is neither a pairing nor a finding that none is legal."""


def boards(round_):
    if round_ is None:
        return None
    byes = [(bye.entrant, 0) for bye in round_.byes if bye.kind is RoundKind.PAIRING_BYE]
    return [(match.first, match.second) for match in round_.matches] + byes


def engine(stage, scoring):
    try:
        return boards(pair_next_round(stage, scoring))
    except NoLegalPairing:
        return None


def without_shortcuts(stage, scoring):
    try:
        return boards(pair_with_reasons(stage, scoring, shortcuts=False).round)
    except NoLegalPairing:
        return None


def gacrux(stage, scoring):
    """Run in this process, because its start-up takes longer than most rounds."""
    with _saved(stage, scoring) as file:
        command = ["gacrux", "-i", str(file), "-p", "-m", "dutch", "-n", str(len(stage.rounds) + 1)]
        with patch.object(sys, "argv", command), redirect_stdout(io.StringIO()) as output:
            status = pairingchecker().common_main()
    if status == _GACRUX_FINDS_NO_PAIRING:
        return None
    if status:
        raise NoAnswer(f"status {status}")
    return _by_id(json.loads(output.getvalue())["pairingResult"]["pairs"], stage) or None


def bbp_pairings(binary, stage, scoring):
    with _saved(stage, scoring) as file:
        run = subprocess.run([binary, "--dutch", file, "-p"], capture_output=True, text=True, check=False)
    if run.returncode == _BBP_FINDS_NO_PAIRING:
        return None
    if run.returncode:
        raise NoAnswer(run.stderr.strip())
    return _by_id([map(int, line.split()) for line in run.stdout.splitlines()[1:]], stage)


@contextmanager
def _saved(stage, scoring):
    with TemporaryDirectory() as folder:
        file = Path(folder, "position.trf")
        file.write_text(position_trf(stage, scoring))
        yield file


def _by_id(pairs, stage):
    ids = [0, *(entrant.id for entrant in stage.entrants)]
    return [(ids[white], ids[black]) for white, black in pairs]
