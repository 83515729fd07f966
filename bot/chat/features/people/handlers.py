"""/merge, and the question "Same person?" about somebody who has just come."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial

from markupsafe import Markup

from bot.app.access import require_organiser
from bot.app.model.events import Event, Participant, Person
from bot.app.model.refusals import MayBePlaying
from bot.app.queries import entrants, twins
from bot.app.services import entries, merging
from bot.chat import contacts
from bot.chat.announcing import tell_organisers
from bot.chat.features.entries.views import entering
from bot.chat.features.people import views
from bot.chat.features.refusals import refusal
from bot.chat.request import Request
from bot.wording.text import lines
from core.namesakes import spellings
from core.refusals import Refusal

_MOST_LOOKED_UP, _MOST_QUESTIONS = 40, 6


async def merge(request: Request, page: int = 0) -> None:
    pairs = await merging.pairs_named(request.work, request.chat, request.words)
    if len(pairs) == 1:
        await request.show(views.confirm_merge(*pairs[0]))
    else:
        await request.show(views.likely_twins(pairs, page, are_all=not request.words))


async def decide(
    request: Request, kept_id: int, gone_id: int, confirmed: bool = False, are_two: bool = False
) -> None:
    work, club = request.work, request.chat
    kept, gone = await merging.pair_pressed(work, club, kept_id, gone_id)
    if are_two:
        await merging.set_apart(work, club, kept, gone)
        await request.confirm(views.two_people(kept.name))
        await (merge(request) if await twins.in_the_club(work, club.id) else request.close_menu())
    elif confirmed:
        event, entry_id = await merging.merge_in_the_club(work, club, kept, gone)
        has_more = bool(await twins.in_the_club(work, club.id))
        await request.show(views.after_a_merge(views.merged(kept, gone), event, entry_id, has_more=has_more))
    else:
        await request.show(views.confirm_merge(*await merging.checked(work, kept, gone)))


@asynccontextmanager
async def joining(request: Request, event: Event) -> AsyncIterator[None]:
    """Around whatever may enter the sender."""
    work = request.work
    was_in = await entrants.own_entry_if_any(work, event)
    try:
        yield
    except MayBePlaying as held:
        question = partial(views.same_person, event, held.member, held.guests, held.rating, is_held=True)
        await tell_organisers(work, event, question)
        if request.is_tap:
            await request.refuse(refusal(held))
        told_in = [chat.id for chat in await contacts.of_organisers(work, event)] or [event.place.chat_id]
        if request.chat.id not in told_in:  # They themselves may know that they are somebody else.
            await request.say(question())
        return
    if not was_in and (player := await entrants.own_entry_if_any(work, event)):
        await ask_about(request, event, [player])


async def ask_about(
    request: Request, event: Event, newcomers: Sequence[Participant], *, is_typed: bool = False
) -> None:
    """Of each whose name somebody from before has. An organiser's typing has settled an exact match."""
    work, questions = request.work, 0
    for player in newcomers[:_MOST_LOOKED_UP]:
        person, alike = await twins.of_a_newcomer(work, event, player)
        if is_typed and any(spellings(other.name) & spellings(person.name) for other in alike):
            continue
        if alike and (questions := questions + 1) <= _MOST_QUESTIONS:
            question = partial(views.same_person, event, person, alike)
            await (request.say(question()) if is_typed else tell_organisers(work, event, question))


async def holds_up_the_start(request: Request, event: Event) -> bool:
    if found := await twins.on_the_list(request.work, event):
        await require_organiser(request.work, event)
        await request.say(views.start_waits(views.same_person(event, *found)))
    return found is not None


async def same_person(
    request: Request, event: Event, kept_id: int, person_id: int, rating: int = 0, is_held: bool = False
) -> None:
    work = request.work
    newcomer = await entrants.person_pressed(work, event, person_id)
    kept, gone, entry_id = await merging.merge_newcomer(work, event, kept_id, newcomer)
    told = views.merged(kept, gone)
    if is_held and (held := await merging.still_waiting(work, event, kept)):
        told = lines(told, await _tell_apart(request, event, held, rating, is_held=True))
    await request.confirm(told)
    await request.show(views.after_a_merge(told, event, entry_id))


async def two_people(
    request: Request, event: Event, person_id: int, rating: int = 0, is_held: bool = False
) -> None:
    newcomer = await entrants.person_pressed(request.work, event, person_id)
    await request.conclude(
        lines(
            views.two_people(newcomer.name),
            await _tell_apart(request, event, newcomer, rating, is_held=is_held),
        )
    )


async def _tell_apart(
    request: Request, event: Event, newcomer: Person, rating: int, *, is_held: bool
) -> Markup | None:
    """From the others of their name. If their joining has waited for this, returns how it went."""
    work = request.work
    await merging.tell_apart(work, event, newcomer)
    if not (is_held and await merging.still_waiting(work, event, newcomer)):
        return None
    try:
        async with work.tx.attempt():
            player = await entries.enter_held(work, event, newcomer, rating or None)
    except Refusal as why:
        return Markup(refusal(why).html)
    return entering.joined_now(event, player)
