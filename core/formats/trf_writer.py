"""A stage as TRF-2026, FIDE's tournament report file."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from enum import Enum
from fractions import Fraction

from core.formats.ascii import to_ascii
from core.kinds import RoundKind
from core.model import Entrant, EntrantId, Stage
from core.pairing import FORMATS
from core.refusals import Refusal
from core.scoring import Result, Scoring, Verdict, histories
from core.standings import Row, standings

_MAX_PLAYERS = 9_999
_NAME_COLUMNS = 33
_POINTS_COLUMNS = 4

_PLAYED_CODES = {Verdict.WON: "1", Verdict.DRAWN: "=", Verdict.LOST: "0"}
_UNPLAYED_CODES = {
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
    POINTS = "points"


class TooBigForTrf(Refusal):
    """`value`, a number of players or of points as `limit` says, does not fit the format's four columns."""

    def __init__(self, limit: TrfLimit, value: int | Fraction) -> None:
        super().__init__(limit, value)
        self.limit, self.value = limit, value


def write_trf(
    stage: Stage,
    scoring: Scoring,
    tiebreaks: Sequence[str],
    *,
    name: str,
    started: date,
    ended: date | None,
    time_control: str | None,
) -> str:
    """The file's text, to be saved as UTF-8."""
    if len(stage.entrants) > _MAX_PLAYERS:
        raise TooBigForTrf(TrfLimit.PLAYERS, len(stage.entrants))
    format_ = FORMATS[stage.format]
    # The only bye whose value a file can state is the pairing bye, so a rest that scores is written as one.
    rest_scores = format_.all_play_all and scoring.rest > 0
    header = {
        "012": _one_line(name),
        "042": f"{started:%Y/%m/%d}",
        "052": ended and f"{ended:%Y/%m/%d}",
        "062": str(len(stage.entrants)),
        "072": str(sum(bool(entrant.rating) for entrant in stage.entrants)),
        "122": time_control and _one_line(time_control),
        "142": str(stage.planned_rounds),
        "152": _initial_colour(stage),
        "162": _point_system(scoring, bye=scoring.rest if rest_scores else scoring.pairing_bye),
        "182": "Roundkeeper",
        "192": format_.trf_type,
        "212": ",".join(["PTS", *tiebreaks]),
    }
    lines = [f"{code} {value}" for code, value in header.items() if value]
    lines += _player_records(stage, scoring, tiebreaks)
    lines += _notes(stage, rest_scores=rest_scores)
    return "".join(f"{line}\r\n" for line in lines)


def _initial_colour(stage: Stage) -> str:
    """The side that the lowest pairing number to play in round 1 had."""
    matches = stage.rounds[0].matches if stage.rounds else ()
    sides = {match.first: "W" for match in matches} | {match.second: "B" for match in matches}
    return next((sides[entrant.id] for entrant in stage.entrants if entrant.id in sides), "W")


def _point_system(scoring: Scoring, *, bye: Fraction) -> str:
    values = {"W": scoring.win, "D": scoring.draw, "L": scoring.loss, "P": bye}
    return " " + "    ".join(letter + _points(value) for letter, value in values.items())


def _player_records(stage: Stage, scoring: Scoring, tiebreaks: Sequence[str]) -> Iterator[str]:
    rows = sorted(standings(stage, scoring, tiebreaks), key=lambda row: row.number)
    numbers = {row.entrant.id: row.number for row in rows}
    results = histories(stage, scoring)
    for row in rows:
        yield _player(row) + "".join(_round(result, numbers) for result in results[row.entrant.id])


def _player(row: Row) -> str:
    """Columns 1 to 89. Sex, title, federation, FIDE id and birth date stay blank."""
    name, rating = _column_name(row.entrant, row.number), row.entrant.rating or ""
    return (
        f"001 {row.number:4}{'':6}{name:{_NAME_COLUMNS}} {rating:>4}{'':28}{_points(row.points)} {row.rank:4}"
    )


def _round(result: Result, numbers: Mapping[EntrantId, int]) -> str:
    opponent = "0000" if result.opponent is None else numbers[result.opponent]
    colour = result.colour.value if result.colour else "-"
    return f"  {opponent:>4} {colour} {_result_code(result)}"


def _result_code(result: Result) -> str:
    if result.kind is RoundKind.PLAYED and result.verdict:
        return _PLAYED_CODES[result.verdict]
    if result.kind is RoundKind.REST and result.points:
        return _UNPLAYED_CODES[RoundKind.PAIRING_BYE]
    return _UNPLAYED_CODES[result.kind]


def _points(value: Fraction) -> str:
    """One decimal as a rule; two, or none, where only that is exact and fits."""
    for decimals in (1, 2, 0):
        text = f"{float(value):{_POINTS_COLUMNS}.{decimals}f}"
        if len(text) == _POINTS_COLUMNS and Fraction(text) == value:
            return text
    raise TooBigForTrf(TrfLimit.POINTS, value)


def _column_name(entrant: Entrant, number: int) -> str:
    """Some readers count columns in bytes and some in characters: only ASCII suits both."""
    name = to_ascii(entrant.name)[:_NAME_COLUMNS]
    lost_its_letters = any(map(str.isalpha, entrant.name)) and not any(map(str.isalpha, name))
    return f"Player {number}" if lost_its_letters or not name else name


def _notes(stage: Stage, *, rest_scores: bool) -> Iterator[str]:
    """Comments that keep what the records cannot hold."""
    if rest_scores:
        yield "### rest = U"
    for number, entrant in enumerate(stage.entrants, 1):
        if _column_name(entrant, number) != entrant.name:
            yield f"### {number:4} {_one_line(entrant.name)}"


def _one_line(text: str) -> str:
    return " ".join(text.split())
