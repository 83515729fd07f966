"""A season's table: what each place in an event earns, and the sum of each person's best events."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from core.formats.numbers import parse_points
from core.refusals import Refusal
from core.scoring import ZERO
from core.vocabulary import Subject, in_english

MAX_PLACES, MAX_PLACE_POINTS, MAX_BEST = 100, 10_000, 500


class Scheme(StrEnum):
    """The ways to earn points other than by a fixed list. The values are typed and stored."""

    FIELD = "field"
    SCALED = "scaled"
    SCORE = "score"


@dataclass(eq=False)
class BadSeasonOption(Refusal):
    option: str
    value: str


class SeasonRules(BaseModel):
    """Each field also accepts the text that a person would type."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    points: Scheme | tuple[Fraction, ...] = tuple(map(Fraction, (25, 18, 15, 12, 10, 8, 6, 4, 2, 1)))
    best: Annotated[int, Field(ge=1, le=MAX_BEST)] | None = None
    tiebreaks: bool = True
    """Without them, those who are level on points in an event share their places."""

    @field_validator("points", mode="before")
    @classmethod
    def _points_fall(cls, typed: object) -> object:
        if isinstance(typed, str) and typed.lower() in list(Scheme):
            return typed.lower()
        parts = re.split(r"[-–—,;\s]+", typed.strip()) if isinstance(typed, str) else typed
        if not isinstance(parts, list | tuple) or not 0 < len(parts) <= MAX_PLACES:
            raise ValueError("no list of points")
        points = [each for part in parts if (each := parse_points(str(part))) is not None]
        if len(points) < len(parts) or points != sorted(points, reverse=True):
            raise ValueError("points must fall")
        if not 0 < points[0] <= MAX_PLACE_POINTS:
            raise ValueError("too many points, or none")
        return points

    @field_validator("best", mode="before")
    @classmethod
    def _all_may_count(cls, typed: object) -> object:
        return None if str(typed).lower() in ("all", "none") else typed

    def with_options(self, options: Mapping[str, str]) -> "SeasonRules":
        stated = {option: in_english(Subject.VALUE, value) for option, value in options.items()}
        try:
            return SeasonRules.model_validate(dict(self) | stated)
        except ValidationError as error:
            option = str(error.errors()[0]["loc"][0])
            raise BadSeasonOption(option, options[option]) from None


class Finisher(NamedTuple):
    """A person, or the players of a team, in an event's final table."""

    people: tuple[int, ...]
    rank: int
    score: Fraction | None = None
    """None where places don't go by points, as in a bracket."""


class SeasonEvent(NamedTuple):
    finishers: Sequence[Finisher]
    """Best first."""
    weight: Fraction = Fraction(1)


class Earned(NamedTuple):
    place: int
    sharing: int
    """How many have that place."""
    field: int
    points: Fraction
    """With the event's weight."""
    counts: bool = True


class SeasonRow(NamedTuple):
    person: int
    rank: int
    points: Fraction
    earned: Mapping[int, Earned]
    """By the event's index."""


def season_table(events: Sequence[SeasonEvent], rules: SeasonRules) -> list[SeasonRow]:
    """Best first. Equal totals share a rank."""
    by_person: dict[int, dict[int, Earned]] = {}
    for index, event in enumerate(events):
        for finisher, earned in zip(event.finishers, _earnings(event, rules), strict=True):
            for person in finisher.people:
                by_person.setdefault(person, {})[index] = earned
    rows = sorted((_row(*each, rules.best) for each in by_person.items()), key=lambda row: -row.points)
    return ranked_among_themselves(rows)


def ranked_among_themselves(rows: Sequence[SeasonRow]) -> list[SeasonRow]:
    ranks: dict[Fraction, int] = {}
    return [row._replace(rank=ranks.setdefault(row.points, place)) for place, row in enumerate(rows, 1)]


def _row(person: int, earned: dict[int, Earned], best: int | None) -> SeasonRow:
    """Of two equal scores, the later is dropped."""
    if best and len(earned) > best:
        for index in sorted(earned, key=lambda index: earned[index].points, reverse=True)[best:]:
            earned[index] = earned[index]._replace(counts=False)
    return SeasonRow(person, 0, sum((each.points for each in earned.values() if each.counts), ZERO), earned)


def _earnings(event: SeasonEvent, rules: SeasonRules) -> list[Earned]:
    """Those who share places get the mean of those places' points."""
    field, firsts = len(event.finishers), dict[object, int]()
    places = [
        firsts.setdefault(each.rank if rules.tiebreaks or each.score is None else (each.score,), place)
        for place, each in enumerate(event.finishers, 1)
    ]
    sharing = Counter(places)
    if rules.points is Scheme.SCORE:
        scores = zip(places, (each.score or ZERO for each in event.finishers), strict=True)
        return [Earned(place, sharing[place], field, score * event.weight) for place, score in scores]
    earned = {}
    for place, count in sharing.items():
        pool = sum((_worth(each, field, rules.points) for each in range(place, place + count)), ZERO)
        earned[place] = Earned(place, count, field, pool * event.weight / count)
    return [earned[place] for place in places]


def _worth(place: int, field: int, points: Scheme | tuple[Fraction, ...]) -> Fraction:
    if isinstance(points, tuple):
        return points[place - 1] if place <= len(points) else ZERO
    if points is Scheme.FIELD or field == 1:
        return Fraction(field - place + 1)
    return Fraction(field - place, field - 1)
