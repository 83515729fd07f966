"""Sheets built from rows that name their own cells."""

from collections.abc import Iterable, Mapping

from core.formats.spreadsheet import Cell, Worksheet

Line = Mapping[str, Cell]


def sheet(title: str, lines: Iterable[Line]) -> Worksheet:
    """A column that is empty throughout is left out."""
    lines = list(lines)
    used = {heading for line in lines for heading, cell in line.items() if cell is not None}
    headings = [heading for heading in _in_order(lines) if heading in used]
    return Worksheet(title, headings, [[line.get(heading) for heading in headings] for line in lines])


def _in_order(lines: Iterable[Line]) -> list[str]:
    """A heading that only some lines have stands after the one that it follows there."""
    merged: list[str] = []
    for headings in dict.fromkeys(map(tuple, lines)):
        place = 0
        for heading in headings:
            if heading not in merged:
                merged.insert(place, heading)
            place = merged.index(heading) + 1
    return merged
