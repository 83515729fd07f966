"""Tables that are not yet a line for each row with a separator between its cells."""

import re
from itertools import pairwise

from core.formats.roster.headings import column_headed

_QUOTED = re.compile(r'(?:^|(?<=[,;\t|]))"(?:[^"]|""){0,2000}+"(?=[,;\t|]|$)|\n', re.MULTILINE)
_GAP = re.compile(r"(?:\S|^ {2}) {2,}\S")  # The first cell may be empty.
_WIDEST_ALIGNED, _SAMPLED = 300, 200


def as_plain_rows(text: str) -> str:
    """Lines keep their numbers."""
    text = "\n".join(text.lstrip("\ufeff").replace("\r\r\n", "\n").replace("\x1a", "").splitlines())
    return _with_tabs(_without_breaks_in_cells(text) if '"' in text else text)


def _without_breaks_in_cells(text: str) -> str:
    """A break inside quotes moves to the end of its row."""
    owed = 0

    def moved(found: re.Match[str]) -> str:
        nonlocal owed
        if found[0] == "\n":
            breaks, owed = owed + 1, 0
            return "\n" * breaks
        owed += found[0].count("\n")
        return found[0].replace("\n", " ")

    return _QUOTED.sub(moved, text)


def _with_tabs(text: str) -> str:
    """Columns that are lined up with spaces are cut where every row has two of them."""
    lines = text.split("\n")
    rows = [line.rstrip() for line in lines if _GAP.search(line)]
    if len(rows) < 2 or 2 * len(rows) <= sum(map(bool, lines)) or re.search(r"[\t;|]", "\n".join(rows)):
        return text
    is_headed = not re.search(r",|\b\d{3}", rows[0]) and any(map(column_headed, rows[0].split()))
    if not is_headed and re.search(r",(?! )|,  |  ,", "\n".join(rows)):
        return text
    width = max(map(len, rows))
    if width > _WIDEST_ALIGNED:
        return text
    ink = "".join(
        "x" if set(column) - {" "} else " "
        for column in zip(*(row.ljust(width) for row in rows), strict=True)
    )
    gaps = re.finditer(r"(?<=x) +" if is_headed else r"(?<=x) {2,}", ink)
    cuts = [
        0,
        *(gap.end() for gap in gaps if len(gap[0]) > 1 or _parts_codes(rows[1:_SAMPLED], gap.start())),
        None,
    ]

    def cut(line: str) -> str:
        if len(cuts) == 2:
            return re.sub(" {2,}", "\t", line.strip()) if is_even else line
        if any(line[at - 1 : at].strip() for at in cuts[1:] if at):
            return line  # A title runs across the columns.
        return "\t".join(line[start:end].strip() for start, end in pairwise(cuts))

    counts = {len(re.findall(" {2,}", row.strip())) for row in rows}
    is_even = len(counts) == 1 and all(re.search(r"  \d|\d  ", row) for row in rows[1:])
    return "\n".join(map(cut, lines))


def _parts_codes(rows: list[str], at: int) -> bool:
    """Under a header one space will do, as in FIDE's "NOR M", unless it is inside names that line up."""
    return not any(row[at - 1 : at].islower() and row[at + 1 : at + 3].istitle() for row in rows)
