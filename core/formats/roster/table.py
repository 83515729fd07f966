"""Finding the table in a list: its separator, its header and the cells of its rows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from core.formats.birth_dates import is_date
from core.formats.roster.entries import Choices, Column, Doubt, Option, Topic
from core.formats.roster.headers import find_header, merged, signs_of_a_header
from core.formats.roster.headings import SEPARATORS, columns_headed
from core.formats.roster.lines import Line, is_total, looks_like_title, split_cells
from core.formats.roster.notes import is_section, is_signature
from core.formats.roster.values import parse_rating, says_nothing
from core.limits import MAX_ROSTER_ROWS

_SAMPLED, _SAMPLED_CELLS = 200, 5_000
_MOST_COLUMNS_WITHOUT_A_HEADER = 100
# How a spreadsheet is told that a cell is text: '=1+1, '1950 or ="007".
_AS_TEXT = re.compile(r"'(.*)'|'(?=[-=+@\d])(.*)|=\"(.*)\"")


class Row(NamedTuple):
    line: Line
    cells: Sequence[str]
    is_note: bool


@dataclass(frozen=True)
class Table:
    separator: str
    above: Sequence[Line]
    rows: Sequence[Row]
    header: int = 0
    """Its line, if there is one."""
    headings: Sequence[str] = ()
    doubt: Doubt | None = None

    @cached_property
    def samples(self) -> list[list[str]]:
        """For each column, the first of its cells that say something."""
        samples: list[list[str]] = [[] for _ in self.headings]
        enough = min(_SAMPLED, _SAMPLED_CELLS // (self._width + 1) + 3)
        for _, cells, is_note in self.rows:
            if not (is_note or self.is_by_hand(cells)):
                samples += ([] for _ in cells[len(samples) :])
                for sample, cell in zip(samples, cells, strict=False):
                    if cell and len(sample) < enough and not says_nothing(cell):
                        sample.append(cell)
        return samples

    @cached_property
    def _width(self) -> int:
        return len(self.headings) or max((len(row.cells) for row in self.rows), default=0)

    def is_by_hand(self, cells: Sequence[str]) -> bool:
        """Whether a row was typed without regard to the columns."""
        if self.separator == " ":
            return len(cells) != len(self.headings)
        return len(cells) == 1 < self._width

    def heading(self, index: int) -> str:
        return self.headings[index] if index < len(self.headings) else ""

    def example(self, index: int) -> str:
        return next(iter(self.samples[index]), "")

    def line_of(self, index: int) -> int:
        """Of the column's example."""
        return next(
            row.line.number for row in self.rows if self.example(index) in row.cells[index : index + 1]
        )


def possible_tables(lines: Sequence[Line], choices: Choices) -> Iterator[Table]:
    """The likeliest first. One without a header may yet be lines of people."""
    if header := find_header(lines, choices):
        yield _headed(lines, *header, may_have_two_rows=choices.header is None)
    for separator in SEPARATORS:
        split = [_cells(line, separator) for line in lines[:_SAMPLED]]
        widths = [len(cells) for cells in split if len(cells) > 1]
        if widths and 2 * len(widths) >= len(split) and max(widths) <= _MOST_COLUMNS_WITHOUT_A_HEADER:
            yield _from_the_first_full_row(lines, split, separator, choices)
    if choices.header == 0 or choices.columns:
        yield Table("\t", (), [_row(line, _cells(line, "\t")) for line in lines])


def _from_the_first_full_row(
    lines: Sequence[Line], split: Sequence[Sequence[str]], separator: str, choices: Choices
) -> Table:
    usual = median_low(sum(map(bool, cells)) for cells in split)
    start = next((index for index, cells in enumerate(split) if not _is_sparse(cells, usual)), 0)
    if start == 1 and len(split[1]) == 2 and split[0][0].isalpha() and parse_rating(split[1][0]):
        start = 0  # A lone word over the ratings may be the only heading.
    first, line = split[start], lines[start]
    may_be_one = choices.header is None and (choices.is_file or ", " not in line.text)
    if may_be_one and (signs := signs_of_a_header(first, split[start + 1 :], is_file=choices.is_file)):
        options = (
            Option("header", replace(choices, header=line.number)),
            Option("player", replace(choices, header=0)),
        )
        doubt = Doubt(Topic.HEADER, options, line.number, ", ".join(filter(None, first)))
        return replace(_headed(lines, start, separator), doubt=doubt if signs == 1 else None)
    # Above a table of two columns, lone cells may also be people without a rating.
    titles = (
        looks_like_title(" ".join(row)) or (len(row) < len(first) and start > 1) for row in split[:start]
    )
    start = start if usual > 2 or any(titles) else 0
    return Table(separator, lines[:start], [_row(line, _cells(line, separator)) for line in lines[start:]])


