"""What a column holds, going by its cells alone."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from core.formats.birth_dates import is_date
from core.formats.federations import looks_like_federation
from core.formats.roster.entries import Column
from core.formats.roster.values import parse_fide_id, parse_rating, parse_sex, parse_title, rating_within

_FITTING, _DISTINCT = 0.65, 0.75
_USUAL_RATINGS, _BIRTH_YEARS = range(100, 4000), range(1920, 2030)
_CATEGORY = re.compile(
    r"(?:[uosbgwдм]|sub|under|over|до)[ -]?\d{1,4}\w?|\d{2,4}\+|[a-d]"
    r"|open|juniors?|seniors?|veterans?|women|adults?"
    r"|absolut[oa]|veteran[oa]s?|juvenil|cadete|infantil|alev[ií]n|benjam[ií]n|юниоры?|ветераны?|взрослые",
    re.IGNORECASE,
)
_CLUB = re.compile(
    r"\b(?:club|chess|cc|ca|sc|sk|school|academy|team|rooks|knights|bishops|pawns|kings|queens"
    r"|ajedrez|escuela|colegio|equipo|клуб|шк|школа|дюсш|сшор|команда|ладья)\b",
    re.IGNORECASE,
)
_PATRONYMIC = re.compile(r"\w+(?:ич|вна|чна)", re.IGNORECASE)
_CONTACT = re.compile(r"\S+@\S+|https?://.*|yes|no|true|false|да|нет|s[ií]|paid|x", re.IGNORECASE)
_WORDS = re.compile(
    r"[^\W\d]{2}[^\d:;/!?@]{0,58}|[^\W\d][.'’][^\d:;/!?@]{2,58}"
    r"|[^\W\d]+ [^\W\d][^\d:;/!?@]{1,50}[ (]\d\d?\)?"  # with an age
)

Cells = Sequence[str]
"""Those of one column that say something."""


def column_by_shape(cells: Cells) -> Column | None:
    """None for free text, such as names and clubs."""
    if not cells or counts_up(cells):
        return Column.IGNORED
    shapes: dict[Column, Callable[[str], object]] = {
        Column.CATEGORY: _CATEGORY.fullmatch,
        Column.RATING: lambda cell: not cell[0].isalpha() and _has_a_rating(cell),
        Column.FIDE_ID: parse_fide_id,
        Column.BORN: is_date,
        Column.SEX: parse_sex,
        Column.TITLE: parse_title,
        Column.FEDERATION: looks_like_federation,
        Column.IGNORED: lambda cell: _CONTACT.fullmatch(cell) or not any(map(str.isalpha, cell)),
    }
    return next((column for column, fits in shapes.items() if _share(cells, fits) >= _FITTING), None)


def counts_up(cells: Cells) -> bool:
    numbers = [int(found[1]) for cell in cells if (found := re.fullmatch(r"#?(\d{1,5})[.)]?", cell))]
    is_a_run = all(a + 1 == b for a, b in pairwise(numbers))
    return len(numbers) == len(cells) > 2 and is_a_run and numbers[0] < 1000


def may_be_ratings(cells: Cells) -> bool:
    """In a sign-up form, most of them may be "don't know"."""
    fitting = _share(cells, lambda cell: _has_a_rating(cell) and not _CATEGORY.fullmatch(cell))
    return fitting >= 0.25 and not counts_up(cells)


def may_be_birth_years(cells: Cells) -> bool:
    """1985 is a rating as well as a year."""
    return all((parse_rating(cell) or 0) in _BIRTH_YEARS for cell in cells)


def may_be_names(cells: Cells) -> bool:
    """Or a part of each."""
    return column_by_shape(cells) is None and _share(cells, _WORDS.fullmatch) >= 0.5


def are_single_words(cells: Cells) -> bool:
    return _share(cells, lambda cell: " " in cell) < 0.5


def are_patronymics(cells: Cells) -> bool:
    return _share(cells, _PATRONYMIC.fullmatch) >= _FITTING


def are_named_like_clubs(cells: Cells) -> bool:
    return _share(cells, _CLUB.search) >= 0.5


def repeat(cells: Cells) -> bool:
    return len(set(cells)) <= _DISTINCT * len(cells)


def _has_a_rating(cell: str) -> bool:
    return (rating_within(cell) or 0) in _USUAL_RATINGS and "@" not in cell


def _share(cells: Cells, fits: Callable[[str], object]) -> float:
    return sum(1 for cell in cells if fits(cell)) / max(len(cells), 1)
