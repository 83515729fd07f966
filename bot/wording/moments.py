"""Days, times and lengths of time, written so that nobody can misread them."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from markupsafe import Markup

from bot.locales.cldr import city_of, month_name, weekday_name
from bot.wording.text import _, n_
from core.times.timetable import DAILY, WEEKLY
from core.times.wall import instants, wall_time
from core.times.zones import place_of


def moment(at: float, zone: ZoneInfo, now: float | None = None) -> Markup:
    """Such as "Fri 15 Jan, 19:30 (Madrid time)". The year is left out only if it is that of `now`."""
    return dated(_("{moment} ({zone})", moment=_on_the_wall(at, zone, now), zone=zone_name(zone)), at, "wDt")


def dated(text: Markup, at: float, style: str = "") -> Markup:
    """With a `style`, Telegram shows the moment in its reader's zone instead of `text`."""
    attribute = Markup(' format="{}"').format(style) if style else ""
    return Markup('<tg-time unix="{}"{}>{}</tg-time>').format(int(at), attribute, text)


def local_moment(at: float, zone: ZoneInfo, now: float | None = None) -> Markup:
    """For where the zone is named once for all."""
    return dated(_on_the_wall(at, zone, now), at)


def _on_the_wall(at: float, zone: ZoneInfo, now: float | None) -> Markup:
    on = wall_time(at, zone).date()
    is_this_year = now is not None and wall_time(now, zone).year == on.year
    return _("{day}, {time}", day=calendar_day(on, with_year=not is_this_year), time=time_of_day(at, zone))


def day(at: float, zone: ZoneInfo) -> Markup:
    return calendar_day(wall_time(at, zone).date())


def calendar_day(on: date, *, with_year: bool = True) -> Markup:
    facts = {"weekday": weekday_name(on), "day": on.day, "month": month_name(on)}
    if with_year:
        return _("{weekday} {day} {month} {year}", year=on.year, **facts)
    return _("{weekday} {day} {month}", **facts)


def short_day(on: date, *, with_year: bool = True) -> Markup:
    if with_year:
        return _("{day} {month} {year}", day=on.day, month=month_name(on), year=on.year)
    return _("{day} {month}", day=on.day, month=month_name(on))


def time_of_day(at: float, zone: ZoneInfo) -> Markup:
    wall = wall_time(at, zone).replace(microsecond=0)
    shown = f"{wall:%H:%M}"
    if len(instants(wall, zone)) == 1:
        return Markup(shown)
    if datetime.fromtimestamp(at, zone).fold:
        return _("{time} after the clocks go back", time=shown)
    return _("{time} before the clocks go back", time=shown)


def city(zone_key: str) -> str:
    return city_of(zone_key) or place_of(zone_key)


def zone_name(zone: ZoneInfo) -> Markup:
    place = city(zone.key)
    return Markup(place) if place.startswith("UTC") else _("{place} time", place=place)


def duration(minutes: int) -> Markup:
    if minutes % DAILY == 0:
        return n_("{n} day", "{n} days", minutes // DAILY)
    if minutes % 60 == 0:
        return n_("{n} hour", "{n} hours", minutes // 60)
    return n_("{n} min", "{n} min", minutes)


def interval(minutes: int) -> Markup:
    if minutes % WEEKLY == 0:
        weeks = minutes // WEEKLY
        return _("weekly") if weeks == 1 else n_("every {n} week", "every {n} weeks", weeks)
    if minutes == DAILY:
        return _("daily")
    return _("hourly") if minutes == 60 else _("every {duration}", duration=duration(minutes))
