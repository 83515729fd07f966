"""/checkin and /tonight, the waiting list, and those who didn't come."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial

from bot.app.access import entrant_pressed, organises, own_account, require_organiser, require_state
from bot.app.model.events import EnteredResult, Event, Participant, State
from bot.app.model.field import waiting_list
from bot.app.model.refusals import NotEntered, OnlyForARoundRobin
from bot.app.services import creation, entries, late_entries, rescheduled
from bot.app.services.finding import OPEN
from bot.chat.announcing import tell_event, tell_organisers, tell_players
from bot.chat.features.entries.views import attendance
from bot.chat.features.pairing.views import drafts
from bot.chat.request import Fit, Request


async def check_in(request: Request, event: Event) -> None:
    """Typed: an organiser gets the list, and anybody else checks in."""
    require_state(event, State.SIGNUP)
    await (show_roll if await organises(request.work, event) else i_am_here)(request, event)


async def show_roll(request: Request, event: Event) -> None:
    """Before the start, looking at it opens the check-in."""
    await require_organiser(request.work, event, *OPEN)
    if not (event.has_started or event.rules.checkin):
        event = await creation.change_rules(request.work, event, {"checkin": "yes"})
    if event.has_started:
        await rescheduled.start_the_evening(request.work, event)
    await request.show(attendance.roll(event, await _on_the_roll(request, event), request.number))


async def i_am_here(request: Request, event: Event) -> None:
    work = request.work
    players = await work.tx.entrants.represented_by(event.id, own_account(work).id)
    if not players:
        raise NotEntered(event)
    if all(player.present for player in players):
        request.best_fit = Fit.IDLY
    await entries.mark_present(work, event, players, True)
    await request.confirm(attendance.checked_in(players))


async def mark(request: Request, event: Event) -> None:
    work = request.work
    if event.has_started or not request.number:
        await require_organiser(work, event)
    if event.has_started:
        await rescheduled.start_the_evening(work, event)
    everybody = await _on_the_roll(request, event)
    players = [await entrant_pressed(work, event, request.number)] if request.number else everybody
    await entries.mark_present(work, event, players, request.word == "1")
    index = everybody.index(players[0]) if players and players[0] in everybody else 0
    await request.show(
        attendance.roll(event, await _on_the_roll(request, event), index // attendance.PLAYERS_PER_PAGE)
    )


@asynccontextmanager
async def watching_the_waiting_list(request: Request, event: Event) -> AsyncIterator[None]:
    """Tells those who get a place, or lose it, through what happens inside."""
    work = request.work
    before = await work.tx.entrants.of(event.id) if event.state is State.SIGNUP and event.rules.cap else None
    yield
    now = await work.tx.events.get(event.id)
    if now.state is not State.SIGNUP or not (event.rules.cap or now.rules.cap):
        return
    players = await work.tx.entrants.of(event.id)
    if before is None:
        before = players if event.state is State.SIGNUP else []
    was_entered = {player.id for player in before}
    waited, waits = (
        {p.id for p in waiting_list(*field)} for field in ((before, event.rules), (players, now.rules))
    )
    for moved, words in (
        (waited - waits, attendance.moved_up),
        ((waits - waited) & was_entered, attendance.moved_down),
    ):
        if untold := await tell_players(
            work, now, [p for p in players if p.id in moved], partial(words, now)
        ):
            await tell_event(work, now, partial(words, now, untold))


async def offer_a_game(request: Request, event: Event, newcomers: Sequence[Participant]) -> None:
    """To pair somebody who has just come, or come back, with whoever has no game."""
    work = request.work
    found = await late_entries.game_for(work, event, newcomers) if event.has_started and newcomers else None
    if found is None:
        return
    offer = partial(drafts.offer_the_bye, event, *found)
    if await organises(work, event, before_refusing=False):
        await request.say(offer())
    else:
        await tell_organisers(work, event, offer)


async def follow_up_no_shows(request: Request, event: Event, reports: Sequence[EnteredResult]) -> None:
    """Privately where that is possible. For the others, the organisers are asked."""
    work = request.work
    if absent := [player for reported in reports for player in reported.absent]:
        question = partial(attendance.still_in, event, reports[0].board.round_number)
        if untold := await tell_players(work, event, absent, question):
            await tell_organisers(work, event, partial(question, untold))
    if dropped := [player for reported in reports for player in reported.dropped]:
        await tell_players(work, event, dropped, partial(attendance.dropped, event))
        await tell_event(work, event, partial(attendance.dropped, event, dropped))
    if reinstated := [player for reported in reports for player in reported.reinstated]:
        await tell_players(work, event, reinstated, partial(attendance.reinstated, event))
        await offer_a_game(request, event, reinstated)


async def stay_in(request: Request, event: Event) -> None:
    player = await entries.bring_back(
        request.work, event, await entrant_pressed(request.work, event, request.number)
    )
    # The word says how many players the message asks about: it goes once its only question is answered.
    await (request.conclude if request.word == "1" else request.confirm)(attendance.stays_in(player))
    await offer_a_game(request, event, [player])


async def _on_the_roll(request: Request, event: Event) -> list[Participant]:
    if event.has_started and not event.rules.system.all_play_all:
        raise OnlyForARoundRobin
    entrants = request.work.tx.entrants  # People check in, but whole teams play a match early.
    return [
        p for p in await (entrants.of if event.has_started else entrants.people)(event.id) if not p.withdrawn
    ]
