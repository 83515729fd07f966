"""What follows /time: "fri 7pm weekly", "r3 19:30", "19:00 every 30 min", "3 off"."""

import re
from dataclasses import dataclass

from core.times.phrases import UNIT, Day, read_phrase, unit_minutes, weekday_named
from core.times.refusals import BadInterval, NeedsTimeOfDay, UnreadableTime
from core.times.timetable import DAILY, FORTNIGHTLY, WEEKLY
from core.vocabulary import Subject, in_english

LEAST_INTERVAL, MOST_INTERVAL = 5, 8 * WEEKLY

_NAMED_ROUND = re.compile(r"(?:round ?|r|#)([0-9]{1,3})\b:?")
_BARE_ROUND = re.compile(r"([0-9]{1,3})(?:[.:)]? |$)")
_OFF = ("off", "none", "clear")
_NAMED_INTERVALS = {
    "hourly": 60,
    "daily": DAILY,
    "weekly": WEEKLY,
    "fortnightly": FORTNIGHTLY,
    "biweekly": FORTNIGHTLY,
    "every fortnight": FORTNIGHTLY,
}
_NAMED_INTERVAL = re.compile(rf"\b(?:{'|'.join(_NAMED_INTERVALS)})\b")
_INTERVAL = re.compile(rf"\bevery (?P<count>[0-9]{{1,5}}|other)? ?{UNIT}\b")
_EVERY_WEEKDAY = re.compile(r"\bevery (?P<other>other )?(?P<day>[a-z]+)|\b(?P<days>[a-z]+day)s\b")


@dataclass(frozen=True, slots=True)
class Order:
    number: int | None = None
    """The round, if one was named."""
    when: str = ""
    """For `read_moment`. Empty to keep the round's time."""
    every: int | None = None
    clears: bool = False

    @property
    def names_a_day(self) -> bool:
        phrase = read_phrase(self.when)
        return phrase is not None and (phrase.day != Day() or phrase.minutes_ahead is not None)


def read_order(typed: str) -> Order:
    """Refuses what no time zone could make sense of."""
    text, every = _without_interval(in_english(Subject.TIME, " ".join(typed.casefold().split())).strip())
    if every is not None:
        check_interval(every)
    number = None
    # In "12 Jan 18:00" and "7 pm" the number is no round.
    if found := _NAMED_ROUND.match(text) or (None if read_phrase(text) else _BARE_ROUND.match(text)):
        number, text = int(found[1]), text[found.end() :].strip()
    if text in _OFF and every is None:
        return Order(number, clears=True)
    if text or every is None:
        phrase = read_phrase(text)
        if phrase is None:
            raise UnreadableTime(typed)
        if phrase.time_of_day is None and phrase.minutes_ahead is None:
            raise NeedsTimeOfDay(text if text in typed.casefold() else typed)
    return Order(number, text, every)


def check_interval(minutes: int) -> None:
    if not LEAST_INTERVAL <= minutes <= MOST_INTERVAL:
        raise BadInterval(LEAST_INTERVAL, MOST_INTERVAL // DAILY)


def _without_interval(text: str) -> tuple[str, int | None]:
    def without(found: re.Match[str], kept: str = "") -> str:
        return f"{text[: found.start()]}{kept}{text[found.end() :]}".strip(" ,")

    if found := _NAMED_INTERVAL.search(text):
        return without(found), _NAMED_INTERVALS[found[0]]
    if found := _INTERVAL.search(text):
        count = 2 if found["count"] == "other" else int(found["count"] or 1)
        return without(found), count * unit_minutes(found["unit"])
    if (found := _EVERY_WEEKDAY.search(text)) and weekday_named(
        day := found["day"] or found["days"]
    ) is not None:
        return without(found, day), FORTNIGHTLY if found["other"] else WEEKLY
    return text, None
