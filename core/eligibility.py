"""Who belongs to a category or a section, where its name says: U1600, U12, S50, Women, Girls U10."""

import re
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache

from core.details import BirthDate, Sex
from core.limits import MAX_RATING
from core.model import Entrant
from core.names import without_accents

_UNDER, _OVER = "(?:u|under|below|sub|до|<)[ -]?", "(?:o|over|above|>)[ -]?"
_YOUNG = r"juniors?|youth|cadets?|kids|children|юниор\w*|дети|кадеты|juvenil(?:es)?|infantil(?:es)?|cadetes?"
_OLD = r"seniors?|seniores|veterans?|vets|ветеран\w*|сеньор\w*|veteran[oa]s?"
# A rating has three digits or four, and an age one or two.
_PART = re.compile(
    (
        rf"""(?: {_UNDER}(?P<under>\d{{3,4}}) | {_OVER}(?P<over>\d{{3,4}})
          | (?P<least>\d{{3,4}}) (?:\+ | \ ?[-–]\ ? (?P<most>\d{{3,4}}))
          | (?P<unrated>unrated | без\ ре.тинга | sin\ elo)
          | {_UNDER}(?P<younger>\d\d?)s?
          | (?:s|over|above|\+)[ -]?(?P<older>[3-9]\d)s? | (?P<aged>\d\d)\+
          | (?P<female>wom[ae]n(?:.?s)? | girls? | lad(?:y|ies) | female | женщины | девушки | девочки
              | mujer(?:es)? | femenin[oa] | damas | ninas | chicas)
          | (?P<male>men(?:.?s)? | boys? | male | мужчины | юноши | мальчики | hombres | masculino | chicos)
          | (?P<young>{_YOUNG}) | (?P<old>{_OLD})
          | best | top | section | players | years | лет | anos
        )(?!\w) [\s()/-]*"""
    ),
    re.VERBOSE,
)


@dataclass(frozen=True, slots=True)
class Conditions:
    """All of them must hold."""

    ratings: range | None = None
    """Unrated is 0."""
    under: int | None = None
    at_least: int | None = None
    """Like `under`, an age."""
    sex: Sex | None = None

    @property
    def needs_details(self) -> bool:
        return bool(self.under or self.at_least or self.sex)

    def met_by(self, entrant: Entrant, day: date) -> bool | None:
        """None where a birth date or the sex would decide, and isn't known. Ages count on `day`."""
        details, answers = entrant.details, list[bool | None]()
        if self.ratings is not None:
            answers.append((entrant.rating or 0) in self.ratings)
        if self.sex:
            answers.append(details.sex is self.sex if details.sex else None)
        if self.under:  # As FIDE has it, whoever turns 12 on the day itself is still under 12.
            answers.append(_is_born_from(details.born, day, self.under) if details.born else None)
        if self.at_least:
            answers.append(_is_born_by(details.born, day, self.at_least) if details.born else None)
        return False if False in answers else None if None in answers else True


@lru_cache(maxsize=256)
def conditions_of(name: str) -> Conditions | None:
    """None for a name that says nothing certain, and so is filled by hand."""
    parts = _parts(name)
    if not parts or vague_age(name):
        return None
    found = Conditions(_band(parts))
    if parts.keys() & {"female", "male"}:
        found = replace(found, sex=Sex.FEMALE if "female" in parts else Sex.MALE)
    older = parts.get("older") or parts.get("aged")
    return replace(found, under=int(parts.get("younger", 0)) or None, at_least=int(older) if older else None)


def is_of_an_age(name: str) -> bool:
    conditions = conditions_of(name)
    return bool(conditions and (conditions.under or conditions.at_least))


def vague_age(name: str) -> tuple[str, ...]:
    """For a name such as Junior, which has no one age: what could follow it."""
    parts = _parts(name)
    if parts.keys() & {"younger", "older", "aged"}:
        return ()
    return (
        ("U14", "U16", "U18", "U20") if "young" in parts else ("50+", "55+", "60+", "65+") * ("old" in parts)
    )


def _parts(name: str) -> dict[str, str]:
    """Empty unless the whole name is understood."""
    text, at, parts = without_accents(name), 0, dict[str, str]()
    while found := _PART.match(text, at):
        parts |= {kind: value for kind, value in found.groupdict().items() if value}
        at = found.end()
    return parts if at == len(text) and not {"female", "male"} <= parts.keys() else {}


def _band(parts: dict[str, str]) -> range | None:
    if "under" in parts:
        return range(1, int(parts["under"]))
    if "over" in parts:
        return range(int(parts["over"]) + 1, MAX_RATING + 1)
    if "least" in parts:
        return range(int(parts["least"]), int(parts.get("most", MAX_RATING)) + 1)
    return range(1) if "unrated" in parts else None


def _span(born: BirthDate) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The earliest day that it can be, and the latest."""
    return (born.year, born.month or 1, born.day or 1), (born.year, born.month or 12, born.day or 31)


def _is_born_from(born: BirthDate, day: date, years: int) -> bool | None:
    (earliest, latest), limit = _span(born), (day.year - years, day.month, day.day)
    return True if earliest >= limit else False if latest < limit else None


def _is_born_by(born: BirthDate, day: date, years: int) -> bool | None:
    """Where only the year is known, nobody is taken to be born on its first day."""
    (earliest, latest), limit = _span(born), (day.year - years, day.month, day.day)
    return True if latest <= limit else False if earliest >= limit else None
