"""Which of our formats a file's event is: by `192`, or else by the look of it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from core.formats.ascii import to_ascii
from core.formats.trf.records import Records, whole_number
from core.model import Entrant, Stage
from core.names import without_number

PROGRAM = "Roundkeeper"
US_CHESS = "uschess"
"""`192` has no code for it, so our own files name it after the program."""

_DUTCH = re.compile(r"(FIDE_)?DUTCH(_20[0-9]{2})?(_BAKU)?")
_OLD_DUTCH = re.compile(r"DUTCH_(201[0-9]|202[0-4])")
_ROUND_ROBIN = re.compile(r"(FIDE_|BERGER_)+(ROUNDROBIN(_G1)?|(?P<double>DOUBLEROUNDROBIN|ROUNDROBIN_G2))")
_TEAM_SWISS = re.compile(r"FIDE_TEAM(_TYPE[AB])?(_MP(_GP)?|_GP(_MP)?)?(_BAKU)?")
_TEAM_ROUND_ROBIN = re.compile(r"(FIDE|BERGER)_TEAM_ROUNDROBIN(_G1)?")


class System(NamedTuple):
    format: str
    """The nearest of our formats, which is enough for a table even where we can't pair."""
    pairable: bool


def read_type(records: Records) -> str | None:
    stated = records.value("192")
    return re.sub(r"[- ]", "_", stated[:60].upper()) if stated else None


def states_old_rules(type_code: str | None) -> bool:
    """The Dutch rules of 2017 held until 2026. The next edition is also known by the year 2025."""
    return bool(_OLD_DUTCH.search(type_code or ""))


def own_comments(records: Records) -> list[str]:
    """Only in our own files do comments mean anything."""
    is_ours = (records.value("182") or "").partition(" ")[0] == PROGRAM
    return [comment.value for comment in records.every("###")] if is_ours else []


def own_names(records: Records, prefix: str = "") -> dict[int, str]:
    """Our own files keep in a comment each name that had to be cut or respelled."""
    parts = (c.removeprefix(prefix).partition(" ") for c in own_comments(records) if c.startswith(prefix))
    return {number: name for digits, _, name in parts if name and (number := whole_number(digits))}


def as_we_had_them(records: Records, players: Iterable[Entrant]) -> Iterator[Entrant]:
    """With the names and clubs that our own comments keep. Their ids are their numbers in the file."""
    names, clubs = own_names(records), own_names(records, "club ")
    for player in players:
        whole = _renamed(player, names[player.id]) if player.id in names else player
        if player.id in clubs:
            whole = whole.with_details(replace(whole.details, title=whole.title, club=clubs[player.id]))
        yield whole


def _renamed(player: Entrant, name: str) -> Entrant:
    """A comma in the row tells how many words the surname has. They end the name, or else begin it."""
    before, comma, _after = player.name.partition(", ")
    words, count = without_number(name).split(), len(before.split())
    if not comma or "," in name or not 0 < count < len(words):
        return replace(player, name=name)
    start, end = " ".join(words[:count]), " ".join(words[-count:])
    surname = start if to_ascii(start) == before != to_ascii(end) else end
    return replace(player, name=name, details=replace(player.details, surname=surname))


def is_team_event(records: Records) -> bool:
    if type_code := read_type(records):
        return "TEAM" in type_code
    # An individual event may list teams too, for a prize among clubs.
    return "individual" not in (records.value("092") or "").lower() and bool(records.last("013", "310"))


def system_of(records: Records, stage: Stage) -> System:
    type_code = read_type(records)
    if type_code is None:
        return _apparent_system(records, stage)
    if stage.teams:
        pairable = _TEAM_SWISS.fullmatch(type_code) or _TEAM_ROUND_ROBIN.fullmatch(type_code)
        return System("team-roundrobin" if "ROUNDROBIN" in type_code else "teams", bool(pairable))
    if _DUTCH.fullmatch(type_code):
        return System("swiss", pairable=True)
    if found := _ROUND_ROBIN.fullmatch(type_code):
        return System("double-roundrobin" if found["double"] else "roundrobin", pairable=True)
    if type_code == "CUSTOM_SWISS" and records.value("182") == f"{PROGRAM} {US_CHESS}":
        return System(US_CHESS, pairable=True)
    if type_code == "CUSTOM_SWISS":
        return System("simple", pairable=records.value("182") == PROGRAM)
    return System("roundrobin" if "ROUNDROBIN" in type_code else "swiss", pairable=False)


def _apparent_system(records: Records, stage: Stage) -> System:
    opponents: dict[int, list[int]] = {entrant.id: [] for entrant in stage.entrants}
    for match in (match for round_ in stage.rounds for match in round_.matches):
        opponents[match.first].append(match.second)
        opponents[match.second].append(match.first)
    words = (records.value("092") or "").lower()
    count = len(opponents)
    have_all_met = count > 1 and all(len(set(met)) == count - 1 for met in opponents.values())
    if "swiss" in words or not ("robin" in words or have_all_met):
        return System("teams" if stage.teams else "swiss", pairable=True)
    double = "double" in words or any(len(met) >= count for met in opponents.values())
    if stage.teams:
        return System("team-roundrobin", pairable=not double)
    return System("double-roundrobin" if double else "roundrobin", pairable=True)
