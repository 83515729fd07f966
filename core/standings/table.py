"""Ranking: by points, then by each tie-break in turn among those still level."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm

from core.model import Entrant, EntrantId, Stage
from core.scoring import Scoring, Verdict
from core.standings.crosstable import Crosstable
from core.standings.tiebreaks import TIEBREAKS, TieBreak

_Group = list[EntrantId]
_Column = dict[EntrantId, Fraction | None]
_VERDICTS = (Verdict.WON, Verdict.DRAWN, Verdict.LOST)


@dataclass(frozen=True, slots=True)
class Row:
    """One line of the table. `played` is `won + drawn + lost`: it counts forfeits, but no byes."""

    entrant: Entrant
    number: int
    rank: int
    points: Fraction
    tiebreaks: tuple[Fraction | None, ...]
    played: int
    won: int
    drawn: int
    lost: int


def standings(stage: Stage, scoring: Scoring, tiebreaks: Sequence[str]) -> tuple[Row, ...]:
    """The table, best first. Those whom nothing separates share a rank and stand by pairing number.

    `tiebreaks` are keys of `TIEBREAKS`.
    """
    table = Crosstable(stage, scoring)
    points = {entrant: Fraction(score, table.scale) for entrant, score in table.scores.items()}
    groups = _split(list(points), list(points.values()), lower_first=False)
    columns = []
    for code in tiebreaks:
        groups, column = _break_ties(groups, TIEBREAKS[code], table)
        columns.append(column)
    numbered = {entrant.id: (entrant, number) for number, entrant in enumerate(stage.entrants, 1)}
    rows: list[Row] = []
    for group in groups:
        rank = len(rows) + 1
        for entrant in group:
            values = tuple(column[entrant] for column in columns)
            rows.append(Row(*numbered[entrant], rank, points[entrant], values, *_record(entrant, table)))
    return tuple(rows)


def _break_ties(groups: list[_Group], tiebreak: TieBreak, table: Crosstable) -> tuple[list[_Group], _Column]:
    parts: list[_Group] = []
    column: _Column = {}
    for group in groups:
        values = tiebreak.values(group, table)
        column.update(zip(group, values, strict=True))
        parts += _split(group, values, lower_first=tiebreak.lower_first)
    return parts, column


def _split(group: _Group, values: Sequence[Fraction | None], *, lower_first: bool) -> list[_Group]:
    """The parts of the group that have equal values, best first, and the undefined last."""
    if len(group) == 1:
        return [group]
    # Whole numbers on a common denominator hash and sort far quicker than fractions do.
    scale = lcm(*(value.denominator for value in values if value is not None))
    parts = defaultdict(list)
    undefined = []
    for entrant, value in zip(group, values, strict=True):
        if value is None:
            undefined.append(entrant)
        else:
            parts[value.numerator * scale // value.denominator].append(entrant)
    ordered = [parts[key] for key in sorted(parts, reverse=not lower_first)]
    return [*ordered, undefined] if undefined else ordered


def _record(entrant: EntrantId, table: Crosstable) -> tuple[int, int, int, int]:
    verdicts = [result.verdict for result in table.results[entrant]]
    won, drawn, lost = map(verdicts.count, _VERDICTS)
    return won + drawn + lost, won, drawn, lost
