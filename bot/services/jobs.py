"""One job, from standard input to standard output. It imports only `core`, to start fast."""

import pickle
import sys

from core.model import EntrantId, Round, Stage
from core.pairing import FORMATS, NoLegalPairing, pair_next_round
from core.pairing.explanation import PairingExplanation, explain_pairing
from core.pairing.position import Position, decode, encode
from core.scoring import Scoring


def pair(stage: Stage, scoring: Scoring, seed: int) -> tuple[Round, bytes | None] | NoLegalPairing:
    """The round and, unless it was scheduled in advance, the position that it can be explained from."""
    try:
        pairing = pair_next_round(stage, scoring, seed)
    except NoLegalPairing as dead_end:
        return dead_end
    is_scheduled = FORMATS[stage.format].schedule is not None
    return pairing, None if is_scheduled else encode(Position(stage, scoring, seed, pairing))


def explain(
    position: Position | bytes, published: Round, entrant: EntrantId, other: EntrantId | None
) -> PairingExplanation:
    return explain_pairing(
        decode(position) if isinstance(position, bytes) else position, published, entrant, other
    )


if __name__ == "__main__":
    pickle.dump(pickle.load(sys.stdin.buffer)(), sys.stdout.buffer)
