"""Setting a club's time zone."""

from zoneinfo import ZoneInfo

from bot.app import changes
from bot.app.access import admins_now, organises
from bot.app.model.chats import Chat
from bot.app.model.events import OPEN, Event, LogKind
from bot.app.model.times import EventSchedule, NotTheClubsOrganiser
from bot.app.queries.finding import events_seen
from bot.app.queries.times import schedule_of
from bot.app.services.creation import MAX_OPEN_EVENTS
from bot.app.services.timing_setup import publish
from bot.app.unit_of_work import UnitOfWork
from core.times.zones import place_of


async def own_event(work: UnitOfWork, chat: Chat) -> Event | None:
    """The open event whose club is meant in this chat: one that the actor organises, first of all here."""
    events = await events_seen(work, chat, OPEN, limit=MAX_OPEN_EVENTS)
    for event in sorted(events, key=lambda event: event.place.chat_id != chat.id):
        if await organises(work, event, before_refusing=False):
            return event
    return None


async def may_set_without_event(work: UnitOfWork, chat: Chat) -> bool:
    if chat.is_private or work.actor.anonymous_admin_of == chat.id:
        return True
    return work.actor.id in (admins_now(work, chat) or ())


async def set_zone(work: UnitOfWork, club: Chat, event: Event | None, zone: ZoneInfo) -> None:
    """Logged in `event`. The actor's events keep their clock times; other people's keep their moments."""
    if not (await organises(work, event) if event else await may_set_without_event(work, club)):
        raise NotTheClubsOrganiser
    if await work.tx.times.chosen_zone(club.id) == zone:
        return
    events = await work.tx.events.seen_from(club.id, OPEN, limit=MAX_OPEN_EVENTS)
    others = [other for other in events if event and other.id != event.id and await organises(work, other)]
    schedules = [await schedule_of(work, each) for each in (event, *others) if each]
    await work.tx.times.set_zone(club.id, zone)
    await work.record(changes.RatingsMoved(club.id))  # Games are rated by the day.
    for each in schedules:
        if each.times.event is event:
            await _keep_clock_times(work, each, zone, LogKind.ZONE)
        elif each.times.timetable.starts:
            await _keep_clock_times(work, each, zone, LogKind.TIMES)


async def _keep_clock_times(work: UnitOfWork, before: EventSchedule, zone: ZoneInfo, change: LogKind) -> None:
    """A zone is changed because it was wrong, and 19:00 was meant all along."""
    event, clock = before.times.event, before.times.clock
    await work.tx.times.set_timetable(event.id, before.times.timetable.moved_to(zone))
    if clock and clock.starts_at and clock.begins_at <= work.now:  # games under way stay on their timer
        await work.tx.times.set_clock(clock.round_id, restarted_at=clock.begins_at, extra=clock.extra)
    await publish(work, event, before.round_, change, place_of(zone.key))
