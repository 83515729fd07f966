"""People who may be one human: a club's likely twins, and those of somebody who has just entered."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import combinations, islice

from bot.app.model.events import Event, Participant, Person, State
from bot.app.unit_of_work import UnitOfWork
from core.names import without_accents, without_number
from core.namesakes import spellings

Pair = tuple[Person, Person]

_MOST_NAMESAKES = 8
_MOST_PAIRS = 200
_MOST_COMPARED = 2000


async def of(work: UnitOfWork, event: Event, person: Person) -> list[Person]:
    """Those from before who have their name, or nearly."""
    people, club = work.tx.people, event.place.chat_id
    is_small = await people.count_up_to(club, _MOST_COMPARED) < _MOST_COMPARED
    wanted = loosely(person.name)
    names = await people.folded_names(club, like=[] if is_small else [person.name])
    ids = sorted({person_id for person_id, name in names if loosely(name) == wanted} - {person.id})
    alike = (await people.with_ids(club, ids[:_MOST_NAMESAKES])).values() if ids else ()
    return [
        other for other in sorted(alike, key=lambda each: each.id) if await _are_likely(work, person, other)
    ]


@lru_cache(maxsize=_MOST_COMPARED)
def loosely(name: str) -> tuple[str, ...]:
    """Whatever its case, its accents and the order of its words."""
    return tuple(sorted(without_accents(without_number(name)).replace(",", " ").split()))


async def on_the_list(work: UnitOfWork, event: Event) -> tuple[Person, list[Person]] | None:
    """The first member of whom nobody has said whether they are also a guest on this list."""
    return await work.read_the_list("twins", event, partial(_on_the_list, event))


async def _on_the_list(event: Event, work: UnitOfWork) -> tuple[Person, list[Person]] | None:
    players = await work.tx.entrants.people(event.id)
    guests = {without_number(player.name).casefold() for player in players if player.account_id is None}
    for player in players:
        if player.account_id and not guests.isdisjoint(spellings(player.name)):
            alike = await of(work, event, member := await work.tx.people.behind(player.id))
            if listed := await work.tx.people.entries_in(event.id, [guest.id for guest in alike]):
                return member, [guest for guest in alike if guest.id in listed]
    return None


async def in_the_club(work: UnitOfWork, chat_id: int) -> list[Pair]:
    """By their names, and by their FIDE ids."""
    groups: defaultdict[object, set[int]] = defaultdict(set)
    for person_id, name in await work.tx.people.folded_names(chat_id):
        groups[loosely(name)].add(person_id)
    for person_id, fide_id in (await work.tx.people.fide_ids(chat_id)).items():
        groups[fide_id].add(person_id)
    ids = {pair for group in groups.values() for pair in combinations(sorted(group)[:_MOST_NAMESAKES], 2)}
    people = await work.tx.people.with_ids(chat_id, {id_ for pair in ids for id_ in pair})
    pairs = ((people[one], people[other]) for one, other in sorted(ids) if one in people and other in people)
    known = islice((pair for pair in pairs if pair[0].is_known and pair[1].is_known), _MOST_PAIRS)
    return [in_order(*pair) for pair in known if await _are_likely(work, *pair)]


def in_order(first: Person, second: Person) -> Pair:
    """The one who stays comes first: a member before a guest, and of two accounts the newer."""
    is_turned = second.account_id and (not first.account_id or second.id > first.id)
    return (second, first) if is_turned else (first, second)


async def played_by_both(
    work: UnitOfWork, one: Person, other: Person, but_for: Iterable[int]
) -> Event | None:
    """A sign-up counts, unless it is among `but_for`. One that was cancelled doesn't."""
    for event_id in await work.tx.twins.shared_events(one.id, other.id):
        event = await work.tx.events.get(event_id)
        if event.has_started or (event.state is State.SIGNUP and event.id not in but_for):
            return event
    return None


async def _are_likely(work: UnitOfWork, person: Person, other: Person) -> bool:
    if person.id == other.id or not other.is_known or (person.account_id and other.account_id):
        return False
    if person.details.rule_out(other.details) or await work.tx.twins.are_apart(person.id, other.id):
        return False
    shared = await work.tx.twins.shared_events(person.id, other.id)
    return await played_by_both(work, person, other, but_for=shared) is None


async def of_a_newcomer(work: UnitOfWork, event: Event, player: Participant) -> tuple[Person, list[Person]]:
    person = await work.tx.people.behind(player.id)
    return person, await of(work, event, person)
