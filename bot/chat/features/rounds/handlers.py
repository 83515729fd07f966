"""/begin, /next and /finish, and the timer that does the last two by itself."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.app.access import current_round, require_organiser
from bot.app.model.events import OPEN, Event, State
from bot.app.model.pairings import PairingDraft, Rescue, Step
from bot.app.model.refusals import (
    DeadEnd,
    FinishIsEarly,
    FinishWouldDiscard,
    NotCheckedIn,
    PairingChanged,
    SectionsUnclear,
    TieOnTheCutLine,
    WithoutATeam,
)
from bot.app.queries import boards, events
from bot.app.services import amending, creation, drafts, rounds, settling
from bot.app.unit_of_work import UnitOfWork
from bot.chat.features.cuts.handlers import ask_about_the_tie
from bot.chat.features.manage.views import menu
from bot.chat.features.pairing.handlers.drafts import show_draft
from bot.chat.features.pairing.views import overrides
from bot.chat.features.people.handlers import holds_up_the_start
from bot.chat.features.refusals import refusal
from bot.chat.features.results.views import entered
from bot.chat.features.setup.views import wizard
from bot.chat.request import Request
from core.rules import Advance

# Too much for a pop-up, or with buttons to go on by.
_QUESTIONS = (DeadEnd, FinishIsEarly, FinishWouldDiscard, NotCheckedIn, SectionsUnclear, WithoutATeam)


async def begin(request: Request, event: Event, without_the_absent: bool = False) -> None:
    if event.state is State.SIGNUP and await holds_up_the_start(request, event):
        return
    await _take_step(
        request,
        event,
        partial(rounds.begin, without_the_absent=without_the_absent, insist=not request.is_tap),
    )


async def begin_as_it_stands(request: Request, event: Event) -> None:
    await _take_step(request, event, partial(rounds.begin, without_the_absent=True, as_it_stands=True))


async def advance(request: Request, event: Event, after_round_id: int = 0) -> None:
    work = request.work
    if not request.is_tap and await boards.has_a_first_draft(work, event):
        await _take_step(request, event, partial(rounds.begin, without_the_absent=True, insist=True))
    elif forfeits := await settling.forfeit_leavers(work, event, after_round_id or None):
        await request.confirm(entered.several(forfeits), alert=True)
    else:
        await _take_step(request, event, partial(rounds.advance, after_round_id=after_round_id or None))


async def ask_to_finish(request: Request, event: Event, round_number: int = 0) -> None:
    """A slip of the finger must not post the podium early."""
    in_round = round_number if request.is_tap else None
    await _take_step(
        request, event, partial(_finished, confirmed=False, may_be_early=False, in_round=in_round)
    )


async def publish(request: Request, event: Event, round_number: int, version: str = "") -> None:
    try:
        await _take_step(request, event, partial(rounds.publish_draft, number=round_number, version=version))
    except PairingChanged as why:
        await request.refuse(refusal(why))
        await _show_held(request, event, await drafts.draft_of(request.work, event, round_number))


async def rescue(request: Request, event: Event, round_number: int, how: Rescue) -> None:
    await _take_step(request, event, partial(rounds.rescue, number=round_number, how=how))


async def finish(request: Request, event: Event, confirmed: bool = False, in_round: int = 0) -> None:
    if not request.is_tap:
        await (cancel if event.state is State.SIGNUP else ask_to_finish)(request, event)
    else:
        await _take_step(request, event, partial(_finished, confirmed=confirmed, in_round=in_round or None))


async def cancel(request: Request, event: Event, confirmed: bool = False) -> None:
    if event.state is State.DRAFT:
        await creation.discard_draft(request.work, event)
        await request.confirm(wizard.draft_dropped())
        await request.close_menu()
    elif confirmed:
        await rounds.cancel(request.work, event)
        await request.conclude(menu.cancelled(event))
    else:
        await require_organiser(request.work, event, *OPEN)
        await request.show(menu.confirm_cancel(event))


async def set_rounds(request: Request, event: Event, count: int) -> None:
    changed = await creation.change_rules(request.work, event, {"rounds": str(count)})
    await request.conclude(wizard.rounds_changed(changed))


async def switch_to_round_robin(request: Request, event: Event) -> None:
    await amending.switch_to_round_robin(request.work, event)
    await request.conclude(wizard.changed(await events.latest(request.work, event.id), ["format"]))


async def _finished(
    work: UnitOfWork, event: Event, *, confirmed: bool, may_be_early: bool = True, in_round: int | None
) -> Step:
    await rounds.finish(work, event, confirmed=confirmed, may_be_early=may_be_early, in_round=in_round)
    return Step()


async def _take_step(
    request: Request, event: Event, step_of: Callable[[UnitOfWork, Event], Awaitable[Step]]
) -> None:
    work = request.work
    try:
        step = await step_of(work, event)
    except TieOnTheCutLine as tie:
        await ask_about_the_tie(request, tie)
        return
    except _QUESTIONS as question:
        await request.show(refusal(question))
        return
    if step.held:
        await _show_held(request, event, step.held)
        return
    now = await events.latest(work, event.id)
    # The event's own chat is about to see the change for itself, and needs no word on top of it.
    if request.is_tap or request.place != event.place:
        await request.confirm(
            menu.moved_on(now, await current_round(work, now)) if event.has_started else menu.started(now)
        )
    await request.close_menu()
    request.menu_id = None
    for dead_end in step.dead_ends:
        request.turn_to(dead_end.event)
        await request.say(refusal(dead_end))
    for each in step.of_sections:
        if each.held:
            request.turn_to(each.held.event)
            await _show_held(request, each.held.event, each.held)


async def _show_held(request: Request, event: Event, draft: PairingDraft) -> None:
    if event.rules.next is Advance.REVIEW:
        await show_draft(request, draft)
    else:
        await request.show(overrides.leads_to_a_dead_end(draft, []))
