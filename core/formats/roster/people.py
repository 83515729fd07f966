"""The people in lines that are no table: a cell is a person, or the rating of the person before it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from core.formats.birth_dates import is_date
from core.formats.federations import looks_like_federation
from core.formats.roster.entries import Column, Listed, Problem
from core.formats.roster.headings import is_label
from core.formats.roster.lines import (
    Line,
    is_total,
    lines_above_the_list,
    looks_like_title,
    split_cells,
    strip_marker,
)
from core.formats.roster.names import with_title_apart
from core.formats.roster.notes import is_section, is_signature
from core.formats.roster.values import TITLES, UNRATED, parse_fide_id, parse_rating, parse_sex, says_nothing
from core.limits import MAX_NAME_LENGTH
from core.names import clean_name

_MOST_TITLES = 4
_SAMPLED_LINES = 20
_LONGEST_PERSON = 4 * MAX_NAME_LENGTH

_UNRATED = r"unrated|unr\.?|no rating|n/a|[-–—?]|б/р|без рейтинга|sin elo"
_NUMBER = r"(?:\d[ ,.'’]\d{3}|\d{3,})(?:[.,]\d+)?"
_MISTYPED = r"\d\d[^\W\d]\d|\d[^\W\d]\d\d|\d{3}[ol]|\d{4}\?"
_SHEET_ERROR = r"(?-i:#[A-Z][A-Z/0]+[!?]|#N/A|NaN)|\d[.,]\d+e\+?\d+"
_RATING_CELL = re.compile(
    rf"[(\[]?([-+−]?\d[\d ,.'’]*|{_MISTYPED}|{_SHEET_ERROR}|{_UNRATED})[)\]]?", re.IGNORECASE
)
# A phone curls the quotes round "Ruiz, Ana", and a rating may follow them.
_QUOTED_NAME = re.compile(r'(?<![^ ,;\t])["“«„]([^"“”«»,;\t]+,[^"“”«»;\t]+)["”»“]((?: [^"“«„,;\t]+)?)')
_NEXT_PERSON = re.compile(r"(?<=[^\W\d] \d{4}) (?!гр?\b)(?=[^\W\d])")  # "2011 г.р." is a birth year.
# In "Player 100" the number belongs to the name, however large it is.
COUNTED = r"(?:player|team|guest|entrant|participant|table|board|pair) \d+"
# The first that matches wins: "Player 7", "Player 7 950", "Ana (1950)", "Ana: 1950", "Ana-1950", "Ana 1950".
_NAME_AND_RATING = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"({COUNTED})()",
        rf"({COUNTED})[ ,]({_NUMBER})",
        rf"(.*?) ?[(\[] ?(?:elo |rating )?(-?{_NUMBER}|{_MISTYPED}|{_UNRATED}) ?[)\]]",
        rf"(.*?)(?: ?: ?| [-–—=|] ?|[–—] ?|- )(-?{_NUMBER}|(?<=: )\d\d?|{_MISTYPED}|{_UNRATED})",
        rf"(.*?[^\W\d])-(?=\d[ ,.]?\d{{3}})({_NUMBER})",
        rf"(.*?) (?:elo |about |around |[~≈] ?)?({_NUMBER}|{_MISTYPED}|unrated)(?: elo)?\.?(?: ?[^\w\s()]+)?",
    )
)


def problem_of(person: Listed) -> Problem | None:
    if person.problem:
        return person.problem
    if not any(map(str.isalnum, person.name)):
        return Problem.NO_NAME
    if len(person.name) > MAX_NAME_LENGTH:
        return Problem.NAME_TOO_LONG
    unrated = not person.rating or re.fullmatch(UNRATED, person.rating, re.IGNORECASE)
    return None if unrated or parse_rating(person.rating) is not None else Problem.BAD_RATING


def people_in_lines(lines: Sequence[Line], *, is_file: bool) -> Iterator[tuple[Line, Listed]]:
    total = lines[-1:] if len(lines) > 1 and is_total([lines[-1].text.strip("\t,;")]) else []
    lines = lines[1:] if len(lines) > 1 and is_label(lines[0].text) else lines
    start = lines_above_the_list(lines) or (_titles_of_a_file(lines) if is_file else 0)
    yield from above_the_list(lines[:start])
    is_one_person = _may_be_one_person if is_file else _is_one_rated_person
    notes = {*total, *(_notes_of_a_file(lines[start:]) if is_file else ())}
    listed = [line for line in lines[start:] if line not in notes]
    one_a_line = len(listed) > 1 and all(map(is_one_person, listed))
    for line in lines[start:]:
        if line in notes:
            yield line, Listed(clean_name(line.text), "", problem=Problem.NOTE)
        elif re.fullmatch("~[^~]+~", line.item):
            yield line, Listed(clean_name(line.text), "", problem=Problem.LEFT_OUT)
        else:
            yield from ((line, person) for person in line_of_people(line, one_a_line=one_a_line))


def _notes_of_a_file(lines: Sequence[Line]) -> set[Line]:
    """Among bare names, "Juniors" may be a team."""
    has_ratings = any(is_rated(line.text) for line in lines[:_SAMPLED_LINES])
    split = ((line, split_cells(line.text, "\t;,")) for line in lines if not line.marked)
    return {
        line
        for line, cells in split
        if is_signature(cells) or (has_ratings and is_section(cells) and not is_rated(line.text))
    }


def above_the_list(lines: Sequence[Line]) -> Iterator[tuple[Line, Listed]]:
    """People if it has a rating or several names. Anything else is taken for a title, but never silently."""
    for line in (line for line in lines if not is_label(line.text)):
        people = line_of_people(line, one_a_line=False)
        has_a_date = any(re.search(r"\d", p.name) or re.fullmatch(r"20[23]\d", p.rating) for p in people)
        if has_a_date or not (len(people) > 1 or people[0].rating):
            people = [Listed(clean_name(line.text), "", problem=Problem.TITLE)]
        yield from ((line, person) for person in people)


def _titles_of_a_file(lines: Sequence[Line]) -> int:
    """How many lines stand above the list: down to a label, or else those that read like a title."""
    top = lines[:-1][:_MOST_TITLES]
    labels = [count for count, line in enumerate(top, 1) if is_label(line.text)]
    titles = takewhile(
        lambda line: looks_like_title(line.text) and not (line.marked or is_rated(line.text)), top
    )
    return labels[0] if labels else len(list(titles))


def is_rated(text: str) -> bool:
    """Unlike a title that ends in a year."""
    person = person_from(clean_name(text))
    is_dated = looks_like_title(text) and re.fullmatch(r"20[23]\d", person.rating)
    return bool(person.rating) and not is_dated and not re.search(r"\d", person.name)


def _may_be_one_person(line: Line) -> bool:
    people = _cells_as_people(split_cells(line.item, ","))
    return len(people) == 1 or _is_surname_first(people)


def _is_one_rated_person(line: Line) -> bool:
    people = _cells_as_people(split_cells(line.item, ","))
    return bool(people and people[-1].rating) and (len(people) == 1 or _is_surname_first(people))


def line_of_people(line: Line, *, one_a_line: bool) -> list[Listed]:
    label, colon, rest = line.item.partition(":")
    text = rest if colon and is_label(label) else line.item
    people = _cells_as_people(_cells(_QUOTED_NAME.sub(r'"\1\2"', text)))
    if (line.marked or one_a_line) and not re.search("[\t;]", text) and _is_surname_first(people):
        surname, rest_of_name = people
        return [replace(rest_of_name, text=clean_name(text), name=f"{surname.name}, {rest_of_name.name}")]
    return people or [Listed(clean_name(line.text), "")]


def _cells(text: str) -> list[str]:
    """Between tabs or semicolons, commas separate people too, unless every name has one."""
    if "\t" not in text and ";" not in text:
        return split_cells(text, ",")
    cells = split_cells(text, "\t;")
    names = {cell: split_cells(cell, ",") for cell in cells if cell and not _RATING_CELL.fullmatch(cell)}
    if all(_is_surname_first(_cells_as_people(parts)) for parts in names.values()):
        return cells
    return [part for cell in cells for part in names.get(cell, [cell])]


def _is_surname_first(people: Sequence[Listed]) -> bool:
    """Whether what reads as two people could be one, as in "Carlsen, Magnus 2830"."""
    return len(people) == 2 and not people[0].rating and not any(map(str.isdigit, people[0].name))


def _name_first(cells: Sequence[str]) -> Sequence[str]:
    """Turn round a row of two columns that begins with the rating."""
    match cells:
        case [rating, name] if re.fullmatch(_NUMBER, rating) and name and not _RATING_CELL.fullmatch(name):
            return [name, rating]
    return cells


def _cells_as_people(cells: Sequence[str]) -> list[Listed]:
    people: list[Listed] = []
    for cell in filter(None, _name_first(cells)):
        rating = _RATING_CELL.fullmatch(cell)
        if not rating:
            people += map(person_from, _run_together(strip_marker(cell) or cell))
        elif people and people[-1].name and not people[-1].rating:
            people[-1] = replace(people[-1], text=f"{people[-1].text}, {cell}", rating=rating[1])
        else:
            people.append(Listed(cell, "", rating[1]))
    return people


def _run_together(text: str) -> list[str]:
    """In "Ana 1950 Ben 1900" only the ratings show where one person ends."""
    return _NEXT_PERSON.split(text) if re.search(r" \d{3,4}$", text) else [text]


def person_from(text: str) -> Listed:
    if len(text) > _LONGEST_PERSON:
        return Listed(text, text)
    if detailed := _person_with_details(text):
        return detailed
    if rating_first := re.fullmatch(r"([12]\d{3}) ([^\W\d]\D*)", text):
        return Listed(text, rating_first[2], rating_first[1])
    if with_a_letter := re.fullmatch(r"(\D+) (([12]\d{3}) ?[A-Z])", text):
        return Listed(text, with_a_letter[1], with_a_letter[3], cells=((Column.RATING, with_a_letter[2]),))
    for pattern in _NAME_AND_RATING:
        if found := pattern.fullmatch(text):
            return Listed(text, found[1], found[2])
    return Listed(text, text)


def _person_with_details(text: str) -> Listed | None:
    """As in "Ana Ruiz WFM 1950 ESP 2212345", where only spaces stand between them."""
    words, found = text.split(" "), dict[Column, str]()
    while len(words) > 1 and (column := _column_of(words[-1])) and column not in found:
        found[column] = words.pop()
    if not found.keys() & {Column.RATING, Column.FIDE_ID, Column.BORN}:
        return None
    for column, word in reversed(list(found.items())):  # In "Wei LIU 1950" and "Ana M 1950" they are names.
        if column not in (Column.FEDERATION, Column.SEX):
            break
        words.append(word)
        del found[column]
    if len(found) < 2 or says_nothing(words[0]) or words[-1].isdecimal():
        return None
    rating = found.pop(Column.RATING, "")
    return with_title_apart(Listed(text, " ".join(words), rating, cells=tuple(found.items())))


def _column_of(word: str) -> Column | None:
    shapes = {
        Column.TITLE: word in TITLES,
        Column.RATING: len(word) > 2 and parse_rating(word),
        Column.FIDE_ID: len(word) > 5 and parse_fide_id(word),
        Column.BORN: word[:1].isdigit() and len(word) > 7 and is_date(word),
        Column.SEX: len(word) == 1 and parse_sex(word),
        Column.FEDERATION: len(word) == 3 and word.isupper() and looks_like_federation(word),
    }
    return next((column for column, fits in shapes.items() if fits), None)
