"""Lists of entrants as people type and paste them.

Each line is cut into cells. Under a header that names the columns, the columns say what a cell is;
anywhere else a cell is a person, or the rating of the person before it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum

from core.formats.list_columns import Columns, is_label, read_header
from core.formats.list_lines import Line, lines_above_the_list, list_lines, split_cells, strip_marker
from core.limits import MAX_NAME_LENGTH, MAX_RATING
from core.names import clean_name


class Problem(Enum):
    NO_NAME = "no-name"
    NAME_TOO_LONG = "name-too-long"
    BAD_RATING = "bad-rating"
    TITLE = "title"
    """It stands above the list, and may or may not be a person."""


@dataclass(frozen=True, slots=True)
class Entry:
    name: str
    rating: int | None = None


@dataclass(frozen=True, slots=True)
class Rejected:
    """`text` is the part of the line, counted from 1, that could not be used."""

    line: int
    text: str
    problem: Problem


@dataclass(frozen=True, slots=True)
class Roster:
    entries: tuple[Entry, ...]
    rejected: tuple[Rejected, ...]


@dataclass(frozen=True, slots=True)
class _Person:
    """A name and a rating as typed, not yet checked."""

    text: str
    name: str
    rating: str = ""
    is_title: bool = False


_HEADER_WITHIN_LINES = 20

_RATING = re.compile(r"(\d{1,4}|\d[ ,.'’]\d{3})(?:[.,]0{1,2})?")
_UNRATED = r"unrated|unr\.?|no rating|n/a|[-–—?]"
_NUMBER = r"(?:\d[ ,.'’]\d{3}|\d{3,})(?:[.,]\d+)?"
_MISTYPED = r"\d\d[^\W\d]\d|\d[^\W\d]\d\d|\d{3}[ol]|\d{4}\?"
_SHEET_ERROR = r"(?-i:#[A-Z][A-Z/0]+[!?]|#N/A|NaN)|\d[.,]\d+e\+?\d+"
_RATING_CELL = re.compile(
    rf"[(\[]?([-+−]?\d[\d ,.'’]*|{_MISTYPED}|{_SHEET_ERROR}|{_UNRATED})[)\]]?", re.IGNORECASE
)
# In "Player 100" the number belongs to the name, however large it is.
_COUNTED = r"(?:player|team|guest|entrant|participant|table|board|pair) \d+"
# The first that matches wins: "Player 7", "Player 7 950", "Ana (1950)", "Ana: 1950", "Ana-1950", "Ana 1950".
_NAME_AND_RATING = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"({_COUNTED})()",
        rf"({_COUNTED})[ ,]({_NUMBER})",
        rf"(.*?) ?[(\[] ?(?:elo |rating )?(-?{_NUMBER}|{_MISTYPED}|{_UNRATED}) ?[)\]]",
        rf"(.*?)(?: ?: ?| [-–—=|] ?|[–—] ?|- )(-?{_NUMBER}|(?<=: )\d\d?|{_MISTYPED}|{_UNRATED})",
        rf"(.*?[^\W\d])-(?=\d[ ,.]?\d{{3}})({_NUMBER})",
        rf"(.*?) (?:elo |[~≈] ?)?({_NUMBER}|{_MISTYPED}|unrated)(?: elo)?\.?(?: ?[^\w\s()]+)?",
    )
)


def read_roster(text: str) -> Roster:
    """Every person in `text`, in order, and whatever could not be read as one."""
    entries: list[Entry] = []
    rejected: list[Rejected] = []
    for line, person in _people(list_lines(text)):
        if problem := _problem(person):
            rejected.append(Rejected(line.number, person.text, problem))
        else:
            entries.append(Entry(person.name, parse_rating(person.rating) or None))
    return Roster(tuple(entries), tuple(rejected))


def parse_rating(text: str) -> int | None:
    """A whole number from 0 to the limit, also as a spreadsheet shows it: 1 950, 1,950 or 1950.0."""
    found = _RATING.fullmatch(" ".join(text.split()).strip("()[]"))
    if not found:
        return None
    rating = int(re.sub(r"\D", "", found[1]))
    return rating if rating <= MAX_RATING else None


def _problem(person: _Person) -> Problem | None:
    if person.is_title:
        return Problem.TITLE
    if not any(map(str.isalnum, person.name)):
        return Problem.NO_NAME
    if len(person.name) > MAX_NAME_LENGTH:
        return Problem.NAME_TOO_LONG
    unrated = not person.rating or re.fullmatch(_UNRATED, person.rating, re.IGNORECASE)
    return None if unrated or parse_rating(person.rating) is not None else Problem.BAD_RATING


def _people(lines: Sequence[Line]) -> Iterator[tuple[Line, _Person]]:
    for index, line in enumerate(lines[:_HEADER_WITHIN_LINES]):
        if columns := read_header(line.text):
            yield from _above_the_list(lines[:index])
            rows = (row for row in lines[index + 1 :] if row.text != line.text)
            yield from ((row, person) for row in rows for person in _table_row(row, columns))
            return
    lines = lines[1:] if len(lines) > 1 and is_label(lines[0].text) else lines
    start = lines_above_the_list(lines)
    yield from _above_the_list(lines[:start])
    one_a_line = len(lines) - start > 1 and all(map(_is_one_rated_person, lines[start:]))
    for line in lines[start:]:
        yield from ((line, person) for person in _line_of_people(line, one_a_line=one_a_line))


def _above_the_list(lines: Sequence[Line]) -> Iterator[tuple[Line, _Person]]:
    """People if it has a rating or several names. Anything else is taken for a title, but never silently."""
    for line in lines:
        people = _line_of_people(line, one_a_line=False)
        has_a_date = any(re.search(r"\d", p.name) or re.fullmatch(r"20[23]\d", p.rating) for p in people)
        if has_a_date or not (len(people) > 1 or people[0].rating):
            people = [_Person(clean_name(line.text), "", is_title=True)]
        yield from ((line, person) for person in people)


def _table_row(row: Line, columns: Columns) -> list[_Person]:
    cells = dict(enumerate(split_cells(row.text, columns.separator, strict=True)))
    typed_by_hand = len(cells) == 1 or (columns.separator == "," and len(cells) > columns.count == 2)
    if typed_by_hand:
        return _line_of_people(row, one_a_line=True)
    name = " ".join(filter(None, (cells.get(index) for index in columns.names)))
    rating = "" if columns.rating is None else cells.get(columns.rating, "")
    return [_Person(clean_name(row.text), strip_marker(name), rating)]


def _is_one_rated_person(line: Line) -> bool:
    people = _cells_as_people(split_cells(line.item, ","))
    return bool(people and people[-1].rating) and (len(people) == 1 or _is_surname_first(people))


def _line_of_people(line: Line, *, one_a_line: bool) -> list[_Person]:
    label, colon, rest = line.item.partition(":")
    text = rest if colon and is_label(label) else line.item
    people = _cells_as_people(_cells(text))
    if (line.marked or one_a_line) and not re.search("[\t;]", text) and _is_surname_first(people):
        surname, rest_of_name = people
        return [_Person(clean_name(text), f"{surname.name}, {rest_of_name.name}", rest_of_name.rating)]
    return people or [_Person(clean_name(line.text), "")]


def _cells(text: str) -> list[str]:
    """Between tabs or semicolons, commas separate people too, unless every name has one."""
    if "\t" not in text and ";" not in text:
        return split_cells(text, ",")
    cells = split_cells(text, "\t;")
    names = {cell: split_cells(cell, ",") for cell in cells if cell and not _RATING_CELL.fullmatch(cell)}
    if all(_is_surname_first(_cells_as_people(parts)) for parts in names.values()):
        return cells
    return [part for cell in cells for part in names.get(cell, [cell])]


def _is_surname_first(people: Sequence[_Person]) -> bool:
    """Whether what reads as two people could be one, as in "Carlsen, Magnus 2830"."""
    return len(people) == 2 and not people[0].rating and not any(map(str.isdigit, people[0].name))


def _name_first(cells: Sequence[str]) -> Sequence[str]:
    """Turn round a row of two columns that begins with the rating."""
    match cells:
        case [rating, name] if re.fullmatch(_NUMBER, rating) and name and not _RATING_CELL.fullmatch(name):
            return [name, rating]
    return cells


def _cells_as_people(cells: Sequence[str]) -> list[_Person]:
    people: list[_Person] = []
    for cell in filter(None, _name_first(cells)):
        rating = _RATING_CELL.fullmatch(cell)
        if not rating:
            people += map(_person, _run_together(strip_marker(cell) or cell))
        elif people and people[-1].name and not people[-1].rating:
            people[-1] = _Person(f"{people[-1].text}, {cell}", people[-1].name, rating[1])
        else:
            people.append(_Person(cell, "", rating[1]))
    return people


def _run_together(text: str) -> list[str]:
    """In "Ana 1950 Ben 1900" only the ratings show where one person ends."""
    return re.split(r"(?<=[^\W\d] \d{4}) (?=[^\W\d])", text) if re.search(r" \d{3,4}$", text) else [text]


def _person(text: str) -> _Person:
    if rating_first := re.fullmatch(r"([12]\d{3}) ([^\W\d]\D*)", text):
        return _Person(text, rating_first[2], rating_first[1])
    for pattern in _NAME_AND_RATING:
        if found := pattern.fullmatch(text):
            return _Person(text, found[1], found[2])
    return _Person(text, text)
