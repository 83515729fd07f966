"""Lists of entrants as people type and paste them.

Each line is cut into cells. In a table, the columns say what a cell is; anywhere else a cell is a person,
or the rating of the person before it.
"""

import re
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate, islice, pairwise
from math import inf
from typing import NamedTuple

from core.formats.roster import names, not_lists
from core.formats.roster.birthdays import text_without_birthday, with_birthday_apart
from core.formats.roster.details import DetailsReader
from core.formats.roster.entries import (
    NAME_PARTS,
    Choices,
    Entry,
    Layout,
    Listed,
    People,
    Problem,
    Rejected,
    Roster,
)
from core.formats.roster.headers import HEADER_WITHIN_LINES
from core.formats.roster.headings import SEPARATORS, puts_surname_first
from core.formats.roster.layout import as_plain_rows
from core.formats.roster.lines import Line, list_lines, split_cells
from core.formats.roster.meanings import Meanings
from core.formats.roster.people import people_in_lines, problem_of
from core.formats.roster.remarks import with_remarks_apart
from core.formats.roster.sections import with_sections_apart
from core.formats.roster.table import Table, possible_tables
from core.formats.roster.table_people import is_a_table, people_in_table
from core.formats.roster.years import with_birth_years
from core.limits import MAX_ROSTER_ROWS
from core.names import without_accents

_HEADING_WITHIN_LINES = 5
_MOST_NAMESAKES = 8  # of the latest, that a row is compared with
_TIME_OF_DAY, _EMAIL = re.compile(r"\d:\d\d"), re.compile(r"[\w.+-]{1,64}@[\w.-]+")


def read_roster(text: str, choices: Choices | None = None) -> Roster:
    """Every person in `text`, in order, and whatever could not be read as one. It stops at the row limit."""
    choices = choices or Choices()
    if whole := not_lists.not_a_list(text):
        return Roster((), (whole,))
    text, set_apart, about_a_section = with_sections_apart(as_plain_rows(text), choices)
    lines = list_lines(text)
    top = tuple((n.number, tuple(split_cells(n.text, SEPARATORS))) for n in lines[:HEADER_WITHIN_LINES])
    if found := find_table(lines, choices):
        table, meanings = found
        layout = Layout(top, table.header, meanings.uses, meanings.to_remember, meanings.was_remembered)
        listed = _gathered(people_in_table(table, meanings.columns, is_file=choices.is_file))
        doubt = table.doubt or next(meanings.doubts(), None)
        over_names = [" ".join(use.heading for use in layout.columns if use.column in NAME_PARTS)]
    else:
        layout, over_names = Layout(top), [line.text for line in lines[:_HEADING_WITHIN_LINES]]
        listed, doubt = with_birth_years(_gathered(people_in_lines(lines, is_file=choices.is_file)), choices)
    is_typed, listed = not (found or choices.is_file), with_remarks_apart(listed, in_a_table=bool(found))
    listed, about_lines = (listed, None) if is_typed else not_lists.with_further_lines_apart(listed, choices)
    people, rejected = _checked(listed, choices, is_typed=is_typed)
    may_be_another_column = choices.columns or choices.header or (doubt and not people)
    if not (is_typed or may_be_another_column) and not_lists.is_mostly_junk(
        len(people), rejected, bool(found)
    ):
        return Roster((), (replace(rejected[0], problem=Problem.NOT_A_ROW_EACH),))
    people = names.with_surnames(people, come_first=any(map(puts_surname_first, over_names)))
    reader = DetailsReader(people, [use.heading for use in layout.columns], choices)
    entries = _with_teams_filled_down([reader.entry(line.number, person) for line, person in people])
    entries = in_board_order(_each_once(people, entries, rejected, by_name=not is_typed))
    rejected = sorted([*rejected, *set_apart], key=lambda each: each.line)
    doubt = about_a_section or about_lines or doubt or next(iter(reader.doubts), None)
    return Roster(entries, tuple(rejected), tuple(reader.unread), doubt, layout)


def find_table(lines: Sequence[Line], choices: Choices) -> tuple[Table, Meanings] | None:
    for table in possible_tables(lines, choices):
        meanings = Meanings(table, choices)
        is_told = table.header or choices.header == 0 or choices.columns
        if is_told or is_a_table(table, meanings.columns, is_file=choices.is_file):
            return table, meanings
    return None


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
    pairs = ((a, b) for a, b in pairwise(entries) if rests.get(a.name, "").startswith(b.name))
    return next(((a, b) for a, b in pairs if b.rating and not a.rating), None)


