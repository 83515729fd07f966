"""Making two people into one, with all their history."""

import re
from itertools import product

from bot.app import changes
from bot.app.access import entrant_pressed, require_club_admin, require_organiser, require_state
from bot.app.model.chats import Chat
from bot.app.model.events import OPEN, OVER, Event, LogKind, Person, State
from bot.app.model.refusals import NobodyToMerge, NoEvent, PlayedTogether, StaleButton
from bot.app.queries import twins
from bot.app.queries.twins import Pair
from bot.app.services import entries
from bot.app.services.waiting_list import watching_the_waiting_list
from bot.app.unit_of_work import UnitOfWork
from core.names import clean_name, distinct_name, without_number

_BETWEEN = re.compile(r"\s*[,;=+&\n]\s*|\s+(?:(?:and|with|y|con|и|с)\s+)?")
_MOST_WORDS = 20


async def pairs_named(work: UnitOfWork, club: Chat, typed: str) -> list[Pair]:
    """Two whole names, or one that two people have. With none, the club's likely twins."""
    require_club_admin(work, club)
    if not typed:
        return await twins.in_the_club(work, club.id)
    splits = [(typed[: gap.start()], typed[gap.end() :]) for gap in _BETWEEN.finditer(typed)][:_MOST_WORDS]
    names = [[clean_name(name).strip('"').casefold() for name in two] for two in (*splits, (typed, typed))]
    called = await work.tx.people.called(club.id, [name for two in names for name in two])
    pairs: dict[frozenset[int], Pair] = {}
    for two in names:
        for one, other in product(*([p for p in called.get(name, []) if p.is_known] for name in two)):
            if one.id != other.id:
                pairs.setdefault(frozenset({one.id, other.id}), twins.in_order(one, other))
    if not pairs:
        raise NobodyToMerge(typed)
    possible = [pair for pair in pairs.values() if not await _obstacle(work, *pair)]
    return possible or [await checked(work, *next(iter(pairs.values())))]


async def pair_pressed(work: UnitOfWork, club: Chat, first_id: int, second_id: int) -> Pair:
    require_club_admin(work, club)
    people = await work.tx.people.with_ids(club.id, [first_id, second_id])
    if len(people) != 2:
        raise StaleButton
    return twins.in_order(people[first_id], people[second_id])


async def checked(work: UnitOfWork, kept: Person, gone: Person) -> Pair:
    if event := await _obstacle(work, kept, gone):
        raise PlayedTogether(kept, gone, event.name)
    return kept, gone


async def _obstacle(work: UnitOfWork, kept: Person, gone: Person) -> Event | None:
    """One sign-up may have both, since a merge takes one off its list."""
    return await twins.played_by_both(work, kept, gone, but_for=(await _shared_signups(work, kept, gone))[:1])


async def _shared_signups(work: UnitOfWork, kept: Person, gone: Person) -> list[int]:
    shared = await work.tx.twins.shared_events(kept.id, gone.id)
    return [id_ for id_ in shared if (await work.tx.events.get(id_)).state is State.SIGNUP]


async def set_apart(work: UnitOfWork, club: Chat, one: Person, other: Person) -> None:
    require_club_admin(work, club)
    await work.tx.twins.set_apart(one.id, [other.id])


async def merge_in_the_club(work: UnitOfWork, club: Chat, kept: Person, gone: Person) -> tuple[Event, int]:
    """Returns the event that /undo is likeliest to mean, and the merge's entry in its log."""
    require_club_admin(work, club)
    await checked(work, kept, gone)
    theirs = [*await _shared_signups(work, kept, gone), *await work.tx.twins.open_events(gone.id)]
    latest = await work.tx.events.seen_from(club.id, OPEN + OVER, limit=1)
    if not latest:  # A merge is kept in an event's log.
        raise NoEvent
    event = await work.tx.events.get(theirs[0]) if theirs else latest[0]
    async with watching_the_waiting_list(work, event):
        return event, await _merge(work, event, kept, gone)


