"""Lists of entrants as people type and paste them.

Each line is cut into cells. In a table, the columns say what a cell is; anywhere else a cell is a person,
or the rating of the person before it.
"""

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, islice, pairwise
from math import inf

from core.formats.list_columns import SEPARATORS, puts_surname_first
from core.formats.list_details import DetailsReader
from core.formats.list_entries import NAME_PARTS, Choices, Column, Entry, Listed, Problem, Rejected, Roster
from core.formats.list_lines import (
    Line,
    list_lines,
    split_cells,
)
from core.formats.list_reading.birthdays import text_without_birthday, with_birthday_apart
from core.formats.list_reading.layout import as_plain_rows
from core.formats.list_reading.people import people_in_lines, problem_of
from core.formats.list_reading.rows import (
    with_first_name_first,
    with_leading_surname,
    with_title_apart,
)
from core.formats.list_reading.table import Table, find_table
from core.formats.list_reading.table_people import people_in_table
from core.formats.list_reading.years import with_birth_years
from core.formats.list_values import parse_fide_id, parse_rating
from core.limits import MAX_ROSTER_ROWS

__all__ = [
    "Entry",
    "Problem",
    "Rejected",
    "Roster",
    "in_board_order",
    "parse_rating",
    "parted_at_a_comma",
    "read_roster",
]

_HEADING_WITHIN_LINES = 5


def read_roster(text: str, choices: Choices | None = None) -> Roster:
    """Every person in `text`, in order, and whatever could not be read as one. It stops at the row limit."""
    choices = choices or Choices()
    lines = list_lines(as_plain_rows(text))
    table = find_table(lines, choices)
    found = (
        people_in_table(table, is_file=choices.is_file)
        if table
        else people_in_lines(lines, is_file=choices.is_file)
    )
    listed: Sequence[tuple[Line, Listed]] = [
        (line, with_birthday_apart(person)) for line, person in islice(found, MAX_ROSTER_ROWS + 1)
    ]
    listed, doubt = (listed, table.doubt) if table else with_birth_years(listed, choices)
    people, rejected = _checked(listed, table)
    if choices.is_file:
        people = [(line, with_first_name_first(with_title_apart(person))) for line, person in people]
    if _has_surnames_first(lines, table):
        people = [(line, with_leading_surname(person)) for line, person in people]
    reader = DetailsReader(people, table.headings if table else (), choices)
    entries = in_board_order(_with_teams_filled_down([reader.entry(*each) for each in people]))
    return Roster(entries, tuple(rejected), tuple(reader.unread), doubt or next(iter(reader.doubts), None))


def in_board_order(entries: Sequence[Entry]) -> tuple[Entry, ...]:
    """Each team's players change places among themselves. Those without a board come last."""
    squads: dict[str, deque[Entry]] = defaultdict(deque)
    for entry in sorted(entries, key=lambda entry: entry.board or inf):
        squads[(entry.team or "").casefold()].append(entry)
    return tuple(squads[entry.team.casefold()].popleft() if entry.team else entry for entry in entries)


def parted_at_a_comma(text: str, entries: Sequence[Entry]) -> tuple[Entry, Entry] | None:
    """The first two who were read from a line that may have meant one person: "Ruiz, Ana 1800"."""
    halves = (line.item.split(",") for line in list_lines(text) if line.item.count(",") == 1)
    rests = {first.strip(): rest.strip() for first, rest in halves}
    return next(((a, b) for a, b in pairwise(entries) if rests.get(a.name, "").startswith(b.name)), None)


def _checked(
    listed: Sequence[tuple[Line, Listed]], table: Table | None
) -> tuple[list[tuple[int, Listed]], list[Rejected]]:
    """The people, each with their line, and all else."""
    people, rejected, ids = [], [], set[int | None]()
    for line, person in listed:
        fide_id = parse_fide_id(dict(person.cells).get(Column.FIDE_ID, ""))
        if problem := problem_of(person) or (Problem.FIDE_ID_TWICE if fide_id and fide_id in ids else None):
            rejected.append(
                Rejected(line.number, _for_quoting(text_without_birthday(person), table), problem)
            )
        else:
            people.append((line.number, person))
            ids.add(fide_id)
    return people, rejected


def _for_quoting(text: str, table: Table | None) -> str:
    """Without a file's separators and empty cells."""
    if table and table.separator in SEPARATORS:
        cells = split_cells(text, table.separator)
        is_plain = table.separator == "," and all(cells) and '"' not in text
        return text if is_plain else ", ".join(filter(None, cells)) or text
    return text.strip(f"{SEPARATORS} ") or text


def _has_surnames_first(lines: Sequence[Line], table: Table | None) -> bool:
    if table is None:
        return any(puts_surname_first(line.text) for line in lines[:_HEADING_WITHIN_LINES])
    headed = zip(table.headings, table.columns, strict=False)
    return puts_surname_first(" ".join(heading for heading, column in headed if column in NAME_PARTS))


def _with_teams_filled_down(entries: Sequence[Entry]) -> tuple[Entry, ...]:
    """A team that is named only beside its first player, as a merged cell is, has the rows under it too."""
    teams = [entry.team for entry in entries if entry.team]
    if not teams or not entries[0].team or len(set(teams)) < len(teams) or 2 * len(teams) > len(entries):
        return tuple(entries)
    return tuple(accumulate(entries, lambda above, entry: replace(entry, team=entry.team or above.team)))
