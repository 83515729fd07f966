"""When things happen."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class RoundTimes:
    pass
