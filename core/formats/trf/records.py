"""A file as numbered records, and the plain fields that many of them share."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import NamedTuple

from core.formats.numbers import parse_points
from core.formats.trf.problems import BadField, Field, FileTooLarge, UnknownPlayer, UnknownTeam
from core.formats.trf.text import text_of, tidy
from core.model import EntrantId

MAX_BYTES = 5_000_000
"""Room for 9,999 players and 40 rounds."""

NEWER_RECORD = "### TRF26 "
"""In our own files, the start of a comment that holds a record which another program must not read."""

_MAX_DIGITS = 4
_ENOUGH_TO_TELL = 200_000
_AROUND_ASCII = b"\0\xff\xfe\xef\xbb\xbf\xc2"
"""What UTF-16, a byte order mark and UTF-8's no-break space add to a record's code and number."""
_PLAYER_RECORD = re.compile(rb"(?:^|[\r\n]) {0,8}001[ \t\xa0]{1,4}[0-9]{1,4}[ \t\xa0]")
_HEADER = re.compile(rb"\s*012 [^\r\n]*[\r\n]+0[2-9]2\b")


class Record(NamedTuple):
    line: int
    text: str
    """The whole line, with its code."""

    @property
    def value(self) -> str:
        return tidy(self.text[3:])

    def number(self, text: str, field: Field) -> int:
        """A whole number from 1 to 9,999."""
        number = whole_number(text)
        if not number:
            raise self.bad(field, text)
        return number

    def player(self, text: str, players: Container[int]) -> EntrantId:
        number = self.number(text, Field.PAIRING_NUMBER)
        if number not in players:
            raise UnknownPlayer(self.line, number)
        return EntrantId(number)

    def team(self, text: str, teams: Container[int]) -> EntrantId:
        with numbering_teams():
            return self.player(text, teams)

    def cells(self, *, start: int, width: int) -> list[str]:
        """The numbers in columns of one width, with "0" for a blank. Empty if they stray from the columns."""
        cells = [self.text[at : at + width].ljust(width) for at in range(start, len(self.text), width)]
        in_place = all(cell.isspace() or (cell[0] == " " and cell.lstrip().isdigit()) for cell in cells)
        return [cell.strip() or "0" for cell in cells] if in_place else []

    def points(self, text: str) -> Fraction:
        points = parse_points(text)
        if points is None:
            raise self.bad(Field.POINTS, text)
        return points

    def bad(self, field: Field, text: str) -> BadField:
        return BadField(self.line, field, tidy(text[:40]))


class Records:
    """A file's records by code. Empty ones are dropped, and nobody asks for the unknown."""

    def __init__(self, data: bytes, encoding: str | None = None) -> None:
        if len(data) > MAX_BYTES:
            raise FileTooLarge(MAX_BYTES)
        self._by_code: dict[str, list[Record]] = defaultdict(list)
        for line, text in enumerate(_lines(text_of(data, encoding)), 1):
            if len(text := text.rstrip().lstrip(" \ufeff").removeprefix(NEWER_RECORD)) > 3:
                self._by_code[text[:3].upper()].append(Record(line, text))

    def every(self, *codes: str) -> list[Record]:
        """In the order of the file."""
        return sorted(record for code in codes for record in self._by_code.get(code, ()))

    def first_of_each_code(self) -> list[Record]:
        return [alike[0] for alike in self._by_code.values()]

    def last(self, *codes: str) -> Record | None:
        return max(self.every(*codes), default=None)

    def value(self, *codes: str) -> str | None:
        record = self.last(*codes)
        return record.value if record else None


def looks_like_trf(data: bytes) -> bool:
    """It has a player's record, or starts as a report does. Whether it is sound is for the reader to say."""
    start = data[:_ENOUGH_TO_TELL].translate(None, _AROUND_ASCII)
    return bool(_PLAYER_RECORD.search(start) or _HEADER.match(start))


@contextmanager
def numbering_teams() -> Iterator[None]:
    """In a team event, the numbers in bye, acceleration and ban records are the teams'."""
    try:
        yield
    except UnknownPlayer as unknown:
        raise UnknownTeam(unknown.line, unknown.number) from None


def whole_number(text: str) -> int | None:
    digits = text.strip()
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) <= _MAX_DIGITS else None


def _lines(text: str) -> list[str]:
    """Not `splitlines`, which also breaks at characters that a name may hold."""
    text = text.rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")
    # Web pages keep columns with no-break spaces, and some editors with tabs.
    return [line.expandtabs() for line in text.replace("\xa0", " ").split("\n")]
