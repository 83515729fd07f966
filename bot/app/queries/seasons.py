"""Seasons, and their tables."""

from collections.abc import Sequence
from datetime import date
from zoneinfo import ZoneInfo

from bot.app.access import visible_club
from bot.app.model.chats import Chat
from bot.app.model.club import Season, SeasonTable
from bot.app.model.events import Event, State
from bot.app.model.refusals import NoSuchSeason, StaleButton
from bot.app.unit_of_work import UnitOfWork
from bot.storage.occasions import day_of
from core.eligibility import Conditions, conditions_of
from core.names import clean_name, without_accents
from core.seasons import SeasonEvent, season_table


async def of(work: UnitOfWork, club: Chat) -> list[Season]:
    """The open ones first, and of either kind the latest."""
    return await work.tx.seasons.of(club.id)


async def pressed(work: UnitOfWork, chat: Chat, season_id: int) -> tuple[Chat, Season]:
    season = await work.tx.seasons.find(season_id)
    if season is None:
        raise StaleButton
    return await visible_club(work, chat, season.club_id), season


async def named_first(work: UnitOfWork, club: Chat, words: str) -> tuple[Season | None, str]:
    """The one with the longest name that the words begin with, and the other words."""
    seasons, parts = await of(work, club), clean_name(words).split()
    for count in range(min(len(parts), 30), 0, -1):
        name = without_accents(" ".join(parts[:count])).strip('"“”«»:,')
        if found := next((each for each in seasons if without_accents(each.name) == name), None):
            return found, " ".join(parts[count:])
    return None, " ".join(parts)


async def meant(work: UnitOfWork, club: Chat, words: str) -> tuple[Season, str]:
    """For a look: without a name it is the latest."""
    season, rest = await named_first(work, club, words)
    season = season or next(iter(await of(work, club)), None)
    if season is None:
        raise NoSuchSeason("")
    return season, rest


async def events_in(work: UnitOfWork, season: Season) -> list[Event]:
    """In the order in which they finished. An imported event goes by the date that its file states."""
    tx = work.tx
    exceptions, opened = (
        await tx.seasons.exceptions(season.id),
        day_of(season.opened_at, await tx.times.zone(season.club_id)),
    )

    def counts_by_itself(event: Event) -> bool:
        is_for_it = without_accents(event.rules.season) in ("yes", without_accents(season.name))
        return is_for_it and (event.info.ended or opened) >= opened

    events = await tx.events.with_ids({*exceptions, *await tx.seasons.finished_within(season)})
    return [e for e in events if e.state is State.FINISHED and exceptions.get(e.id, counts_by_itself(e))]


async def finished_events(work: UnitOfWork, club: Chat, *, skip: int, limit: int) -> list[tuple[Event, date]]:
    events = await work.tx.events.seen_from(club.id, [State.FINISHED], skip=skip, limit=limit)
    return _dated(events, await work.tx.times.zone(club.id))


def _dated(events: Sequence[Event], zone: ZoneInfo) -> list[tuple[Event, date]]:
    return [(event, event.info.ended or day_of(event.finished_at or 0, zone)) for event in events]


async def table(work: UnitOfWork, season: Season) -> SeasonTable:
    """For a band of ratings, a person's first event decides, so that nobody improves out of it."""
    events, zone = await events_in(work, season), await work.tx.times.zone(season.club_id)
    placings = work.placings(events)
    counted = [SeasonEvent(p.finishers, e.rules.weight) for e, p in zip(events, placings, strict=True)]
    categories: dict[str, tuple[str, set[int], set[int]]] = {}
    for placing in placings:
        for name, members in placing.categories.items():
            _name, inside, seen = categories.setdefault(name.casefold(), (name, set(), set()))
            inside |= members - seen if (conditions_of(name) or Conditions()).ratings else members
            seen.update(person for each in placing.finishers for person in each.people)
    people = await work.tx.members.of(season.club_id)
    rows = [row for row in season_table(counted, season.rules) if row.person in people]
    rows.sort(key=lambda row: (row.rank, without_accents(people[row.person].name)))
    return SeasonTable(
        season,
        _dated(events, zone),
        rows,
        people,
        {name: frozenset(inside) for name, inside, _seen in categories.values() if inside},
    )
