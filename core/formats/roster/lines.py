"""The shape of a pasted list: its lines and cells, apart from titles, numbering and bullets."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from core.names import clean_name

_EMOJI = "\u2190-\u2bff\U0001f000-\U0001faff\ufe0f\u200d"
_NUMBERING = r"[#№]\s?\d{1,5}\b[.):]?|\(\d{1,2}\)|\d{1,5}(?:[.)]+(?!\d)|\s?[-–—:](?=\s))|(?:\d\ufe0f?\u20e3)+"
_BULLET = rf"[-–—•·‣⁃](?!\d)|[*+>](?=\s)|\[[ xX]?\]|[{_EMOJI}]+"
_MARKER = re.compile(rf"(?:(?:{_NUMBERING}|{_BULLET})\s*){{1,3}}")
_BARE_NUMBER = re.compile(r"(\d{1,5})[\s,;]+(?=[^\d\s,;])")
_NEXT_NUMBERED = re.compile(r"(?<=[\s,;])(?=\d{1,2}[.)]\s?[^\W\d])")
# Excel's "sep=;", the fence round a block of code, and the sum under a table.
_FRAMING = re.compile(r"sep=.?|```\w*|total[\d ,;:.]*", re.IGNORECASE)
_TOTAL = re.compile(
    r"(?:(?:grand |sub)?total(?:s|es)?|sum|suma|average|avg|mean|count|promedio|media"
    r"|итого?|всего|сумма|средн[иея][йея])"
    r"(?: (?:de )?(?:players|participants|entries|rating|elo"
    r"|jugadores|participantes|general|игроков|участников|рейтинг))?"
    r"(?:[ :.]*|[ :=(]+\d.*)"
    r"|\d+ (?:players|participants|entries|rows|jugadores|participantes|игрок\w*|участник\w*)",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r"\b(?:open|cup|tournament|championship|blitz|rapid|league|list|roster|entries|report|players|participants"
    r"|турнир\w*|кубок|первенство|чемпионат|блиц|список|torneo|campeonato|copa|abierto|liga|lista(?:do)?)\b"
    r"|\d[-./]\d\d?[-./]\d",
    re.IGNORECASE,
)
_OTHER_SEPARATORS = str.maketrans("，、،；؛", ",,,;;")
_THOUSANDS_COMMA = r"(?<=(?<![\w+])\d),(?=\d{3}\b)"


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    text: str
    item: str
    """The text after its numbering or bullet."""

    @property
    def marked(self) -> bool:
        return self.item != self.text

    @property
    def counter(self) -> int | None:
        """The number in its numbering."""
        found = re.search(r"\d+", self.text.removesuffix(self.item))
        return int(found[0]) if found else None


def list_lines(text: str) -> list[Line]:
    """The lines that may hold an entrant. `1. Ana 2. Ben` is two, with one number."""
    lines = [
        Line(number, part, strip_marker(part))
        for number, whole in enumerate(text.lstrip("\ufeff").translate(_OTHER_SEPARATORS).splitlines(), 1)
        for part in _numbered_parts(whole.strip(" "))
        if not _is_decoration(part)
    ]
    return _without_bare_numbering(lines)


def lines_above_the_list(lines: Sequence[Line]) -> int:
    """What stands above a list numbered from 1, or alone above a bulleted one, may be its title."""
    numbered = next((index for index, line in enumerate(lines) if line.counter is not None), None)
    if numbered is not None:
        counters = [line.counter for line in lines[numbered : numbered + 2]]
        return numbered if counters == [1, 2] else 0
    has_title = len(lines) > 2 and not lines[0].marked and all(line.marked for line in lines[1:])
    return int(has_title)


def looks_like_title(text: str) -> bool:
    return bool(_TITLE.search(text))


def is_total(cells: Sequence[str]) -> bool:
    return bool(_TOTAL.fullmatch(next(filter(None, cells), "")))


def strip_marker(text: str) -> str:
    marker = _MARKER.match(text)
    return text[marker.end() :] if marker else text


def split_cells(text: str, separators: str, *, strict: bool = False) -> list[str]:
    """Cleaned cells. Quotes protect a separator, as in CSV; unless `strict`, so does a number like 1,950."""
    if strict and '"' not in text and len(separators) == 1:
        return list(map(clean_name, text.split(separators)))
    plain = f"[^{separators}]" if strict else f"(?:[^{separators}]|{_THOUSANDS_COMMA})"
    cell = re.compile(rf' *"((?:[^"]|"")*)" *(?![^{separators}])|({plain}*)')
    cells = []
    position = 0
    while position <= len(text) and (found := cell.match(text, position)):
        cells.append(clean_name(found[2] if found[1] is None else found[1].replace('""', '"')))
        position = found.end() + 1
    return cells


def _numbered_parts(line: str) -> list[str]:
    if not re.match(r"1[.)]", line):
        return [line]
    return [part.rstrip(" ,;") for part in _NEXT_NUMBERED.split(line)]


def _is_decoration(line: str) -> bool:
    """A blank line, a ruler, an empty row of a sheet, or a heading such as "Players:"."""
    text = clean_name(line).strip(" ,;")
    is_heading = text.endswith(":") and not re.search(r":\s*[\t,;|]\s*\w", line)
    return not text.strip(' -–—=_*~|+:,;"') or is_heading or bool(_FRAMING.fullmatch(text))


def _without_bare_numbering(lines: Sequence[Line]) -> list[Line]:
    """A number with no dot or bracket is only numbering where the lines count up: "50 Cent" is a name."""
    found = {index: start for index, line in enumerate(lines) if (start := _BARE_NUMBER.match(line.text))}
    numbers = [int(start[1]) for start in found.values()]
    counts_up = all(a < b for a, b in pairwise(numbers)) and len(numbers) > 1 and numbers[0] < 100
    return [
        replace(line, item=line.text[found[index].end() :])
        if counts_up and index in found and not line.marked
        else line
        for index, line in enumerate(lines)
    ]
