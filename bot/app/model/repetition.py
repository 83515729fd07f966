"""Where an event stands in a series that repeats."""

from dataclasses import dataclass
from typing import Literal

MOST_EMPTY = 3


@dataclass(frozen=True, slots=True)
class Repetition:
    """It is stored as JSON, so fields are never renamed."""

    held_at: float | None = None
    """The moment that it was opened for. None if somebody created it."""
    dated: str = ""
    """What was added to its name."""
    skipped_to: float = 0
    """No event of the series is held before this."""
    empty: int = 0
    """How many before it, in a row, never started."""
    state: Literal["on", "paused", "followed"] = "on"


NO_REPETITION = Repetition()
