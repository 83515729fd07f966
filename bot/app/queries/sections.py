"""An event's sections, and who is in which."""

from collections.abc import Sequence
from itertools import takewhile

from bot.app.access import current_round, own_account
from bot.app.model.events import OPEN, OVER, Event, Participant, State
from bot.app.model.field import Entries
from bot.app.model.refusals import NoSuchPlayer, NoSuchSection, WrongState
from bot.app.queries import recognising
from bot.app.queries.finding import players_named
from bot.app.unit_of_work import UnitOfWork
from bot.storage.entries import entries_of
from core.formats.roster.entries import Entry
from core.model import Entrant, EntrantId
from core.rules import Tables
from core.sections import Allotment, doubt_about, is_by_rating_order, lowest_for, section_called


async def whole_of(work: UnitOfWork, event: Event) -> Event:
    return await work.tx.events.get(event.parent_id) if event.parent_id else event


async def of(work: UnitOfWork, event: Event, *states: State) -> list[Event]:
    """Its own, or those beside it and itself."""
    return [each for each in await work.tx.events.sections_of(event.whole_id) if each.state in states]


async def entry_list(work: UnitOfWork, whole: Event) -> Entries:
    """Names and sections are on the sign-up card, which everybody sees."""
    return await work.read_the_list("sections", whole, lambda reading: entries_of(reading.tx, whole))


async def allotment_of(work: UnitOfWork, event: Event, player: Participant) -> Allotment | None:
    """None without sections, and on the waiting list."""
    if event.section:
        (entrant,) = await work.tx.details.filled_in([player.entrant])
        return Allotment(entrant, event.section, doubt_about(entrant, event.section, event.age_day))
    allotments = (await entry_list(work, event)).allotments if event.rules.sections else ()
    return next((each for each in allotments if each.entrant.id == player.id), None)


async def for_a_latecomer(work: UnitOfWork, event: Event, entrant: Entrant) -> Event:
    """The lowest open one that they are eligible for or, where the list was cut by rating, fit into."""
    whole, sections = await whole_of(work, event), await of(work, event, *OPEN)
    if not sections:
        raise WrongState(whole)
    if not is_by_rating_order(whole.rules.sections):
        lowest = lowest_for(entrant, [each.section for each in sections], sections[0].age_day)
        return next(each for each in sections if each.section == lowest)
    for section in reversed(sections):
        if any((p.rating or 0) >= (entrant.rating or 0) for p in await work.tx.entrants.of(section.id)):
            return section
    return sections[0]


async def for_the_sender(work: UnitOfWork, event: Event, rating: int | None) -> Event:
    """The one that they play in, or would."""
    sections = await of(work, event, *OPEN)
    entries = [(each, await work.tx.entrants.with_account(each.id, work.actor.id)) for each in sections]
    own = sorted(((each, p) for each, p in entries if p), key=lambda found: found[1].withdrawn)
    if own:
        return own[0][0]
    account = own_account(work)
    person = await work.tx.people.member(event.place.chat_id, account.id, account.name)
    entrant = Entrant(EntrantId(0), person.name, rating or person.rating, details=person.details)
    return await for_a_latecomer(work, event, entrant)


async def tables_before(work: UnitOfWork, event: Event) -> int:
    """Each earlier section keeps a table for every two who have entered it. A bracket numbers its matches."""
    if not event.parent_id or event.rules.tables is not Tables.RUNNING or event.rules.system.layout:
        return 0
    earlier = takewhile(lambda each: each.id != event.id, await of(work, event, *OPEN, *OVER))
    sizes = [
        len(await work.tx.entrants.folded_names(each.id))
        for each in earlier
        if not each.rules.in_stage(1).system.layout
    ]
    return sum((size + 1) // 2 for size in sizes)


async def with_details(work: UnitOfWork, players: Sequence[Participant]) -> list[Entrant]:
    """For deciding on a section. No birth date of theirs is to be shown."""
    return await work.tx.details.filled_in([player.entrant for player in players])


async def with_players_named(
    work: UnitOfWork, sections: Sequence[Event], names: str
) -> tuple[Event, list[Participant]]:
    """The only one of them that has those players."""
    found, refusals = [], []
    for section in sections:
        try:
            found.append((section, await players_named(work, section, names)))
        except NoSuchPlayer as unknown:
            refusals.append(unknown)
    if len(found) != 1:
        raise refusals[0] if refusals and not found else NoSuchPlayer(names, ())
    return found[0]


async def sorted_out(
    work: UnitOfWork, whole: Event, listed: Sequence[Entry]
) -> list[tuple[Event, list[Entry]]]:
    """Latecomers by section: the one that they are in already, or that the list names, or else their own."""
    sections = await of(work, whole, *OPEN)
    found: dict[int, Event] = {}
    for section in sections:
        players = await recognising.among(work, section, await work.tx.entrants.people(section.id), listed)
        found |= {
            n: section for n, player in enumerate(players) if player and not (player.withdrawn and n in found)
        }
    names = {each.section: each for each in sections}
    for n, person in enumerate(await recognising.from_before(work, whole, listed, may_ask=False)):
        entry = listed[n]
        name = entry.section and section_called(entry.section, list(names))
        if entry.section and not name:
            raise NoSuchSection(entry.section, list(names))
        if n not in found:
            details = entry.details.over(person.details) if person else entry.details
            entrant = Entrant(
                EntrantId(0), entry.name, entry.rating or (person.rating if person else None), details=details
            )
            found[n] = names[name] if name else await for_a_latecomer(work, whole, entrant)
    parts = ((each, [entry for n, entry in enumerate(listed) if found[n].id == each.id]) for each in sections)
    return [(section, entries) for section, entries in parts if entries]


async def tables_still_in_use(work: UnitOfWork, section: Event) -> list[tuple[Event, int]]:
    """Those of its round at which another section is still playing, which a late entry can cause."""
    if section.rules.tables is not Tables.RUNNING:
        return []
    playing = {}
    for each in await of(work, section, State.RUNNING):
        if not each.rules.system.layout:
            playing[each] = (await work.tx.boards.holding((await current_round(work, each)).id))[0]
    own = {table for each, tables in playing.items() if each.id == section.id for table in tables}
    return [
        (each, table)
        for each, tables in playing.items()
        if each.id != section.id
        for table in tables
        if table in own
    ]
