"""The link that lets anybody look at an event or a club, and do nothing else."""

import secrets
import zlib

from bot.app.access import organises, own_account, require_club_admin, require_organiser
from bot.app.model.chats import Chat
from bot.app.model.events import OPEN, OVER, Event, LogKind, State
from bot.app.model.refusals import LinkRevoked, StaleButton
from bot.app.queries.finding import events_seen
from bot.app.queries.sections import whole_of
from bot.app.services.members import as_an_admin
from bot.app.unit_of_work import UnitOfWork


async def token_for(work: UnitOfWork, event: Event) -> str:
    """The link that is already out, if there is one."""
    await require_organiser(work, event, *OPEN, State.FINISHED, State.DIVIDED)
    event = await whole_of(work, event)
    token = await work.tx.shares.token_of(event.id)
    if token is None:
        token = secrets.token_urlsafe(12)
        await work.tx.shares.add(event.id, token)
        await work.log(event, LogKind.SHARED)
    return token


def mark_of(token: str) -> int:
    """Tells one link's Revoke button from the next one's, without giving the link away."""
    return zlib.crc32(token.encode()) + 1


async def revoke(work: UnitOfWork, event: Event, mark: int | None = None) -> bool:
    """Whether there was a link."""
    await require_organiser(work, event)
    event = await whole_of(work, event)
    token = await work.tx.shares.token_of(event.id)
    if token is None:
        return False
    if mark not in (None, mark_of(token)):
        raise StaleButton
    await work.tx.shares.revoke(event.id)
    await work.log(event, LogKind.UNSHARED)
    return True


async def still_shared(work: UnitOfWork, chat: Chat) -> list[tuple[Event, int]]:
    """The sender's latest events whose links work, each with its mark."""
    shared = []
    for event in await events_seen(work, chat, (*OPEN, *OVER, State.DIVIDED), limit=-1):
        token = await work.tx.shares.token_of(event.id)
        if token and await organises(work, event, before_refusing=False):
            shared.append((event, mark_of(token)))
    return shared


async def token_for_the_club(work: UnitOfWork, club: Chat) -> str:
    await as_an_admin(work, club)
    token = await work.tx.shares.token_of_club(club.id)
    if token is None:
        await work.tx.shares.add_club(club.id, token := secrets.token_urlsafe(12))
    return token


async def revoke_the_clubs(work: UnitOfWork, club: Chat, mark: int | None) -> None:
    require_club_admin(work, club)
    token = await work.tx.shares.token_of_club(club.id)
    if token and mark not in (None, mark_of(token)):
        raise StaleButton
    await work.tx.shares.revoke_club(club.id)


async def is_on_the_clubs_page(work: UnitOfWork, event: Event) -> bool:
    return bool(work.runner.site and await work.tx.shares.token_of_club(event.place.chat_id))


async def event_behind(work: UnitOfWork, token: str) -> Event:
    event = await work.tx.events.find(await work.tx.shares.event_with(token))
    if event is None:
        raise LinkRevoked
    return event


async def follow_link(work: UnitOfWork, link_key: str) -> Event | None:
    """Whoever opens an event's own link sees it in their private chat from then on."""
    if event := await work.tx.events.with_link(link_key):
        await work.tx.events.follow(event.id, own_account(work).id)
    return event
