"""A limit on a search that is counted in steps, so that its answer is the same on every machine."""

from dataclasses import dataclass


@dataclass(slots=True)
class Effort:
    left: int

    def spend(self, steps: int = 1) -> bool:
        """Whether there was any left to spend."""
        had_some = self.left > 0
        self.left -= steps
        return had_some
