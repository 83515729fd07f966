"""The people in a table, apart from its titles, totals and notes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import inf

from core.formats.roster.entries import NAME_PARTS, Column, Listed, Problem
from core.formats.roster.lines import Line, looks_like_title, strip_marker
from core.formats.roster.names import with_title_apart, without_placeholders
from core.formats.roster.people import above_the_list, is_rated, line_of_people, person_from
from core.formats.roster.shapes import may_be_ratings
from core.formats.roster.table import Table
from core.formats.roster.values import is_plain_rating, rating_within
from core.names import clean_name

_MOST_NOTES = 4
_TEXTS = (*NAME_PARTS, Column.CLUB, Column.TEAM)
_OF_A_TEAM = (Column.TEAM, Column.CLUB, Column.FEDERATION, Column.CATEGORY)
_NOTE = re.compile(r": |://|^[#*] |^(?:u|sub)-?\d+$|^(?=.*\d)(?:\S+ ){3}", re.IGNORECASE)
_RATED, _RATED_NAME = re.compile(r"\(\d{3,4}\)"), re.compile(r"\D \d{3,4}$")

Filled = Sequence[tuple[Column, str]]


def is_a_table(table: Table, columns: Sequence[Column], *, is_file: bool) -> bool:
    """Without a header, it may as well be lines of people, such as "Ana, Ben" or "Carlsen, Magnus, 2830"."""
    filled = [(column, cells) for column, cells in zip(columns, table.samples, strict=True) if cells]
    kinds = [column for column, _ in filled]
    texts = [(column, cells) for column, cells in filled if column in _TEXTS]
    has_rated_names = any(
        _RATED.search(cell) or (column in NAME_PARTS and _RATED_NAME.search(cell))
        for column, cells in texts
        for cell in cells
    )
    take_turns = len(filled) == 2 * len(texts) > 2 and all(may_be_ratings(cells) for _, cells in filled[1::2])
    if not {*NAME_PARTS} & {*kinds} or has_rated_names or (take_turns and not is_file):
        return False
    details = {*kinds} - {*_TEXTS, Column.RATING, Column.IGNORED}
    if details and (Column.RATING in kinds or Column.BORN in details or Column.FIDE_ID in details):
        return True
    rows = [row for row in table.rows if len(row.cells) > 1 and not row.is_note]
    is_typed = table.separator in ",;" and all(f"{table.separator} " in row.line.text for row in rows)
    if len(rows) < 2 or (table.separator == "," and len({len(row.cells) for row in rows}) > 1):
        return False
    if is_file:
        return not is_typed or bool(details) or len(texts) == 1 or Column.CLUB in kinds
    has_more = len(texts) > 1 or Column.IGNORED in kinds[1:]
    is_plain = is_typed and kinds[-1] is Column.RATING and Column.CLUB not in kinds
    return not is_plain and (bool(details) or (Column.RATING in kinds and has_more))


def people_in_table(
    table: Table, columns: Sequence[Column], *, is_file: bool
) -> Iterator[tuple[Line, Listed]]:
    if is_file:
        yield from ((line, Listed(clean_name(line.text), "", problem=Problem.TITLE)) for line in table.above)
    else:
        yield from above_the_list(table.above)
    last = [row.line for row in table.rows[-_MOST_NOTES:]]
    footer = next((b.number for a, b in pairwise(last) if b.number > a.number + 1), inf)
    for line, cells, is_note in table.rows:
        if len(cells) > 1 and not any(cells[1:]) and re.fullmatch(r"\d{1,3}\.?", cells[0]):
            continue  # A numbered row that nobody has filled in.
        filled = [(column, cell) for column, cell in zip(columns, cells, strict=False) if cell]
        text = line.text if ",".join(filter(None, cells)) == line.text else ", ".join(filter(None, cells))
        person = _person(text, filled, knows_surnames=bool(table.header))
        is_a_sum = line is last[-1] and not any(map(str.isalpha, line.text))
        if is_note or (is_file and (is_a_sum or _is_a_note(person, cells, is_set_off=line.number >= footer))):
            people = [replace(person, problem=Problem.NOTE)]
        elif Column.MEMBER in columns:
            people = _several(filled)
        elif table.is_by_hand(cells) or (table.separator == " " and Column.RATING in dict(person.cells)):
            people = line_of_people(line, one_a_line=True)
        else:
            people = [person]
        yield from ((line, each) for each in people)


def _person(text: str, filled: Filled, *, knows_surnames: bool) -> Listed:
    parts = dict.fromkeys(NAME_PARTS, "")
    for column, cell in filled:
        if column in parts:
            parts[column] = f"{parts[column]} {without_placeholders(cell)}".strip()
    surname = parts[Column.LAST_NAME] or (parts[Column.FIRST_NAME] and parts[Column.NAME])
    is_whole = f" {parts[Column.NAME]}".endswith(f" {parts[Column.LAST_NAME]}") and " " in parts[Column.NAME]
    name = strip_marker(parts[Column.NAME] if is_whole else " ".join(filter(None, parts.values())))
    others = [each for each in filled if each[0] not in (*NAME_PARTS, Column.RATING, Column.IGNORED)]
    if surname and knows_surnames:
        others.append((Column.LAST_NAME, surname))
    person = Listed(text, name)
    if rating := dict(filled).get(Column.RATING):
        person = _rated(person, rating)
    elif _RATED.search(name) or (_RATED_NAME.search(name) and is_rated(name)):
        person = replace(person_from(name), text=text)
    return with_title_apart(replace(person, cells=(*person.cells, *others)))


def _rated(person: Listed, cell: str) -> Listed:
    odd = () if is_plain_rating(cell) else ((Column.RATING, cell),)
    return replace(person, rating=str(rating_within(cell) or ""), cells=(*person.cells, *odd))


def _several(filled: Filled) -> list[Listed]:
    """A rating belongs to the player on its left, and all else to the whole row."""
    shared = tuple(each for each in filled if each[0] in _OF_A_TEAM)
    players: list[Listed] = []
    for column, cell in filled:
        if column in (Column.MEMBER, Column.NAME):
            players.append(replace(person_from(cell), cells=shared))
        elif column is Column.RATING and players and not players[-1].rating:
            players[-1] = _rated(players[-1], cell)
    return players or [Listed(", ".join(cell for _, cell in filled), "", problem=Problem.NOTE)]


def _is_a_note(person: Listed, cells: Sequence[str], *, is_set_off: bool) -> bool:
    """Such as "Printed on 3 May" or, after an empty row, "Entry fee; to be paid"."""
    if person.name.endswith(":") or (
        is_set_off and not person.rating and Column.RATING in dict(person.cells)
    ):
        return True
    if sum(map(bool, cells)) > 1 or person.rating:
        return False
    is_a_remark = is_set_off and (looks_like_title(person.name) or person.name.count(" ") > 2)
    return not person.name or is_a_remark or bool(_NOTE.search(person.name))
