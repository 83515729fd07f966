"""/checkin and /tonight, the waiting list, and those who didn't come."""

from bot.app.access import entrant_pressed, organises, require_organiser, require_state
from bot.app.model.events import OPEN, Event, State
from bot.app.queries import entrants
from bot.app.services import check_ins, creation, entries, rescheduled
from bot.chat import offers
from bot.chat.announcing import end_offer
from bot.chat.features.entries.views import attendance
from bot.chat.request import Fit, Request


async def check_in(request: Request, event: Event) -> None:
    """Typed: an organiser gets the list, and anybody else checks in."""
    require_state(event, *(OPEN if event.rules.checks_in_each_round else [State.SIGNUP]))
    await (show_roll if await organises(request.work, event) else i_am_here)(request, event)


async def show_roll(request: Request, event: Event, page: int = 0) -> None:
    """Before the start, looking at it opens the check-in."""
    await require_organiser(request.work, event, *OPEN)
    if not (event.has_started or event.rules.checkin):
        event = await creation.change_rules(request.work, event, {"checkin": "yes"})
    if event.has_started:
        await rescheduled.start_the_evening(request.work, event)
    await request.show(attendance.roll(event, await entrants.roll(request.work, event), page))


async def i_am_here(request: Request, event: Event) -> None:
    work = request.work
    players = await entrants.own_or_refused(work, event)
    if event.has_started and event.rules.checks_in_each_round:
        await request.confirm(attendance.here_for(players, await check_ins.for_the_evening(work, event)))
        if request.menu_id:
            await request.show(attendance.roll(event, await entrants.roll(work, event), 0))
        return
    if all(player.present for player in players):
        request.best_fit = Fit.IDLY
    await entries.mark_present(work, event, players, True)
    await request.confirm(attendance.checked_in(players))


async def mark(request: Request, event: Event, entrant_id: int, is_here: bool) -> None:
    work = request.work
    if event.has_started or not entrant_id:
        await require_organiser(work, event)
    if event.has_started:
        await rescheduled.start_the_evening(work, event)
    everybody = await entrants.roll(request.work, event)
    players = [await entrant_pressed(work, event, entrant_id)] if entrant_id else everybody
    await entries.mark_present(work, event, players, is_here)
    index = everybody.index(players[0]) if players and players[0] in everybody else 0
    await request.show(
        attendance.roll(event, await entrants.roll(request.work, event), index // attendance.PLAYERS_PER_PAGE)
    )


async def stay_in(request: Request, event: Event, entrant_id: int, asked_about: int = 0) -> None:
    player = await entries.bring_back(
        request.work, event, await entrant_pressed(request.work, event, entrant_id)
    )
    await end_offer(request.work, event, offers.about_the_absence_of(player))
    await (request.conclude if asked_about == 1 else request.confirm)(attendance.stays_in(player))
