"""Categories with podiums of their own: by what their names say, and otherwise by label."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from core.eligibility import conditions_of
from core.model import Entrant
from core.standings.table import Row


def with_categories(entrants: Sequence[Entrant], categories: Sequence[str], day: date) -> tuple[Entrant, ...]:
    """Labelled by age and sex, so that the tables still hold once those details are taken out."""
    told = {name.casefold(): c for name in categories if (c := conditions_of(name)) and c.needs_details}

    def labelled(entrant: Entrant) -> Entrant:
        labels = {label for label, conditions in told.items() if conditions.met_by(entrant, day)}
        return entrant if labels <= entrant.labels else replace(entrant, labels=entrant.labels | labels)

    return tuple(map(labelled, entrants) if told else entrants)


def belongs(entrant: Entrant, category: str) -> bool:
    """A label also lets an unrated player into a rating band. Age and sex need `with_categories`."""
    if category.casefold() in entrant.labels:
        return True
    conditions = conditions_of(category)
    if conditions is None or conditions.needs_details:
        return False
    return (entrant.rating or 0) in (conditions.ratings or ())


def table_of(category: str, rows: Sequence[Row]) -> list[Row]:
    """The category's members in the order of the whole table, with their places among themselves."""
    return among_themselves([row for row in rows if belongs(row.entrant, category)])


def among_themselves(rows: Sequence[Row]) -> list[Row]:
    places: dict[int, int] = {}
    return [row._replace(rank=places.setdefault(row.rank, place)) for place, row in enumerate(rows, 1)]
