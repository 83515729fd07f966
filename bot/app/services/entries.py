"""Entering and leaving an event."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from bot.app import changes
from bot.app.access import (
    entrant_pressed,
    organises,
    own_account,
    require_can_act_for_or_captain,
    require_organiser,
    require_state,
)
from bot.app.model.chats import Account
from bot.app.model.events import OPEN, Event, LogKind, Participant, Person, Role, State
from bot.app.model.pending import SOMEBODY_ELSE
from bot.app.model.people import Recognition, Taken
from bot.app.model.refusals import (
    EventFull,
    FieldIsClosed,
    InAnotherSection,
    IsExpelled,
    MayBePlaying,
    StaleButton,
    TooManyBrought,
)
from bot.app.queries import recognising, twins
from bot.app.queries.boards import games_awaiting, open_games_of
from bot.app.services import brackets, categories, cuts, late_entries
from bot.app.services.entry_list import rate
from bot.app.services.waiting_list import watching_the_waiting_list
from bot.app.unit_of_work import Names, UnitOfWork
from core.formats.roster.entries import Entry
from core.formats.typed_details import FideIdTwice
from core.limits import MAX_ENTRANTS
from core.names import distinct_name, in_a_row, shorten, without_number
from core.rules import MAIN_LIST

MAX_BROUGHT = 6

_USERNAME_WIDTH, _MOST_AT_ONE_TAP = 10, 200
_MOST_LOGGED = 100  # More than a log entry has room for.


class Joined(Enum):
    NOW = auto()
    ALREADY = auto()
    RERATED = auto()
    AGAIN = auto()
    TEAM_IS_OUT = auto()


async def join(work: UnitOfWork, event: Event, rating: int | None) -> tuple[Participant, Joined]:
    require_state(event, *OPEN)
    player = await work.tx.entrants.with_account(event.id, own_account(work).id)
    if player is None:
        return await enter_held(work, event, await joiner(work, event, rating), rating), Joined.NOW
    if player.withdrawn:
        return await bring_back(work, event, player), Joined.AGAIN
    if (side := await work.tx.entrants.seat_of(event.id, player)).withdrawn:
        return await rejoin(work, event, side)
    if rating not in (None, player.rating) and not event.has_started:
        return await rate(work, event, player, rating), Joined.RERATED
    await work.record(changes.Arrived(event, [player]))  # They may have booked a bye, and come after all.
    return player, Joined.ALREADY


async def rejoin(work: UnitOfWork, event: Event, team: Participant) -> tuple[Participant, Joined]:
    """A team that has withdrawn comes back when its captain joins."""
    if team.is_represented_by(work.actor.id):
        return await bring_back(work, event, team), Joined.AGAIN
    return team, Joined.TEAM_IS_OUT


async def joiner(work: UnitOfWork, event: Event, rating: int | None) -> Person:
    """The sender. Once both were paired, a member and a guest of their name could never be one."""
    account = own_account(work)
    person = await work.tx.people.member(event.place.chat_id, account.id, account.name)
    alike = await twins.of(work, event, person) if event.has_started else []
    if playing := await work.tx.people.entries_in(event.id, [guest.id for guest in alike]):
        raise MayBePlaying(person, tuple(sorted(alike, key=lambda guest: guest.id not in playing)), rating)
    return person


async def enter_member(work: UnitOfWork, event: Event, person: Person, rating: int | None) -> Participant:
    """Part of a change that `entered` completes."""
    taken, account = await _names_with_room_for(work, event, 1), work.actor.account
    is_own = account is not None and account.id == person.account_id and not person.is_renamed
    name = _name_for(own_account(work), taken) if is_own else distinct_name(person.name, taken)
    return await _add(work, event, person, name, rating, present=False)


async def add_guests(
    work: UnitOfWork, event: Event, entries: Sequence[Entry], *, as_guardian: bool = False
) -> list[Participant]:
    """An organiser's guests, or those whom a member brings and answers for."""
    guardian_id = await _guardian(work, event, len(entries)) if as_guardian else None
    if not as_guardian:
        await require_organiser(work, event, *OPEN)
    guests = await enter_guests(work, event, entries, guardian_id)
    if not as_guardian:
        await categories.put_in(
            work, event, {g.id: e.categories for g, e in zip(guests, entries, strict=True)}
        )
    if guests:
        await entered(work, event, guests)
    return guests


async def enter_guests(
    work: UnitOfWork, event: Event, entries: Sequence[Entry], guardian_id: int | None = None
) -> list[Participant]:
    """Part of a change that `entered` completes."""
    return await enter_newcomers(
        work, event, await identified(work, event, entries, guardian_id), guardian_id
    )


