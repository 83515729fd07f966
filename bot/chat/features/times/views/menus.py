"""The rounds' start times: for everybody, and with an organiser's buttons."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.screens import Button, Screen
from bot.app.model.times import EventSchedule
from bot.chat.features.manage.payloads import Manage
from bot.chat.features.setup.payloads import ShowOption
from bot.chat.features.times.payloads import (
    AskAllTimes,
    AskTime,
    ClearTime,
    RepeatTime,
    SendCalendar,
    ShowTimes,
    ShowZones,
)
from bot.chat.features.times.views import clock
from bot.chat.ui.buttons import Page, back, button, close, grid, screen, ticked
from bot.chat.ui.prompts import Prompt
from bot.wording.moments import interval, local_moment, moment, zone_name
from bot.wording.options import described
from bot.wording.text import _, and_more, bold, echoed_with_dates, joined, lines, paragraphs, plain, titled
from bot.wording.times import round_times
from core.times.timetable import DAILY, FORTNIGHTLY, WEEKLY, Start

_PER_PAGE, _MOST_TOLD = 9, 20
_OF_DAYS = (WEEKLY, FORTNIGHTLY, DAILY)
_INTERVALS = (*_OF_DAYS, 60, 30, 15)


def card(schedule: EventSchedule, page: int, now: float) -> Screen:
    pager = _page(schedule, page).buttons(lambda to: ShowTimes(to, for_all=True), schedule.times.event)
    return screen(_text(schedule, page, now), pager, [_calendar_button(schedule)])


def menu(schedule: EventSchedule, page: int, now: float) -> Screen:
    times, starts = schedule.times, schedule.starts
    event, options = times.event, described(times.event.rules)
    rounds = [
        button(_("Round {round}", round=number), ShowTimes(round_number=number), event)
        if number in starts
        else button(_("＋ Round {round}", round=number), AskTime(number), event)
        for number in _page(schedule, page).items
    ]
    zone = zone_name(times.timetable.zone) if times.has_zone else _("Time zone")
    settings = [
        *(
            button(joined(options[name].title, options[name].now, by=": "), ShowOption(name), event)
            for name in ("timer", "remind", "chase", *(["publish"] if times.spans_days else []))
        ),
        button(joined("🌍", zone), ShowZones(), event),
        _calendar_button(schedule),
        button(_("Clear all times"), ClearTime(), event) if starts else None,
    ]
    return screen(
        paragraphs(_text(schedule, page, now), _("Tap a round to set its time, or to repeat it weekly.")),
        clock.buttons(times, in_menu=True),
        *grid(rounds, 3),
        _page(schedule, page).buttons(ShowTimes, event),
        [button(_("✏️ Type all the times"), AskAllTimes(), event) if schedule.numbers[1:] else None],
        *grid(settings, 2),
        [back(Manage(), event), close(event)],
    )


def one_round(schedule: EventSchedule, number: int, now: float) -> Screen:
    event, timetable = schedule.times.event, schedule.times.timetable
    at = timetable.start_of(number)
    repeats = _repeat_buttons(schedule, number, _INTERVALS) if at else []
    return screen(
        paragraphs(
            lines(joined("🕖", titled(event.name)), _start(schedule, Start(number, at), now)),
            _("Shall the later rounds follow from it?") if repeats else None,
        ),
        *grid(repeats, 2),
        [
            button(_("✏️ Change time"), AskTime(number), event),
            button(_("Remove time"), ClearTime(number), event) if at else None,
        ],
        [back(ShowTimes(page_of(schedule, number)), event), close(event)],
    )


def receipt(schedule: EventSchedule, start: Start, now: float) -> Screen:
    """For a typed time. A series shows its dates, so that a wrong one is seen at once."""
    later = [number for number in schedule.numbers if start.every and number > start.number]
    shown = later if len(later) <= 3 else [later[0], None, later[-1]]
    is_the_only_date = (
        schedule.times.spans_days and list(schedule.starts) == [start.number] and not start.every
    )
    repeats = _repeat_buttons(schedule, start.number, _OF_DAYS) if is_the_only_date else []
    return screen(
        lines(
            joined("✅", _start(schedule, start, now)),
            *(_row(schedule, number, now) if number else "…" for number in shown),
            _("Shall the later rounds follow from it?") if repeats else None,
        ),
        *grid(repeats, 2),
        [button(_("🕖 Times"), ShowTimes(), schedule.times.event), _calendar_button(schedule)],
    )


def list_receipt(schedule: EventSchedule, starts: Sequence[Start], now: float) -> Screen:
    return screen(
        joined("✅", _starts(schedule, starts, now)),
        [button(_("🕖 Times"), ShowTimes(), schedule.times.event), _calendar_button(schedule)],
    )


def moved(schedule: EventSchedule, starts: Sequence[Start], now: float) -> Screen:
    heading = _("🕖 A change of time in {event}", event=titled(schedule.times.event.name))
    return screen(lines(heading, _starts(schedule, starts, now)), [_calendar_button(schedule)])


def all_cleared() -> Markup:
    return _("No round has a start time now. /undo brings them back.")


def calendar_sent() -> Markup:
    return _("I have sent you the calendar file privately.")


def page_of(schedule: EventSchedule, number: int) -> int:
    return (number - schedule.numbers.start) // _PER_PAGE


def _starts(schedule: EventSchedule, starts: Sequence[Start], now: float) -> Markup:
    told = (_start(schedule, start, now) for start in starts[:_MOST_TOLD])
    return lines(*told, and_more(len(starts) - _MOST_TOLD))


def _start(schedule: EventSchedule, start: Start, now: float) -> Markup:
    if start.at is None:
        return _("Round {round} has no start time.", round=start.number)
    facts = {"round": start.number, "moment": bold(moment(start.at, schedule.times.timetable.zone, now))}
    if start.every:
        return _("Round {round} starts on {moment}, then {often}.", often=interval(start.every), **facts)
    return _("Round {round} starts on {moment}.", **facts)


def _text(schedule: EventSchedule, page: int, now: float) -> Markup:
    times, starts = schedule.times, schedule.starts
    zone = zone_name(times.timetable.zone) if starts else None
    rows = [_row(schedule, number, now) for number in _page(schedule, page).items if number in starts]
    every = times.timetable.interval_at(schedule.numbers.stop) if schedule.may_grow else None
    return paragraphs(
        joined(joined("🕖", titled(times.event.name)), zone, by=" · "),
        lines(*rows, _("Any further rounds follow {often}.", often=interval(every)) if every else None)
        if starts
        else _("No start times are set."),
        round_times(times) if times.ends_at else None,
    )


def _row(schedule: EventSchedule, number: int, now: float) -> Markup:
    when = local_moment(schedule.starts[number], schedule.times.timetable.zone, now)
    return _("Round {round}: {moment}", round=number, moment=when)


def _page(schedule: EventSchedule, page: int) -> Page[int]:
    return Page.of(schedule.numbers, page, _PER_PAGE)


def _calendar_button(schedule: EventSchedule) -> Button | None:
    return button(_("📅 Calendar file"), SendCalendar(), schedule.times.event) if schedule.starts else None


def _repeat_buttons(schedule: EventSchedule, number: int, intervals: Sequence[int]) -> list[Button]:
    if not schedule.may_grow and number == schedule.numbers[-1]:
        return []
    timetable = schedule.times.timetable
    return [
        button(
            ticked(interval(every), Start(number, timetable.start_of(number), every) in timetable.starts),
            RepeatTime(number, every),
            schedule.times.event,
        )
        for every in intervals
    ]


def for_time(number: int) -> Prompt:
    return Prompt(
        _(
            "When does round {round} start? Reply like 19:30, fri 7pm weekly or 12 Jan 18:00 fortnightly.",
            round=number,
        ),
        plain(_("fri 19:30")),
    )


def for_all_times(first: int) -> Prompt:
    return Prompt(
        _(
            "When do the rounds start, from round {round} on? Reply with a line for each, or like"
            " sat 10:00, 14:00, sun 10:00.",
            round=first,
        ),
        plain(_("sat 10:00, 14:00, sun 10:00")),
    )


def for_zone() -> Prompt:
    return Prompt(_("Reply with your city or country, or a zone such as Europe/Madrid."), plain(_("Madrid")))


def for_first_zone(typed_time: str) -> Prompt:
    return Prompt(
        _(
            "{time} where? Reply with your city or country; I ask only once.",
            time=echoed_with_dates(typed_time),
        ),
        plain(_("Madrid")),
    )
