"""/checkin and /tonight, the waiting list, and those who didn't come."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial

from bot.handlers.announcing import tell_event, tell_organisers, tell_players
from bot.handlers.request import Request
from bot.model.events import Event, Player, Reported, State
from bot.model.field import waiting_list
from bot.model.refusals import NotEntered, OnlyForARoundRobin
from bot.services import creation, entries
from bot.services.access import entrant_pressed, organises, own_account, require_organiser, require_state
from bot.services.finding import OPEN
from bot.views import attendance


async def check_in(request: Request, event: Event) -> None:
    """Typed: an organiser gets the list, and anybody else checks in."""
    require_state(event, State.SIGNUP)
    await (show_roll if await organises(request.work, event) else i_am_here)(request, event)


async def show_roll(request: Request, event: Event) -> None:
    """Before the start, looking at it opens the check-in."""
    await require_organiser(request.work, event, *OPEN)
    if not (event.has_started or event.rules.checkin):
        event = await creation.change_rules(request.work, event, {"checkin": "yes"})
    await request.show(attendance.roll(event, await _on_the_roll(request, event), request.number))


async def i_am_here(request: Request, event: Event) -> None:
    work = request.work
    players = await work.tx.entrants.spoken_for_by(event.id, own_account(work).id)
    if not players:
        raise NotEntered(event)
    await entries.mark_present(work, event, players, True)
    await request.confirm(attendance.checked_in(players))


async def mark(request: Request, event: Event) -> None:
    work, everybody = request.work, await _on_the_roll(request, event)
    players = [await entrant_pressed(work, event, request.number)] if request.number else everybody
    if not request.number:
        await require_organiser(work, event)
    await entries.mark_present(work, event, players, request.word == "1")
    index = everybody.index(players[0]) if players and players[0] in everybody else 0
    await request.show(
        attendance.roll(event, await _on_the_roll(request, event), index // attendance.PLAYERS_PER_PAGE)
    )


@asynccontextmanager
async def watching_the_waiting_list(request: Request, event: Event) -> AsyncIterator[None]:
    """Tells those who get a place through what happens inside."""
    work = request.work
    is_capped = event.state is State.SIGNUP and event.rules.cap
    waited = waiting_list(await work.tx.entrants.of(event.id), event.rules) if is_capped else []
    yield
    if waited:
        event, players = await work.tx.events.get(event.id), await work.tx.entrants.of(event.id)
        placed = {player.id for player in players} - {
            player.id for player in waiting_list(players, event.rules)
        }
        moved_up = [player for player in waited if player.id in placed]
        if untold := await tell_players(work, event, moved_up, partial(attendance.moved_up, event)):
            await tell_event(work, event, partial(attendance.moved_up, event, untold))


async def follow_up_no_shows(request: Request, event: Event, reports: Sequence[Reported]) -> None:
    """Privately where that is possible. For the others, the organisers are asked."""
    work = request.work
    if absent := [player for reported in reports for player in reported.absent]:
        question = partial(attendance.still_in, event, reports[0].board.round_number)
        if untold := await tell_players(work, event, absent, question):
            await tell_organisers(work, event, partial(question, untold))
    if dropped := [player for reported in reports for player in reported.dropped]:
        await tell_players(work, event, dropped, partial(attendance.dropped, event))
        await tell_event(work, event, partial(attendance.dropped, event, dropped))


async def stay_in(request: Request, event: Event) -> None:
    player = await entries.bring_back(
        request.work, event, await entrant_pressed(request.work, event, request.number)
    )
    # The word says how many players the message asks about: it goes once its only question is answered.
    await (request.conclude if request.word == "1" else request.confirm)(attendance.stays_in(player))


async def _on_the_roll(request: Request, event: Event) -> list[Player]:
    if event.has_started and not event.rules.system.all_play_all:
        raise OnlyForARoundRobin
    return [player for player in await request.work.tx.entrants.of(event.id) if not player.withdrawn]
