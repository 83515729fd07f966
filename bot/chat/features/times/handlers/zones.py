"""Choosing the club's time zone."""

from zoneinfo import ZoneInfo

from bot.app.access import require_organiser, visible_event
from bot.app.model.chats import Chat
from bot.app.model.events import OPEN, Event
from bot.app.model.times import NotTheClubsOrganiser
from bot.app.queries import events, times
from bot.app.services import timing_zones
from bot.chat.features.refusals import refusal
from bot.chat.features.times.handlers import starts
from bot.chat.features.times.payloads import START_TIME, TIME_ZONE
from bot.chat.features.times.views import menus, zones
from bot.chat.request import Request
from bot.chat.ui import prompts
from bot.locales.cldr import place_in_english
from core.times.lists import read_orders
from core.times.refusals import UNUSABLE_TIME, UnknownZone
from core.times.zones import find_zone

_TIME_WAITS_FOR = 15 * 60


async def timezone_command(request: Request) -> None:
    work = request.work
    event = await timing_zones.own_event(work, request.chat)
    if request.words:
        await _set(request, event, request.words)
    elif event or await timing_zones.may_set_without_event(work, request.chat):
        await _show(request, event)
    else:
        await request.say(zones.card(await times.chosen_zone(work, request.chat.id), work.now))


async def show_zones(request: Request, page: int = 0, region: str = "") -> None:
    await _show(request, await _event_tapped(request), region, page)


async def set_zone(request: Request, zone: str) -> None:
    await _set(request, await _event_tapped(request), zone)


async def ask_for_zone(request: Request, event: Event) -> None:
    await require_organiser(request.work, event, *OPEN)
    await request.ask(event, TIME_ZONE, "", menus.for_zone())


async def take_zone(request: Request, event: Event | None, waiting: str, typed: str) -> None:
    """`waiting` is a time that was typed before the club had a zone."""
    work, zone, club = request.work, _zone_named(typed), await _club(request, event)
    await timing_zones.set_zone(work, club, event, zone)
    if event and waiting:
        await _resume(request, event, waiting)
    elif event and request.menu_id:
        await starts.show_menu(request, event)
    else:
        await request.conclude(zones.chosen(club if club.id != request.chat.id else None, zone, work.now))


def _zone_named(typed: str) -> ZoneInfo:
    try:
        return find_zone(typed)
    except UnknownZone:
        try:
            return find_zone(place_in_english(typed))
        except UnknownZone as unknown:
            raise UnknownZone(typed, unknown.near) from None


async def _set(request: Request, event: Event | None, typed: str) -> None:
    """This also answers an open question for the zone."""
    work, waiting = request.work, ""
    dialog = await work.tx.dialogs.latest_prompt(
        request.chat.id, work.actor.id, since=work.now - _TIME_WAITS_FOR
    )
    if dialog and dialog.question == TIME_ZONE and dialog.event_id:
        event, waiting = await visible_event(work, request.chat, dialog.event_id), dialog.subject
        await request.close_question(dialog)
    await take_zone(request, event, waiting, typed)


async def _resume(request: Request, event: Event, typed: str) -> None:
    try:
        await starts.take_time(request, event, typed, None)
    except UNUSABLE_TIME as error:  # the zone stays; only the time is asked for again
        number = read_orders(typed)[0].number or 0
        await request.ask(event, START_TIME, str(number), prompts.again(refusal(error).html))


async def _show(request: Request, event: Event | None, region: str = "", page: int = 0) -> None:
    work = request.work
    zone = await times.chosen_zone(work, (await _club(request, event)).id)
    await request.show(zones.menu(event, zone, region, page, work.now))


async def _event_tapped(request: Request) -> Event | None:
    """Checks that whoever tapped may choose the zone. A club needs no event for that."""
    work = request.work
    if request.callback and request.callback.event_id:
        event = await visible_event(work, request.chat, request.callback.event_id)
        await require_organiser(work, event, *OPEN)
        return event
    own = await timing_zones.own_event(work, request.chat)
    if own is None and not await timing_zones.may_set_without_event(work, request.chat):
        raise NotTheClubsOrganiser
    return own


async def _club(request: Request, event: Event | None) -> Chat:
    return await events.club_of(request.work, event) if event else request.chat
