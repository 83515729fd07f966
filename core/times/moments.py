"""Which moment a typed time means."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from core.times import refusals as no
from core.times.phrases import Date, Day, read_phrase
from core.times.timetable import DAILY
from core.times.wall import instant, instants, wall_time
from core.times.zones import writes_month_first

MOST_YEARS_AHEAD = 3

_NOON = time(12)
# A date this recent is a slip, not the same date next year.
_JUST_PAST = timedelta(days=30)


def read_moment(
    text: str,
    zone: ZoneInfo,
    now: float,
    *,
    needs_time: bool = True,
    after: float | None = None,
    instead_of: float | None = None,
) -> float:
    """Unix seconds, later than `now`. Without `needs_time`, a date alone means its noon.

    A time or a weekday without a date is the one nearest to `instead_of`, or else the first after `after`.
    """
    phrase = read_phrase(text)
    if phrase is None:
        raise no.UnreadableTime(text)
    if phrase.minutes_ahead is not None:
        return _checked(_from_now(phrase.minutes_ahead, zone, now), zone, now)
    if phrase.time_of_day is None and needs_time:
        raise no.NeedsTimeOfDay(text)
    time_of_day, day, today = phrase.time_of_day or _NOON, phrase.day, wall_time(now, zone).date()
    earliest = now
    if day.date:
        dates = [_date_meant(text, day.date, day.weekday, today, zone)]
    elif day.days_ahead is not None:
        dates = [today + timedelta(day.days_ahead)]
    elif instead_of is not None:
        nearest = wall_time(instead_of, zone).date() - timedelta(0 if day.weekday is None else 3)
        dates = list(_fitting(day, max(nearest, today), today))
    else:
        earliest = max(now, after or now)
        dates = list(_fitting(day, wall_time(earliest, zone).date(), today))
    walls = [datetime.combine(each, time_of_day) for each in dates]
    return _checked(_first_after(earliest, walls, zone), zone, now)


def _from_now(minutes: int, zone: ZoneInfo, now: float) -> float:
    wall = wall_time(now, zone).replace(second=0, microsecond=0)
    if minutes % DAILY == 0:
        return instant(wall + timedelta(minutes=minutes), zone)
    return (now // 60 + minutes) * 60


def _fitting(day: Day, first: date, today: date) -> Iterator[date]:
    for each in (first + timedelta(days) for days in range(8)):
        if day.weekday in (None, each.weekday()) and not (day.not_today and each == today):
            yield each


def _date_meant(text: str, typed: Date, weekday: int | None, today: date, zone: ZoneInfo) -> date:
    if typed.year and typed.year > today.year + MOST_YEARS_AHEAD:
        raise no.TooFarAhead(MOST_YEARS_AHEAD)
    orders = [(typed.month, typed.day)]
    if typed.has_slashes:
        orders.insert(0 if writes_month_first(zone) else 1, (typed.day, typed.month))
    years = [typed.year] if typed.year else range(today.year - 1, today.year + MOST_YEARS_AHEAD + 1)
    existing = []
    for month, day in orders:
        for year in years:
            with suppress(ValueError):
                existing.append(date(year, month, day))
    meant = next((each for each in existing if typed.year or each >= today - _JUST_PAST), None)
    if meant is None:
        raise no.NoSuchDay(text)
    if weekday not in (None, meant.weekday()):
        raise no.WrongWeekday(meant)
    return meant


def _first_after(earliest: float, walls: list[datetime], zone: ZoneInfo) -> float:
    """If all have passed, the last of them."""
    for wall in walls:
        readings = instants(wall, zone)
        if not readings and instant(wall, zone) > earliest:
            raise no.SkippedTime(wall)
        if later := [at for at in readings if at > earliest]:
            return later[0]
    return instant(walls[-1], zone)


def _checked(at: float, zone: ZoneInfo, now: float) -> float:
    if at <= now:
        raise no.TimeHasPassed(at, zone)
    if at > now + timedelta(days=366 * MOST_YEARS_AHEAD).total_seconds():
        raise no.TooFarAhead(MOST_YEARS_AHEAD)
    return at
