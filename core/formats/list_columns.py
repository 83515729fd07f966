"""The header of a pasted table, which says where the names and ratings are."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from core.formats.list_lines import split_cells

_NAME = r"(?:(?:full|player|team)[ _]?)?names?"
_PART_OF_NAME = r"(?:first|last|given|family|sur)[ _]?name"
_ENTRANT = r"(?:player|participant|entrant|guest)s?"
_TEAM = r"teams?"
_RATING = r"(?:\w+ )?(?:ratings?|elo|rtg)"
_NUMBER = r"#|№|n[or]\.?|id|rank|seed"
_LABEL = rf"(?:(?:{_NUMBER}) )?(?:{_NAME}|{_ENTRANT}|{_TEAM})(?: (?:{_RATING}))?"


@dataclass(frozen=True, slots=True)
class Columns:
    separator: str
    count: int
    names: tuple[int, ...]
    """Several, where first name and surname have a column each."""
    rating: int | None


def read_header(line: str) -> Columns | None:
    separator = next((separator for separator in "\t;|" if separator in line), ",")
    cells = split_cells(line, separator)
    ratings = _find(_RATING, cells)
    names = _find(f"{_NAME}|{_PART_OF_NAME}", cells)
    if not _find(_PART_OF_NAME, cells):
        names = names[:1]
    if not names and (ratings or _find(_NUMBER, cells)):  # Or else "Ana, Guest" would be a header.
        names = (_find(_ENTRANT, cells) or _find(_TEAM, cells))[:1]
    if not names or len(cells) < 2:
        return None
    return Columns(separator, len(cells), names, ratings[0] if ratings else None)


def is_label(text: str) -> bool:
    """Whether it only announces a list, as "Players" and "Name Rating" do."""
    return bool(_find(_LABEL, [" ".join(text.split())]))


def _find(heading: str, cells: Sequence[str]) -> tuple[int, ...]:
    return tuple(index for index, cell in enumerate(cells) if re.fullmatch(heading, cell, re.IGNORECASE))
