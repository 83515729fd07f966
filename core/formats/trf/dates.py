"""The start and end dates, which programs spell in many ways."""

import re
from datetime import date

from core.formats.trf.problems import DoubtfulDate, TrfWarning
from core.formats.trf.records import Record

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_LONGEST = 40


def read_date(record: Record | None, warnings: list[TrfWarning]) -> date | None:
    if record is None:
        return None
    text = record.value[:_LONGEST]
    found = [day for reading in _readings(text) if (day := _date(*reading))]
    taken = found[0] if found else None
    if len(set(found)) != 1:
        warnings.append(DoubtfulDate(record.line, text, taken))
    return taken


def _readings(text: str) -> list[tuple[str, str, str]]:
    """What the text may mean, as year, month and day, the likeliest first."""
    text = re.sub(r"[0-9]{1,2}:[0-9]{2}.*", "", text.lower())
    numbers = re.findall(r"[0-9]+", text)
    months = [str(number) for number, name in enumerate(_MONTHS, 1) if name in text]
    match numbers, months:
        case [a, b], [month]:
            return [(a, month, b) if len(a) == 4 else (b, month, a)]
        case [digits], [] if len(digits) == 8:
            return [(digits[:4], digits[4:6], digits[6:])]
        case [a, b, c], [] if len(a) == 4:
            return [(a, b, c)]
        case [a, b, c], [] if "." in text:
            return [(c, b, a)]
        case [a, b, c], []:
            return [(c, b, a), (c, a, b)] if len(c) == 4 else [(a, b, c), (c, b, a), (c, a, b)]
    return []


def _date(year: str, month: str, day: str) -> date | None:
    try:
        return date(int(year) + (2000 if len(year) <= 2 else 0), int(month), int(day))
    except (ValueError, OverflowError):
        return None
