"""The values and limits of single options."""

from enum import StrEnum

MAX_TIME_CONTROL_LENGTH = 30
MIN_WAIT, MAX_WAIT = 5, 3600
MAX_MINUTES = 60 * 24 * 60
MAX_TOP_VALUE, MAX_PASSES, MAX_GAP = 10_000, 20, 12  # of a Keizer
MAX_WEIGHT = 10
MAX_AHEAD = 6 * 24 * 60  # minutes, so that a weekly event is over before the next opens
MAIN_LIST, UNRATED = "yes", "no"
"""The values of `rated` that name no list of their own."""
MAX_CHASES = 5
MAX_RACE = 20
FINAL_FORMATS = ("knockout", "double-knockout", "roundrobin", "double-roundrobin")


class Advance(StrEnum):
    AUTO = "auto"
    MANUAL = "manual"
    REVIEW = "review"


class Reporters(StrEnum):
    """Whose word makes a result."""

    PLAYERS = "players"
    CONFIRMED = "confirmed"
    ORGANISERS = "organisers"


class LateEntry(StrEnum):
    """What each round before it is worth."""

    ZERO = "zero"
    HALF = "half"


class FirstColour(StrEnum):
    """The top seed's, in round 1."""

    LOTS = "lots"
    WHITE = "white"
    BLACK = "black"


class Decider(StrEnum):
    """What settles a level match that needs a winner."""

    PLAY = "play"
    """Whatever the game has: extra games, Armageddon, a shoot-out."""
    SEED = "seed"


class Primary(StrEnum):
    """FIDE C.04.6, 1.2: the points that teams are paired and ranked by."""

    MATCH = "match"
    GAME = "game"


class Repeat(StrEnum):
    WEEKLY = "weekly"
    FORTNIGHTLY = "fortnightly"

    @property
    def days(self) -> int:
        return 7 if self is Repeat.WEEKLY else 14


class Tables(StrEnum):
    """How sections number theirs."""

    OWN = "own"
    RUNNING = "running"
