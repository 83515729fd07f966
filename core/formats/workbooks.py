"""The sheets of an xlsx, xls or ods file, each as tab-separated text."""

import io
import re
import zipfile
import zlib
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from core.limits import MAX_ROSTER_CELLS, MAX_ROSTER_ROWS, MAX_UNPACKED_BYTES, MEGABYTE
from core.refusals import Refusal

_ZIP, _COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Fault(Enum):
    TOO_LARGE = auto()
    UNPACKS_TOO_LARGE = auto()
    TOO_MANY_ROWS = auto()
    TOO_MANY_CELLS = auto()
    LINE_TOO_LONG = auto()
    LOCKED = auto()
    UNREADABLE = auto()
    NOBODY = auto()
    GAMES = auto()
    NOT_A_ROW_EACH = auto()
    NO_SUCH_SHEET = auto()


@dataclass(eq=False)
class BadRoster(Refusal):
    fault: Fault


class SheetText(NamedTuple):
    name: str
    text: str
    """A line for each row, from the first, so that line numbers are row numbers."""


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _COMPOUND_FILE))


def read_sheets(data: bytes) -> list[SheetText]:
    """Those that are visible and have anything in them.

    calamine makes room for every cell between a sheet's corners before their number can be asked, and
    aborts the process if there is none. For a stranger's file, call this in a process of limited memory.
    """
    import python_calamine as calamine

    if data.startswith(_ZIP):
        _check_archive(data)
    sheets, room = [], MAX_UNPACKED_BYTES
    try:
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in book.sheets_metadata:
            if (
                about.visible != calamine.SheetVisibleEnum.Visible
                or about.typ != calamine.SheetTypeEnum.WorkSheet
            ):
                continue
            sheet = book.get_sheet_by_name(about.name)
            if sheet.end is None:
                continue
            _check_extent(sheet.end[0] + 1, sheet.end[1] + 1)
            text = "\n".join("\t".join(map(_cell, row)) for row in sheet.to_python(skip_empty_area=False))
            if (room := room - len(text)) < 0:
                raise BadRoster(Fault.UNPACKS_TOO_LARGE)
            sheets.append(SheetText(about.name, text))
    except calamine.PasswordError:
        raise BadRoster(Fault.LOCKED) from None
    except calamine.CalamineError as error:
        if "limit exceeded" in str(error):
            raise BadRoster(Fault.TOO_MANY_CELLS) from None
        is_encrypted = "EncryptedPackage".encode("utf-16-le") in data
        raise BadRoster(Fault.LOCKED if is_encrypted else Fault.UNREADABLE) from None
    return [sheet for sheet in sheets if sheet.text.strip()]


def sheets_or_fault(data: bytes) -> list[SheetText] | Fault:
    """`read_sheets`, as a job for another process."""
    try:
        return read_sheets(data)
    except BadRoster as refusal:
        return refusal.fault


def _check_archive(data: bytes) -> None:
    """By the sizes that it states. Reading stops at those, so one that lies fails its checksum."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise BadRoster(Fault.UNPACKS_TOO_LARGE)
            for member in archive.infolist():
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise BadRoster(Fault.UNREADABLE)
                with archive.open(member) as stream:
                    while stream.read(MEGABYTE):
                        pass
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise BadRoster(Fault.UNREADABLE) from None


def _check_extent(rows: int, columns: int) -> None:
    if rows > MAX_ROSTER_ROWS:
        raise BadRoster(Fault.TOO_MANY_ROWS)
    if rows * columns > MAX_ROSTER_CELLS:
        raise BadRoster(Fault.TOO_MANY_CELLS)


def _cell(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()[:10]
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    text = re.sub(r"\s", " ", str(value)).strip()  # Two spaces may end a surname.
    return '"{}"'.format(text.replace('"', '""')) if any(mark in text for mark in '",;|') else text