class Newcomer(NamedTuple):
    entry: Entry
    name: str
    """Unlike any other in the event."""
    person: Person | None


async def identified(
    work: UnitOfWork,
    event: Event,
    entries: Sequence[Entry],
    guardian_id: int | None,
    *,
    beside: Sequence[str] = (),
) -> list[Newcomer]:
    """This only reads. It refuses if the event can't take them, `beside` the teams that come with them."""
    if not entries:
        return []
    taken, newcomers = await _names_with_room_for(work, event, len(entries) + len(beside)), []
    taken.update(name.casefold() for name in beside)
    await _require_new_ids(work, event, entries)
    for entry, known in zip(
        entries, await recognising.from_before(work, event, entries, guardian_id), strict=True
    ):
        newcomers.append(Newcomer(entry, name := distinct_name(_spelling(entry, known), taken), known))
        taken.add(name.casefold())
    return newcomers


async def enter_newcomers(
    work: UnitOfWork, event: Event, newcomers: Sequence[Newcomer], guardian_id: int | None
) -> list[Participant]:
    guests = await add_newcomers(work, event, newcomers, guardian_id)
    work.names.recognised += recognitions(newcomers, guests, is_brought=bool(guardian_id))
    await work.tx.details.add({g.id: each.entry.details for g, each in zip(guests, newcomers, strict=True)})
    return guests


async def add_newcomers(
    work: UnitOfWork, event: Event, newcomers: Sequence[Newcomer], guardian_id: int | None
) -> list[Participant]:
    guests, present = [], event.rules.checkin and not guardian_id
    for entry, name, known in newcomers:
        person = known or await _new_guest(work, event, entry.name, name, guardian_id)
        guests.append(await _add(work, event, person, name, entry.rating, present=present))
    return guests


def recognitions(
    newcomers: Sequence[Newcomer], guests: Sequence[Participant], *, is_brought: bool
) -> list[Recognition]:
    return [
        Recognition(Taken.ENTERED, guest.id, name, entry.rating, entry.details, person.details, is_brought)
        for (entry, name, person), guest in zip(newcomers, guests, strict=True)
        if person and person.is_known
    ]


def _spelling(entry: Entry, known: Person | None) -> str:
    """The club's, for a name that was typed in haste. A list with details is the better source."""
    if known is None or not known.is_known or entry.details or entry.board or known.name.islower():
        return entry.name
    return entry.name if without_number(entry.name) != entry.name else without_number(known.name)


async def _new_guest(
    work: UnitOfWork, event: Event, typed: str, name: str, guardian_id: int | None
) -> Person:
    person, folded = await work.tx.people.new_guest(event, name, guardian_id), typed.casefold()
    if work.names.picks.get(folded) == SOMEBODY_ELSE:
        namesakes = (await work.tx.people.called(event.place.chat_id, [typed])).get(folded, [])
        await work.tx.twins.set_apart(person.id, [other.id for other in namesakes])
    return person


async def _require_new_ids(work: UnitOfWork, event: Event, entries: Sequence[Entry]) -> None:
    names = {entry.details.fide_id: entry.name for entry in entries if entry.details.fide_id}
    if names and (holders := await work.tx.details.holders(event.id, list(names))):
        fide_id, holder = holders.popitem()
        raise FideIdTwice(fide_id, holder, names[fide_id])


async def add_regular(work: UnitOfWork, event: Event, person_id: int) -> Participant:
    """Somebody from an earlier event. A member can add only those whom they have brought before."""
    require_state(event, *OPEN)
    is_organiser = await organises(work, event)
    person = await work.tx.people.find(
        event, None if is_organiser else await _guardian(work, event, 1), person_id
    )
    if person is None:
        raise StaleButton
    name = distinct_name(person.name, await _names_with_room_for(work, event, 1))
    player = await _add(work, event, person, name, None, present=event.rules.checkin and is_organiser)
    await entered(work, event, [player])
    return player


async def last_guests(work: UnitOfWork, event: Event) -> list[int]:
    """Members join by themselves, and a team is more than its players."""
    is_offered = event.state is State.SIGNUP and not event.rules.boards
    return await work.tx.people.last_guests(event, _MOST_AT_ONE_TAP) if is_offered else []


