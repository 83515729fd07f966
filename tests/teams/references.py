"""What the team engine is compared with. The signature is that of `tests.dutch.references`."""

import io
import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from gacrux.pairingchecker import pairingchecker

from core.formats.trf import read_trf
from core.pairing.teams import upfloaters
from tests.dutch.references import NoAnswer, boards, engine
from tests.dutch.simulator import simulate
from tests.teams.by_the_book import by_the_book
from tests.teams.position_trf import position_trf

_GACRUX_FINDS_NO_PAIRING = 505


def gacrux(stage, scoring):
    with TemporaryDirectory() as folder:
        file = Path(folder, "position.trf")
        file.write_text(position_trf(stage, scoring))
        command = ["gacrux", "-i", str(file), "-p", "-n", str(len(stage.rounds) + 1)]
        with patch.object(sys, "argv", command), redirect_stdout(io.StringIO()) as output:
            status = pairingchecker().common_main()
    if status == _GACRUX_FINDS_NO_PAIRING:
        return None
    if status:
        raise NoAnswer(output.getvalue())
    ids = [0, *(entrant.id for entrant in stage.entrants)]
    return [(ids[a], ids[b]) for a, b in json.loads(output.getvalue())["pairingResult"]["pairs"]] or None


def by_weights_alone(stage, scoring):
    """The engine, finding all upfloaters in the way that it otherwise keeps for hard brackets."""
    with patch.object(upfloaters, "MOST_TRIALS", 0):
        return engine(stage, scoring)


def from_a_file(stage, scoring):
    """The engine, on what our reader makes of the file that gacrux is given."""
    trf = read_trf(position_trf(stage, scoring).encode())
    ids = [0, *(entrant.id for entrant in stage.entrants)]
    return [(ids[a], ids[b]) for a, b in engine(trf.stage, trf.scoring) or ()] or None


REFERENCES = {
    "gacrux": (gacrux, 40),
    "file": (from_a_file, 40),
    "enumeration": (by_the_book, 12),
    "weights": (by_weights_alone, 60),
}
"""Each with the largest field that it is given by default."""


def disagreements(event, reference, tally):
    """Each disputed position, with our matches and theirs. The order of matches doesn't count."""
    for step in simulate(event):
        ours, theirs = boards(step.pairing), reference(step.before, event.scoring)
        tally["rounds"] += 1
        tally["with no legal pairing"] += ours is None
        if sorted(ours or ()) != sorted(theirs or ()):
            yield step.before, ours, theirs
