"""Keeping an event's timers in step with it: for the next round, its reminders, and its next event."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import count
from typing import Protocol

from bot.app import changes
from bot.app.model.events import EnteredResult, Event, LogKind, RoundSummary, State
from bot.app.model.times import Purpose, RoundTimes
from bot.storage.database import Transaction
from core.limits import MIN_ENTRANTS
from core.rules import Advance
from core.times import reminders
from core.times.reminders import Kind, Reminder
from core.times.wall import instant, wall_time

BACKLOG_SECONDS = 5
"""What is overdue waits this long for messages that are on their way, such as results after an outage."""


# These may complete a round or open it again, or alter what its pairing or its clock depends on.
_MOVING = frozenset(
    {LogKind.RULES, LogKind.ENTERED, LogKind.WITHDREW, LogKind.RETURNED, LogKind.BYE, LogKind.KEPT_APART}
    | {LogKind.STARTED, LogKind.ROUND_OPENED, LogKind.CUT, LogKind.FINISHED, LogKind.CANCELLED, LogKind.LOTS}
    | {LogKind.PAIRED_AGAIN, LogKind.MADE_ROUND_ROBIN, LogKind.POSTPONED, LogKind.EXPELLED, LogKind.DIVIDED}
    | {LogKind.TIMES, LogKind.ZONE, LogKind.CLOCK, LogKind.IMPORTED, LogKind.LOADED, LogKind.PAIRING}
)


class Moment(Protocol):
    """A `UnitOfWork`, which imports this module and so can't be imported here."""

    @property
    def tx(self) -> Transaction: ...

    @property
    def now(self) -> float: ...


async def follow(work: Moment, change: changes.Change) -> None:
    match change:
        case changes.Logged(event, kind) if kind in _MOVING:
            await _set(work, event := await work.tx.events.get(event.id))
            if event.rules.repeat:
                await arm_the_series(work, event)
        case changes.Logged(event, LogKind.CREATED) if event.rules.repeat:
            await arm_the_series(work, await work.tx.events.get(event.id))
        case changes.ResultsEntered(event, results, entry_id) if entry_id:
            if await _round_still_waits(work, results):
                return
            may_be_reopened = event.state is State.FINISHED and any(each.bracket_changes for each in results)
            await _set(work, await work.tx.events.get(event.id) if may_be_reopened else event)
        case changes.TakenBack(undone=undone) if undone.entry.change is LogKind.PLAYOFF:
            pass  # Only an organiser knows whether more games are to come.
        case changes.Reseated(event) | changes.TakenBack(event) | changes.SomebodyErased(event):
            await _set(work, event)
            if event.rules.repeat:
                await arm_the_series(work, event)
        case changes.RoundHeld(event):
            await work.tx.timers.clear(event.id, Purpose.NEXT_ROUND)


async def _round_still_waits(work: Moment, results: Sequence[EnteredResult]) -> bool:
    """As it did before these results. Most are of this kind, and move no timer."""
    were_waited_for = not any(
        each.before.record.outcome or each.before.postponed or each.bracket_changes for each in results
    )
    return were_waited_for and not await work.tx.boards.all_in(results[0].board.round_id)


async def _set(work: Moment, event: Event) -> None:
    round_ = await work.tx.stages.current_round(event.id)
    if (
        round_ is not None
        and event.state is State.RUNNING
        and event.rules.next is not Advance.MANUAL
        # Only an organiser can tell that everybody has come.
        and not event.rules.checks_in_each_round
        and await work.tx.boards.all_in(round_.id)
        and await _can_go_on(work, event, round_)
        # A timer would only do again what an organiser has taken back.
        and not await work.tx.log.last_step_was_taken_back(event.id)
        # A file doesn't say who has left, so its field needs a look first.
        and not await work.tx.log.has_not_moved_since_its_import(event.id)
        and (due_at := await next_round_due(work, event, round_))
    ):
        await work.tx.timers.set(event.id, Purpose.NEXT_ROUND, due_at)
    else:
        await work.tx.timers.clear(event.id, Purpose.NEXT_ROUND)
    await rearm(work, event, round_)


async def _can_go_on(work: Moment, event: Event, round_: RoundSummary) -> bool:
    if round_.is_last:
        return not await work.tx.boards.postponed(event.id)
    return await work.tx.entrants.count_active(event.id, up_to=MIN_ENTRANTS) == MIN_ENTRANTS