async def merge_newcomer(
    work: UnitOfWork, event: Event, earlier_id: int, newcomer: Person
) -> tuple[Person, Person, int]:
    """An organiser's answer to "Same person?". It hands over no entry in an event that is another's.

    Returns who stays, who is gone, and the log's entry.
    """
    await require_organiser(work, event, *OPEN)
    if (
        earlier := (await work.tx.people.with_ids(event.place.chat_id, [earlier_id])).get(earlier_id)
    ) is None:
        raise StaleButton
    if other := await twins.played_by_both(work, earlier, newcomer, but_for=[event.id]):
        raise PlayedTogether(earlier, newcomer, other.name)
    if earlier not in await twins.of(work, event, newcomer):
        raise StaleButton
    kept, gone = twins.in_order(earlier, newcomer)
    for event_id in await work.tx.twins.open_events(gone.id):
        await require_organiser(work, await work.tx.events.get(event_id))
    async with watching_the_waiting_list(work, event):
        return kept, gone, await _merge(work, event, kept, gone)


async def tell_apart(work: UnitOfWork, event: Event, newcomer: Person) -> None:
    """From the others of their name. A member may say so of themselves."""
    require_state(event, *OPEN)
    if newcomer.account_id is None or newcomer.account_id != work.actor.id:
        await require_organiser(work, event)
    await work.tx.twins.set_apart(
        newcomer.id, [person.id for person in await twins.of(work, event, newcomer)]
    )


async def still_waiting(work: UnitOfWork, event: Event, person: Person) -> Person | None:
    """As they are now, if their joining has been held and they have no entry yet."""
    is_entered = await work.tx.people.entries_in(event.id, [person.id])
    return None if is_entered else await work.tx.people.get(person.id)


async def _merge(work: UnitOfWork, event: Event, kept: Person, gone: Person) -> int:
    tx = work.tx
    if event.state is State.SIGNUP:
        await _keep_one_entry(work, event, kept, gone)
    handed_over = await tx.twins.open_events(gone.id)
    # A guest who turns out to have an account doesn't thereby lead their team.
    for event_id in handed_over if kept.account_id and not gone.account_id else ():
        for entrant_id in (await tx.people.entries_in(event_id, [gone.id])).values():
            await tx.teams.bar_from_leading(entrant_id)
    await tx.twins.merge(await tx.people.get(gone.id), await tx.people.get(kept.id))
    own = [await tx.events.get(id_) for id_ in await tx.twins.open_events(kept.id)]
    unpaired = [each.id for each in own if each.id == event.id or not each.has_started]
    await tx.twins.fill_in_rating(await tx.people.get(kept.id), unpaired)
    entry_id = await work.log(event, LogKind.MERGED, f"{gone.name} → {kept.name}")
    await tx.events.outdate(event.place.chat_id)
    for event_id in handed_over:
        if kept.account_id:
            await work.record(changes.EntryTakenUp(await tx.events.get(event_id), kept.account_id))
    return entry_id


async def _keep_one_entry(work: UnitOfWork, event: Event, kept: Person, gone: Person) -> None:
    """The earlier, with its place on the list, unless only the later is in a team."""
    tx = work.tx
    ids = await tx.people.entries_in(event.id, [kept.id, gone.id])
    players = [await entrant_pressed(work, event, id_) for id_ in sorted(ids.values())]
    if len(players) == 2:
        stays, goes = sorted(players, key=lambda player: player.team_id is None)
        await tx.twins.take_typed_rating(goes.id, stays.id)
        if goes.present:
            await tx.entrants.set_present([stays.id], True)
        await entries.remove(work, event, goes)
        taken = set(await tx.entrants.folded_names(event.id)) - {stays.name.casefold()}
        await tx.entrants.rename(
            stays.id, distinct_name(without_number(players[0].name), taken), only_here=True
        )
