"""Birth dates where nobody should see them: inside a name, and in a line that is quoted back."""

import re
from dataclasses import replace

from core.formats.birth_dates import is_date
from core.formats.roster.entries import Column, Listed
from core.formats.written_dates import DATE
from core.names import clean_name

_DATE_IN_A_NAME = re.compile(
    r"(?<![-–—:,(\[ ])[-–—:,(\[ ]*"  # only from the start of a run, or a long one takes quadratic time
    rf"(?:\b(?:born|b\.|р\.) ?)?(?P<date>{DATE.pattern})(?: ?(?:г\.? ?р|года|г)\b\.?)?[)\]]?",
    re.IGNORECASE,
)
_LENGTH_OF_A_YEAR = 4


def with_birthday_apart(person: Listed) -> Listed:
    """As in "Ana 25.03.2011". In "Ana 25 March 2011" the year has been taken for her rating."""
    if person.problem:
        return person
    for text, rating in ((person.name, person.rating), (f"{person.name} {person.rating}", "")):
        if (found := _DATE_IN_A_NAME.search(text)) and is_date(found["date"]):
            name = clean_name(_DATE_IN_A_NAME.sub(" ", text))
            if not name and rating != person.rating:  # "Jan 2 1950" is the second Jan, and his rating.
                break
            # The last cell of a kind counts, so a column of birth dates outranks this one.
            return replace(
                person, name=name, rating=rating, cells=((Column.BORN, found["date"]), *person.cells)
            )
    return person


def text_without_birthday(person: Listed) -> str:
    """Here the cell is known for one, however it is spelt."""
    born = dict(person.cells).get(Column.BORN, "")
    return person.text.replace(born, "…") if len(born) > _LENGTH_OF_A_YEAR else person.text
