"""Changing the club's people outside any event. No /undo reaches this."""

from collections.abc import Sequence

from bot.app import changes
from bot.app.access import own_account, require_club_admin
from bot.app.model.chats import Chat
from bot.app.model.club import Listing, Member
from bot.app.model.refusals import NameTaken, NoSuchMember, TooManyMembers
from bot.app.queries.twins import loosely
from bot.app.services.admission import require_allowed
from bot.app.services.creation import checked_name
from bot.app.unit_of_work import UnitOfWork
from core.details import Details
from core.formats.roster.entries import Entry
from core.formats.typed_details import FideIdTwice, with_typed
from core.rules import MAIN_LIST

MAX_LISTED = 2_000


async def note_a_change(work: UnitOfWork, club: Chat) -> None:
    await require_allowed(work, club.id)
    if work.actor.id is not None:
        await work.tx.members.note_a_change(club.id, work.actor.id)


async def as_an_admin(work: UnitOfWork, club: Chat) -> None:
    require_club_admin(work, club)
    await note_a_change(work, club)


async def oneself(work: UnitOfWork, club: Chat) -> Member:
    """The sender, whom the club knows from now on."""
    account = own_account(work)
    await require_allowed(work, club.id)
    person = await work.tx.people.member(club.id, account.id, account.name)
    await work.tx.members.put_on_the_list([person.id])
    member = await work.tx.members.find(person.id)
    assert member is not None
    return member


async def rename(work: UnitOfWork, club: Chat, member: Member, typed: str) -> str:
    """Events that they are in already keep the name that was used there."""
    await as_an_admin(work, club)
    name = checked_name(typed)
    others = (await work.tx.members.of(club.id)).values()
    if any(each.name.casefold() == name.casefold() and each.id != member.id for each in others):
        raise NameTaken(name)
    await work.tx.members.rename(member.id, name)
    return name


async def state_rating(
    work: UnitOfWork, club: Chat, member: Member, list_: str, rating: int | None, *, is_start: bool
) -> None:
    await as_an_admin(work, club)
    await work.tx.members.state_rating(member.id, list_, rating, work.now, is_start=is_start)
    await work.record(changes.RatingsMoved(club.id))


async def retire(work: UnitOfWork, club: Chat, member: Member, is_retired: bool) -> None:
    """They are off the lists until they play again."""
    await as_an_admin(work, club)
    await work.tx.members.retire(member.id, work.now if is_retired else None)


def require_may_describe(work: UnitOfWork, club: Chat, member: Member) -> None:
    if not member.is_represented_by(work.actor.id):
        require_club_admin(work, club)


async def describe(work: UnitOfWork, club: Chat, member: Member, typed: str) -> Details:
    require_may_describe(work, club, member)
    await note_a_change(work, club)
    details = with_typed((await work.tx.people.get(member.id)).details, typed, this_year=work.year)
    for holder, fide_id in (await work.tx.people.fide_ids(club.id)).items():
        if fide_id == details.fide_id and holder != member.id:
            raise FideIdTwice(fide_id, (await work.tx.people.get(holder)).name, member.name)
    await work.tx.members.set_details({member.id: details})
    await work.tx.events.outdate_those_of([member.id])
    return details


async def matched(work: UnitOfWork, club: Chat, entries: Sequence[Entry]) -> list[Listing]:
    """A FIDE id counts for more than the name. A name that several have is left to the admin."""
    require_club_admin(work, club)
    if len(entries) > MAX_LISTED:
        raise TooManyMembers(MAX_LISTED)
    called = await work.tx.people.called(club.id, [entry.name for entry in entries])
    holders = {fide_id: person for person, fide_id in (await work.tx.people.fide_ids(club.id)).items()}
    spelled: dict[tuple[str, ...], set[int]] = {}
    for person_id, name in await work.tx.people.folded_names(club.id):
        spelled.setdefault(loosely(name), set()).add(person_id)
    listed, listings = {entry.name.casefold() for entry in entries}, []
    for entry in entries:
        nearly = () if entry.name.casefold() in called else spelled.get(loosely(entry.name), ())
        others = (await work.tx.people.with_ids(club.id, nearly)).values() if nearly else ()
        alike = [
            p
            for p in called.get(entry.name.casefold(), [p for p in others if p.name.casefold() not in listed])
            if p.is_known and not _are_two(p.details, entry.details)
        ]
        if holder := holders.get(entry.details.fide_id or 0):
            alike = [await work.tx.people.get(holder)]
        if alike[1:]:
            members = [await work.tx.members.find(person.id) for person in alike]
            raise NoSuchMember(entry.name, tuple(filter(None, members)), are_guesses=False)
        listings.append(Listing(entry, next(iter(alike), None)))
    return listings


def _are_two(one: Details, other: Details) -> bool:
    by_id = one.fide_id and other.fide_id and one.fide_id != other.fide_id
    return bool(by_id or (one.born and other.born and one.born.year != other.born.year))


async def load(work: UnitOfWork, club: Chat, entries: Sequence[Entry]) -> list[Listing]:
    await as_an_admin(work, club)
    members, listings, details = work.tx.members, await matched(work, club, entries), {}
    for entry, known in listings:
        person_id = known.id if known else await members.add_guest(club.id, entry.name)
        details[person_id] = entry.details.over(known.details) if known else entry.details
        if entry.rating and not (known and known.rating == entry.rating):
            await members.state_rating(person_id, MAIN_LIST, entry.rating, work.now, is_start=False)
    await work.record(changes.RatingsMoved(club.id))
    await members.put_on_the_list(details)
    await members.set_details(details)
    await work.tx.events.outdate_those_of([k.id for _e, k in listings if k and details[k.id] != k.details])
    return listings
