"""Refusals about times and time zones."""

from markupsafe import Markup

from bot.app.model import times as cannot
from bot.chat.ui.refusals import sentences, words
from bot.wording.moments import calendar_day, city, moment
from bot.wording.text import _, echoed_with_dates, joined, titled
from bot.wording.times import round_times
from core.times import refusals as no

sentences(
    {
        cannot.NotTheClubsOrganiser: lambda: _(
            "Only an admin or the organiser of an open event can set the time zone, so ask one of them."
        ),
    }
)


@words.register
def _unreadable(error: no.UnreadableTime) -> Markup:
    return _(
        "I can't read {typed} as a time; write it like 19:30, fri 7pm or 12 Jan 18:00.",
        typed=echoed_with_dates(error.typed),
    )


@words.register
def _needs_time_of_day(error: no.NeedsTimeOfDay) -> Markup:
    return _("{typed} is only a day; add a time, such as 19:30 or 7pm.", typed=echoed_with_dates(error.typed))


@words.register
def _no_such_day(error: no.NoSuchDay) -> Markup:
    return _(
        "The calendar has no such day as {typed}; write the month by name, such as 12 Jan 18:00.",
        typed=echoed_with_dates(error.typed),
    )


@words.register
def _wrong_weekday(error: no.WrongWeekday) -> Markup:
    return _(
        "That date is {day}, not the weekday you named; send only the one that you mean.",
        day=calendar_day(error.day),
    )


@words.register
def _skipped(error: no.SkippedTime) -> Markup:
    return _(
        "There is no {time} on {day}, because the clocks go forward; choose a time an hour later.",
        time=error.wall.strftime("%H:%M"),
        day=calendar_day(error.wall.date()),
    )


@words.register
def _passed(error: no.TimeHasPassed) -> Markup:
    return _("{moment} has passed; choose a later time.", moment=moment(error.at, error.zone))


@words.register
def _too_far(error: no.TooFarAhead) -> Markup:
    return _("That is more than {years} years away; check the year.", years=error.years)


@words.register
def _bad_interval(error: no.BadInterval) -> Markup:
    return _(
        "Rounds can be from {least} minutes to {most} days apart; try weekly, daily or every 30 min.",
        least=error.least_minutes,
        most=error.most_days,
    )


@words.register
def _out_of_order(error: no.RoundsOutOfOrder) -> Markup:
    facts = {"round": error.number, "other": error.other, "moment": moment(error.other_starts_at, error.zone)}
    if error.other < error.number:
        return _("Round {other} starts on {moment}, so choose a later time for round {round}.", **facts)
    return _(
        "Round {other} starts on {moment}, so choose an earlier time for round {round},"
        " or add “weekly” or “every 30 min” to move the later rounds too.",
        **facts,
    )


@words.register
def _repeated_round(error: no.RepeatedRound) -> Markup:
    return _("Round {round} has two times there, so nothing was set; give it once.", round=error.number)


@words.register
def _unknown_zone(error: no.UnknownZone) -> Markup:
    if error.near:
        return _(
            "I can't tell the time zone from {typed}; name a city, such as {cities}.",
            typed=echoed_with_dates(error.typed),
            cities=joined(*map(city, error.near), by=", "),
        )
    return _(
        "I know no time zone for {typed}; name your capital or a big city on the same time.",
        typed=echoed_with_dates(error.typed),
    )


@words.register
def _round_not_ahead(error: cannot.RoundNotAhead) -> Markup:
    return _(
        "There is no round {round} still to play; choose one from {first} to {last}.",
        round=error.number,
        first=error.possible[0],
        last=error.possible[-1],
    )


@words.register
def _nothing_to_repeat(error: cannot.NothingToRepeat) -> Markup:
    return _(
        "Round {round} has no time to repeat; give one too, as in /time fri 7pm weekly.", round=error.number
    )


@words.register
def _no_times(error: cannot.NoTimesYet) -> Markup:
    return _(
        "No round of {event} has a start time ahead; an organiser sets one with /time fri 7pm.",
        event=titled(error.event.name),
    )


@words.register
def _timer_has_changed(error: cannot.TimerHasChanged) -> Markup:
    return joined(
        _("The timer has changed since, so I added nothing; /time has fresh buttons."),
        round_times(error.times),
    )
