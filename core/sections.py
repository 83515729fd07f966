"""Dividing one entry list into sections."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from enum import Enum, auto
from math import inf
from string import ascii_uppercase
from typing import NamedTuple

from core.eligibility import Conditions, conditions_of
from core.limits import MAX_SECTIONS
from core.model import Entrant, EntrantId, Round, Stage

QUADS = "quads"
QUAD = 4


class Doubt(Enum):
    INELIGIBLE = auto()
    UNKNOWN = auto()
    """A birth date or the sex would decide."""


class Allotment(NamedTuple):
    entrant: Entrant
    section: str
    doubt: Doubt | None = None
    is_chosen: bool = False
    """By the player or an organiser."""


def is_by_rating_order(stated: Sequence[str]) -> bool:
    """Whether the option is quads or a number of sections, and so no list of names."""
    return len(stated) == 1


def section_names(stated: Sequence[str], entrants: int) -> tuple[str, ...]:
    """Those who are left over from the quads join the last."""
    if not is_by_rating_order(stated):
        return tuple(stated)
    count = max(entrants // QUAD, 1) if stated[0] == QUADS else int(stated[0])
    return tuple(ascii_uppercase[: min(count, MAX_SECTIONS)])


def allot(
    stated: Sequence[str], entrants: Sequence[Entrant], chosen: Mapping[EntrantId, str], day: date
) -> list[Allotment]:
    """In the order of `entrants`. A choice of a section that the event doesn't have counts for nothing."""
    names = section_names(stated, len(entrants))
    known = {name.casefold(): name for name in names}
    cut = _by_rating_order(names, entrants, stated[0] == QUADS) if is_by_rating_order(stated) else {}
    allotted = []
    for entrant in entrants:
        choice = known.get(chosen.get(entrant.id, "").casefold())
        choice = choice or (None if cut else _by_label(entrant, names, day))
        section = choice or cut.get(entrant.id) or lowest_for(entrant, names, day)
        doubt = doubt_about(entrant, section, day)
        if not (choice or doubt or cut) and Doubt.UNKNOWN in (doubt_about(entrant, n, day) for n in names):
            doubt = Doubt.UNKNOWN  # Another section may be theirs.
        is_settled = choice and doubt is Doubt.UNKNOWN
        allotted.append(Allotment(entrant, section, None if is_settled else doubt, bool(choice)))
    return allotted


def _by_label(entrant: Entrant, names: Sequence[str], day: date) -> str | None:
    """Somebody in the category U10 is in that section, unless more is known of them."""
    called = (section_called(label, names) for label in sorted(entrant.labels))
    unknown = [name for name in called if name and doubt_about(entrant, name, day) is Doubt.UNKNOWN]
    return min(unknown, key=_height, default=None)


def by_section(stated: Sequence[str], allotments: Sequence[Allotment]) -> dict[str, list[Allotment]]:
    """With those that are empty."""
    sections: dict[str, list[Allotment]] = {name: [] for name in section_names(stated, len(allotments))}
    for each in allotments:
        sections[each.section].append(each)
    return sections


def section_called(typed: str, names: Sequence[str]) -> str | None:
    """ "Under 1800" is U1800."""
    conditions = conditions_of(typed)
    alike = (name for name in names if conditions and conditions_of(name) == conditions)
    return next((name for name in names if name.casefold() == typed.casefold()), next(alike, None))


def highest_first(names: Sequence[str]) -> list[str]:
    return sorted(names, key=_height, reverse=True)


def lowest_for(entrant: Entrant, names: Sequence[str], day: date) -> str:
    """That they are eligible for or, failing any, the highest."""
    in_order = sorted(names, key=_height)
    highest = max(names, key=_height)
    return next((name for name in in_order if doubt_about(entrant, name, day) is None), highest)


def doubt_about(entrant: Entrant, section: str, day: date) -> Doubt | None:
    """The unrated may play in any section that has only an upper limit."""
    conditions = conditions_of(section)
    if conditions is None:
        return None
    if conditions.ratings and conditions.ratings.start == 1:
        conditions = replace(conditions, ratings=range(conditions.ratings.stop))
    answer = conditions.met_by(entrant, day)
    return Doubt.UNKNOWN if answer is None else None if answer else Doubt.INELIGIBLE


def _height(name: str) -> tuple[float, ...]:
    conditions = conditions_of(name) or Conditions()
    ratings = conditions.ratings
    return (
        conditions.under or inf,
        -(conditions.at_least or 0),
        conditions.sex is None,
        ratings.stop if ratings else inf,
    )


def _by_rating_order(
    names: Sequence[str], entrants: Sequence[Entrant], in_quads: bool
) -> dict[EntrantId, str]:
    """Even sections are also of even size where they can be, which spares byes."""
    ranked = sorted(entrants, key=lambda entrant: -(entrant.rating or 0))
    pairs, more = divmod(len(ranked) // 2, len(names))
    sizes = [QUAD if in_quads else 2 * (pairs + (index < more)) for index in range(len(names))]
    seats = [name for name, size in zip(names, sizes, strict=True) for _ in range(size)]
    return {e.id: seats[n] if n < len(seats) else names[-1] for n, e in enumerate(ranked)}


def at_tables_of(stage: Stage, round_: Round) -> Round:
    """For showing a round of the stage. One that is not yet paired follows the latest."""
    latest = max((each.tables_before for each in stage.rounds[: round_.number]), default=0)
    return replace(round_, tables_before=round_.tables_before or latest).at_its_tables