async def add_last_guests(work: UnitOfWork, event: Event) -> list[Participant]:
    await require_organiser(work, event, State.SIGNUP)
    if not (people := await last_guests(work, event)):
        raise StaleButton
    taken, players = await _names_with_room_for(work, event, len(people)), []
    for person in [await work.tx.people.get(person_id) for person_id in people]:
        taken.add((name := distinct_name(person.name, taken)).casefold())
        players.append(await _add(work, event, person, name, None, present=event.rules.checkin))
    await entered(work, event, players)
    return players


async def not_on_the_list(
    work: UnitOfWork, event: Event, entries: Sequence[Entry], *, as_guardian: bool, only_the_withdrawn: bool
) -> list[Entry]:
    """Those who are stay as they are or, if they had withdrawn, come back. `work.names` says which."""
    guardian_id, newcomers = own_account(work).id if as_guardian else None, []
    require_state(event, *OPEN)
    if only_the_withdrawn:
        away = [player for player in await work.tx.entrants.everybody(event.id) if player.withdrawn]
        found = await recognising.among(work, event, away, entries)
    else:
        found = await recognising.on_the_list(work, event, entries, guardian_id)
    for entry, player in zip(entries, found, strict=True):
        if player is None:
            newcomers.append(entry)
            continue
        is_back = player.withdrawn and (not as_guardian or player.is_represented_by(guardian_id))
        if is_back:
            await bring_back(work, event, player)
        how = Taken.RETURNED if is_back else Taken.ALREADY
        work.names.recognised.append(
            Recognition(how, player.id, entry.name, entry.rating, entry.details, is_brought=as_guardian)
        )
    return newcomers


async def take_for_somebody_else(work: UnitOfWork, event: Event, taken: Recognition) -> Participant:
    """Puts right what a name was taken for. Returns the newcomer."""
    tx, player = work.tx, await entrant_pressed(work, event, taken.entrant_id)
    require_state(event, *OPEN)
    if taken.how is not Taken.ENTERED:
        if taken.how is Taken.RETURNED:
            await leave(work, event, player)
        anew = replace(work, names=Names({taken.name.casefold(): SOMEBODY_ELSE}))
        entry = Entry(taken.name, taken.rating, details=taken.details)
        return (await add_guests(anew, event, [entry], as_guardian=taken.is_brought))[0]
    await require_can_act_for_or_captain(work, event, player)
    mistaken = await tx.people.behind(player.id)
    person = await tx.people.new_guest(event, player.name, work.actor.id if taken.is_brought else None)
    await tx.twins.set_apart(person.id, [mistaken.id])
    await tx.entrants.pass_on(player.id, mistaken, person)
    if taken.details:
        await tx.details.save({mistaken.id: taken.known_details, person.id: taken.details})
    await work.log(event, LogKind.TOLD_APART, player.name)
    return await entrant_pressed(work, event, player.id)


async def leave(work: UnitOfWork, event: Event, *players: Participant) -> None:
    """As one change. Before the start the entries go, and after it the players withdraw."""
    for player in players:
        await require_can_act_for_or_captain(work, event, player)
    require_state(event, *OPEN)
    unseated = [p for p in players if event.state is State.SIGNUP or (p.role is Role.SQUAD and not p.team_id)]
    if unseated:
        async with watching_the_waiting_list(work, event):
            for player in unseated:
                await remove(work, event, player)
            await work.log(event, LogKind.REMOVED, _logged(unseated))
    leavers = [player for player in players if not (player.withdrawn or player in unseated)]
    for player in leavers:
        if await cuts.can_be_replaced(work, event, player):  # That takes back the cut, as a step of its own.
            await cuts.decline(work, event, player)
            event, leavers = await work.tx.events.get(event.id), [each for each in leavers if each != player]
            break
    for player in leavers:
        await work.tx.entrants.set_withdrawn(player.id, True)
        await brackets.walk_over(work, event, player)
    entry_id = await work.log(event, LogKind.WITHDREW, _logged(leavers)) if leavers else 0
    for player in leavers:
        await work.record(changes.Withdrew(event, player, await open_games_of(work, event, player), entry_id))


def _logged(players: Sequence[Participant]) -> str:
    return in_a_row(player.name for player in players[:_MOST_LOGGED])


async def remove(work: UnitOfWork, event: Event, player: Participant) -> None:
    """A team's guests go with it and its members stay on the list. A team that loses its last player goes."""
    tx = work.tx
    team = await tx.teams.find(event.id, player.seat_id) if event.rules.boards else None
    for leaver in team.players if team and player.is_team else [player]:
        if player.is_team and leaver.representative_id:
            await tx.teams.put(event.id, [leaver.id], None)
        else:
            await tx.entrants.remove(leaver.id)
    if team and (player.is_team or team.players == (player,)):
        await tx.entrants.remove(team.id)


