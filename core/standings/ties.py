"""The ties that every tie-break leaves, for a playoff or lots to settle."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from core.standings.explanation import level_with
from core.standings.table import Row

PLAYOFF, LOTS = DECIDERS = ("PLAYOFF", "LOTS")


def without_deciders(order: Sequence[str]) -> tuple[str, ...]:
    return tuple(code for code in order if code not in DECIDERS)


def with_decider(order: Sequence[str], decider: str) -> tuple[str, ...]:
    return (*without_deciders(order), *(code for code in DECIDERS if code == decider or code in order))


def tie_of(row: Row, rows: Sequence[Row], order: Sequence[str]) -> list[Row]:
    """Those who are level with `row` but for the deciders, `row` among them."""
    return level_with(row, rows, through=len(without_deciders(order)))


def ties(rows: Sequence[Row], order: Sequence[str]) -> Iterator[list[Row]]:
    """From the top, whether a decider has settled them or not."""
    count = len(without_deciders(order))
    groups = (
        list(group)
        for _, group in groupby(
            (row for row in rows if not row.is_out), key=lambda row: (row.points, row.tiebreaks[:count])
        )
    )
    return (group for group in groups if len(group) > 1)


def is_settled(tie: Sequence[Row]) -> bool:
    return len({row.rank for row in tie}) == len(tie)
