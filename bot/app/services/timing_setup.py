"""Setting the rounds' start times, and the open round's timer."""

from collections.abc import Sequence

from bot.app import changes, timers
from bot.app.access import current_round, require_organiser
from bot.app.model.events import OPEN, Event, LogKind, RoundSummary, State
from bot.app.model.refusals import StaleButton
from bot.app.model.times import EventSchedule, NothingToRepeat, RoundTimes, TimerHasChanged
from bot.app.queries.times import possible_rounds, require_ahead, schedule_of
from bot.app.unit_of_work import UnitOfWork
from core.times import read_moment
from core.times.lists import by_round
from core.times.orders import Order
from core.times.reminders import MINUTE
from core.times.timetable import DAILY, Start, Timetable
from core.times.wall import wall_time


async def set_starts(work: UnitOfWork, event: Event, orders: Sequence[Order]) -> list[Start]:
    """All of them or none, as one change. It refuses before it writes anything."""
    await require_organiser(work, event, *OPEN)
    before = await schedule_of(work, event)
    changed, starts = before.times.timetable, []
    dated: set[int] = set()
    for number, order in by_round(orders, await _first_round(work, before, orders)):
        require_ahead(before, number)
        at = None if order.clears else changed.start_of(number)
        if order.when:
            after = changed.start_of(number - 1) if number - 1 in before.numbers else None
            # In "sat 10:00, 14:00" the second time is on Saturday too, whatever day its round had.
            old = None if number - 1 in dated else at
            at = read_moment(order.when, changed.zone, work.now, after=after, instead_of=old)
            if order.names_a_day or number - 1 in dated:
                dated.add(number)
        elif order.every and at is None:
            raise NothingToRepeat(number)
        starts.append(Start(number, at, order.every))
        changed = changed.with_start(starts[-1])
    for start in reversed(starts):  # Only now, since a round may move past the old time of the next.
        changed.check_order(start, possible_rounds(before))
    await _save(work, before, changed, _logged(starts, changed))
    if any(changed.start_of(n) != was for n, was in before.starts.items()):
        await work.record(changes.StartMoved(event, await schedule_of(work, event), starts))
    return starts


async def clear_all(work: UnitOfWork, event: Event) -> None:
    await require_organiser(work, event, *OPEN)
    before = await schedule_of(work, event)
    await _save(work, before, Timetable(before.times.timetable.zone), "–")


async def restart_timer(work: UnitOfWork, event: Event, round_id: int) -> RoundTimes:
    round_, _times = await _timed_round(work, event, round_id)
    await work.tx.times.set_clock(round_.id, restarted_at=work.now, extra=0)
    return await publish(work, event, round_, LogKind.CLOCK, str(round_.number))


async def extend_timer(
    work: UnitOfWork, event: Event, round_id: int, minutes: int, *, seen_end: int
) -> RoundTimes:
    """From now, if it has run out. A button names the end that it showed, so that a double tap adds once."""
    round_, times = await _timed_round(work, event, round_id)
    clock, ends_at = times.clock, times.ends_at
    if clock is None or ends_at is None or int(ends_at) != seen_end:
        raise TimerHasChanged(times)
    extra = clock.extra + max(work.now - ends_at, 0) + minutes * MINUTE
    await work.tx.times.set_clock(round_.id, restarted_at=clock.restarted_at, extra=extra)
    return await publish(work, event, round_, LogKind.CLOCK, str(round_.number))


async def publish(
    work: UnitOfWork, event: Event, round_: RoundSummary | None, change: LogKind, subject: str
) -> RoundTimes:
    await timers.skip_what_was_just_said(work, event, round_)
    await work.log(event, change, subject)
    return await work.tx.times.of_round(event, round_)


async def _timed_round(work: UnitOfWork, event: Event, round_id: int) -> tuple[RoundSummary, RoundTimes]:
    await require_organiser(work, event, State.RUNNING)
    round_ = await current_round(work, event)
    if round_.id != round_id or not event.rules.timer:
        raise StaleButton
    return round_, await work.tx.times.of_round(event, round_)


async def _first_round(work: UnitOfWork, schedule: EventSchedule, orders: Sequence[Order]) -> int:
    """A list with a time for every round that is left begins with the one being played."""
    if orders[0].number is not None:
        return orders[0].number
    is_whole = len(orders) == len(schedule.numbers) and all(order.number is None for order in orders)
    return schedule.numbers.start if is_whole else await _round_meant(work, schedule, orders[0])


async def _round_meant(work: UnitOfWork, schedule: EventSchedule, order: Order) -> int:
    """The first whose games haven't begun."""
    round_, starts = schedule.round_, schedule.starts
    if round_ is None:
        return 1
    if round_.is_last or starts.get(round_.number, 0) > work.now:
        return round_.number
    if not order.when and round_.number in starts and round_.number + 1 not in starts:
        return round_.number  # "/time weekly" goes on from the only time there is
    # A season's dates are often set just after its first pairings are out.
    is_season = (order.every or 0) >= DAILY and round_.number not in starts
    is_unplayed = is_season and not await work.tx.boards.any_entered(round_.id)
    return round_.number if is_unplayed else round_.number + 1


async def _save(work: UnitOfWork, before: EventSchedule, timetable: Timetable, subject: str) -> None:
    event, clock = before.times.event, before.times.clock
    if timetable == before.times.timetable:
        return
    await work.tx.times.set_timetable(event.id, timetable)
    if clock and (starts_at := timetable.start_of(clock.number)) != clock.starts_at:
        if starts_at is None:  # without its time, the round must not seem to have run since it was paired
            began_at = min(clock.begins_at, work.now)
            await work.tx.times.set_clock(clock.round_id, restarted_at=began_at, extra=clock.extra)
        else:
            await work.tx.times.set_clock(clock.round_id, restarted_at=None, extra=0)
    await publish(work, event, before.round_, LogKind.TIMES, subject)


def _logged(starts: Sequence[Start], timetable: Timetable) -> str:
    """The log is read in any language, so it has no words."""
    ends = [starts[0], *starts[1:][-1:]]
    return (", …, " if starts[2:] else ", ").join(_in_figures(start, timetable) for start in ends)


def _in_figures(start: Start, timetable: Timetable) -> str:
    when = "–" if start.at is None else f"{wall_time(start.at, timetable.zone):%Y-%m-%d %H:%M}"
    return f"{start.number}{'…' if start.every else ''} → {when}"