async def bring_back(work: UnitOfWork, event: Event, player: Participant) -> Participant:
    await require_can_act_for_or_captain(work, event, player)
    require_state(event, *OPEN)
    if player.expelled:
        raise IsExpelled(player.name)
    if event.section and player.withdrawn:
        await _require_no_other_section(work, event, await work.tx.people.behind(player.id))
    if player.withdrawn and await cuts.has_missed_the_cut(work, event, player):
        raise FieldIsClosed(is_cut=True)
    entry_id = 0
    if player.withdrawn:
        boards = await games_awaiting(work, event, player)
        await late_entries.bring_back(work, event, player)
        entry_id = await work.log(event, LogKind.RETURNED, player.name)
        await work.record(changes.CameBack(event, player, boards, entry_id))
    await work.record(changes.Arrived(event, [player := replace(player, withdrawn=False)], entry_id))
    return player


async def mark_present(work: UnitOfWork, event: Event, players: Sequence[Participant], present: bool) -> None:
    require_state(event, *OPEN)
    if not all(player.is_represented_by(work.actor.id) for player in players):
        await require_organiser(work, event)
    if changed := [player for player in players if player.present != present]:
        await work.tx.entrants.set_present([player.id for player in changed], present)
        await work.log(
            event,
            LogKind.PRESENCE,
            f"{'✓' if present else '✗'} {in_a_row(player.name for player in changed)}",
        )


async def _guardian(work: UnitOfWork, event: Event, newcomers: int) -> int:
    account = own_account(work)
    require_state(event, *OPEN)
    brought = [p for p in await work.tx.entrants.represented_by(event.id, account.id) if p.account_id is None]
    if len(brought) + newcomers > MAX_BROUGHT:
        raise TooManyBrought(MAX_BROUGHT)
    return account.id


async def _names_with_room_for(work: UnitOfWork, event: Event, newcomers: int) -> set[str]:
    """A team event's players take no place in the pairing, and so can come at any time."""
    names = await work.tx.entrants.folded_names(event.id)
    if not event.rules.boards:
        await require_places(work, event, len(names), newcomers)
    elif len(names) + newcomers > MAX_ENTRANTS:
        raise EventFull(MAX_ENTRANTS)
    return set(names)


async def require_places(work: UnitOfWork, event: Event, taken: int, newcomers: int) -> None:
    if event.has_started:
        await late_entries.require_room(work, event, taken, newcomers)
    if taken + newcomers > event.rules.max_entrants:
        raise EventFull(event.rules.max_entrants)


async def _add(
    work: UnitOfWork, event: Event, person: Person, name: str, typed_rating: int | None, *, present: bool
) -> Participant:
    if event.section:
        await _require_no_other_section(work, event, person)
    if typed_rating is None and event.rules.rated != MAIN_LIST:
        person = replace(person, rating=await work.tx.people.rating_in(person.id, event.rules.rated))
    return await work.tx.entrants.add(
        event.id,
        person if typed_rating is None else replace(person, rating=typed_rating),
        name,
        rated_at=None if typed_rating is None else work.now,
        present=present,
        role=Role.SQUAD if event.rules.boards else Role.SINGLE,
    )


async def _require_no_other_section(work: UnitOfWork, section: Event, person: Person) -> None:
    if other := await work.tx.entrants.section_of(person.id, section.whole_id):
        raise InAnotherSection(person.name, await work.tx.events.get(other))


def _name_for(account: Account, taken: set[str]) -> str:
    """A username tells a member from a namesake better than a number does."""
    if account.name.casefold() in taken and account.username:
        return distinct_name(f"{account.name} ({shorten(account.username, _USERNAME_WIDTH)})", taken)
    return distinct_name(account.name, taken)


async def entered(
    work: UnitOfWork, event: Event, players: Sequence[Participant], *, earlier_steps: str = "[]"
) -> None:
    if event.has_started and (to_seat := [player for player in players if player.role is not Role.SQUAD]):
        await late_entries.seat(work, event, to_seat)
    entry_id = await work.log(event, LogKind.ENTERED, _logged(players), earlier_steps=earlier_steps)
    await work.record(changes.Arrived(event, players, entry_id))


async def enter_held(work: UnitOfWork, event: Event, member: Person, rating: int | None) -> Participant:
    """Once it is clear that they are not a guest who is playing."""
    player = await enter_member(work, event, member, rating)
    await entered(work, event, [player])
    return player
