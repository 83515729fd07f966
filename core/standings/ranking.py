"""One ranking for a whole event, out of its groups' tables and its stages'."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from fractions import Fraction

from core.standings.table import Row


def across_groups(tables: Sequence[Sequence[Row]]) -> tuple[Row, ...]:
    """By the place in the group, then by points a game, since groups may differ in size."""

    def standing(row: Row) -> tuple[bool, bool, int, Fraction]:
        return row.entrant.expelled, row.annulled, row.rank, -points_a_game(row)

    return _placed(sorted((row for table in tables for row in table), key=standing), standing, 1)


def across_stages(first: Sequence[Row], final: Sequence[Row]) -> tuple[Row, ...]:
    """The final stage's places, and then everybody else as the first stage left them."""
    qualified = {row.entrant.id for row in final}
    kept = [row for row in final if not row.entrant.expelled]
    others = [row for row in first if row.entrant.id not in qualified] + [*final[len(kept) :]]
    return *kept, *_placed(others, lambda row: (row.rank, row.entrant.id in qualified), len(kept) + 1)


def points_a_game(row: Row) -> Fraction:
    return row.points / max(row.played, 1)


def _placed(rows: Iterable[Row], level: Callable[[Row], Hashable], start: int) -> tuple[Row, ...]:
    places: dict[Hashable, int] = {}
    return tuple(row._replace(rank=places.setdefault(level(row), n)) for n, row in enumerate(rows, start))
