"""The rounds' start times, and the club's time zone."""

from zoneinfo import ZoneInfo

from bot.app.access import require_organiser, require_state
from bot.app.model.events import OPEN, Event
from bot.app.model.times import EventSchedule, RoundNotAhead
from bot.app.unit_of_work import UnitOfWork
from core.limits import MAX_ROUNDS, MIN_ENTRANTS

# While the number of rounds is open, enough to show what a series means.
_FEWEST_SHOWN, _OPEN_ENDED_AHEAD = 3, 11


async def schedule_of(work: UnitOfWork, event: Event) -> EventSchedule:
    round_ = await work.tx.stages.current_round(event.id)
    times = await work.tx.times.of_round(event, round_)
    if event.rules.keizer:
        first = round_.number if round_ else 1
        last = max(first + _OPEN_ENDED_AHEAD, *(start.number for start in times.timetable.starts), 0)
        return EventSchedule(times, round_, range(first, min(last, MAX_ROUNDS) + 1), may_grow=True)
    if round_:
        return EventSchedule(times, round_, range(round_.number, round_.planned_rounds + 1), may_grow=False)
    if event.rules.rounds:
        return EventSchedule(times, None, range(1, event.rules.rounds + 1), may_grow=False)
    expected = event.rules.rounds_for(max(await work.tx.entrants.count_active(event.id), MIN_ENTRANTS))
    last = max(expected, _FEWEST_SHOWN, *(start.number for start in times.timetable.starts))
    return EventSchedule(times, None, range(1, last + 1), may_grow=True)


def require_ahead(schedule: EventSchedule, number: int) -> None:
    if number not in possible_rounds(schedule):
        raise RoundNotAhead(number, possible_rounds(schedule))


def possible_rounds(schedule: EventSchedule) -> range:
    return range(1, MAX_ROUNDS + 1) if schedule.may_grow else schedule.numbers


async def schedule_ahead(work: UnitOfWork, event: Event) -> EventSchedule:
    """For everybody, while there is anything to come."""
    require_state(event, *OPEN)
    return await schedule_of(work, event)


async def schedule_to_set(work: UnitOfWork, event: Event, number: int | None = None) -> EventSchedule:
    """If a round is named, its time must be one that can still be set."""
    await require_organiser(work, event, *OPEN)
    schedule = await schedule_of(work, event)
    if number is not None:
        require_ahead(schedule, number)
    return schedule


async def zone_of(work: UnitOfWork, event: Event) -> ZoneInfo:
    return await work.tx.times.zone(event.place.chat_id)


async def chosen_zone(work: UnitOfWork, chat_id: int) -> ZoneInfo | None:
    return await work.tx.times.chosen_zone(chat_id)
