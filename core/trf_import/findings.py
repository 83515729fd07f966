"""What stands in the way of importing an event, and what an organiser should know beforehand."""

from dataclasses import dataclass
from enum import Enum, auto

from core.refusals import Refusal


class Obstacle(Enum):
    FIELD_SIZE = auto()
    ROUNDS = auto()
    POINTS = auto()
    SYSTEM = auto()
    """It is unfinished, and neither a Swiss nor a single table."""
    SCHEDULE = auto()
    """It is an unfinished round robin that doesn't follow the Berger table."""


@dataclass(eq=False)
class CannotImport(Refusal):
    obstacle: Obstacle
    limit: int = 0


class Caveat(Enum):
    OTHER_SYSTEM = auto()
    """We don't have its system, and the nearest stands in."""
    OLDER_RULES = auto()
    DEFAULT_TEAM_OPTIONS = auto()
    """Its rounds follow those, and not the options that it states."""
