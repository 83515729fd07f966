"""A guest becomes a member, and keeps every result."""

import secrets

from bot.app import changes
from bot.app.access import own_account, require_can_act_for
from bot.app.model.events import Event, LogKind, Participant
from bot.app.model.refusals import AlreadyPlaying, ClaimGone
from bot.app.unit_of_work import UnitOfWork


async def token_for(work: UnitOfWork, event: Event, guest: Participant) -> str:
    await require_can_act_for(work, event, guest)
    if guest.account_id is not None or guest.is_team:
        raise ClaimGone
    return await work.tx.people.claim_token(event.id, guest.id, secrets.token_urlsafe(12))


async def offered(work: UnitOfWork, token: str) -> tuple[Event, Participant]:
    """Whose entry a link is for."""
    found = await work.tx.people.claim(token)
    guest = await work.tx.entrants.find(*found) if found else None
    if found is None or guest is None or guest.account_id is not None:
        raise ClaimGone
    event = await work.tx.events.get(found[0])
    if own := await work.tx.entrants.with_account(event.id, own_account(work).id):
        raise AlreadyPlaying(own.name)
    return event, guest


async def claim(work: UnitOfWork, token: str) -> tuple[Event, Participant]:
    event, guest = await offered(work, token)
    await work.tx.people.use_up_claim(token)
    await become(work, event, guest)
    return event, guest


async def become(work: UnitOfWork, event: Event, guest: Participant) -> None:
    """The sender has shown that they are this guest."""
    tx, account = work.tx, own_account(work)
    member = await tx.people.member(event.place.chat_id, account.id, account.name)
    former = await tx.people.behind(guest.id)
    if await tx.twins.shared_events(former.id, member.id):
        await tx.twins.move_entries(former.id, member.id)
        await tx.details.add({guest.id: former.details})
    else:
        await tx.twins.merge(former, member)
    await work.log(event, LogKind.CLAIMED, guest.name)
    await tx.events.outdate(event.place.chat_id)
    await work.record(changes.EntryTakenUp(event, account.id))
