"""Keeping an event's timers in step with it. One timer stands for the earliest of its cues."""

from bot.app.model.events import Event, RoundSummary, State
from bot.app.model.times import Purpose, RoundTimes
from bot.app.unit_of_work import UnitOfWork
from core.times import reminders
from core.times.reminders import Kind, Reminder

BACKLOG_SECONDS = 5
"""What is overdue waits this long for messages that are on their way, such as results after an outage."""


async def rearm(work: UnitOfWork, event: Event, round_: RoundSummary | None) -> None:
    times = await work.tx.times.of_round(event, round_)
    due_at = min((reminder.due_at for reminder in await _pending(work, times)), default=None)
    if due_at == times.reminder_at:
        return
    if due_at is None:
        await work.tx.timers.clear(event.id, Purpose.REMINDER)
    else:
        due_at = due_at if due_at > work.now else work.now + BACKLOG_SECONDS
        await work.tx.timers.set(event.id, Purpose.REMINDER, due_at)


async def next_round_due(work: UnitOfWork, event: Event, round_: RoundSummary) -> float:
    """After the pause for corrections, and not before the next round's start time."""
    clock = (await work.tx.times.of_round(event, round_)).clock
    return max(work.now + event.rules.wait, (clock and clock.next_starts_at) or 0)


async def take_due(work: UnitOfWork, event: Event, round_: RoundSummary | None) -> list[Reminder]:
    """The cues to give now. They count as given from here on."""
    times = await work.tx.times.of_round(event, round_)
    due = [reminder for reminder in await _pending(work, times) if reminder.due_at <= work.now]
    await work.tx.times.mark_given(event.id, due, work.now)
    await rearm(work, event, round_)
    return due


async def skip_what_was_just_said(work: UnitOfWork, event: Event, round_: RoundSummary | None) -> None:
    """A time that was set a moment ago needs no reminder, and five more minutes need no warning."""
    pending = await _pending(work, await work.tx.times.of_round(event, round_))
    needless = [
        reminder
        for reminder in pending
        if reminder.kind in (Kind.REMINDER, Kind.WARNING) and reminder.due_at < work.now + reminders.MINUTE
    ]
    await work.tx.times.mark_given(event.id, needless, work.now)


async def _pending(work: UnitOfWork, times: RoundTimes) -> list[Reminder]:
    event, clock, rules = times.event, times.clock, times.event.rules
    has_times = times.timetable.starts or (clock and clock.late_at(rules))
    if event.state not in (State.SIGNUP, State.RUNNING) or not has_times:
        return []
    given = await work.tx.times.given(event.id, clock.number if clock else 1)
    if clock is None:
        planned = reminders.before_opening(1, times.timetable.start_of(1), rules)
    else:
        planned = reminders.before_opening(
            clock.number + 1, clock.next_starts_at, rules, since=clock.begins_at
        )
        # A bracket's matches begin at different times, so no one clock says which is late.
        if not (rules.system.layout or await work.tx.boards.all_in(clock.round_id)):
            planned += reminders.during_play(clock, rules, given)
    return [
        reminder for reminder in planned if reminder.name not in given and work.now < reminder.pointless_at
    ]
