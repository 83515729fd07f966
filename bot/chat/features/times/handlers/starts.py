"""The rounds' start times, their calendar file, and the round timer."""

from dataclasses import replace

from bot.app.access import organises, require_organiser, require_state
from bot.app.model.chats import Place
from bot.app.model.events import OPEN, Event
from bot.app.model.outbox import Upload
from bot.app.model.times import NoTimesYet
from bot.app.queries import times
from bot.app.services import timing_setup as setup
from bot.chat.features.times.payloads import START_TIME, TIME_ZONE
from bot.chat.features.times.views import clock, menus
from bot.chat.request import Request
from bot.documents.calendar import calendar
from bot.wording.text import in_chat
from core.times.lists import read_orders
from core.times.orders import Order, check_interval


async def time_command(request: Request, event: Event) -> None:
    """Everybody sees the times, and an organiser the buttons too."""
    require_state(event, *OPEN)
    if request.words:
        await take_time(request, event, request.words, None)
    elif await organises(request.work, event, before_refusing=False):
        await show_menu(request, event)
    else:
        await request.show(menus.card(await times.schedule_of(request.work, event), 0, request.work.now))


async def show_times(
    request: Request, event: Event, page: int = 0, round_number: int = 0, for_all: bool = False
) -> None:
    if for_all:
        schedule = await times.schedule_ahead(request.work, event)
        await request.show(menus.card(schedule, page, request.work.now))
    elif round_number:
        await _show_round(request, event, round_number)
    else:
        await show_menu(request, event, page)


async def show_menu(request: Request, event: Event, page: int = 0) -> None:
    await request.show(menus.menu(await times.schedule_to_set(request.work, event), page, request.work.now))


async def ask_for_time(request: Request, event: Event, round_number: int) -> None:
    await times.schedule_to_set(request.work, event, round_number)
    await request.ask(event, START_TIME, str(round_number), menus.for_time(round_number))


async def ask_for_all_times(request: Request, event: Event) -> None:
    schedule = await times.schedule_to_set(request.work, event)
    first = schedule.first_to_come(request.work.now)
    await request.ask(event, START_TIME, str(first), menus.for_all_times(first))


async def take_time(request: Request, event: Event, typed: str, number: int | None) -> None:
    """`number` is the round that was asked about, which the words may overrule."""
    await require_organiser(request.work, event, *OPEN)
    first, *later = read_orders(typed)
    as_typed = typed
    if not later and first.when in typed.casefold():  # An order has its words in English, however typed.
        as_typed = first.when
    if first.number is None and number is not None:
        first, typed = replace(first, number=number), f"r{number} {typed}"
    needs_a_zone = any(order.when for order in (first, *later))
    if needs_a_zone and await times.chosen_zone(request.work, event.place.chat_id) is None:
        await request.ask(event, TIME_ZONE, typed, menus.for_first_zone(as_typed))
    else:
        await _obey(request, event, first, *later)


async def clear_time(request: Request, event: Event, round_number: int = 0) -> None:
    await _obey(request, event, Order(round_number or None, clears=True))


async def repeat_time(request: Request, event: Event, round_number: int, every: int) -> None:
    check_interval(every)
    await _obey(request, event, Order(round_number, every=every))


async def _obey(request: Request, event: Event, order: Order, *later: Order) -> None:
    work = request.work
    if order.clears and order.number is None and not later:
        await setup.clear_all(work, event)
        await request.confirm(menus.all_cleared())
        if request.menu_id:
            await show_menu(request, event)
        return
    start, *others = starts = await setup.set_starts(work, event, [order, *later])
    after = await times.schedule_of(work, event)
    if request.menu_id is None:
        await request.say(
            menus.list_receipt(after, starts, work.now) if others else menus.receipt(after, start, work.now)
        )
    elif start.at is None or start.every or others:
        await show_menu(request, event, menus.page_of(after, start.number))
    else:
        await _show_round(request, event, start.number)


async def _show_round(request: Request, event: Event, number: int) -> None:
    schedule = await times.schedule_to_set(request.work, event, number)
    await request.show(menus.one_round(schedule, number, request.work.now))


async def send_calendar(request: Request, event: Event) -> None:
    """A whole club may tap the button, so a tap is answered privately where that is possible."""
    work = request.work
    schedule = await times.schedule_ahead(work, event)
    if not any(at > work.now for at in schedule.starts.values()):
        raise NoTimesYet(event)
    private = await request.aside(event) if request.is_tap else None
    if private is None:
        await request.send(Upload(calendar(schedule, work.now)))
        return
    with in_chat(private):
        await work.tx.outbox.add(Place(private.id), Upload(calendar(schedule, work.now)), at=work.now)
    await request.confirm(menus.calendar_sent())


async def change_clock(
    request: Request, event: Event, round_id: int, minutes: int, seen_end: int, in_menu: bool = False
) -> None:
    work = request.work
    if minutes:
        times = await setup.extend_timer(work, event, round_id, minutes, seen_end=seen_end)
    else:
        times = await setup.restart_timer(work, event, round_id)
    await request.confirm(clock.changed(times, work.now))
    if in_menu:
        await show_menu(request, event)
    else:
        await request.show(clock.panel(times))
