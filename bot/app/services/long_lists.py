"""Entering a list that is too long for one transaction, still as one change.

The newcomers are stored a slice at a time in an event of a holding area, and then moved over.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from bot.app.model.chats import Place
from bot.app.model.events import Event, Participant
from bot.app.model.people import Recognition
from bot.app.model.refusals import StaleButton
from bot.app.services import categories, entries, squads
from bot.app.services.entries import Newcomer
from bot.app.services.squads import Squad
from bot.app.unit_of_work import UnitOfWork
from bot.storage.database import Transaction
from bot.storage.journal import steps_of_a_long_list
from core.details import Details
from core.formats.roster.entries import Entry
from core.model import EntrantId

LONG = 300
ROUNDS_A_NAME = 7
"""Matching a name is about as much work as reading that many of its results."""
_ROWS_A_SLICE, _TEAMS_A_SLICE = 150, 20
_MOST_OFFERED = 500  # as "somebody else"

Matcher = Callable[[UnitOfWork], Awaitable[list[tuple[Entry, Participant | None]]]]


@dataclass(slots=True)
class _Stored:
    revision: int
    newcomers: list[Newcomer]
    already: int
    named: list[str]
    details: dict[int, Details]
    """What changes for people whom the club knows, like the next two for those who have entered."""
    ratings: dict[EntrantId, int]
    labels: dict[EntrantId, frozenset[str]]
    squads: list[Squad]
    boards: dict[str, int]
    sides: list[Participant] = field(default_factory=list)
    """Of the teams that are stored with their players."""
    players: list[Participant] = field(default_factory=list)
    recognitions: list[Recognition] = field(default_factory=list)
    new_with_details: list[int] = field(default_factory=list)
    steps: str = "[]"


async def enter(
    work: UnitOfWork, event: Event, length: int, match: Matcher
) -> tuple[list[Participant], int, str]:
    """Part of a change. Returns the newcomers, how many were in the event already, and the undo steps."""
    tx = work.tx
    held, stored = work.outside_transaction(
        ("long list", event.id), lambda: _store(work, event, length, match)
    )
    taken = await tx.entrants.folded_names(event.id)
    if event.rules.boards or held.rules.boards:
        if event.revision != stored.revision:  # The plan rests on who was in which team.
            raise StaleButton
    elif stored.players:
        await entries.require_places(work, event, len(taken), len(stored.players))
    newcomers = [*stored.sides, *stored.players]
    if (
        (taken and not set(taken).isdisjoint(player.name.casefold() for player in stored.players))
        or not await tx.holding.release(held.place.chat_id, event.place.chat_id)
        or not await tx.entrants.take_in(event.id, held.id)
    ):
        raise StaleButton
    await tx.details.save(stored.details)
    await tx.entrants.rate_each({} if event.has_started else stored.ratings, work.now)
    await categories.put_in(work, event, {}, stored.named)
    await tx.entrants.set_labels(stored.labels)
    work.names.recognised += stored.recognitions[:_MOST_OFFERED]
    work.names.more_recognised = len(stored.recognitions[_MOST_OFFERED:])
    return newcomers + await _join_the_entered(work, event, stored), stored.already, stored.steps


async def _join_the_entered(work: UnitOfWork, event: Event, stored: _Stored) -> list[Participant]:
    """Teams that the event has, or whose players it has. Returns the new teams, and those who waited."""
    rest = [each for each in squads.with_players(stored.squads, stored.players) if not each[0].is_all_new]
    _added, placed = await squads.settle(work, event, rest, stored.named)
    if stored.boards and (rest or stored.already):
        await squads.order_boards(work, await work.tx.teams.of(event.id), stored.boards)
    guests = {player.id for player in stored.players} if rest else set()
    return [player for player in placed if player.id not in guests]


async def _store(asked: UnitOfWork, event: Event, length: int, match: Matcher) -> tuple[Event, _Stored]:
    runner = asked.runner

    async def begin(work: UnitOfWork) -> Event:
        area = Place(await work.tx.holding.open(work.now))
        return await work.tx.events.add_draft(area, "", event.rules, 0, work.now)

    async def in_slices() -> Event:
        held = await runner.run(begin)
        for start in range(0, len(stored.newcomers), _ROWS_A_SLICE):
            part = stored.newcomers[start : start + _ROWS_A_SLICE]
            players, people = await runner.run(
                partial(_store_a_slice, replace(held, place=event.place), part, stored.named)
            )
            stored.players += players
            stored.recognitions += entries.recognitions(part, players, is_brought=False)
            stored.new_with_details += people
        new = [each for each in squads.with_players(stored.squads, stored.players) if each[0].is_all_new]
        for start in range(0, len(new), _TEAMS_A_SLICE):
            stored.sides += await runner.run(
                partial(_store_teams, held, new[start:][:_TEAMS_A_SLICE], stored)
            )
        entrants = [player.id for player in (*stored.sides, *stored.players)]
        stored.steps = await asyncio.to_thread(steps_of_a_long_list, entrants, stored.new_with_details)
        return held

    stored = await runner.read(length * ROUNDS_A_NAME, partial(_plan, asked, event, match))
    return await runner.pool.in_slices(in_slices), stored


async def _plan(asked: UnitOfWork, event: Event, match: Matcher, reading: Transaction) -> _Stored:
    work = replace(asked, tx=reading)
    pairs = await match(work)
    known = [(entry, player) for entry, player in pairs if player]
    teams: list[Squad] = []
    if event.rules.boards:
        teams, newcomers = await squads.planned(work, event, squads.to_place(pairs))
        named = list(dict.fromkeys(name for squad in teams for name in squad.categories))
    else:
        newcomers = await entries.identified(work, event, [e for e, player in pairs if not player], None)
        named = list(dict.fromkeys(name for entry, _player in pairs for name in entry.categories))
    details = {
        person.id: more
        for entry, _name, person in newcomers
        if person and (more := entry.details.over(person.details)) != person.details
    }
    return _Stored(
        event.revision,
        newcomers,
        len(known),
        named,
        details | await reading.details.news({player.id: entry.details for entry, player in known}),
        {
            player.id: entry.rating
            for entry, player in known
            if entry.rating and entry.rating != player.rating
        },
        await categories.changed_labels(work, _categories(event, known), named),
        teams,
        squads.boards_in(event, pairs),
    )


def _categories(event: Event, pairs: Sequence[tuple[Entry, Participant]]) -> dict[EntrantId, Sequence[str]]:
    """In a team event they are the teams'."""
    return {} if event.rules.boards else {player.id: entry.categories for entry, player in pairs}


async def _store_a_slice(
    held: Event, newcomers: Sequence[Newcomer], named: Sequence[str], work: UnitOfWork
) -> tuple[list[Participant], list[int]]:
    """Returns their entries, and the new people who have details."""
    players = await entries.add_newcomers(work, held, newcomers, None)
    pairs = list(zip(players, newcomers, strict=True))
    details = await work.tx.details.news({p.id: each.entry.details for p, each in pairs if not each.person})
    await work.tx.details.save(details)
    await categories.put_in(work, held, _categories(held, [(each.entry, p) for p, each in pairs]), named)
    return players, list(details)


async def _store_teams(
    held: Event, teams: Sequence[tuple[Squad, list[Participant]]], stored: _Stored, work: UnitOfWork
) -> list[Participant]:
    added, _newcomers = await squads.settle(work, held, teams, stored.named)
    manned = [replace(team, players=tuple(players)) for team, players in added if team]
    await squads.order_boards(work, manned, stored.boards)
    return [team.side for team in manned]
