"""Dates in a request for byes, as in `Ana 23 oct, 6 nov`."""

import re
from collections.abc import Container, Mapping
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from core.refusals import Refusal
from core.times.moments import read_moment
from core.times.phrases import read_phrase
from core.times.refusals import TimeHasPassed
from core.times.wall import wall_time

_LONGEST_DATE = 5  # words
_MOST_WORDS = 200
_ONLY_ROUNDS = re.compile(r"[0-9]{1,3}(?:[-–][0-9]{1,3})?|1/2|0[.,]5")


@dataclass(eq=False)
class NoRoundThatDay(Refusal):
    text: str
    has_dates: bool


def with_rounds_for_dates(
    text: str, starts: Mapping[int, float], zone: ZoneInfo, now: float, names: Container[str]
) -> str:
    """`starts` are by round. A word among `names`, which are casefolded, is no weekday or month."""
    words, found, at = text.split(), [], 0
    while at < len(words) <= _MOST_WORDS:
        for length in range(min(_LONGEST_DATE, len(words) - at), 0, -1):
            part = " ".join(words[at : at + length]).rstrip(",;")
            if _is_a_day(part, names):
                found.append(" ".join(f"r{number}" for number in _rounds_on(part, starts, zone, now)))
                break
        else:
            found.append(words[at])
        at += length
    return " ".join(found) or text


def _is_a_day(part: str, names: Container[str]) -> bool:
    if _ONLY_ROUNDS.fullmatch(part) or any(word in names for word in part.casefold().split()):
        return False
    phrase = read_phrase(part)
    day = phrase.day if phrase and phrase.time_of_day is None else None
    return day is not None and (day.date, day.weekday, day.days_ahead) != (None, None, None)


def _rounds_on(part: str, starts: Mapping[int, float], zone: ZoneInfo, now: float) -> list[int]:
    midnight = wall_time(now, zone).replace(hour=0, minute=0)
    try:
        noon = read_moment(part, zone, midnight.replace(tzinfo=zone).timestamp(), needs_time=False)
    except TimeHasPassed as passed:
        noon = passed.at
    day = wall_time(noon, zone).date()
    if not (numbers := [number for number, at in starts.items() if wall_time(at, zone).date() == day]):
        raise NoRoundThatDay(part, bool(starts))
    return numbers
