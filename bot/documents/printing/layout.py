"""What the templates read, and how tables are fitted to the paper."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from math import ceil
from typing import Literal, NamedTuple

from bot.app.model.refusals import TooLongToPrint
from bot.documents.lettering import printable

MAX_CELLS = 25_000  # typst needs about 20 kB for each.

MARGIN = 34
_HEAD_AND_FOOT = 70
_HALF_A_PAGE = 26  # lines
_LARGEST_TYPE, _USUAL_TYPE, _SQUEEZED_TYPE, _SMALLEST_TYPE = 13.0, 10.5, 9.0, 8.0
# In the size of the type: a figure's width, a letter's, the space around a cell, and a line's height.
_FIGURE, _LETTER, _PADDING, _LINE = 0.6, 0.53, 0.8, 1.68
_FEWEST_LETTERS, _MOST_LETTERS, _LONGEST_WORD = 14, 26, 20
_WORD = re.compile(r"[^\s-]{13,}")

Cell = str | None
"""None is shaded."""


class Linked(str):
    """A name that a web page links to an entrant's card, or a person's."""

    id: int

    @classmethod
    def to(cls, id_: int, name: str) -> "Linked":
        linked = cls(name)
        linked.id = id_
        return linked


class Paper(Enum):
    """In points."""

    A4 = (595.28, 841.89)
    LETTER = (612.0, 792.0)

    def room(self, *, landscape: bool) -> tuple[float, float]:
        """Across and down, inside the margins, the head and the foot."""
        width, height = self.value[::-1] if landscape else self.value
        return width - 2 * MARGIN, height - 2 * MARGIN - _HEAD_AND_FOOT


class Column(NamedTuple):
    heading: str
    kind: Literal["name", "figure", "score", "square", "blank"] = "figure"
    """Names share the width that is left over, a score is bold, squares are equal, and a blank is wide."""


class Block(NamedTuple):
    """Lines, under a band across the table if they have one."""

    lines: Sequence[Sequence[Cell]]
    band: str = ""


@dataclass(frozen=True, slots=True)
class Table:
    columns: Sequence[Column]
    blocks: Sequence[Block]
    title: str = ""
    run: range = range(0)
    """The columns that are shared out over several tables if the paper is too narrow for all."""
    is_a_form: bool = False
    """It is filled in by hand, and so has tall lines."""
    starts_a_page: bool = False

    @property
    def height(self) -> int:
        """In lines."""
        return 2 + bool(self.title) + sum(len(block.lines) + bool(block.band) for block in self.blocks)

    def widths(self) -> list[float]:
        """Roughly, in the size of the type."""
        lines = [line for block in self.blocks for line in block.lines]
        widths = [
            _width(column, max((len(line[index] or "") for line in lines), default=0))
            for index, column in enumerate(self.columns)
        ]
        squares = [index for index, column in enumerate(self.columns) if column.kind == "square"]
        side = max((widths[index] for index in squares), default=0)
        return [side if index in squares else width for index, width in enumerate(widths)]

    def with_columns(self, kept: Sequence[int]) -> "Table":
        """Only those with these indexes, and in this order."""
        blocks = [Block([[line[n] for n in kept] for line in each.lines], each.band) for each in self.blocks]
        return replace(self, columns=[self.columns[n] for n in kept], blocks=blocks)


class TableSet(NamedTuple):
    """What a sheet and a web page both show."""

    title: str
    tables: Sequence[Table]
    notes: Sequence[str] = ()

    def on(self, paper: Paper) -> "Printout":
        """Upright, unless turning the paper keeps tables whole, saves sheets or makes small type larger."""
        require_room(sum(table.height * len(table.columns) for table in self.tables))
        widest = max(sum(table.widths()) for table in self.tables)
        fit = _fit(self.tables, widest, paper, landscape=False)
        if widest * _SQUEEZED_TYPE > paper.room(landscape=False)[0]:
            turned = _fit(self.tables, widest, paper, landscape=True)
            fit = min(fit, turned, key=lambda each: (each.is_cramped, each.pages, -each.size))
        height = fit.size * _LINE * sum(table.height for table in fit.tables)
        body = body_of(fit.tables, fit.size)
        return Printout("tables", self.title, body, height, fit.landscape, self.notes)


@dataclass(frozen=True, slots=True)
class Printout:
    template: str
    title: str
    body: Mapping[str, object]
    height: float
    """Roughly, in points, if it were all on one page."""
    landscape: bool = False
    notes: Sequence[str] = ()


class _Fit(NamedTuple):
    tables: Sequence[Table]
    size: float
    pages: int
    landscape: bool
    is_cramped: bool
    """The widest table doesn't go across, even in the smallest type."""


