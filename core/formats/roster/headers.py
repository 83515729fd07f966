"""Which line of a list is its header."""

import re
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import accumulate, pairwise, zip_longest

from core.formats.roster.entries import NAME_PARTS, Choices, Column
from core.formats.roster.headings import RATING_LIST, SEPARATORS, column_headed, columns_headed, is_label
from core.formats.roster.lines import Line, split_cells
from core.formats.roster.shapes import column_by_shape
from core.formats.roster.values import letters_of, says_nothing

HEADER_WITHIN_LINES = 20

_RATING_CELL = re.compile(r'[\t;|,][ "]*(?!20[23]\d)\d{3,4}[ "]*(?:[\t;|,]|$)')
_DATA = re.compile(r"^\W*\d{3}|\d{3}\W*$|\d[-./]\d\d?[-./]\d|\w@\w")


def find_header(lines: Sequence[Line], choices: Choices) -> tuple[int, str] | None:
    """Its index and its separator. Above it may stand "Name: Spring Open", so the best one counts."""
    scores: dict[tuple[int, str], int] = {}
    for index, line in enumerate(lines[:HEADER_WITHIN_LINES]):
        if max(scores.values(), default=0) > 1 and _RATING_CELL.search(line.text):
            break  # The list has begun, and a better header would be that of another.
        if choices.header in (None, line.number):
            marks = [mark for mark in SEPARATORS if mark in line.text] or "\t: "
            scores |= {(index, mark): _score(line.text, mark, choices) for mark in marks}
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best and (scores[best] or choices.header) else None


def key_of(headings: Sequence[str], choices: Choices) -> str:
    """Under which a club remembers its columns. A digest, since a chosen header may hold names."""
    words = sorted(heading.casefold() for heading in headings if heading)
    return sha256(repr((words, choices.for_teams)).encode()).hexdigest()[:16]


def _score(text: str, separator: str, choices: Choices) -> int:
    """How many headings are known; 0 if it is no header."""
    cells = split_cells(text, separator)
    if separator in SEPARATORS and key_of(cells, choices) in dict(choices.remembered):
        return len(text)
    known = [kind for kind in columns_headed(cells, is_typed=", " in text) if kind]
    is_one = not {*known}.isdisjoint((*NAME_PARTS, Column.MEMBER))
    if separator not in SEPARATORS:  # Spaces and colons also stand in titles.
        are_all_known = len(known) == len(cells) and column_headed(text) in (None, Column.RATING)
        is_one = is_one and (are_all_known or text.count('"') > 1)
    elif not any(map(_DATA.search, cells)):
        needed = 1 if not cells[0] and sum(map(bool, cells)) == 1 else 2
        is_one = is_one or len({*known} - {Column.IGNORED}) >= needed
    return len(known) if is_one and len(cells) > 1 else 0


def signs_of_a_header(row: Sequence[str], below: Sequence[Sequence[str]], *, is_file: bool) -> int:
    """In a table's first row. A known heading counts as two, and a word over numbers as one."""
    signs = 0
    for index, cell in enumerate(row):
        under = [cells[index] for cells in below if cells[index:] and not says_nothing(cells[index])]
        if under and cell not in under and any(map(str.isalpha, cell)) and not says_nothing(cell):
            kind = column_headed(cell)
            signs += 2 * (kind not in (None, Column.IGNORED) and (is_file or kind is column_by_shape(under)))
            # A number over words, as in "Class 3A".
            is_numbered = any(map(str.isdigit, cell)) and not any(map(str.isdigit, "".join(under)))
            signs += all(each[0].isdigit() for each in under) or (is_file and (is_label(cell) or is_numbered))
    return 0 if any(map(_DATA.search, row)) else signs


def merged(upper: Sequence[str], lower: Sequence[str]) -> list[str] | None:
    """One row for "Name, , Rating, " over "First, Last, FIDE, National". None if they are no such pair."""
    columns = list(zip_longest(upper, lower, fillvalue=""))
    has_span = any(below and top in ("", left) for (left, _), (top, below) in pairwise(columns))
    known = sum(bool(column_headed(cell) or RATING_LIST.fullmatch(letters_of(cell))) for cell in lower)
    is_a_pair = has_span and known > 1 and sum(map(bool, upper)) > 1 and any(map(column_headed, upper))
    if not is_a_pair or any(map(_DATA.search, (*upper, *lower))):
        return None
    spans: Iterator[str] = accumulate((top for top, _ in columns), lambda left, top: top or left)
    headings = [_heading(span, low) if low else top for span, (top, low) in zip(spans, columns, strict=True)]
    return headings if {*columns_headed(headings)} & {*NAME_PARTS} else None


def _heading(upper: str, lower: str) -> str:
    speaks_for_itself = column_headed(lower) not in (None, Column.IGNORED, Column.RATING)
    return lower if speaks_for_itself or not column_headed(f"{upper} {lower}") else f"{upper} {lower}"
