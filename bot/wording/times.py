"""The lines about time that other messages show. They hold no countdown, which would need constant edits."""

from markupsafe import Markup

from bot.app.model.times import RoundTimes
from bot.wording.moments import dated, duration, interval, moment, time_of_day, zone_name
from bot.wording.text import _, joined, lines, n_
from core.rules import Rules
from core.times.reminders import HOUR, spans_days

_SAME_SITTING = 12 * HOUR


def timing_rules(rules: Rules) -> Markup | None:
    """Only what differs from the defaults, since most events have no times for them to act on."""
    usual = Rules(format=rules.format)
    timer = _("Round timer: {duration}", duration=duration(rules.timer)) if rules.timer else None
    reminder = _("Reminder: none")
    if rules.remind:
        reminder = _("Reminder: {duration} before a round's start time", duration=duration(rules.remind))
    chase = _("Late results: not chased")
    if rules.chase:
        chase = n_("Late results: chased {n} time", "Late results: chased up to {n} times", rules.chase)
    return (
        lines(
            _over_days(rules) if spans_days(rules) else None,
            timer,
            reminder if rules.remind != usual.remind else None,
            chase if rules.chase != usual.chase else None,
        )
        or None
    )


def _over_days(rules: Rules) -> Markup:
    if not rules.publish:
        return _("Over several days: pairings come out when each round starts")
    return _(
        "Over several days: pairings come out {duration} before each round", duration=duration(rules.publish)
    )


def starts(times: RoundTimes) -> Markup | None:
    at, every = times.timetable.start_of(1), times.timetable.interval_at(2)
    if at is None:
        return None
    first = _("🕖 Starts {moment}", moment=_moment(times, at))
    return _("{start}, then {often}", start=first, often=interval(every)) if every else first


def round_times(times: RoundTimes) -> Markup | None:
    return lines(round_start(times), _timer(times)) or None


def round_start(times: RoundTimes) -> Markup | None:
    clock = times.clock
    if clock and clock.starts_at and clock.starts_at == clock.begins_at > clock.opened_at:
        return _("🕖 Starts {moment}", moment=_moment(times, clock.starts_at))
    return None


def next_round_opens(times: RoundTimes) -> Markup | None:
    """None if nothing but the usual pause holds it up."""
    at = times.clock.next_opens_at if times.clock else None
    if at is None or at <= times.event.changed_at + times.event.rules.wait:
        return None
    if times.spans_days:
        return _(
            "All results are in. Absences close and the next pairings come out on {moment}.",
            moment=_moment(times, at),
        )
    return _("All results are in. The next round opens on {moment}.", moment=_moment(times, at))


def _timer(times: RoundTimes) -> Markup | None:
    clock, ends_at, zone = times.clock, times.ends_at, times.timetable.zone
    if clock is None or ends_at is None:
        return None
    if ends_at - clock.begins_at > _SAME_SITTING:
        return _("⏱ Ends {moment}", moment=_moment(times, ends_at))
    # The length helps a club that has set no zone, and so reads UTC.
    length = duration(round((ends_at - clock.begins_at) / 60))
    until = dated(
        _("{moment} ({zone})", moment=time_of_day(ends_at, zone), zone=zone_name(zone)), ends_at, "t"
    )
    return joined("⏱", _("{duration}, until {time}", duration=length, time=until))


def _moment(times: RoundTimes, at: float) -> Markup:
    return moment(at, times.timetable.zone, times.event.changed_at)
