"""What stands after a name and is no part of it, such as an age, a score or a phone number."""

import re
from dataclasses import replace

from core.formats.roster.entries import Column, Listed, People
from core.formats.roster.people import COUNTED, person_from
from core.formats.roster.shapes import are_named_like_clubs

_CONTACT = re.compile(r"(.+?)[ ,]+(\S+@\S+\.\w+|(?:\+\d|0\d\d)[\d ()-]{8,20})")
_AFTER_A_RATING = re.compile(
    rf"(?!{COUNTED})(\D+ (?:[4-9]\d\d|[12]\d{{3}})),? (\D*[^\W\d]\D*)", re.IGNORECASE
)
# "Knights 2" and "Ana (2)" are names, so this counts only after two words, and where most lines have it.
_USUAL = re.compile(r"(\D+ \D*?[^\W\d]\.?)(?:[ ,(–-]+(\d\d?(?:[.,]5|½|/\d\d?)?)\)?| [-–—] (\D+))")
_LONGEST = 200


def with_remarks_apart(people: People, *, in_a_table: bool) -> People:
    """A remark is kept as a cell that is left out, so that it is reported."""
    people = [(line, person if in_a_table else _without_own_remark(person)) for line, person in people]
    found = [
        None if person.problem or len(person.name) > _LONGEST else _USUAL.fullmatch(person.name)
        for _, person in people
    ]
    names = [each[1] for each in found if each]
    if len({*names}) <= max(len(people) / 2, 1) or are_named_like_clubs(names):
        return people
    return [
        (line, _with_remark(replace(person, name=each[1]), each[2] or each[3]) if each else person)
        for (line, person), each in zip(people, found, strict=True)
    ]


def _without_own_remark(person: Listed) -> Listed:
    if person.problem or len(person.text) > _LONGEST:
        return person
    is_bare = not (person.rating or person.cells)
    found = _CONTACT.fullmatch(person.text) or (is_bare and _AFTER_A_RATING.fullmatch(person.text))
    return _with_remark(replace(person_from(found[1]), text=person.text), found[2]) if found else person


def _with_remark(person: Listed, remark: str) -> Listed:
    return replace(person, cells=(*person.cells, (Column.IGNORED, remark)))
