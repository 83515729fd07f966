"""Tournament info as an organiser types it: `place=Bad Homburg arbiter=Ana Ruiz`."""

import re
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum

from core.formats.federations import parse_federation
from core.formats.trf.dates import possible_days
from core.limits import MAX_ROUNDS
from core.names import clean_name
from core.refusals import Refusal
from core.tournament_info import MAX_DEPUTIES, MAX_INFO_LENGTH, TournamentInfo
from core.vocabulary import Subject, in_english


class InfoField(StrEnum):
    """The values are typed, and stand in buttons."""

    PLACE = "place"
    FEDERATION = "federation"
    DATES = "dates"
    ROUND_DAYS = "rounds"
    ARBITER = "arbiter"
    DEPUTIES = "deputies"
    TIME = "time"


@dataclass(eq=False)
class UnknownInfoField(Refusal):
    word: str


@dataclass(eq=False)
class BadInfoField(Refusal):
    which: InfoField
    text: str


_WORDS = {each.value: each for each in InfoField} | {
    **dict.fromkeys(("city", "venue"), InfoField.PLACE),
    **dict.fromkeys(("fed", "country"), InfoField.FEDERATION),
    "date": InfoField.DATES,
    "chief": InfoField.ARBITER,
    "deputy": InfoField.DEPUTIES,
    "timecontrol": InfoField.TIME,
}
_KEY = re.compile(rf"(?<!\S)([^\W\d]+) ?=|^({'|'.join(_WORDS)}) ?:", re.IGNORECASE | re.MULTILINE)
_NOTHING = ("none", "-", "–", "—")
_DAY_IN_FIGURES = re.compile(r"[0-9]{1,4}([-./])[0-9]{1,2}\1[0-9]{1,4}")
_YEARS = range(2000, 2100)
"""A round's day has two digits for its year."""


def read_typed(text: str) -> dict[InfoField, str]:
    """A value runs up to the next key, and so needs no quotes."""
    before, *parts = _KEY.split(in_english(Subject.INFO, text))
    if before.strip():
        raise UnknownInfoField(before.split()[0])
    typed = {}
    for key, key_before_a_colon, value in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        if (word := (key or key_before_a_colon).lower()) not in _WORDS:
            raise UnknownInfoField(word)
        typed[_WORDS[word]] = value
    return typed


def with_typed(old: TournamentInfo, which: InfoField, typed: str) -> TournamentInfo:
    """`none` takes a value back."""
    text = clean_name(typed.strip().replace("\n", "; ")).strip(' ,;"“”«»')
    try:
        if not text:
            raise ValueError(text)
        return _with(old, which, "" if in_english(Subject.VALUE, text).lower() in _NOTHING else text)
    except ValueError:
        raise BadInfoField(which, text) from None


def _with(old: TournamentInfo, which: InfoField, text: str) -> TournamentInfo:
    match which:
        case InfoField.PLACE:
            return replace(old, place=_short(text) or None)
        case InfoField.FEDERATION:
            if text and not parse_federation(text):
                raise ValueError(text)
            return replace(old, federation=parse_federation(text) if text else None)
        case InfoField.DATES:
            days = _days(text, most=2)
            return replace(old, started=min(days, default=None), ended=max(days, default=None))
        case InfoField.ROUND_DAYS:
            return replace(old, round_days=_days(text, most=MAX_ROUNDS))
        case InfoField.ARBITER:
            return replace(old, chief_arbiter=_short(text) or None)
        case InfoField.DEPUTIES:
            deputies = tuple(_short(name.strip()) for name in text.split(";") if name.strip())
            if len(deputies) > MAX_DEPUTIES:
                raise ValueError(text)
            return replace(old, deputies=deputies)
        case InfoField.TIME:
            return replace(old, time_control=_short(text) or None)


def _short(text: str) -> str:
    if len(text) > MAX_INFO_LENGTH:
        raise ValueError(text)
    return text


def _days(text: str, *, most: int) -> tuple[date, ...]:
    """In order of time. Of 01/02/2026 the day is first, and the card shows at once how it was read."""
    spellings = [found[0] for found in _DAY_IN_FIGURES.finditer(text)]
    if re.search("[0-9]", _DAY_IN_FIGURES.sub("", text)) or not spellings:
        spellings = list(filter(str.strip, re.split(r";|–|—| - | to ", text)))
    readings = list(map(possible_days, spellings))
    days = [possible[0] for possible in readings if possible and possible[0].year in _YEARS]
    if len(days) != len(spellings) or len(days) > most or days != sorted(days):
        raise ValueError(text)
    return tuple(days)
