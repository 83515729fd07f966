"""A birth year and a rating after a name, with only spaces between: "Иванов Пётр 2011 1950"."""

import re
from dataclasses import replace

from core.formats.roster.entries import Choices, Column, Doubt, Option, People, Topic
from core.formats.roster.people import COUNTED, person_from

_NUMBER = r"[4-9]\d\d|[12]\d{3}"
_TWO_NUMBERS = re.compile(
    rf"(?!{COUNTED})(?P<name>\D+?) (?P<first>{_NUMBER})(?P<mark> ?г\.? ?р?\.?)?"
    rf" (?P<second>{_NUMBER})(?P<rest> .+)?",
    re.IGNORECASE,
)
_EARLIEST_BIRTH = 1920
_CHILDHOOD = range(3, 21)


def with_birth_years(people: People, choices: Choices) -> tuple[People, Doubt | None]:
    """Where both numbers may be years, a line on which only one can tells the order for all."""
    pairs = {
        index: (found, orders)
        for index, (_, person) in enumerate(people)
        if not person.problem
        and (found := _TWO_NUMBERS.fullmatch(person.text))
        and (orders := _orders(found, choices.this_year))
    }
    clear = {orders[0] for _, orders in pairs.values() if len(orders) == 1}
    usual = clear.pop() if choices.year_first is None and len(clear) == 1 else choices.year_first
    read, doubt = list(people), None
    for index, (found, orders) in pairs.items():
        line, person = people[index]
        if usual is None and len(orders) > 1:
            options = (Option(_year(found, order), replace(choices, year_first=order)) for order in orders)
            doubt = doubt or Doubt(Topic.YEAR, tuple(options), line.number, person.text)
            usual = orders[0]
        year_first = usual if usual is not None and usual in orders else orders[0]
        rated = person_from(f"{found['name']} {_year(found, not year_first)}{found['rest'] or ''}")
        cells = (*rated.cells, (Column.BORN, _year(found, year_first)))
        read[index] = line, replace(rated, text=person.text, cells=cells)
    return (read, doubt) if pairs else _with_lone_years(people, choices)


def _with_lone_years(people: People, choices: Choices) -> tuple[People, Doubt | None]:
    """In a list of children, the only number after each name may well be the year."""
    numbers = [(line, person.rating) for line, person in people if person.rating]
    of_a_child = {str(choices.this_year - age) for age in _CHILDHOOD}
    if len(numbers) < 2 or choices.year_first is False or not all(n in of_a_child for _, n in numbers):
        return people, None
    if choices.year_first:
        return [
            (line, replace(p, rating="", cells=(*p.cells, (Column.BORN, p.rating))) if p.rating else p)
            for line, p in people
        ], None
    answers = {Column.RATING: False, Column.BORN: True}
    options = (Option(column, replace(choices, year_first=each)) for column, each in answers.items())
    return people, Doubt(Topic.COLUMN, tuple(options), numbers[0][0].number, numbers[0][1])


def _orders(found: re.Match[str], this_year: int) -> list[bool]:
    """Whether the year comes first: each answer that is possible, the one with the later year first."""
    orders = (True,) if found["mark"] else (True, False)
    possible = (order for order in orders if _EARLIEST_BIRTH <= int(_year(found, order)) <= this_year)
    return sorted(possible, key=lambda order: _year(found, order), reverse=True)


def _year(found: re.Match[str], year_first: bool) -> str:
    return found["first" if year_first else "second"]
