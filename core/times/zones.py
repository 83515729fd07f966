"""Finding a time zone by its name, a city, a country or an offset."""

import re
from collections import defaultdict
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from core.names import without_accents
from core.times.places import ALSO_KNOWN_AS
from core.times.refusals import UnknownZone

UTC = ZoneInfo("UTC")

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?([0-9]{1,2})(?::?00)?")
_FIXED = "Etc/GMT"
_MOST_SUGGESTED = 4
_LONGEST = 60


def find_zone(typed: str) -> ZoneInfo:
    if offset := _OFFSET.fullmatch(typed.strip().casefold().replace("−", "-")):
        hours = int(offset[1] + offset[2])
        if -12 <= hours <= 14:
            return ZoneInfo(f"{_FIXED}{-hours:+d}") if hours else UTC  # the database's signs are reversed
    index, wanted = _index(), _folded(typed[:_LONGEST]).removesuffix(" time")
    city, _comma, country = map(_folded, typed[:_LONGEST].rpartition(","))
    meant = index.get(wanted) or index.get(country, [])
    # The last part decides, or "Paris, Texas" would be in France.
    meant = [zone for zone in meant if zone in index.get(city, ())] or meant
    if len(meant) == 1:
        return ZoneInfo(meant[0])
    near = sorted(meant, key=lambda zone: zone not in ALSO_KNOWN_AS)  # the populous first
    near = near or [index[name][0] for name in get_close_matches(wanted, index, cutoff=0.8)]
    raise UnknownZone(typed, tuple(dict.fromkeys(near))[:_MOST_SUGGESTED])


def place_of(zone_name: str) -> str:
    """Such as "New York" or "UTC+2"."""
    if zone_name.startswith(_FIXED):
        return f"UTC{-int(zone_name.removeprefix(_FIXED)):+d}"
    return zone_name.rpartition("/")[2].replace("_", " ")


def zones_in(region: str) -> list[str]:
    """`region` is the first part of their names, such as "Europe"."""
    return sorted((name for name in _countries() if name.startswith(f"{region}/")), key=place_of)


def country_of(zone: ZoneInfo) -> str | None:
    return _countries().get(zone.key)


def writes_month_first(zone: ZoneInfo) -> bool:
    return country_of(zone) in ("US", "PH", "PR")


@cache
def _countries() -> dict[str, str]:
    """The country code of each zone in use."""
    return {row[2]: row[0] for row in _table("zone.tab")}


@cache
def _index() -> dict[str, list[str]]:
    """The zones that each name may mean."""
    country_names = {row[0]: row[1] for row in _table("iso3166.tab")}
    index: dict[str, list[str]] = defaultdict(list)
    for zone, country in _countries().items():
        for name in {zone, place_of(zone), country_names[country]}:
            index[_folded(name)].append(zone)
    index["us"] = index["usa"] = index["united states"]
    for zone, names in ALSO_KNOWN_AS.items():
        index.update({name: [zone] for name in names.split(", ")})
    # Old names, such as Asia/Calcutta, which phones still show.
    for zone in files("tzdata").joinpath("zones").read_text("utf-8").split():
        if "/" in zone and not zone.startswith("Etc/"):
            index.setdefault(_folded(zone), [zone])
    return dict(index)


def _table(name: str) -> list[list[str]]:
    text = files("tzdata").joinpath("zoneinfo", name).read_text("utf-8")
    return [line.split("\t") for line in text.splitlines() if line and not line.startswith("#")]


def _folded(name: str) -> str:
    """Without case, accents or punctuation."""
    return " ".join(re.findall(r"[^\W_]+", without_accents(name)))
