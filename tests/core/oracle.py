"""Asking gacrux, FIDE's checker, about a stage. It reads our TRF file as it would anybody's."""

import json
import subprocess
import sys
from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from pathlib import Path

from core.formats.trf_writer import write_trf
from core.model import Stage
from core.pairing import FORMATS
from core.scoring import Scoring


def save_trf(stage: Stage, scoring: Scoring, folder: Path) -> Path:
    # gacrux picks the edition of the tie-break rules by the date.
    text = write_trf(
        stage, scoring, (), name="Åpen", started=date(2026, 9, 1), ended=None, time_control="5+3"
    )
    path = folder / "event.trf"
    path.write_bytes(text.encode())
    return path


def run_gacrux(program: str, path: Path, *options: str) -> str:
    command = [sys.executable, "-m", f"gacrux.{program}", "-i", str(path), *options]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def gacrux_table(
    stage: Stage, scoring: Scoring, tiebreaks: Sequence[str], folder: Path, *options: str
) -> dict[int, tuple[int, list[Fraction]]]:
    """By pairing number: the rank, and the points followed by the tie-breaks."""
    system = "-p" if FORMATS[stage.format].all_play_all else "-s"
    path = save_trf(stage, scoring, folder)
    answer = json.loads(run_gacrux("tiebreakchecker", path, *options, system, "-t", "PTS", *tiebreaks))
    assert answer["status"]["code"] == 0, answer["status"]
    return {
        row["cid"]: (
            row["rank"],
            [None if value is None else Fraction(value) for value in row["tiebreakScore"]],
        )
        for row in answer["tiebreakResult"]["competitors"]
    }
