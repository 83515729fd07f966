"""What a list of entrants is read into, and what its reader may have to ask."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from core.details import NO_DETAILS, Details
from core.formats.birth_dates import EARLIEST_PRESENT
from core.formats.roster.lines import Line


class Column(StrEnum):
    """The values are typed after --column."""

    NAME = "name"
    FIRST_NAME = "first-name"
    MIDDLE_NAME = "middle-name"
    LAST_NAME = "last-name"
    RATING = "rating"
    TITLE = "title"
    FEDERATION = "federation"
    FIDE_ID = "fide-id"
    BORN = "born"
    SEX = "sex"
    CLUB = "club"
    TEAM = "team"
    MEMBER = "member"
    """One of several players in a row, such as a team's."""
    BOARD = "board"
    CATEGORY = "category"
    SECTION = "section"
    BYES = "byes"
    K = "k"
    IGNORED = "ignore"


NAME_PARTS = (Column.FIRST_NAME, Column.NAME, Column.MIDDLE_NAME, Column.LAST_NAME)
"""In the order in which they are joined."""


class Problem(Enum):
    NO_NAME = "no-name"
    NAME_TOO_LONG = "name-too-long"
    BAD_RATING = "bad-rating"
    FIDE_ID_TWICE = "fide-id-twice"
    TITLE = "title"
    """It stands above the list, and may or may not be a person."""
    NOTE = "note"
    """It stands in a table or under it, and is no row of it."""
    NOT_A_NAME = "not-a-name"
    SEVERAL = "several"
    """Its cell names two people, unlike the others'."""
    LEFT_OUT = "left-out"
    """It is struck out, or somebody has said that its section doesn't play."""
    REPLACED = "replaced"
    """A later row has the same person."""
    GAMES = "games"
    """The whole text is games or pairings."""
    NOT_A_ROW_EACH = "not-a-row-each"
    """The whole text is something else than one person to a row."""

    @property
    def is_harmless(self) -> bool:
        """No entrant is lost by it."""
        return self in (Problem.TITLE, Problem.NOTE, Problem.LEFT_OUT, Problem.REPLACED)


@dataclass(frozen=True, slots=True)
class Entry:
    """Entries are equal by name and rating."""

    name: str
    rating: int | None = None
    details: Details = field(default=NO_DETAILS, compare=False)
    team: str | None = field(default=None, compare=False)
    categories: tuple[str, ...] = field(default=(), compare=False)
    board: int | None = field(default=None, compare=False)
    section: str | None = field(default=None, compare=False)
    byes: tuple[int, ...] = field(default=(), compare=False)
    """The rounds that they ask to miss."""


@dataclass(frozen=True, slots=True)
class Rejected:
    """`text` is the part of the line, counted from 1, that could not be used."""

    line: int
    text: str
    problem: Problem


@dataclass(frozen=True, slots=True)
class Unread:
    """A cell that makes no sense in its column. The person is read without it."""

    line: int
    text: str
    column: Column
    rating: int | None = None
    """The number that was taken from it all the same, as from "around 1200"."""


Chosen = tuple[tuple[int, Column], ...]
"""What somebody has said that columns hold, by position from 0. The latest is last."""


class Remembered(NamedTuple):
    """What was chosen for a sheet with the same headings, in any order."""

    key: str
    columns: Chosen
    """By position among the sorted headings."""


@dataclass(frozen=True, slots=True)
class Choices:
    """What is known about a list beforehand, and the answers to its doubts so far."""

    is_file: bool = False
    for_teams: bool = False
    has_sections: bool | None = False
    """Whether the event has. None if it may yet get them, so that a column of them is asked about."""
    sheet: str | None = None
    encoding: str | None = None
    header: int | None = None
    """Its line, or 0 for a table without one."""
    columns: Chosen = ()
    remembered: tuple[Remembered, ...] = ()
    several_lines: bool | None = None
    """Whether each entrant has further lines under their own."""
    sections: tuple[tuple[int, bool], ...] = ()
    """The line of a heading such as "Waiting list", and whether those under it play."""
    day_first: bool | None = None
    m_is_female: bool | None = None
    year_first: bool | None = None
    """Whether a birth year is the first number after a name, where only spaces part them."""
    this_year: int = EARLIEST_PRESENT

    def with_columns(self, columns: Mapping[int, Column]) -> "Choices":
        others = (each for each in self.columns if each[0] not in columns)
        return replace(self, columns=(*others, *columns.items()))


class Topic(Enum):
    SHEET = auto()
    ENCODING = auto()
    HEADER = auto()
    """Whether the line is a header or a person."""
    LINES = auto()
    """Whether the line is a person, or more about the person above."""
    SECTION = auto()
    """Whether those under the line play."""
    NAME = auto()
    """Which of several columns has the entrants."""
    COLUMN = auto()
    """What the column that has the example holds."""
    DIVISION = auto()
    """Whether that column holds sections, or categories for prizes."""
    RATING = auto()
    """Which of several columns counts."""
    DATES = auto()
    YEAR = auto()
    """Which of two numbers after a name is the birth year."""
    SEX = auto()
    """Whether M is "masculino" or "mujer"."""


class Option(NamedTuple):
    label: str
    """From the list itself, or else a stored value, for the caller to word."""
    choices: Choices


@dataclass(frozen=True, slots=True)
class Doubt:
    """Something that can be read in several ways. The list is read by the first until one is chosen."""

    topic: Topic
    options: tuple[Option, ...]
    line: int = 0
    example: str = ""
    heading: str = ""


class ColumnUse(NamedTuple):
    position: int
    heading: str
    example: str
    column: Column


@dataclass(frozen=True, slots=True)
class Layout:
    """How a list was taken apart."""

    top: tuple[tuple[int, tuple[str, ...]], ...] = ()
    """The number and the cells of each line that may be chosen as the header."""
    header: int = 0
    columns: tuple[ColumnUse, ...] = ()
    """All that have a heading or a cell. A list that is read line by line has none."""
    to_remember: Remembered | None = None
    was_remembered: bool = False

    @property
    def left_out(self) -> list[ColumnUse]:
        return [use for use in self.columns if use.column is Column.IGNORED]


@dataclass(frozen=True, slots=True)
class Roster:
    entries: tuple[Entry, ...]
    rejected: tuple[Rejected, ...]
    unread: tuple[Unread, ...] = ()
    doubt: Doubt | None = None
    """The first, since its answer may settle the others."""
    layout: Layout = field(default=Layout(), compare=False)
    encoding: str | None = field(default=None, compare=False)
    """Of a text file."""
    spellings: tuple[Option, ...] = field(default=(), compare=False)
    """A word of that file in each code page, where they make a difference."""
    other_sheets: tuple[str, ...] = field(default=(), compare=False)
    """Of a workbook: those that were not read."""

    @property
    def needs_a_look(self) -> bool:
        """Whether a pasted list is shown before it is added. Nobody misses the numbers of its rows."""
        drops_a_column = any(use.example.strip(".)") not in ("", "1") for use in self.layout.left_out)
        asks_for_more = any(entry.section or entry.byes for entry in self.entries)
        return bool(
            self.doubt or self.unread or asks_for_more or drops_a_column or self.layout.was_remembered
        )


@dataclass(frozen=True, slots=True)
class Listed:
    """A person as the list has them, not yet checked."""

    text: str
    name: str
    rating: str = ""
    problem: Problem | None = None
    cells: tuple[tuple[Column, str], ...] = ()
    """All else that is said of them, and a rating's cell that is more or less than a number."""


People = Sequence[tuple[Line, Listed]]
