"""A club's file as a value, and as JSON."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

from pydantic import BaseModel, FailFast, ValidationError, create_model

from bot.app.model.archive.rows import TABLES, Club, references
from bot.app.model.archive.values import Strict
from bot.app.model.refusals import BadClubFile, Flaw

FORMAT, VERSION = "roundkeeper-club", 1

_START = 200
_MARK = re.compile(rf'"format"\s*:\s*"{FORMAT}"'.encode())
_LONGEST_PLACE = 60

Record = dict[str, Any]
Numbering = Mapping[str, Mapping[int, int]]
"""For each table, its rows' new ids by their old ones."""


@dataclass(frozen=True, slots=True)
class Archive:
    club: Record
    tables: Mapping[str, list[Record]]
    """Each by rising id, which is the order in which things happened."""

    def renumbered(self, numbering: Numbering) -> "Archive":
        """Accounts keep their ids, which are Telegram's."""
        return Archive(
            self.club,
            {
                table: [_renumbered(table, row, numbering) for row in rows]
                for table, rows in self.tables.items()
            },
        )

    def numbered_after(self, last_ids: Mapping[str, int]) -> dict[str, dict[int, int]]:
        return {
            table: {row["id"]: number for number, row in enumerate(rows, last_ids.get(table, 0) + 1)}
            for table, rows in self.tables.items()
            if table != "account"
        }


def _renumbered(table: str, row: Record, numbering: Numbering) -> Record:
    changed = dict(row)
    for column, target in (("id", table), *references(table).items()):
        old, new = row[column], numbering.get(target)
        if new is not None and old is not None:
            # A list may still name somebody who was taken off the entry list.
            changed[column] = [new[id_] for id_ in old if id_ in new] if isinstance(old, list) else new[old]
    return changed


def write_archive(archive: Archive) -> str:
    """A row a line, without the values that are null or false."""

    def line(row: Record) -> str:
        stated = {name: value for name, value in row.items() if value is not None and value is not False}
        return json.dumps(stated, ensure_ascii=False, separators=(",", ":"))

    tables = (f'"{name}": [\n' + ",\n".join(map(line, rows)) + "\n]" for name, rows in archive.tables.items())
    head = f'"format": "{FORMAT}", "version": {VERSION},\n"club": {line(archive.club)}'
    return "{" + ",\n".join([head, *tables]) + "}\n"


def is_archive(content: bytes) -> bool:
    """Whether it is meant as one, by its start or, if a program has sorted its keys, anywhere."""
    return content.removeprefix(b"\xef\xbb\xbf")[:_START].lstrip().startswith(b"{") and bool(
        _MARK.search(content)
    )


class _Head(BaseModel):
    version: int


@cache
def _file_model() -> type[BaseModel]:
    tables: dict[str, Any] = {
        name: (Annotated[list[row], FailFast()], [])  # type: ignore[valid-type]
        for name, row in TABLES.items()
    }
    return create_model("File", __base__=Strict, format=str, version=int, club=Club, **tables)


def read_archive(content: bytes) -> Archive:
    """Checks each value by itself. Raises `BadClubFile`."""
    if not is_archive(content):
        raise BadClubFile(Flaw.NOT_ONE)
    content = content.removeprefix(b"\xef\xbb\xbf")
    try:
        if _Head.model_validate_json(content).version != VERSION:
            raise BadClubFile(Flaw.NEWER)
        parts = _file_model().model_validate_json(content).model_dump(mode="json")
    except ValidationError as error:
        raise _refusal(error) from None
    return Archive(parts["club"], {name: sorted(parts[name], key=lambda row: row["id"]) for name in TABLES})


def _refusal(error: ValidationError) -> BadClubFile:
    first = error.errors(include_input=False)[0]
    if first["type"] == "json_invalid":
        line = re.search(r"line (\d+)", first["msg"])
        return BadClubFile(Flaw.BROKEN_JSON, line[1] if line else "1")
    place = ".".join(str(step + 1 if isinstance(step, int) else step) for step in first["loc"])
    flaw = Flaw.UNKNOWN_FIELD if first["type"] == "extra_forbidden" else Flaw.BAD_VALUE
    return BadClubFile(flaw, "".join(filter(str.isprintable, place))[:_LONGEST_PLACE])
