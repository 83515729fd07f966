"""What a link shows to anybody. An event is read without the writer, so that no visitor holds up a tap."""

from bot.app.model.chats import Chat
from bot.app.model.club import Career
from bot.app.model.events import Event, State
from bot.app.model.refusals import LinkRevoked
from bot.app.model.site import Link, PublicEvent, Shared
from bot.app.queries import members
from bot.app.unit_of_work import Runner, UnitOfWork
from bot.storage.database import Transaction
from bot.storage.entries import entries_of

_SHOWN = (State.SIGNUP, State.RUNNING, State.FINISHED)


async def behind(runner: Runner, link: Link) -> Shared:
    shared = await runner.database.glance.shares.opened_by(link)
    if shared is None:
        raise LinkRevoked
    return shared


async def event(runner: Runner, shared: Shared) -> PublicEvent:
    async def read(tx: Transaction) -> PublicEvent:
        found = await tx.events.find(shared.event_id)
        if found is None:
            raise LinkRevoked
        zone = await tx.times.zone(found.place.chat_id)
        sections = [each for each in await tx.events.sections_of(found.whole_id) if each.state in _SHOWN]
        if found.state not in _SHOWN:
            return PublicEvent(found, zone, sections=sections)
        snapshot = await runner.snapshots.within(tx, found)
        times = await tx.times.of_round(found, await tx.stages.current_round(found.id))
        return PublicEvent(
            found, zone, snapshot, None if snapshot else await entries_of(tx, found), times, sections
        )

    return await runner.read(await runner.database.glance.events.size(shared.event_id), read)


async def club(runner: Runner, token: str) -> Chat:
    glance = runner.database.glance
    if club_id := await glance.shares.club_with(token):
        return await glance.chats.get(club_id)
    raise LinkRevoked


async def events_of(work: UnitOfWork, shared_club: Chat, *, skip: int, limit: int) -> list[Event]:
    return await work.tx.events.seen_from(shared_club.id, _SHOWN, skip=skip, limit=limit)


async def career(work: UnitOfWork, shared_club: Chat, person_id: int, page: int) -> Career:
    """Somebody who has never played is on no page."""
    member = await work.tx.members.find(person_id)
    if member is None or member.is_erased or member.club_id != shared_club.id:
        raise LinkRevoked
    found = await members.career(work, member, page)
    if not any(found.tally):
        raise LinkRevoked
    return found
