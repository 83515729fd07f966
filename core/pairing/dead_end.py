"""The outcome of a round that the rules can't pair."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from core.model import EntrantId
from core.refusals import Refusal


class Cause(Enum):
    """What rules out an opponent, or the bye."""

    MET = "met"
    KEPT_APART = "kept-apart"
    COLOURS = "colours"
    BYE_BARRED = "bye-barred"


@dataclass(frozen=True, slots=True)
class Stuck:
    entrant: EntrantId
    possible_opponents: tuple[EntrantId, ...]
    causes: frozenset[Cause]


@dataclass(eq=False)
class NoLegalPairing(Refusal):
    """Every way to pair the round leaves some of `stuck` over. The arbiter decides (FIDE C.04.3, 1.9.3)."""

    round_number: int
    stuck: tuple[Stuck, ...]


def circles(stuck: Sequence[Stuck]) -> list[list[Stuck]]:
    """The stuck, grouped by who can meet whom. Each circle is odd, so one of it needs somebody outside."""
    waiting = {player.entrant: player for player in stuck}
    found = []
    while waiting:
        circle = [waiting.pop(next(iter(waiting)))]
        for player in circle:
            circle += [waiting.pop(other) for other in player.possible_opponents if other in waiting]
        found.append(circle)
    return found
