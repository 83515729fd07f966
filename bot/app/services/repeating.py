"""Events that repeat. The latest of a series has a timer, which opens the sign-up of the next."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from zoneinfo import ZoneInfo

from bot.app import changes, timers
from bot.app.access import require_organiser
from bot.app.model.chats import Chat
from bot.app.model.events import Event, LogKind, State
from bot.app.model.refusals import StaleButton, StoreIsFull
from bot.app.model.repetition import MOST_EMPTY, Repetition
from bot.app.services import sections
from bot.app.services.admission import require_allowed
from bot.app.services.creation import name_among_the_open
from bot.app.unit_of_work import UnitOfWork
from core.limits import MAX_NAME_LENGTH, MAX_STORED_GAMES
from core.names import without_number
from core.rules.inherited import Inherited
from core.times.wall import instant, wall_time

DateLabel = Callable[[float, ZoneInfo], str]


async def upcoming(work: UnitOfWork, club: Chat) -> list[tuple[Event, float | None]]:
    """The latest of each series, with the time of the next. None while it is paused."""
    found = [
        (event, await timers.next_in_the_series(work, event))
        for event in await work.tx.events.repeating(club.id)
    ]
    return [(event, at) for event, at in found if at or event.repetition.state == "paused"]


async def open_the_next(work: UnitOfWork, event_id: int, label: DateLabel) -> None:
    """Dates that have passed during an outage are left out."""
    tx, last = work.tx, await work.tx.events.get(event_id)
    held_at = await timers.next_in_the_series(work, last)
    if held_at is None or held_at - 60 * last.rules.ahead > work.now:
        await timers.arm_the_series(work, last)
        return
    was = last.repetition
    is_empty = not last.has_started and last.state is State.SIGNUP
    if is_empty and was.held_at:
        await tx.events.set_state(last.id, State.CANCELLED, work.now)
        await work.log(last, LogKind.CANCELLED)
    empty = was.empty + 1 if is_empty else 0 if last.has_started or last.state is State.DIVIDED else was.empty
    if empty >= MOST_EMPTY:
        await pause(work, last)
        return
    await require_allowed(work, last.place.chat_id)
    if await tx.events.games_stored(last.place.chat_id, None) >= MAX_STORED_GAMES:
        raise StoreIsFull
    timetable = (await tx.times.of_round(last, None)).timetable
    zone, dated = timetable.zone, f" {label(held_at, timetable.zone)}"
    own_date = was.dated or f" {label(timetable.start_of(1) or last.started_at or last.created_at, zone)}"
    name = without_number(last.name).removesuffix(own_date)[: MAX_NAME_LENGTH - len(dated)].rstrip() + dated
    rules = last.rules.in_stage(1).model_copy(update={"inherited": Inherited()})
    name = await name_among_the_open(work, last.place, name)
    event = await tx.events.add_draft(last.place, name, rules, secrets.randbits(62), work.now)
    for organiser in await tx.events.organisers(last.id):
        await tx.events.add_organiser(event.id, organiser.id)
    if first := timetable.start_of(1):
        shift = timedelta((wall_time(held_at, zone).date() - wall_time(first, zone).date()).days)
        starts = (
            replace(s, at=s.at and instant(wall_time(s.at, zone) + shift, zone)) for s in timetable.starts
        )
        await tx.times.set_timetable(event.id, replace(timetable, starts=tuple(starts)))
    await sections.copy_from(work, event, last)
    await tx.events.set_state(event.id, State.SIGNUP, work.now)
    await _save(work, last, replace(was, state="followed"))
    event = await _save(work, event, Repetition(held_at, dated, empty=empty))
    await work.log(event, LogKind.CREATED, name)
    await work.record(changes.SignupOpened(event))


async def pause(work: UnitOfWork, event: Event) -> None:
    await work.record(
        changes.SeriesPaused(await _save(work, event, replace(event.repetition, state="paused")))
    )


async def skip(work: UnitOfWork, event: Event, held_at: int) -> Event:
    """A button names the date that it offered to skip, so that a double tap skips only one."""
    await require_organiser(work, event)
    if int(await timers.next_in_the_series(work, event) or 0) != held_at:
        raise StaleButton
    return await _save(work, event, replace(event.repetition, skipped_to=held_at + 1))


async def resume(work: UnitOfWork, event: Event) -> Event:
    """After a pause, and also in place of any dates that were skipped."""
    await require_organiser(work, event)
    if event.repetition.state == "followed":
        raise StaleButton
    return await _save(work, event, replace(event.repetition, state="on", empty=0, skipped_to=0))


async def stop(work: UnitOfWork, event: Event) -> None:
    await require_organiser(work, event)
    if event.repetition.state == "followed":
        raise StaleButton
    await work.tx.events.set_rules(event.id, event.name, event.rules.model_copy(update={"repeat": None}))
    await work.log(event, LogKind.RULES, "repeat=no")


async def _save(work: UnitOfWork, event: Event, repetition: Repetition) -> Event:
    await work.tx.events.set_repetition(event.id, repetition)
    await timers.arm_the_series(work, event := await work.tx.events.get(event.id))
    return event
