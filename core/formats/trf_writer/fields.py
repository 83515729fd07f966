"""The fields that records are made of, and what does not fit them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from enum import Enum
from fractions import Fraction

from core.formats.ascii import to_ascii
from core.kinds import RoundKind
from core.model import Entrant, EntrantId
from core.names import surname_first, without_number
from core.refusals import Refusal
from core.scoring import Result, Verdict

MAX_PLAYERS = 9_999

_NAME_COLUMNS = 33
_TEAM_NAME_COLUMNS = 32
_BEFORE_THE_ROUNDS = 85

_PLAYED_CODES = {Verdict.WON: "1", Verdict.DRAWN: "=", Verdict.LOST: "0"}
UNPLAYED_CODES = {
    RoundKind.OPEN: " ",
    RoundKind.POSTPONED: " ",
    RoundKind.FORFEIT_WIN: "+",
    RoundKind.FORFEIT_LOSS: "-",
    RoundKind.DOUBLE_FORFEIT: "-",
    RoundKind.PAIRING_BYE: "U",
    RoundKind.FULL_BYE: "F",
    RoundKind.HALF_BYE: "H",
    RoundKind.ZERO_BYE: "Z",
    RoundKind.REST: "Z",
    RoundKind.NOT_ENTERED: "Z",
    RoundKind.WITHDRAWN: "Z",
    RoundKind.EMPTY_SLOT: "Z",
}


class TrfLimit(Enum):
    PLAYERS = "players"
    TEAMS = "teams"
    POINTS = "points"


@dataclass(eq=False)
class TooBigForTrf(Refusal):
    """`value`, a number of what `limit` says, does not fit the format's columns."""

    limit: TrfLimit
    value: int | Fraction


def player_fields(player: Entrant, number: int, points: Fraction, rank: int) -> str:
    """Columns 1 to 89."""
    title, name, details = to_ascii(player.title or "")[:3], column_name(player, number), player.details
    person = f"{details.sex or '':1}{title:>3} {name:{_NAME_COLUMNS}} {player.rating or '':>4}"
    born = details.born and f"{details.born.year}/{details.born.month or 0:02}/{details.born.day or 0:02}"
    papers = f"{to_ascii(details.federation or ''):3.3} {details.fide_id or '':>11} {born or '':10}"
    return f"001 {number:4} {person} {papers} {points_field(points)} {rank:4}"


def round_days_field(days: Iterable[date | None]) -> str:
    """From column 5, with each day above its round."""
    return (
        " " * _BEFORE_THE_ROUNDS + "".join(f"  {day:%y/%m/%d}" if day else " " * 10 for day in days)
    ).rstrip()


def round_field(result: Result, numbers: Mapping[EntrantId, int]) -> str:
    opponent = "0000" if result.opponent is None else numbers[result.opponent]
    colour = result.colour.value if result.colour else "-"
    return f"  {opponent:>4} {colour} {result_code(result)}"


def result_code(result: Result) -> str:
    if result.kind is RoundKind.PLAYED and result.verdict:
        return _PLAYED_CODES[result.verdict]
    if result.kind is RoundKind.REST and result.points:
        return UNPLAYED_CODES[RoundKind.PAIRING_BYE]
    return UNPLAYED_CODES[result.kind]


def numbers_field(numbers: Iterable[int]) -> str:
    return "".join(f" {number:4}" for number in numbers)


def points_field(value: Fraction, columns: int = 4) -> str:
    """One decimal as a rule; two, or none, where only that is exact and fits."""
    for decimals in (1, 2, 0):
        text = f"{float(value):{columns}.{decimals}f}"
        if len(text) == columns and Fraction(text) == value:
            return text
    raise TooBigForTrf(TrfLimit.POINTS, value)


def column_name(player: Entrant, number: int) -> str:
    """With the surname first, as FIDE wants it, where that is known, and without a namesake's number."""
    name = surname_first(without_number(player.name), player.details.surname)
    return _in_ascii(name, _NAME_COLUMNS) or f"Player {number}"


def team_name(team: Entrant, number: int) -> str:
    return _in_ascii(team.name, _TEAM_NAME_COLUMNS) or f"Team {number}"


def _in_ascii(name: str, columns: int) -> str:
    """Some readers count columns in bytes and some in characters: only ASCII suits both."""
    spelled = to_ascii(name)[:columns]
    lost_its_letters = any(map(str.isalpha, name)) and not any(map(str.isalpha, spelled))
    return "" if lost_its_letters else spelled


def one_line(text: str) -> str:
    return " ".join(text.split())
