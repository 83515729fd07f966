"""The printed tables, laid out for a phone."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import TypeVar

from markupsafe import Markup

from bot.documents.pages.addresses import InTheFile, Wanted
from bot.documents.pages.templating import render
from bot.documents.printing.layout import Block, Table, TableSet

T = TypeVar("T")

LINES_PER_PAGE = 500


def paged(items: Sequence[T], wanted: Wanted) -> tuple[Sequence[T], int]:
    """With the number of pages. Past the last there is the last."""
    if isinstance(wanted, InTheFile):
        return items, 1
    count = max(ceil(len(items) / LINES_PER_PAGE), 1)
    start = min(wanted.page, count - 1) * LINES_PER_PAGE
    return items[start : start + LINES_PER_PAGE], count


def drawn(whole: TableSet, wanted: Wanted, linked_view: str = "player") -> Markup:
    lines = [
        (table, block, line)
        for table, each in enumerate(whole.tables)
        for block, part in enumerate(each.blocks)
        for line in part.lines
    ]
    shown, pages = paged(lines, wanted)
    kept: dict[int, dict[int, list[Sequence[str | None]]]] = {}
    for table, block, line in shown:
        kept.setdefault(table, {}).setdefault(block, []).append(line)
    tables = [
        _score_first(replace(table, blocks=[Block(own, table.blocks[n].band) for n, own in blocks.items()]))
        for table, blocks in ((whole.tables[index], blocks) for index, blocks in kept.items())
    ]
    return render(
        "tables.html", whole=whole, tables=tables, pages=pages, wanted=wanted, linked_view=linked_view
    )


def _score_first(table: Table) -> Table:
    """Beside the name, since a narrow screen shows little else without scrolling."""
    kinds = [column.kind for column in table.columns]
    name = kinds.index("name") + 1
    if "score" not in kinds[name:]:
        return table
    order = list(range(len(kinds)))
    order.insert(name, order.pop(kinds.index("score", name)))
    return table.with_columns(order)
