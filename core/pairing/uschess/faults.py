"""What can be wrong with a game, and how large a switch each fault justifies."""

from collections.abc import Mapping
from enum import IntEnum
from functools import cache

from core.limits import MAX_ENTRANTS
from core.model import Colour
from core.pairing.uschess.colours import urgency
from core.pairing.uschess.players import Claim, Player

_STEP = MAX_ENTRANTS


class Fault(IntEnum):
    """Each outweighs any number of the lesser ones, so that those of many games can be added up."""

    ALTERNATION = 1
    """27A5: somebody with even colours has the same one as last time."""
    EQUALISATION = _STEP
    """27A4: somebody gets one colour at least two times more than the other."""
    SERIES = _STEP**2
    """29E5f: somebody has the same colour three times running."""
    TEAM_MATES = _STEP**3
    """28N1a."""
    BARRED = _STEP**4
    """27A1, or a pair that is kept apart."""


ALTERNATION_LIMIT, EQUALISATION_LIMIT = 80, 200
LIMITS = {Fault.ALTERNATION: ALTERNATION_LIMIT, Fault.EQUALISATION: EQUALISATION_LIMIT}
"""29E5a and 29E5b, in rating points. A graver fault justifies any switch."""
UNRATED_GAP = ALTERNATION_LIMIT
"""29E5g exempts the unrated from both limits. They count as just within, so that known gaps go first."""


def has(faults: int, fault: Fault) -> bool:
    """Whether a sum includes it."""
    return faults // fault % _STEP > 0


def purpose_of(before: int, after: int) -> Fault:
    """The gravest fault of which there are fewer, given that `after` is the smaller sum."""
    return next(fault for fault in reversed(Fault) if before // fault > after // fault)


def is_justified(purpose: Fault, points: int) -> bool:
    return points <= LIMITS.get(purpose, points)


@cache
def colour_fault(one: Claim, other: Claim) -> int:
    """What happens to the weaker of two claims to the same colour."""
    if one.due is None or one.due is not other.due:
        return 0
    denied = min(one, other, key=urgency)
    if denied.twice_running:
        return Fault.SERIES
    return Fault.EQUALISATION if denied.imbalance else Fault.ALTERNATION


def unavoidable_faults(claims: Mapping[Claim, int]) -> int:
    """29E6a: where over half of a group are due one colour, those with the weakest claims go without.

    `claims` counts the players who have each.
    """
    faults = 0
    for colour in Colour:
        due = sorted((claim for claim in claims if claim.due is colour), key=urgency)
        too_many = sum(claims[claim] for claim in due) - sum(claims.values()) // 2
        for claim in due:
            denied = max(0, min(too_many, claims[claim]))
            faults, too_many = faults + denied * colour_fault(claim, claim), too_many - denied
    return faults


def rating_gap(one: Player, other: Player) -> int:
    if one.rating is None or other.rating is None:
        return UNRATED_GAP
    return abs(one.rating - other.rating)
