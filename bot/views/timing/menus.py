"""The rounds' start times: for everybody, and with an organiser's buttons."""

from math import ceil

from markupsafe import Markup

from bot.model.presses import Action
from bot.model.screens import Button, Screen
from bot.model.times import Season
from bot.views.keys import Row, back, close, grid, key, pager, screen, ticked
from bot.views.options import described
from bot.views.text import _, bold, joined, lines, paragraphs, titled
from bot.views.timing import clock
from bot.views.timing.lines import round_times
from bot.views.timing.moments import interval, local_moment, moment, zone_name
from core.times.timetable import DAILY, FORTNIGHTLY, WEEKLY, Start

FOR_ALL = "all"
"""The word on a button that pages through the times without an organiser's buttons."""

_PER_PAGE = 9
_INTERVALS = (WEEKLY, FORTNIGHTLY, DAILY, 60, 30, 15)


def card(season: Season, page: int, now: float) -> Screen:
    return screen(_text(season, page, now), _pager(season, page, FOR_ALL), [_calendar_key(season)])


def menu(season: Season, page: int, now: float) -> Screen:
    times, starts = season.times, season.starts
    event, options = times.event, described(times.event.rules)
    rounds = [
        key(_("Round {round}", round=number), Action.TIMES, event, word=str(number))
        if number in starts
        else key(_("＋ Round {round}", round=number), Action.ASK_TIME, event, number)
        for number in _on_page(season, page)
    ]
    zone = zone_name(times.timetable.zone) if times.has_zone else _("Time zone")
    settings = [
        *(
            key(joined(options[name].title, options[name].now, by=": "), Action.OPTION, event, word=name)
            for name in ("timer", "remind", "chase")
        ),
        key(joined("🌍", zone), Action.ZONES, event),
        _calendar_key(season),
        key(_("Clear all times"), Action.CLEAR_TIME, event) if starts else None,
    ]
    return screen(
        paragraphs(_text(season, page, now), _("Tap a round to set its time, or to repeat it weekly.")),
        clock.keys(times, in_menu=True),
        *grid(rounds, 3),
        _pager(season, page, ""),
        *grid(settings, 2),
        [back(Action.MANAGE, event), close(event)],
    )


def one_round(season: Season, number: int, now: float) -> Screen:
    event, timetable = season.times.event, season.times.timetable
    at = timetable.start_of(number)
    repeats = _repeat_keys(season, number) if at else []
    return screen(
        paragraphs(
            lines(joined("🕖", titled(event.name)), _start(season, Start(number, at), now)),
            _("Shall the later rounds follow from it?") if repeats else None,
        ),
        *grid(repeats, 2),
        [
            key(_("✏️ Change time"), Action.ASK_TIME, event, number),
            key(_("Remove time"), Action.CLEAR_TIME, event, number) if at else None,
        ],
        [back(Action.TIMES, event, page_of(season, number)), close(event)],
    )


def receipt(season: Season, start: Start, now: float) -> Screen:
    """For a typed time. A series shows its dates, so that a wrong one is seen at once."""
    later = [number for number in season.numbers if start.every and number > start.number]
    shown = later if len(later) <= 3 else [later[0], None, later[-1]]
    return screen(
        lines(
            joined("✅", _start(season, start, now)),
            *(_row(season, number, now) if number else "…" for number in shown),
        ),
        [key(_("🕖 Times"), Action.TIMES, season.times.event), _calendar_key(season)],
    )


def moved(season: Season, start: Start, now: float) -> Screen:
    heading = _("🕖 A change of time in {event}", event=titled(season.times.event.name))
    return screen(lines(heading, _start(season, start, now)), [_calendar_key(season)])


def all_cleared() -> Markup:
    return _("No round has a start time now. /undo brings them back.")


def calendar_sent() -> Markup:
    return _("I have sent you the calendar file privately.")


def page_of(season: Season, number: int) -> int:
    return (number - season.numbers.start) // _PER_PAGE


def _start(season: Season, start: Start, now: float) -> Markup:
    if start.at is None:
        return _("Round {round} has no start time.", round=start.number)
    facts = {"round": start.number, "moment": bold(moment(start.at, season.times.timetable.zone, now))}
    if start.every:
        return _("Round {round} starts on {moment}, then {often}.", often=interval(start.every), **facts)
    return _("Round {round} starts on {moment}.", **facts)


def _text(season: Season, page: int, now: float) -> Markup:
    times, starts = season.times, season.starts
    zone = zone_name(times.timetable.zone) if starts else None
    rows = [_row(season, number, now) for number in _on_page(season, page) if number in starts]
    every = times.timetable.interval_at(season.numbers.stop) if season.may_grow else None
    return paragraphs(
        joined(joined("🕖", titled(times.event.name)), zone, by=" · "),
        lines(*rows, _("Any further rounds follow {often}.", often=interval(every)) if every else None)
        if starts
        else _("No start times are set."),
        round_times(times) if times.ends_at else None,
    )


def _row(season: Season, number: int, now: float) -> Markup:
    when = local_moment(season.starts[number], season.times.timetable.zone, now)
    return _("Round {round}: {moment}", round=number, moment=when)


def _pages(season: Season) -> int:
    return ceil(len(season.numbers) / _PER_PAGE)


def _on_page(season: Season, page: int) -> range:
    return season.numbers[min(page, _pages(season) - 1) * _PER_PAGE :][:_PER_PAGE]


def _pager(season: Season, page: int, word: str) -> Row:
    event, pages = season.times.event, _pages(season)
    return pager(min(page, pages - 1), pages, lambda label, to: key(label, Action.TIMES, event, to, word))


def _calendar_key(season: Season) -> Button | None:
    return key(_("📅 Calendar file"), Action.CALENDAR, season.times.event) if season.starts else None


def _repeat_keys(season: Season, number: int) -> list[Button]:
    if not season.may_grow and number == season.numbers[-1]:
        return []
    timetable = season.times.timetable
    return [
        key(
            ticked(interval(every), Start(number, timetable.start_of(number), every) in timetable.starts),
            Action.REPEAT_TIME,
            season.times.event,
            number,
            str(every),
        )
        for every in _INTERVALS
    ]
