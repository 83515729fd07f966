"""Lists of entrants as people save them: text in any encoding, or the sheets of a workbook."""

import csv
import io
import re
from codecs import BOM_UTF8
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from core.formats.games_csv import as_text
from core.formats.roster.entries import Choices, Doubt, Entry, Option, Problem, Roster, Topic
from core.formats.roster.headers import HEADER_WITHIN_LINES, find_header
from core.formats.roster.headings import is_label
from core.formats.roster.layout import as_plain_rows
from core.formats.roster.lines import list_lines
from core.formats.roster.reader import read_roster
from core.formats.roster.sections import with_sections_apart
from core.formats.roster.teams import read_team_entries
from core.formats.text_files import Decoded, decode
from core.formats.workbooks import BadRoster, Fault, SheetText
from core.limits import MAX_ENTRANTS, MAX_FILE_BYTES, MAX_ROSTER_CELLS, MAX_ROSTER_LINE, MAX_ROSTER_ROWS
from core.names import clean_name

Document = bytes | Sequence[SheetText]
"""A text file, or what `read_sheets` gave."""

HEADER = ("name", "rating", "title", "federation", "fide_id", "birth_date", "sex", "club", "team", "category")

CODE_PAGES = (
    *("utf-8", "cp1252", "cp1251", "cp1250", "cp1254", "cp1257", "cp1253", "cp1255", "cp1256"),
    *("cp866", "koi8-r", "cp850", "mac-roman"),
)
"""Those that the chat offers."""

_WHOLE_FILE = {Problem.GAMES: Fault.GAMES, Problem.NOT_A_ROW_EACH: Fault.NOT_A_ROW_EACH}
_SAMPLED_CELLS, _LONGEST_SPELLING = 200, 60
_MOST_SHEETS_OFFERED = 20
_MOST_OTHER_ROWS = 100
_TOP_OF_A_SHEET = 5_000
_RATED = re.compile(r"^[^\W\d]+ [^\W\d]+\t(?!20[23]\d)\d{3,4}\b", re.MULTILINE)
_NO_LIST = re.compile(
    r"\A\s*(?:%PDF|\{\\rtf|<\?xml|<!doctype|<html|<table|\{\s*\"|\[\s*\{)|[\0-\x08]", re.IGNORECASE
)


def read_roster_file(document: Document, choices: Choices | None = None) -> Roster:
    """Raises `BadRoster`."""
    choices = replace(choices or Choices(), is_file=True)
    if isinstance(document, bytes):
        return _read_bytes(document, choices)
    sheet, doubt = _sheet(document, choices)
    if doubt:
        return Roster((), (), doubt=doubt)
    others = tuple(other.name for other in document if other is not sheet)
    return replace(_read_text(sheet.text, choices), other_sheets=others)


def write_roster(entries: Sequence[Entry]) -> str:
    """CSV that reads back to the same entries."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(HEADER)
    for entry in entries:
        details = entry.details
        texts = (details.club, entry.team, ", ".join(entry.categories))
        known = (entry.rating, details.title, details.federation, details.fide_id, details.born, details.sex)
        writer.writerow((as_text(entry.name), *known, *(each and as_text(each) for each in texts)))
    return text.getvalue()


def _read_bytes(data: bytes, choices: Choices) -> Roster:
    if len(data) > MAX_FILE_BYTES:
        raise BadRoster(Fault.TOO_LARGE)
    chosen = choices.encoding
    decoded = Decoded(data.decode(chosen, "replace"), chosen) if chosen else decode(data)
    if _NO_LIST.search(decoded.text if decoded else data.decode("latin-1")):
        raise BadRoster(Fault.UNREADABLE)
    if decoded is None:
        return Roster((), (), doubt=Doubt(Topic.ENCODING, _spellings(data, choices)))
    roster = _read_text(decoded.text, choices)
    return replace(roster, encoding=decoded.encoding, spellings=_spellings(data, choices))


def _spellings(data: bytes, choices: Choices) -> tuple[Option, ...]:
    """Of the cell that shows most of the differences. Zero bytes are UTF-16's, which leaves no doubt."""
    if data.isascii() or b"\0" in data or data.startswith(BOM_UTF8):
        return ()
    cells = (cell[0] for cell in re.finditer(rb'[^\r\n\t,;|"\d]+', data) if not cell[0].isascii())
    cell = max(islice(cells, _SAMPLED_CELLS), key=lambda cell: len({byte for byte in cell if byte > 127}))
    words = {code: cell[:_LONGEST_SPELLING].decode(code, "replace") for code in CODE_PAGES}
    return tuple(Option(clean_name(word), replace(choices, encoding=code)) for code, word in words.items())


def _read_text(text: str, choices: Choices) -> Roster:
    _check_size(text)
    has_sections = with_sections_apart(as_plain_rows(text), choices)[1] if ":" in text else None
    roster = (None if has_sections else read_team_entries(text, choices)) or read_roster(text, choices)
    if len(roster.entries) + len(roster.rejected) > MAX_ROSTER_ROWS or len(roster.entries) > MAX_ENTRANTS:
        raise BadRoster(Fault.TOO_MANY_ROWS)
    if not (roster.entries or roster.rejected or choices.header is not None):
        raise BadRoster(Fault.NOBODY)
    if fault := next((_WHOLE_FILE.get(each.problem) for each in roster.rejected), None):
        raise BadRoster(fault)
    return roster


def _sheet(sheets: Sequence[SheetText], choices: Choices) -> tuple[SheetText, Doubt | None]:
    """A sheet with a header or with ratings outranks those without, such as notes."""
    if choices.sheet is not None:
        sheets = [sheet for sheet in sheets if sheet.name.casefold() == choices.sheet.casefold()][:1]
    likely = [sheet for sheet in sheets if _has_header(sheet, choices) or _RATED.search(sheet.text)] or sheets
    if not likely:
        raise BadRoster(Fault.NOBODY if choices.sheet is None else Fault.NO_SUCH_SHEET)
    options = tuple(Option(name, replace(choices, sheet=name)) for name, _ in likely[:_MOST_SHEETS_OFFERED])
    return likely[0], Doubt(Topic.SHEET, options) if len(likely) > 1 else None


def _has_header(sheet: SheetText, choices: Choices) -> bool:
    lines = list_lines(sheet.text[:_TOP_OF_A_SHEET])[:HEADER_WITHIN_LINES]
    return bool(find_header(lines, replace(choices, header=None))) or any(is_label(n.text) for n in lines)


def _check_size(text: str) -> None:
    """By counting alone, before any row is read."""
    rows = max(map(text.count, "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"))
    if rows > MAX_ROSTER_ROWS:
        raise BadRoster(Fault.TOO_MANY_ROWS)
    if max(map(text.count, "\t;|,")) > MAX_ROSTER_CELLS:
        raise BadRoster(Fault.TOO_MANY_CELLS)
    lines = text.splitlines()
    if sum(1 for line in lines if line.strip(" \t;|,")) > MAX_ENTRANTS + _MOST_OTHER_ROWS:
        raise BadRoster(Fault.TOO_MANY_ROWS)
    if max(map(len, lines), default=0) > MAX_ROSTER_LINE:
        raise BadRoster(Fault.LINE_TOO_LONG)
