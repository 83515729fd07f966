"""Birth dates, as people, spreadsheets and TRF files write them."""

import re
from datetime import date, timedelta

from core.details import BirthDate
from core.names import without_accents

YEARS = range(1900, 2100)
EARLIEST_PRESENT = 2026
"""The core has no clock. This stands for the present year where a caller gives none."""

_SHEETS_DAY_ZERO = date(1899, 12, 30)
_MONTH_STEMS = (
    "jan ene янв|feb фев|mar мар|apr abr апр|may маи мая|jun июн"
    "|jul июл|aug ago авг|sep set сен|oct окт|nov ноя|dec dic дек"
)
_MONTHS = {stem: n for n, stems in enumerate(_MONTH_STEMS.split("|"), 1) for stem in stems.split()}
_TIME = re.compile(r"[ t,]+\d\d?:\d\d.*")
_FILLER = re.compile(
    r"(?<=\d)(?:st|nd|rd|th)\b|\b(?:del?|of)\b|(?<![^\W\d])(?:г\.? ?р|года?|г)\b|(?<=^\d{4})[.,]0+$"
)
_EITHER_WAY = re.compile(r"(\d\d?) ?[-/ ] ?(\d\d?) ?[-/ ] ?(?:\d\d){1,2}(?:[ T,].*)?")


def parse_birth(
    text: str, *, day_first: bool = True, this_year: int | None = EARLIEST_PRESENT
) -> BirthDate | None:
    """`day_first` is for 03/04/2011. With dots, the day is always first. Nobody is born after `this_year`."""
    born = _written_date(text, day_first, this_year or EARLIEST_PRESENT)
    return born if born and born.year <= (this_year or born.year) else None


def is_date(text: str) -> bool:
    """In either order, and whenever it is."""
    return any(parse_birth(text, day_first=day_first, this_year=None) for day_first in (True, False))


def _written_date(text: str, day_first: bool, this_year: int) -> BirthDate | None:
    parts = re.findall(r"\d+|[^\W\d]+", _FILLER.sub(" ", _TIME.sub("", without_accents(text))))
    if any(len(part) > 10 for part in parts):
        return None
    numbers = [part for part in parts if part.isdecimal()]
    match numbers, [_MONTHS.get(part[:3], -1) for part in parts if not part.isdecimal()]:
        case [number], []:
            return _from_one_number(number)
        case [year, month, day], [] if len(year) == 4:
            return _checked(year, int(month), int(day))
        case [first, second, year], []:
            day, month = (first, second) if day_first or "." in text[:3] else (second, first)
            return _checked(_in_full(year, this_year), int(month), int(day))
        case [first, second], [named]:
            year, day = (first, second) if len(first) == 4 else (second, first)
            return _checked(_in_full(year, this_year), named, int(day))
        case [year, month], [] if len(year) == 4:
            return _checked(year, int(month))
        case [month, year], [] if len(year) == 4:
            return _checked(year, int(month))
    return None


def day_and_month(text: str) -> tuple[int, int] | None:
    """The first two numbers of a date that is written one way round in Europe and the other in America."""
    found = _EITHER_WAY.fullmatch(text)
    return (int(found[1]), int(found[2])) if found else None


def _from_one_number(number: str) -> BirthDate | None:
    """A year, a spreadsheet's count of days, or 20110325."""
    if len(number) == 5:
        day = _SHEETS_DAY_ZERO + timedelta(int(number))
        return _checked(str(day.year), day.month, day.day)
    if len(number) == 8:
        return _checked(number[:4], int(number[4:6]), int(number[6:]))
    return _checked(number) if len(number) == 4 else None


def _in_full(year: str, this_year: int) -> str:
    """Two digits mean the last year that ended in them."""
    return str(this_year - (this_year - int(year)) % 100) if len(year) == 2 else year


def _checked(written_year: str, month: int = 0, day: int = 0) -> BirthDate | None:
    """Rating lists write 00 for what they don't know."""
    year = int(written_year)
    try:
        date(year, month or 1, day or 1)
    except (ValueError, OverflowError):
        return None
    return BirthDate(year, month or None, (month and day) or None) if year in YEARS else None
