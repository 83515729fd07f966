"""Whom a name that is to be entered means: somebody on the list, somebody from before, or a newcomer."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from bot.app.model.events import Event, Participant, Person
from bot.app.model.pending import SOMEBODY_ELSE
from bot.app.model.refusals import WhichPerson
from bot.app.unit_of_work import UnitOfWork
from core.names import without_number
from core.namesakes import Somebody, recognised

_MOST_OFFERED = 8
_NAME_WITH_A_COMMA = re.compile(r'([^,"0-9]+, [^,"0-9]*[^,"0-9 ])((?: [0-9]+)?)')


async def with_known_names_quoted(work: UnitOfWork, event: Event, text: str) -> str:
    """A line such as "Okoro, Ben" is two people, unless the club knows one by just that."""
    lines = [(line, _NAME_WITH_A_COMMA.fullmatch(line.strip())) for line in text.splitlines()]
    called = await work.tx.people.called(event.place.chat_id, [found[1] for _line, found in lines if found])
    return "\n".join(
        f'"{found[1]}"{found[2]}' if found and found[1].casefold() in called else line
        for line, found in lines
    )


async def among(
    work: UnitOfWork, event: Event, players: Sequence[Participant], listed: Sequence[Somebody]
) -> list[Participant | None]:
    """For each, the one of `players` who they are: by that entry's name, or by one that the club knows."""
    if not players:
        return [None] * len(listed)
    known = await work.tx.details.filled_in([player.entrant for player in players])
    found = [None if at is None else players[at] for at in recognised(listed, known)]
    called = await work.tx.people.called(
        event.place.chat_id, [each.name for each, player in zip(listed, found, strict=True) if not player]
    )
    entries = await work.tx.people.entries_in(event.id, [p.id for people in called.values() for p in people])
    free = {player.id: player for player in set(players).difference(found) if player}
    for index, each in enumerate(listed):
        for person in [] if found[index] else called.get(each.name.casefold(), []):
            if entries.get(person.id) in free and not each.details.rule_out(person.details):
                found[index] = free.pop(entries[person.id])
                break
    return found


async def on_the_list(
    work: UnitOfWork, event: Event, listed: Sequence[Somebody], guardian_id: int | None
) -> list[Participant | None]:
    """For typed names. Of namesakes, one who has withdrawn is the likelier to be added."""
    purpose = ("named", tuple(each.name for each in listed), guardian_id)
    return await work.read_the_list(purpose, event, partial(_on_the_list, event, listed, guardian_id))


async def _on_the_list(
    event: Event, listed: Sequence[Somebody], guardian_id: int | None, work: UnitOfWork
) -> list[Participant | None]:
    tx, picks = work.tx, work.names.picks
    called = await tx.people.called(event.place.chat_id, [each.name for each in listed])
    entries = await tx.people.entries_in(event.id, [p.id for people in called.values() for p in people])
    everybody = await tx.entrants.everybody(event.id)
    away = await among(work, event, [player for player in everybody if player.withdrawn], listed)
    present = await among(work, event, [p for p in everybody if not (p.withdrawn or p.is_team)], listed)
    by_id, found = {player.id: player for player in everybody}, list[Participant | None]()
    for each, gone, here in zip(listed, away, present, strict=True):
        name, player = each.name.casefold(), gone or here
        fitting = _fitting(each, called.get(name, []), guardian_id)
        if name in picks:
            player = by_id[entries[picks[name]]] if picks[name] in entries else None
        elif here and not gone and any(person.is_known and person.id not in entries for person in fitting):
            raise WhichPerson(
                each.name, tuple(person for person in fitting if person.is_known)[:_MOST_OFFERED]
            )
        found.append(None if player in found else player)
    return found


async def from_before(
    work: UnitOfWork,
    event: Event,
    listed: Sequence[Somebody],
    guardian_id: int | None = None,
    *,
    may_ask: bool = True,
) -> list[Person | None]:
    """Of those who are not in the event. Nobody is taken twice, and the surest sign goes first.

    A guardian's names mean only their own guests. Where several fit, this raises `WhichPerson`.
    """
    people, club = work.tx.people, event.place.chat_id
    called = await people.called(
        club, [name for each in listed for name in (each.name, without_number(each.name))]
    )
    wanted_ids = {each.details.fide_id for each in listed} - {None}
    holders = (
        [id_ for id_, fide_id in (await people.fide_ids(club)).items() if fide_id in wanted_ids]
        if wanted_ids
        else []
    )
    free = await people.with_ids(club, holders) | {p.id: p for named in called.values() for p in named}
    by_fide_id = {
        p.details.fide_id: [p] for p in sorted(free.values(), key=lambda p: p.events) if p.details.fide_id
    }
    for person_id in await people.entries_in(event.id, free):
        del free[person_id]
    found: list[Person | None] = [None] * len(listed)

    def candidates(each: Somebody, alike: Sequence[Person]) -> list[Person]:
        return _fitting(each, [person for person in alike if person.id in free], guardian_id)

    def born_alike(each: Somebody) -> list[Person]:
        alike = called.get(without_number(each.name).casefold(), []) if each.details.born else []
        return [person for person in alike if person.details.born]

    signs: tuple[Callable[[Somebody], Sequence[Person]], ...] = (
        lambda each: by_fide_id.get(each.details.fide_id or 0, []),
        born_alike,
        lambda each: called.get(each.name.casefold(), []) if without_number(each.name) != each.name else [],
    )
    for sign in signs:
        for index, each in enumerate(listed):
            if not found[index] and len(sure := candidates(each, sign(each))) == 1:
                found[index] = free.pop(sure[0].id)
    for index, each in enumerate(listed):
        if not found[index]:
            alike = candidates(each, called.get(each.name.casefold(), []))
            person = _the_one(work, each.name, alike, guardian_id, may_ask=may_ask)
            found[index] = person and free.pop(person.id)
    return found


def _fitting(each: Somebody, people: Sequence[Person], guardian_id: int | None) -> list[Person]:
    own = (p for p in people if guardian_id is None or (p.guardian_id == guardian_id and not p.account_id))
    return [person for person in own if not each.details.rule_out(person.details)]


def _the_one(
    work: UnitOfWork, name: str, alike: Sequence[Person], guardian_id: int | None, *, may_ask: bool
) -> Person | None:
    pick, known = work.names.picks.get(name.casefold()), [person for person in alike if person.is_known]
    if pick == SOMEBODY_ELSE:
        return None
    known = [person for person in known if person.id == pick] or known
    if known[1:] and may_ask:
        raise WhichPerson(name, tuple(known[:_MOST_OFFERED]))
    if known:
        return None if known[1:] else known[0]
    return next((person for person in reversed(alike) if person.guardian_id == guardian_id), None)