async def next_in_the_series(work: Moment, event: Event) -> float | None:
    """When the next event is to be held. A first one that is cancelled unplayed takes its series along."""
    repeat, repetition = event.rules.repeat, event.repetition
    is_dropped = event.state is State.CANCELLED and not (event.has_started or repetition.held_at)
    if repeat is None or repetition.state != "on" or is_dropped:
        return None
    timetable = (await work.tx.times.of_round(event, None)).timetable
    first = repetition.held_at or timetable.start_of(1) or event.started_at or event.created_at
    wall, period = wall_time(first, timetable.zone), timedelta(repeat.days)
    earliest = max(work.now, repetition.skipped_to)
    passed = max(int((earliest - first) / period.total_seconds()), 1)
    dates = (instant(wall + period * number, timetable.zone) for number in count(passed))
    return next(at for at in dates if at >= earliest)


async def arm_the_series(work: Moment, event: Event) -> None:
    """A timer that outlives its series finds nothing to do, and goes."""
    if at := await next_in_the_series(work, event):
        await work.tx.timers.set(
            event.id, Purpose.REPEAT, max(at - 60 * event.rules.ahead, work.now + BACKLOG_SECONDS)
        )
    else:
        await work.tx.timers.clear(event.id, Purpose.REPEAT)


async def rearm(work: Moment, event: Event, round_: RoundSummary | None) -> None:
    times = await work.tx.times.of_round(event, round_)
    due_at = min((reminder.due_at for reminder in await _pending(work, times)), default=None)
    if due_at == times.reminder_at:
        return
    if due_at is None:
        await work.tx.timers.clear(event.id, Purpose.REMINDER)
    else:
        due_at = due_at if due_at > work.now else work.now + BACKLOG_SECONDS
        await work.tx.timers.set(event.id, Purpose.REMINDER, due_at)


async def next_round_due(work: Moment, event: Event, round_: RoundSummary) -> float | None:
    """After the pause for corrections, and not before its date. Over several days, it needs a date."""
    times = await work.tx.times.of_round(event, round_)
    opens_at = times.clock and times.clock.next_opens_at
    if times.spans_days and not (opens_at or round_.is_last):
        return None
    return max(work.now + event.rules.wait, opens_at or 0)


async def take_due(work: Moment, event: Event, round_: RoundSummary | None) -> list[Reminder]:
    """The reminders to give now. They count as given from here on."""
    times = await work.tx.times.of_round(event, round_)
    due = [reminder for reminder in await _pending(work, times) if reminder.due_at <= work.now]
    await work.tx.times.mark_given(event.id, due, work.now)
    await rearm(work, event, round_)
    return due


async def skip_what_was_just_said(work: Moment, event: Event, round_: RoundSummary | None) -> None:
    """A time that was set a moment ago needs no reminder, and five more minutes need no warning."""
    pending = await _pending(work, await work.tx.times.of_round(event, round_))
    needless = [
        reminder
        for reminder in pending
        if reminder.kind in (Kind.REMINDER, Kind.WARNING, Kind.PAIRINGS_DUE, Kind.GAME)
        and reminder.due_at < work.now + reminders.MINUTE
    ]
    await work.tx.times.mark_given(event.id, needless, work.now)


async def _pending(work: Moment, times: RoundTimes) -> list[Reminder]:
    event, clock, rules = times.event, times.clock, times.event.rules
    if event.state not in (State.SIGNUP, State.RUNNING):
        return []
    dates = await work.tx.boards.agreed_dates(event.id) if clock else {}
    if not (times.timetable.starts or dates or (clock and clock.late_at(rules))):
        return []
    given = await work.tx.times.given(event.id, clock.number if clock else 1)
    if clock is None:
        planned = reminders.before_opening(1, times.timetable.start_of(1), rules)
        planned += reminders.pairings_due(
            1, times.timetable.start_of(1), reminders.lead_of(rules, times.timetable)
        )
    else:
        planned = reminders.before_opening(
            clock.number + 1, clock.next_starts_at, rules, since=clock.begins_at
        )
        planned += reminders.pairings_due(clock.number + 1, clock.next_starts_at, clock.lead)
        planned += [each for game_id, at in dates.items() for each in reminders.of_a_game(game_id, at, rules)]
        # A bracket's matches begin at different times, so no one clock says which is late.
        if not (rules.system.layout or await work.tx.boards.all_in(clock.round_id)):
            planned += reminders.during_play(clock, rules, given)
    return [
        reminder for reminder in planned if reminder.name not in given and work.now < reminder.pointless_at
    ]
