"""The days of an event and its rounds, which programs spell in many ways."""

import re
from datetime import date

from core.formats.trf.problems import DoubtfulDate, TrfWarning
from core.formats.trf.records import Record
from core.limits import MAX_ROUNDS

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_LONGEST = 40
_ROUND_DAY = re.compile(r"([0-9]{1,4})[-./]([0-9]{1,2})[-./]([0-9]{1,4})")
_FIRST_ROUND_DAY, _ROUND_WIDTH = 86, 10


def read_date(record: Record | None, warnings: list[TrfWarning]) -> date | None:
    if record is None:
        return None
    text = record.value[:_LONGEST]
    found = possible_days(text)
    taken = found[0] if found else None
    if len(found) != 1:
        warnings.append(DoubtfulDate(record.line, text, taken))
    return taken


def possible_days(text: str) -> list[date]:
    """The likeliest first."""
    return list(dict.fromkeys(day for reading in _readings(text[:_LONGEST]) if (day := _date(*reading))))


def read_round_days(record: Record | None, *, near: date | None) -> tuple[date | None, ...]:
    """The year belongs first, but some programs put it last, and the event's own date tells which."""
    spellings = list(_ROUND_DAY.finditer(record.text, 3)) if record else []
    in_columns = bool(spellings) and spellings[0].start() >= _FIRST_ROUND_DAY
    days: dict[int, date] = {}
    for order, found in enumerate(spellings):
        index = (found.start() - _FIRST_ROUND_DAY) // _ROUND_WIDTH if in_columns else order
        a, b, c = found.groups()
        if index < MAX_ROUNDS and (possible := list(filter(None, (_date(a, b, c), _date(c, b, a))))):
            days[index] = min(possible, key=lambda day: abs((day - (near or day)).days))
    return tuple(map(days.get, range(max(days, default=-1) + 1)))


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