def require_room(cells: int) -> None:
    if cells > MAX_CELLS:
        raise TooLongToPrint(MAX_CELLS)


def without_empty_figures(table: Table) -> Table:
    """A field may have no ratings, and a game no colours. Columns that are headed alike go together."""
    lines = [line for block in table.blocks for line in block.lines]
    used = {column for index, column in enumerate(table.columns) if any(line[index] for line in lines)}
    kept = [index for index, column in enumerate(table.columns) if column.kind != "figure" or column in used]
    return table.with_columns(kept)


def body_of(tables: Sequence[Table], size: float) -> dict[str, object]:
    return {"size": size, "tables": [_for_the_template(table) for table in tables]}


def breakable(name: str) -> str:
    """With places to break a word that is too long for any column."""
    return _WORD.sub(lambda word: "\u200b".join(word[0]) if _is_long(word[0]) else word[0], printable(name))


def _is_long(word: str) -> bool:
    return len(word) + sum(map(str.isupper, word)) // 2 > _LONGEST_WORD


def _fit(tables: Sequence[Table], widest: float, paper: Paper, *, landscape: bool) -> _Fit:
    """The type grows on a sheet with room to spare, and shrinks a little if that saves a second sheet."""
    across, down = paper.room(landscape=landscape)
    parts = [part for table in tables for part in _shared_out(table, across / _SMALLEST_TYPE)]
    on_one_sheet = down / (_LINE * sum(part.height for part in parts))
    size = min(on_one_sheet, _LARGEST_TYPE) if on_one_sheet >= _SQUEEZED_TYPE else _USUAL_TYPE
    size = min(size, max(across / widest, _SMALLEST_TYPE))
    return _Fit(parts, size, ceil(size / on_one_sheet), landscape, widest * _SMALLEST_TYPE > across)


def _width(column: Column, longest: int) -> float:
    if column.kind == "name":
        return _PADDING + _LETTER * min(max(longest, _FEWEST_LETTERS), _MOST_LETTERS)
    padding = _PADDING * (3 if column.kind == "blank" else 1)
    return padding + _FIGURE * max(longest, len(column.heading), 2)


def _shared_out(table: Table, room: float) -> Iterator[Table]:
    widths, run = table.widths(), table.run
    if sum(widths) <= room or not run:
        yield table
        return
    running = widths[run.start : run.stop]
    most = max(int((room - sum(widths) + sum(running)) / max(running)), 1)
    each = ceil(len(run) / ceil(len(run) / most))
    for start in range(0, len(run), each):
        part = table.with_columns(
            [*range(run.start), *run[start : start + each], *range(run.stop, len(widths))]
        )
        yield replace(part, starts_a_page=part.height > _HALF_A_PAGE)


def _for_the_template(table: Table) -> dict[str, object]:
    names = {index for index, column in enumerate(table.columns) if column.kind == "name"}

    def cells(line: Sequence[Cell]) -> list[Cell]:
        return [breakable(cell) if cell and index in names else cell for index, cell in enumerate(line)]

    return {
        "title": printable(table.title),
        "columns": [c._asdict() | {"width": w} for c, w in zip(table.columns, table.widths(), strict=True)],
        "blocks": [
            {"band": [breakable(b.band)] if b.band else [], "lines": list(map(cells, b.lines))}
            for b in table.blocks
        ],
        "is-a-form": table.is_a_form,
        "starts-a-page": table.starts_a_page,
    }
