"""Removing a person's name and account for good. Their results stay, under a name that says nothing."""

from collections.abc import Callable, Collection

from bot.app import changes
from bot.app.access import own_account, require_club_admin
from bot.app.model.chats import Account, Chat
from bot.app.model.events import OPEN, OVER
from bot.app.model.people import Guest
from bot.app.model.refusals import NoSuchGuest, StaleButton
from bot.app.unit_of_work import UnitOfWork
from core.names import clean_name, without_accents

Alias = Callable[[Chat], str]
"""What an erased person is called, in a club's language."""


async def guests_named(work: UnitOfWork, club: Chat, typed: str) -> list[Guest]:
    require_club_admin(work, club)
    wanted, guests = without_accents(clean_name(typed)), await work.tx.erasure.guests(club.id)
    found = [guest for guest in guests if wanted and wanted in without_accents(guest.name)]
    if not found:
        raise NoSuchGuest(typed)
    return [guest for guest in found if without_accents(guest.name) == wanted] or found


async def guest_pressed(work: UnitOfWork, club: Chat, person_id: int) -> Guest:
    require_club_admin(work, club)
    guest = next(
        (each for each in await work.tx.erasure.guests(club.id) if each.person_id == person_id), None
    )
    if guest is None:
        raise StaleButton
    return guest


async def erase_guest(work: UnitOfWork, club: Chat, person_id: int, alias: Alias) -> None:
    guest = await guest_pressed(work, club, person_id)
    events = await _anonymise(work, club, {guest.person_id}, None, alias)
    # Some log must have it, or an /undo that is meant for it would take back the change before.
    latest = await work.tx.events.seen_from(club.id, OPEN + OVER, limit=1)
    await _publish(work, events or [event.id for event in latest], by=work.actor.id)


async def erase_self(work: UnitOfWork, private_chat: Chat, alias: Alias) -> None:
    """From every club. The events of their private chat go too, since nobody else could run them."""
    tx, account = work.tx, own_account(work)
    people, handled = await tx.erasure.people_of(account.id), await tx.erasure.events_of(account.id)
    people.pop(private_chat.id, None)
    handled = {event_id: chat_id for event_id, chat_id in handled.items() if chat_id != private_chat.id}
    await tx.holding.scrap_all_of(private_chat.id, work.now)
    await tx.erasure.empty_private_chat(private_chat.id)
    events = set(handled)
    for chat_id in {*people, *handled.values()}:
        club = await tx.chats.get(chat_id)
        events |= await _anonymise(work, club, people.get(chat_id, set()), account, alias)
    for event_id in handled:
        if [organiser.id for organiser in await tx.events.organisers(event_id)] == [account.id]:
            await tx.events.set_unattended(event_id, True)
    await tx.erasure.drop_account(account.id)
    await _publish(work, events, by=None)


async def _anonymise(
    work: UnitOfWork, club: Chat, people: set[int], account: Account | None, alias: Alias
) -> set[int]:
    """Returns the events that they were entered in. Finding what to change reads them all."""
    (size, version), name = await work.tx.erasure.size_of(club.id), alias(club)
    plan = work.outside_transaction(
        ("erasure", club.id, version),
        lambda: work.runner.read(size, lambda tx: tx.erasure.plan(club.id, people, account, name)),
    )
    return await work.tx.erasure.carry_out(plan)


async def _publish(work: UnitOfWork, event_ids: Collection[int], *, by: int | None) -> None:
    await work.tx.erasure.record(event_ids, by=by, at=work.now)
    for event_id in event_ids:
        await work.record(changes.SomebodyErased(await work.tx.events.get(event_id)))
