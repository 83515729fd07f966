"""A table as CSV, safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Sequence
from fractions import Fraction

from core.formats.games_csv import as_text
from core.standings import Row

_DECIMALS = 4


def write_standings(rows: Sequence[Row], tiebreaks: Sequence[str]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(
        ("rank", "number", "name", "rating", "points", *(team_scores(rows[0]) if rows else ()), *tiebreaks)
    )
    for row in rows:
        values = map(as_number, (row.points, *team_scores(row).values(), *row.tiebreaks))
        writer.writerow((row.place, row.number, as_text(row.entrant.name), row.entrant.rating, *values))
    return text.getvalue()


def team_scores(row: Row) -> dict[str, Fraction]:
    """By the names of their columns. A player has none."""
    scores = {"match_points": row.match_points, "game_points": row.game_points}
    return {name: points for name, points in scores.items() if points is not None}


def as_number(value: Fraction | None) -> int | float | None:
    if value is None:
        return None
    return int(value) if value.denominator == 1 else round(float(value), _DECIMALS)
