"""Times as a club speaks of them: typed, in its zone, and repeating from round to round."""

from core.times.moments import read_moment

__all__ = ["read_moment"]
