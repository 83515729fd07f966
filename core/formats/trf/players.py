"""The `001` records: one row per player, with ten columns for each round."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from core.details import NO_DETAILS, Details, Sex
from core.formats.birth_dates import parse_birth
from core.formats.numbers import parse_points
from core.formats.trf.problems import Claim, Field, NoPlayers, RepeatedNumber, TooManyRounds
from core.formats.trf.records import Record, Records, whole_number
from core.formats.trf.text import tidy
from core.limits import MAX_ROUNDS
from core.model import Entrant, EntrantId

_NUMBER, _TITLE, _NAME = slice(3, 8), slice(10, 13), slice(14, 47)
_RATING, _POINTS, _RANK = slice(47, 53), slice(80, 85), slice(85, 89)
_SEX, _FEDERATION, _FIDE_ID, _BORN = slice(9, 10), slice(53, 56), slice(56, 68), slice(69, 79)
_ROUNDS_START, _ROUND_WIDTH = 89, 10

_OPPONENT = r"(?:[0-9]{4}| [0-9]{3}|  [0-9]{2}|   [0-9]|    )"
_ROUNDS = re.compile(rf"(?:  {_OPPONENT} [-wb ] [-+10=½wdlufhz?* ])*", re.IGNORECASE | re.ASCII)
_PLAIN_RESULTS = str.maketrans("WDL½?*", "1=0=  ")
_OLD_TITLES = {"G": "GM", "M": "IM", "I": "IM", "F": "FM", "C": "CM"}
_OLD_TITLES |= {f"W{letter}": f"W{title}" for letter, title in _OLD_TITLES.items()}
_SEXES = {"m": Sex.MALE, "w": Sex.FEMALE, "f": Sex.FEMALE}
_NO_RATING = frozenset({"", "-", "--", "---", "----", "UNR", "UNR.", "N/A", "NONE"})

# A field has few different totals, and making a fraction is slow.
_stated_points = lru_cache(maxsize=256)(parse_points)


class Row(NamedTuple):
    """`opponents`, `colours` and `results` hold one item for each round that the row reaches."""

    line: int
    entrant: Entrant
    points: Fraction | None
    text: str
    opponents: list[int]
    """0 for none."""
    colours: str
    results: str

    @property
    def has_unrated_games(self) -> bool:
        return not set(self.text[_ROUNDS_START + _ROUND_WIDTH - 1 :: _ROUND_WIDTH]).isdisjoint("WDLwdl")

    def claim(self, index: int) -> Claim:
        return Claim(self.line, self.entrant.id, tidy(_cell(self.text[_ROUNDS_START:], index)))


def read_rows(records: Records) -> dict[int, Row]:
    """By pairing number, in the order of the file."""
    rows: dict[int, Row] = {}
    for record in records.every("001"):
        row = _row(record)
        if row.entrant.id in rows:
            raise RepeatedNumber(row.line, row.entrant.id, rows[row.entrant.id].line)
        rows[row.entrant.id] = row
    if not rows:
        raise NoPlayers
    return rows


def _row(record: Record) -> Row:
    text = record.text if record.text.isascii() else max(layouts(record.text, _NAME), key=_fields_in_place)
    number = EntrantId(record.number(text[_NUMBER], Field.PAIRING_NUMBER))
    title = tidy(text[_TITLE]).upper()
    entrant = Entrant(
        number, tidy(text[_NAME]), _rating(record, text), title=_OLD_TITLES.get(title, title) or None
    )
    if details := _details(text):
        entrant = entrant.with_details(replace(details, title=entrant.title))
    cells = _checked_cells(record, text)
    opponents = [int(cells[at : at + 4].strip() or 0) for at in range(2, len(cells), _ROUND_WIDTH)]
    colours = cells[7::_ROUND_WIDTH].lower().replace(" ", "-")
    results = cells[9::_ROUND_WIDTH].upper().translate(_PLAIN_RESULTS)
    return Row(record.line, entrant, _stated_points(text[_POINTS]), text, opponents, colours, results)


def _details(text: str) -> Details:
    """No game depends on them, so one that makes no sense is left out. The report then says it is missing."""
    if not (text[_SEX] + text[_FEDERATION.start : _BORN.stop]).strip():
        return NO_DETAILS
    federation, fide_id, born = text[_FEDERATION].upper(), text[_FIDE_ID].strip(), text[_BORN].strip()
    return Details(
        federation=federation if re.fullmatch("[A-Z]{3}", federation) else None,
        fide_id=(int(fide_id) or None) if re.fullmatch("[0-9]{1,11}", fide_id) else None,
        born=parse_birth(born, this_year=None) or parse_birth(born[:4], this_year=None),  # 1990/02/31
        sex=_SEXES.get(text[_SEX].lower()),
    )


def _rating(record: Record, text: str) -> int | None:
    rating = whole_number(text[_RATING])
    if rating is None and text[_RATING].strip().upper() not in _NO_RATING:
        raise record.bad(Field.RATING, text[_RATING])
    return rating or None


def _checked_cells(record: Record, text: str) -> str:
    cells = _cells(text)
    sound = _sound_rounds(cells)
    if sound * _ROUND_WIDTH < len(cells):
        raise record.bad(Field.GAME, _cell(cells, sound))
    if sound > MAX_ROUNDS:
        raise TooManyRounds(record.line, MAX_ROUNDS)
    return cells


def _cells(text: str) -> str:
    """The rounds' columns, with any trimmed spaces put back."""
    cells = text[_ROUNDS_START : _ROUNDS_START + (MAX_ROUNDS + 1) * _ROUND_WIDTH]
    return cells + " " * (-len(cells) % _ROUND_WIDTH)


def _cell(cells: str, index: int) -> str:
    return cells[index * _ROUND_WIDTH : (index + 1) * _ROUND_WIDTH]


def _sound_rounds(cells: str) -> int:
    found = _ROUNDS.match(cells)
    return found.end() // _ROUND_WIDTH if found else 0


def layouts(text: str, name: slice) -> Iterator[str]:
    """The line as it stands; with each accent joined to its letter; and with the name measured in bytes."""
    yield text
    yield text[: name.start] + unicodedata.normalize("NFC", text[name.start :])
    width = name.stop - name.start
    letters = text[name].encode()[:width].decode(errors="ignore")
    yield text[: name.start] + letters.ljust(width) + text[name.start + len(letters) :]


def _fields_in_place(text: str) -> int:
    """Numbers stand to the right of their columns, which tells a true layout from a shifted one."""
    last_columns = (_RATING.stop - 2, _POINTS.stop - 2, _RANK.stop - 1)
    numbers = sum(text[at : at + 2].ljust(2)[1] == " " and text[at : at + 1].isdigit() for at in last_columns)
    cells = _cells(text)
    return numbers + 4 * (_sound_rounds(cells) * _ROUND_WIDTH == len(cells))
