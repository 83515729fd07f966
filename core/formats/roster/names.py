"""Names as other programs write them: with a title, a mark for what is unknown, or the surname first."""

import re
from collections.abc import Callable
from dataclasses import replace

from core.formats.roster.entries import Column, Listed, People
from core.formats.roster.lines import Line
from core.formats.roster.values import TITLES
from core.surnames import leading_surname, surname_in_capitals

_SUFFIX = re.compile(r"(?:jr|sr|ii|iii|iv|phd|md|мл|ст)\.?", re.IGNORECASE)
_UNKNOWN = r"(?:[-–—?.*_]{1,5}|(?i:n/a|\(?unknown\)?|\(?none\)?)|NULL|NN|[FL]NU)"
_PLACEHOLDER = re.compile(rf"^(?:{_UNKNOWN}(?:[ ,]+|$)|,[ ,]*)|(?:[ ,]{{1,3}}{_UNKNOWN}|[ ,]{{1,3}})$")


def without_placeholders(name: str) -> str:
    """Programs write "Nadia Farouk," or "Nadia Farouk, -" where they have no first name."""
    return _PLACEHOLDER.sub("", name)


def with_title_apart(person: Listed) -> Listed:
    title, _, name = person.name.partition(" ")
    if title in TITLES and name[:1].isalpha():
        return replace(person, name=name, cells=((Column.TITLE, title), *person.cells))
    return person


def with_first_name_first(person: Listed) -> Listed:
    person = with_title_apart(person)
    surname, comma, rest = (part.strip() for part in person.name.partition(","))
    if not (comma and surname and rest) or "," in rest or _SUFFIX.fullmatch(rest):
        return person
    return _with_surname(replace(person, name=f"{rest} {surname}"), surname)


def with_surnames(people: People, *, come_first: bool) -> People:
    """Told by the sign that most of the list has. They `come_first` under a heading such as "ФИО"."""
    signs: list[Callable[[Line, str], str | None]] = [
        _before_two_spaces,
        lambda _, name: surname_in_capitals(name),
        lambda _, name: leading_surname(name) if come_first else None,
    ]
    for sign in signs:
        surnames = [None if "," in person.name else sign(line, person.name) for line, person in people]
        if 2 * sum(map(bool, surnames)) > len(people) or sign is signs[-1]:
            break
    return [(line, _with_surname(person, own)) for (line, person), own in zip(people, surnames, strict=True)]


def _before_two_spaces(line: Line, name: str) -> str | None:
    """Swiss-Manager writes "de la Fuente  Ana"."""
    words = name.split()
    gaps = [at for at in range(1, len(words)) if f"{words[at - 1]}  {words[at]}" in line.text]
    return " ".join(words[: gaps[0]]) if len(gaps) == 1 else None


def _with_surname(person: Listed, surname: str | None) -> Listed:
    if not surname or Column.LAST_NAME in dict(person.cells):
        return person
    return replace(person, cells=(*person.cells, (Column.LAST_NAME, surname)))
