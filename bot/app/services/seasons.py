"""Opening, changing and closing a season."""

from collections.abc import Mapping
from dataclasses import replace

from bot.app.model.chats import Chat
from bot.app.model.club import Season
from bot.app.model.events import State
from bot.app.model.refusals import NameTaken, StaleButton, TooManySeasons
from bot.app.queries.seasons import events_in
from bot.app.services.creation import checked_name
from bot.app.services.members import as_an_admin
from bot.app.unit_of_work import UnitOfWork
from core.names import without_accents
from core.seasons import SeasonRules

MAX_OPEN_SEASONS = 10


async def open_season(work: UnitOfWork, club: Chat, name: str, options: Mapping[str, str]) -> Season:
    await as_an_admin(work, club)
    rules, name = SeasonRules().with_options(options), checked_name(name)
    await _require_room(work, club, name, 0)
    return await work.tx.seasons.add(club.id, name, rules, work.now)


async def change(work: UnitOfWork, club: Chat, season: Season, options: Mapping[str, str]) -> Season:
    """The options are those of `SeasonRules`, and `name`."""
    await as_an_admin(work, club)
    rules = season.rules.with_options(
        {option: value for option, value in options.items() if option != "name"}
    )
    changed = replace(season, name=checked_name(options.get("name", season.name)), rules=rules)
    if changed.name != season.name:
        await _require_room(work, club, changed.name, season.id)
        for event in await events_in(work, season):  # They may count by the old name.
            if event.rules.season != "yes":
                await work.tx.seasons.set_counted(season.id, event.id, True)
    await work.tx.seasons.save(changed)
    return changed


async def set_closed(work: UnitOfWork, club: Chat, season: Season, is_closed: bool) -> Season:
    await as_an_admin(work, club)
    if not is_closed:
        await _require_room(work, club, season.name, season.id)
    changed = replace(season, closed_at=(season.closed_at or work.now) if is_closed else None)
    await work.tx.seasons.save(changed)
    return changed


async def set_counted(work: UnitOfWork, club: Chat, season: Season, event_id: int, counts: bool) -> None:
    await as_an_admin(work, club)
    event = await work.tx.events.find(event_id)
    if event is None or event.place.chat_id != club.id or event.state is not State.FINISHED:
        raise StaleButton
    await work.tx.seasons.set_counted(season.id, event.id, counts)


async def remove(work: UnitOfWork, club: Chat, season: Season) -> None:
    await as_an_admin(work, club)
    await work.tx.seasons.remove(season.id)


async def _require_room(work: UnitOfWork, club: Chat, name: str, own_id: int) -> None:
    others = [each for each in await work.tx.seasons.of(club.id) if each.id != own_id and not each.closed_at]
    if any(without_accents(each.name) == without_accents(name) for each in others):
        raise NameTaken(name)
    if len(others) >= MAX_OPEN_SEASONS:
        raise TooManySeasons(MAX_OPEN_SEASONS)
