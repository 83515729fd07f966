"""Which of our formats a file's event is: by `192`, or else by the look of it."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from core.formats.trf.players import Row
from core.formats.trf.records import Records

PROGRAM = "Roundkeeper"

_DUTCH = re.compile(r"(FIDE_)?DUTCH(_20[0-9]{2})?(_BAKU)?")
_OLD_DUTCH = re.compile(r"DUTCH_(201[0-9]|202[0-4])")
_ROUND_ROBIN = re.compile(r"(FIDE_|BERGER_)+(ROUNDROBIN(_G1)?|(?P<double>DOUBLEROUNDROBIN|ROUNDROBIN_G2))")


class System(NamedTuple):
    format: str
    """The nearest of our formats, which is enough for a table even where we can't pair."""
    pairable: bool
    teams: bool = False


def read_type(records: Records) -> str | None:
    stated = records.value("192")
    return re.sub(r"[- ]", "_", stated[:60].upper()) if stated else None


def states_old_rules(type_code: str | None) -> bool:
    """The Dutch rules of 2017 held until 2026. The next edition is also known by the year 2025."""
    return bool(_OLD_DUTCH.search(type_code or ""))


def read_system(records: Records, rows: Mapping[int, Row]) -> System:
    type_code = read_type(records)
    if type_code is None:
        return _apparent_system(records, rows)
    if _DUTCH.fullmatch(type_code):
        return System("swiss", pairable=True)
    if found := _ROUND_ROBIN.fullmatch(type_code):
        return System("double-roundrobin" if found["double"] else "roundrobin", pairable=True)
    if type_code == "CUSTOM_SWISS":
        return System("simple", pairable=records.value("182") == PROGRAM)
    if "TEAM" in type_code:
        return System("swiss", pairable=False, teams=True)
    return System("roundrobin" if "ROUNDROBIN" in type_code else "swiss", pairable=False)


def _apparent_system(records: Records, rows: Mapping[int, Row]) -> System:
    words = (records.value("092") or "").lower()
    # An individual event may list teams too, for a prize among clubs.
    if "individual" not in words and records.last("013", "310"):
        return System("swiss", pairable=False, teams=True)
    if "swiss" in words:
        return System("swiss", pairable=True)
    opponents = [[opponent for opponent in row.opponents if opponent] for row in rows.values()]
    if "robin" in words or (len(rows) > 1 and all(len(set(met)) == len(rows) - 1 for met in opponents)):
        double = "double" in words or any(len(met) >= len(rows) for met in opponents)
        return System("double-roundrobin" if double else "roundrobin", pairable=True)
    return System("swiss", pairable=True)
