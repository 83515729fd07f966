"""The columns that a table can show besides place, points and name."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

MAX_COLUMNS = 7


class Column(StrEnum):
    """In the order in which they are shown. A tie-break goes by its position, and so follows a new order."""

    PLAYED = "played"
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"
    GOAL_DIFFERENCE = "gd"
    GOALS = "gf"
    TIEBREAK_1 = "tb1"
    TIEBREAK_2 = "tb2"
    TIEBREAK_3 = "tb3"
    TIEBREAK_4 = "tb4"
    TIEBREAK_5 = "tb5"
    RATING = "rating"
    PERFORMANCE = "performance"
    CHANGE = "change"
    NUMBER = "number"
    FEDERATION = "federation"
    CLUB = "club"

    @property
    def tiebreak(self) -> int | None:
        """The index into the order."""
        return int(self[2:]) - 1 if self.startswith("tb") else None


USUAL_COLUMNS = (Column.PLAYED, Column.WON, Column.DRAWN, Column.LOST, Column.TIEBREAK_1)

ONLY_ON_PAPER = (Column.FEDERATION, Column.CLUB)
"""And on the page. A phone's table has no room for them."""
GOAL_COLUMNS = (Column.GOAL_DIFFERENCE, Column.GOALS)
_ALSO = {
    "difference": Column.GOAL_DIFFERENCE,
    "goals": Column.GOALS,
    "p": Column.PLAYED,
    "games": Column.PLAYED,
    "w": Column.WON,
    "wins": Column.WON,
    "d": Column.DRAWN,
    "draws": Column.DRAWN,
    "l": Column.LOST,
    "losses": Column.LOST,
    "elo": Column.RATING,
    "perf": Column.PERFORMANCE,
    "tpr": Column.PERFORMANCE,
    "seed": Column.NUMBER,
    "fide": Column.CHANGE,
    "fed": Column.FEDERATION,
    "school": Column.CLUB,
}
_ALWAYS_THERE = frozenset({"", "none", "place", "rank", "points", "pts", "name", "title"})


def available_columns(order: Sequence[str], *, goals: bool = False) -> list[Column]:
    columns = (column for column in Column if goals or column not in GOAL_COLUMNS)
    return [column for column in columns if column.tiebreak is None or column.tiebreak < len(order)]


def read_columns(words: Iterable[str], order: Sequence[str]) -> tuple[Column, ...]:
    """A code in `order` means its column, and "tiebreaks" all of them. Raises `ValueError`."""
    by_position = [column for column in Column if column.tiebreak is not None]
    by_code = {code.lower(): column for code, column in zip(order, by_position, strict=False)}
    known = _ALSO | by_code | {str(column): column for column in Column}
    known |= {f"{code}%": column for code, column in by_code.items()}
    chosen: set[Column] = set()
    for word in map(str.lower, words):
        if word == "tiebreaks":
            chosen.update(by_code.values())
        elif word in known:
            chosen.add(known[word])
        elif word not in _ALWAYS_THERE:
            raise ValueError("no such column")
    if len(chosen - {*ONLY_ON_PAPER}) > MAX_COLUMNS:
        raise ValueError("too many columns")
    return tuple(column for column in Column if column in chosen)
