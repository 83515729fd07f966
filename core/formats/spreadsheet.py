"""Tables as CSV and xlsx, in which a number is a number and all text stays text."""

import csv
import io
import re
from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from core.formats.games_csv import as_text
from core.formats.standings_csv import as_number

Cell = str | int | Fraction | date | None

_LONGEST_TITLE = 31
_NARROWEST, _WIDEST = 5, 42
_NOT_IN_A_TITLE = re.compile(r"[\[\]:*?/\\']")
# The beginnings of the months' names in the languages that the bot speaks.
_MONTHS = (
    "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|ene|abr|ago|dic"
    "|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек"
)
_READ_AS_A_VALUE = re.compile(
    rf"(?=.*\d)(?:[\d\s.,:/()%$€£₽+-]|(?:{_MONTHS})[^\W\d]*+|[ap]m?|e(?=[\d+-]))++"
    r"|true|false|verdadero|falso|истина|ложь|#n/[ad]|#н/д|#\S+[!?]",
    re.IGNORECASE,
)


class Worksheet(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]


def write_csv(sheet: Worksheet, *, decimal_mark: str = ".") -> bytes:
    """Excel knows UTF-8 only by its byte order mark, and wants semicolons where decimals have a comma."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if decimal_mark == "," else ",")
    writer.writerows([_field(cell, decimal_mark) for cell in row] for row in (sheet.headings, *sheet.rows))
    return text.getvalue().encode("utf-8-sig")


def _field(cell: Cell, decimal_mark: str) -> str:
    if isinstance(cell, str):
        return f"'{cell}" if _READ_AS_A_VALUE.fullmatch(cell) else as_text(cell)
    if isinstance(cell, Fraction):
        return str(as_number(cell)).replace(".", decimal_mark)
    return "" if cell is None else str(cell)


def write_xlsx(sheets: Sequence[Worksheet], *, title: str) -> bytes:
    import xlsxwriter  # Slow to load, and most commands write no workbook.

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"title": title})
        heading = book.add_format({"bold": True, "bottom": 1})
        day = book.add_format({"num_format": "yyyy-mm-dd"})
        text = book.add_format({"num_format": "@"})  # So that it is still text once somebody edits it.
        for sheet, name in zip(sheets, _titles(sheets), strict=True):
            page = book.add_worksheet(name)
            page.freeze_panes(1, 0)
            page.repeat_rows(0)
            for column, words in enumerate(sheet.headings):
                page.write_string(0, column, words, heading)
                page.set_column(column, column, _width(sheet, column))
            for line, row in enumerate(sheet.rows, 1):
                for column, cell in enumerate(row):
                    if isinstance(cell, str):
                        page.write_string(line, column, cell, text)
                    elif isinstance(cell, date):
                        page.write_datetime(line, column, cell, day)
                    elif cell is not None:
                        page.write_number(line, column, as_number(Fraction(cell)))
    return file.getvalue()


def _titles(sheets: Sequence[Worksheet]) -> list[str]:
    """Short enough, and still all different."""
    titles = [_NOT_IN_A_TITLE.sub("", sheet.title) for sheet in sheets]
    short = [title if len(title) <= _LONGEST_TITLE else f"{title[:15]}…{title[-15:]}" for title in titles]
    folded = [title.casefold() for title in short]
    return [
        f"{number} {title}"[:_LONGEST_TITLE] if folded.count(title.casefold()) > 1 else title
        for number, title in enumerate(short, 1)
    ]


def _width(sheet: Worksheet, column: int) -> int:
    cells = (row[column] for row in (sheet.headings, *sheet.rows) if column < len(row))
    longest = max(len(str(as_number(cell) if isinstance(cell, Fraction) else cell or "")) for cell in cells)
    return min(max(longest + 2, _NARROWEST), _WIDEST)
