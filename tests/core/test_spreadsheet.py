"""Text stays text, and numbers stay numbers."""

import io
from datetime import date, datetime
from fractions import Fraction

import openpyxl

from core.formats.spreadsheet import Worksheet, write_csv, write_xlsx

TAKEN_FOR_VALUES = [
    *("=1+1", "+1", "-A1", "@SUM(1)", "1-0", "1/2", "3:1", "007", "1e5", "50%", "(3)", "1,5", "3 pm"),
    *("May 5", "5-mar", "8 марта", "TRUE", "истина", "#N/A", "#DIV/0!"),
]
SAFE = ["Ana", "#import", "<b>", "May", "Ana 2", "Eva (2)", "3w [½]", "{=1}", "http://a.b", "Бен"]


def test_what_excel_would_convert_or_run_is_marked_as_text():
    content = write_csv(Worksheet("", ["Name"], [[text] for text in TAKEN_FOR_VALUES + SAFE]))
    fields = [line.strip('"') for line in content.decode("utf-8-sig").splitlines()[1:]]
    assert fields == [f"'{text}" for text in TAKEN_FOR_VALUES] + SAFE


def test_a_decimal_comma_comes_with_semicolons():
    sheet = Worksheet("", ["Имя", "Очки", "Рейтинг"], [["Ли; Ан", Fraction(5, 2), None]])
    assert write_csv(sheet, decimal_mark=",") == '\ufeffИмя;Очки;Рейтинг\r\n"Ли; Ан";2,5;\r\n'.encode()


def test_a_workbook_gives_back_every_cell_as_it_was():
    texts = TAKEN_FOR_VALUES + SAFE
    rows = [[text, Fraction(1, 4), date(2011, 3, 25)] for text in texts]
    content = write_xlsx([Worksheet("A/B: " + "x" * 40, ["a", "b", "c"], rows)], title="=1")
    (sheet,) = openpyxl.load_workbook(io.BytesIO(content))
    assert list(sheet.values)[1:] == [(text, 0.25, datetime(2011, 3, 25)) for text in texts]
    assert {cell.data_type for cell in sheet["A"]} == {"s"}


def test_long_titles_stay_apart():
    sheets = [
        Worksheet(f"{'x' * 20}{middle}{'y' * 20}{end}", ["a"], []) for middle, end in ("aA", "bA", "cB")
    ]
    titles = openpyxl.load_workbook(io.BytesIO(write_xlsx(sheets, title=""))).sheetnames
    assert [title[0] + title[-1] for title in titles] == ["1y", "2y", "xB"]
