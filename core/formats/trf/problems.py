"""What can be wrong with a file: refusals, which stop the reading, and warnings, which do not."""

from dataclasses import dataclass, field
from datetime import date
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from core.refusals import Refusal


@dataclass(eq=False)
class BadTrf(Refusal):
    """The file can't be read. `line` counts from 1, and is None when no one line is at fault."""

    line: int | None


@dataclass(eq=False)
class _OfTheWholeFile(BadTrf):
    line: None = field(default=None, init=False)


@dataclass(eq=False)
class FileTooLarge(_OfTheWholeFile):
    max_bytes: int


class UnknownEncoding(_OfTheWholeFile):
    pass


class NoPlayers(_OfTheWholeFile):
    """There is no `001` record, so this is probably not a TRF file at all."""


@dataclass(eq=False)
class TooManyRounds(BadTrf):
    limit: int


class Field(Enum):
    PAIRING_NUMBER = "pairing number"
    RATING = "rating"
    GAME = "game"
    ROUND = "round"
    POINTS = "points"
    POINT_SYSTEM = "point system"
    COLOUR = "colour"
    BYE = "bye"
    MATCH_POINTS = "match points"
    BOARD_COLOURS = "board colours"
    LINE_UP = "line-up"
    FORFEIT = "forfeit"


@dataclass(eq=False)
class BadField(BadTrf):
    """`text` stands where `field` should."""

    field: Field
    text: str


@dataclass(eq=False)
class RepeatedNumber(BadTrf):
    number: int
    first_line: int


@dataclass(eq=False)
class UnknownPlayer(BadTrf):
    number: int


class Claim(NamedTuple):
    """What a player's row has in one round's columns, such as `12 w 1`. Empty if it has nothing."""

    line: int
    number: int
    text: str


@dataclass(eq=False)
class RowsDisagree(BadTrf):
    line: int = field(init=False)
    round_number: int
    claim: Claim
    counterclaim: Claim

    def __post_init__(self) -> None:
        self.line = self.claim.line


@dataclass(eq=False)
class GameWithoutColours(BadTrf):
    """Only a forfeit may leave out who had White."""

    round_number: int


class PointsByColour(BadTrf):
    """`XXS` makes a result worth more with one colour than with the other."""


@dataclass(eq=False)
class _InARound(BadTrf):
    number: int
    round_number: int


class VirtualPointsTwice(_InARound):
    """Whether they add up or replace each other is anybody's guess."""


class NoTeams(_OfTheWholeFile):
    """A team event has neither `310` nor `013` records."""


@dataclass(eq=False)
class TooManyTeams(BadTrf):
    limit: int


@dataclass(eq=False)
class UnknownTeam(BadTrf):
    number: int


@dataclass(eq=False)
class PlayerListedTwice(BadTrf):
    number: int
    first_line: int


class PlayerWithoutTeam(_InARound):
    """They have a game, and no team lists them."""


class TeamMeetsItself(_InARound):
    """`number` is the team's."""


class LineUpContradicted(_InARound):
    """A `300` record leaves out a player who has a game, or seats them apart from their opponent."""


@dataclass(eq=False)
class TeamPairedTwice(BadTrf):
    number: int
    round_number: int
    other_line: int


@dataclass(eq=False)
class TooManyGames(BadTrf):
    """A match takes more boards than the event has."""

    round_number: int
    count: int
    limit: int


@dataclass(eq=False)
class ForfeitContradicted(BadTrf):
    """A `330` record forfeits a match in which these two players' game ended otherwise."""

    round_number: int
    white: int
    black: int


class PointsDiffer(NamedTuple):
    line: int
    number: int
    stated: Fraction
    counted: Fraction


class PlayerCountDiffers(NamedTuple):
    line: int
    stated: int
    counted: int


class RoundCountTooLow(NamedTuple):
    line: int
    stated: int
    counted: int


class ByeWorthMoreThanWin(NamedTuple):
    line: int
    bye: Fraction
    win: Fraction


class ByeContradicted(NamedTuple):
    """A record gives a bye for a round in which the player's own row has something else."""

    line: int
    number: int
    round_number: int


class DoubtfulDate(NamedTuple):
    """`taken` is None if the text could not be read at all."""

    line: int
    text: str
    taken: date | None


class AdjustmentIgnored(NamedTuple):
    """A `299` record: unusual points, or a penalty."""

    line: int


class TeamPointsDiffer(NamedTuple):
    """The points are those that the games make."""

    line: int
    number: int
    match_points: Fraction
    game_points: Fraction


class TeamByeContradicted(NamedTuple):
    line: int
    number: int
    round_number: int


class BoardColoursDiffer(NamedTuple):
    """A match's colours do not follow the event's pattern, so its boards may be out of order."""

    line: int
    round_number: int
    one: int
    other: int


TrfWarning = (
    PointsDiffer
    | PlayerCountDiffers
    | RoundCountTooLow
    | ByeWorthMoreThanWin
    | ByeContradicted
    | DoubtfulDate
    | AdjustmentIgnored
    | TeamPointsDiffer
    | TeamByeContradicted
    | BoardColoursDiffer
)
