"""One pairing, from standard input to standard output. It imports only `core`, to start fast."""

import pickle
import sys

from core.model import Round, Stage
from core.pairing import NoLegalPairing, pair_next_round
from core.scoring import Scoring


def outcome_of(stage: Stage, scoring: Scoring, seed: int) -> Round | NoLegalPairing:
    try:
        return pair_next_round(stage, scoring, seed)
    except NoLegalPairing as dead_end:
        return dead_end


if __name__ == "__main__":
    pickle.dump(outcome_of(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
