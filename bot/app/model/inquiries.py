"""What somebody asks /why."""

from dataclasses import dataclass
from enum import StrEnum

from core.model import EntrantId


class Topic(StrEnum):
    """The values stand in buttons."""

    ALL = "a"
    PLACE = "l"
    PAIRING = "p"  # number: the round, or 0 for the latest
    PROSPECTS = "n"
    PRIZE = "z"
    TIEBREAK = "t"  # number: its index in the order


@dataclass(frozen=True, slots=True)
class Inquiry:
    entrant: EntrantId
    topic: Topic = Topic.ALL
    number: int = 0
    other: EntrantId | None = None
    """Whom to compare with."""
