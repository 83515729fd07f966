"""What a federation wants to know about an event, beyond its games."""

from dataclasses import dataclass
from datetime import date

MAX_INFO_LENGTH = 100
MAX_DEPUTIES = 10


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentInfo:
    """They are stored, so never rename a field."""

    place: str | None = None
    federation: str | None = None
    started: date | None = None
    ended: date | None = None
    chief_arbiter: str | None = None
    deputies: tuple[str, ...] = ()
    time_control: str | None = None
    round_days: tuple[date | None, ...] = ()
    """From round 1, with None where a round's day is not known."""


NO_INFO = TournamentInfo()