def _gathered(found: Iterator[tuple[Line, Listed]]) -> People:
    return [(line, with_birthday_apart(person)) for line, person in islice(found, MAX_ROSTER_ROWS + 1)]


def _checked(listed: People, choices: Choices, *, is_typed: bool) -> tuple[People, list[Rejected]]:
    """The people, and all else. What somebody types is taken for a name, however odd."""
    people, rejected = [], []
    are_pairs = all(not_lists.names_two(person.name) for _, person in listed if not person.problem)
    for line, person in listed:
        problem = problem_of(person)
        if not (problem or is_typed):
            problem = not_lists.problem_with_name(person.name, may_be_a_pair=are_pairs)
        if problem:
            rejected.append(Rejected(line.number, _quoted(person), problem))
        else:
            people.append((line, names.with_first_name_first(person) if choices.is_file else person))
    return people, rejected


def _each_once(
    people: People, entries: Sequence[Entry], rejected: list[Rejected], *, by_name: bool
) -> list[Entry]:
    """A later row takes the place of the same person's earlier one. What is left out goes into `rejected`."""
    kept: list[tuple[Line, Entry]] = []
    places: dict[str, list[int]] = defaultdict(list)
    holders: dict[int | None, int] = {}
    stamp = cache(_stamp)  # One line can hold thousands of namesakes.

    def is_the_same(at: int, line: Line, later: Entry) -> bool:
        above, earlier = kept[at]
        return _is_the_same(stamp(above.text), earlier, stamp(line.text), later)

    for (line, person), entry in zip(people, entries, strict=True):
        namesakes = places[without_accents(entry.name)] if by_name else []
        at = next((at for at in namesakes[-_MOST_NAMESAKES:] if is_the_same(at, line, entry)), len(kept))
        if entry.details.fide_id and holders.setdefault(entry.details.fide_id, at) != at:
            rejected.append(Rejected(line.number, _quoted(person), Problem.FIDE_ID_TWICE))
        elif at < len(kept):
            rejected.append(Rejected(kept[at][0].number, kept[at][1].name, Problem.REPLACED))
            kept[at] = line, _over(entry, kept[at][1])
        else:
            namesakes.append(at)
            kept.append((line, entry))
    return [entry for _, entry in kept]


def _over(later: Entry, earlier: Entry) -> Entry:
    """An empty cell erases nothing."""
    return replace(
        later,
        rating=later.rating or earlier.rating,
        details=later.details.over(earlier.details),
        categories=later.categories or earlier.categories,
        section=later.section or earlier.section,
        byes=later.byes or earlier.byes,
    )


class _Stamp(NamedTuple):
    """What a form adds to a row."""

    sender: str | None
    has_a_time: bool


def _stamp(text: str) -> _Stamp:
    found = _EMAIL.search(text)
    return _Stamp(found[0].casefold() if found else None, bool(_TIME_OF_DAY.search(text)))


def _is_the_same(above: _Stamp, earlier: Entry, line: _Stamp, later: Entry) -> bool:
    """Under one name. Another club makes a namesake too, except in a form that one address sent again."""
    clubs = {entry.details.club.casefold() for entry in (earlier, later) if entry.details.club}
    is_sent_again = line.has_a_time and len({above.sender, line.sender} - {None}) < 2
    is_a_correction = later.details.fide_id or len(clubs) < 2 or is_sent_again
    return (
        bool(is_a_correction) and earlier.team == later.team and not earlier.details.rule_out(later.details)
    )


def _quoted(person: Listed) -> str:
    """Without a file's separators and empty cells."""
    text = text_without_birthday(person)
    return ", ".join(filter(None, split_cells(text, "\t;|"))).strip(", ") or text


def _with_teams_filled_down(entries: Sequence[Entry]) -> Sequence[Entry]:
    """A team that is named only beside its first player, as a merged cell is, has the rows under it too."""
    teams = [entry.team for entry in entries if entry.team]
    if not teams or not entries[0].team or len(set(teams)) < len(teams) or 2 * len(teams) > len(entries):
        return entries
    return tuple(accumulate(entries, lambda above, entry: replace(entry, team=entry.team or above.team)))