def _is_sparse(cells: Sequence[str], usual: int) -> bool:
    filled = sum(map(bool, cells))
    return filled < 2 or (filled < usual and looks_like_title(cells[0]) and not is_date(cells[0]))


def _headed(lines: Sequence[Line], index: int, separator: str, *, may_have_two_rows: bool = False) -> Table:
    start, end, headings = index, index + 1, split_cells(lines[index].text, separator)
    for upper in (at for at in (index - 1, index) if may_have_two_rows and 0 <= at < len(lines) - 1):
        if both := merged(*(split_cells(line.text, separator) for line in lines[upper : upper + 2])):
            start, end, headings = upper, upper + 2, both
    repeats = {line.text.casefold() for line in lines[start:end]} if end - start > 1 else set()
    name = next((at for at, kind in enumerate(columns_headed(headings)) if kind is Column.NAME), None)
    below = (line for line in lines[end:] if line.text.casefold() not in repeats)
    headings, rows = _stacked(headings, ((n, _cells(n, separator, len(headings), name)) for n in below))
    return Table(separator, lines[:start], rows, lines[start].number, headings)


def _stacked(header: list[str], rows: Iterator[tuple[Line, list[str]]]) -> tuple[list[str], list[Row]]:
    """Lists that stand side by side, or each under a header of its own, become one in the first's order."""
    words = [heading.casefold() for heading in header]
    first, known = next(filter(None, words), ""), {"", *words}
    spans = [slice(*ends) for ends in pairwise([*(n for n, w in enumerate(words) if w == first), len(words)])]
    if len(spans) < 2 or {"", *words[spans[0]]} != known or any(sum(map(bool, words[s])) < 2 for s in spans):
        spans = [slice(0, None)]
    order, own = words[spans[0]], [words[span] for span in spans]
    lists: list[list[Row]] = [[] for _ in spans]
    for line, cells in rows:
        if sum(map(len, lists[: len(cells)])) > MAX_ROSTER_ROWS:
            break
        for at, span in enumerate(spans[: len(cells)]):
            part = cells[span]
            if len(headings := {"", *map(str.casefold, part)}) >= min(len(known), 3) and headings <= known:
                own[at] = [cell.casefold() for cell in part]
            elif any(part):
                by_heading = (
                    {} if own[at] == order[: len(own[at])] else dict(zip(own[at], part, strict=False))
                )
                lists[at].append(_row(line, [by_heading.get(w, "") for w in order] if by_heading else part))
    return header[spans[0]], [row for each in lists for row in each]


def _cells(line: Line, separator: str, count: int = 0, name: int | None = None) -> list[str]:
    """A comma that was left unquoted, in 1,950 or in "Carlsen, Magnus", makes more cells than `count`."""
    cells = split_cells(line.text, separator, strict=True)
    if separator == "," and len(cells) > count > 0:
        cells = split_cells(line.text, ",")
        if name is not None and len(cells) == count + 1:
            whole = ", ".join(cells[name : name + 2])
            if whole in line.text and cells[name + 1][:1].isalpha():
                cells[name : name + 2] = [whole]
    if "'" not in line.text and "=" not in line.text:
        return cells
    return [found[found.lastindex or 0] if (found := _AS_TEXT.fullmatch(cell)) else cell for cell in cells]


def _row(line: Line, cells: Sequence[str]) -> Row:
    return Row(line, cells, is_total(cells) or is_signature(cells) or is_section(cells))
