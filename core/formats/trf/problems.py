"""What can be wrong with a file: refusals, which stop the reading, and warnings, which do not."""

from datetime import date
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from core.refusals import Refusal


class BadTrf(Refusal):
    """The file can't be read. `line` counts from 1, and is None when no one line is at fault."""

    def __init__(self, line: int | None, *facts: object) -> None:
        super().__init__(line, *facts)
        self.line = line


class FileTooLarge(BadTrf):
    def __init__(self, max_bytes: int) -> None:
        super().__init__(None, max_bytes)
        self.max_bytes = max_bytes


class UnknownEncoding(BadTrf):
    def __init__(self) -> None:
        super().__init__(None)


class NoPlayers(BadTrf):
    """There is no `001` record, so this is probably not a TRF file at all."""

    def __init__(self) -> None:
        super().__init__(None)


class TooManyRounds(BadTrf):
    def __init__(self, line: int, limit: int) -> None:
        super().__init__(line, limit)
        self.limit = limit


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


class BadField(BadTrf):
    """`text` stands where `field` should."""

    def __init__(self, line: int, field: Field, text: str) -> None:
        super().__init__(line, field, text)
        self.field, self.text = field, text


class RepeatedNumber(BadTrf):
    def __init__(self, line: int, number: int, first_line: int) -> None:
        super().__init__(line, number, first_line)
        self.number, self.first_line = number, first_line


class UnknownPlayer(BadTrf):
    def __init__(self, line: int, number: int) -> None:
        super().__init__(line, number)
        self.number = number


class Claim(NamedTuple):
    """What a player's row has in one round's columns, such as `12 w 1`. Empty if it has nothing."""

    line: int
    number: int
    text: str


class RowsDisagree(BadTrf):
    def __init__(self, round_number: int, claim: Claim, counterclaim: Claim) -> None:
        super().__init__(claim.line, round_number, claim, counterclaim)
        self.round_number, self.claim, self.counterclaim = round_number, claim, counterclaim


class GameWithoutColours(BadTrf):
    """Only a forfeit may leave out who had White."""

    def __init__(self, line: int, round_number: int) -> None:
        super().__init__(line, round_number)
        self.round_number = round_number


class PointsByColour(BadTrf):
    """`XXS` makes a result worth more with one colour than with the other."""


class _InARound(BadTrf):
    def __init__(self, line: int, number: int, round_number: int) -> None:
        super().__init__(line, number, round_number)
        self.number, self.round_number = number, round_number


class VirtualPointsTwice(_InARound):
    """Whether they add up or replace each other is anybody's guess."""


class NoTeams(BadTrf):
    """A team event has neither `310` nor `013` records."""

    def __init__(self) -> None:
        super().__init__(None)


class TooManyTeams(BadTrf):
    def __init__(self, line: int, limit: int) -> None:
        super().__init__(line, limit)
        self.limit = limit


class UnknownTeam(BadTrf):
    def __init__(self, line: int | None, number: int) -> None:
        super().__init__(line, number)
        self.number = number


class PlayerListedTwice(BadTrf):
    def __init__(self, line: int, number: int, first_line: int) -> None:
        super().__init__(line, number, first_line)
        self.number, self.first_line = number, first_line


class PlayerWithoutTeam(_InARound):
    """They have a game, and no team lists them."""


class TeamMeetsItself(_InARound):
    """`number` is the team's."""


class LineUpContradicted(_InARound):
    """A `300` record leaves out a player who has a game, or seats them apart from their opponent."""


class TeamPairedTwice(BadTrf):
    def __init__(self, line: int, number: int, round_number: int, other_line: int) -> None:
        super().__init__(line, number, round_number, other_line)
        self.number, self.round_number, self.other_line = number, round_number, other_line


class TooManyGames(BadTrf):
    """A match takes more boards than the event has."""

    def __init__(self, line: int, round_number: int, count: int, limit: int) -> None:
        super().__init__(line, round_number, count, limit)
        self.round_number, self.count, self.limit = round_number, count, limit


class ForfeitContradicted(BadTrf):
    """A `330` record forfeits a match in which these two players' game ended otherwise."""

    def __init__(self, line: int, round_number: int, white: int, black: int) -> None:
        super().__init__(line, round_number, white, black)
        self.round_number, self.white, self.black = round_number, white, black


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
