"""The pairing jobs of the pool. This imports only `core`, so that their process starts fast."""

from typing import NamedTuple

from core.model import EntrantId, Round, Stage
from core.pairing import FORMATS, NoLegalPairing, TooFewEntrants, pair_next_round
from core.pairing.editing import with_fixed_boards
from core.pairing.explanation import PairingExplanation, explain_pairing
from core.pairing.position import Position, decode, encode
from core.pairing.rescue import nearest_alive, strands_next_round, with_relaxed_colours
from core.scoring import Scoring


class Pairing(NamedTuple):
    round: Round
    position: bytes | None
    """What it can be explained from, unless it was scheduled in advance."""
    strands: bool
    alive: Round | None


class Stuck(NamedTuple):
    dead_end: NoLegalPairing
    colours_would_do: bool


def pair(stage: Stage, scoring: Scoring, seed: int) -> Pairing | Stuck | TooFewEntrants:
    try:
        pairing = pair_next_round(stage, scoring, seed)
    except TooFewEntrants as too_few:
        return too_few
    except NoLegalPairing as dead_end:
        return Stuck(dead_end, with_relaxed_colours(stage, scoring, seed) is not None)
    position = encode(Position(stage, scoring, seed, pairing)) if FORMATS[stage.format].by_score else None
    strands = strands_next_round(stage, scoring, pairing)
    alive = nearest_alive(stage, scoring, pairing) if strands else None
    return Pairing(seated(pairing, stage), position, strands, alive and seated(alive, stage))


def seated(pairing: Round, stage: Stage) -> Round:
    fixed = {entrant.id: entrant.fixed_board for entrant in stage.entrants if entrant.fixed_board}
    is_free = FORMATS[stage.format].layout is None  # in a bracket, the board says which match it is
    return with_fixed_boards(pairing, fixed) if fixed and is_free else pairing


def explain(
    position: Position | bytes, published: Round, entrant: EntrantId, other: EntrantId | None
) -> PairingExplanation:
    return explain_pairing(
        decode(position) if isinstance(position, bytes) else position, published, entrant, other
    )
