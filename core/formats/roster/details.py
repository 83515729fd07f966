"""From the cells beside a name to a player's details. Some need their whole column in view."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from core.details import BirthDate, Details, Sex
from core.formats.birth_dates import day_and_month, parse_birth
from core.formats.federations import parse_federation
from core.formats.roster.entries import Choices, Column, Doubt, Entry, Listed, Option, People, Topic, Unread
from core.formats.roster.values import (
    letters_of,
    parse_fide_id,
    parse_k,
    parse_rating,
    parse_sex,
    parse_title,
    says_nothing,
)
from core.limits import MAX_CATEGORIES, MAX_CATEGORY_LENGTH, MAX_NAME_LENGTH
from core.names import shorten, with_surname

T = TypeVar("T")

DAY_FIRST, MONTH_FIRST = "dmy", "mdy"

_MONTHS = 12
_SPANISH_FOR_SEX = ("sexo", "genero")
_SPANISH_FOR_MAN = ("h", "v")


class DetailsReader:
    """For one list. It gathers the cells that it can't read, and what it has to ask."""

    def __init__(self, people: People, headings: Sequence[str], choices: Choices) -> None:
        self.unread: list[Unread] = []
        self.doubts: list[Doubt] = []
        self._people, self._headings, self._choices = people, list(map(letters_of, headings)), choices
        self._day_first = self._is_day_first() if choices.day_first is None else choices.day_first
        self._m_is_female = self._is_m_female() if choices.m_is_female is None else choices.m_is_female
        self._categories: dict[str, str] = {}

    def entry(self, line: int, person: Listed) -> Entry:
        rating = parse_rating(person.rating) or None
        if not person.cells:
            return Entry(person.name, rating)
        cells = dict(person.cells)
        if Column.RATING in cells:
            self.unread.append(Unread(line, cells[Column.RATING], Column.RATING, rating))
        if Column.IGNORED in cells:
            self.unread.append(Unread(line, cells[Column.IGNORED], Column.IGNORED))

        def read(column: Column, parse: Callable[[str], T | None]) -> T | None:
            return self._read(line, column, cells[column], parse) if column in cells else None

        details = Details(
            read(Column.TITLE, parse_title),
            read(Column.FEDERATION, parse_federation),
            read(Column.FIDE_ID, parse_fide_id),
            read(Column.BORN, self._birth),
            read(Column.SEX, lambda text: parse_sex(text, m_is_female=self._m_is_female)),
            read(Column.CLUB, _as_name),
            cells.get(Column.LAST_NAME),
            read(Column.K, parse_k),
        )
        labels = (
            self._read(line, column, label.strip(), self._category)
            for column, text in person.cells
            if column is Column.CATEGORY
            for label in re.split("[,;]", text)
        )
        categories = tuple(dict.fromkeys(filter(None, labels)))
        team, board = read(Column.TEAM, _as_name), _board(cells.get(Column.BOARD, ""))
        section, byes = read(Column.SECTION, _section), read(Column.BYES, _rounds) or ()
        name = with_surname(person.name, details.surname)
        return Entry(name, rating, details, team, categories, board, section, byes)

    def _birth(self, text: str) -> BirthDate | None:
        return parse_birth(text, day_first=self._day_first, this_year=self._choices.this_year)

    def _read(self, line: int, column: Column, text: str, parse: Callable[[str], T | None]) -> T | None:
        if says_nothing(text) and not (column is Column.FEDERATION and text == "NO"):
            return None
        if (value := parse(text)) is None:
            self.unread.append(Unread(line, text, column))
        return value

    def _category(self, text: str) -> str | None:
        """As it was first spelt."""
        if len(text) <= MAX_CATEGORY_LENGTH and len(self._categories) < MAX_CATEGORIES:
            self._categories.setdefault(text.casefold(), text)
        return self._categories.get(text.casefold())

    def _cells(self, wanted: Column) -> Iterator[tuple[int, str]]:
        for line, person in self._people:
            yield from ((line.number, text) for column, text in person.cells if column is wanted)

    def _is_day_first(self) -> bool:
        dates = [
            (line, text, *pair) for line, text in self._cells(Column.BORN) if (pair := day_and_month(text))
        ]
        hints = " ".join(self._headings)
        day_first = any(first > _MONTHS for _, _, first, _ in dates) or bool(
            re.search(r"dd\Wmm|дд\Wмм", hints)
        )
        month_first = any(second > _MONTHS for *_, second in dates) or bool(re.search(r"mm\Wdd\W[ya]", hints))
        unclear = ((line, text) for line, text, a, b in dates if a != b and max(a, b) <= _MONTHS)
        if day_first == month_first and (example := next(unclear, None)):
            options = (
                Option(DAY_FIRST, replace(self._choices, day_first=True)),
                Option(MONTH_FIRST, replace(self._choices, day_first=False)),
            )
            self.doubts.append(Doubt(Topic.DATES, options, *example))
        return day_first or not month_first

    def _is_m_female(self) -> bool:
        """Spanish lists have H and M, or else M and F."""
        lines = {letters_of(text): line for line, text in reversed(list(self._cells(Column.SEX)))}
        is_spanish = any(heading in _SPANISH_FOR_SEX for heading in self._headings)
        if is_spanish and set(lines) == {"m"}:
            options = (Option(sex, replace(self._choices, m_is_female=sex is Sex.FEMALE)) for sex in Sex)
            self.doubts.append(Doubt(Topic.SEX, tuple(options), lines["m"], "M"))
        return "f" not in lines and any(letter in lines for letter in _SPANISH_FOR_MAN)


def _board(text: str) -> int | None:
    """None for a reserve, such as "R1"."""
    found = re.fullmatch(r"(?:board|доска|tablero|mesa|[#№])? ?(\d{1,3})(?:[.,]0+|\D*)", text, re.IGNORECASE)
    return (int(found[1]) or None) if found else None


def _section(text: str) -> str | None:
    """A bare number would read as a board."""
    name = f"S{text}" if len(text) == 1 and text.isdigit() else text
    return name if len(name) <= MAX_CATEGORY_LENGTH and not re.search(r"[,;]|^\d+$", name) else None


def _rounds(text: str) -> tuple[int, ...] | None:
    """As in "2", "R1, R3" or "1-2". A spreadsheet may have made "1,2" into 1.2."""
    bare = re.sub(r"(?i)rounds?|rds?|rondas?|тур\w*|and|[rRyи]|[&+,;./#]", " ", text).replace("–", "-")
    words = re.sub(" *- *", "-", bare).split()
    spans = [re.fullmatch(r"([0-9]{1,2})(?:-([0-9]{1,2}))?", word) for word in words]
    rounds = {n for span in spans if span for n in range(int(span[1]), int(span[2] or span[1]) + 1) if n}
    return tuple(sorted(rounds)) if rounds and all(spans) else None


def _as_name(text: str) -> str | None:
    return shorten(text, MAX_NAME_LENGTH) if any(map(str.isalnum, text)) else None
