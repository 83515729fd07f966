"""A season's table, its files, and /why for a place in it."""

import re

from bot.app.access import visible_club
from bot.app.model.chats import Chat
from bot.app.model.club import Season
from bot.app.model.refusals import EmptySeason, NoSuchSeason, NotInTheSeason, StaleButton
from bot.app.queries import members, seasons
from bot.chat.features.ratings.handlers.ratings import print_request
from bot.chat.features.seasons.views import tables as views
from bot.chat.features.standings.payloads import category_code
from bot.chat.request import Request
from bot.documents import club as documents
from core.vocabulary import Subject, in_english

_SEASON = re.compile(r"\b(?:season|temporada|сезон\w*)\b", re.IGNORECASE)


async def look(request: Request) -> None:
    """`/season`, with a season's name, a category, or both."""
    work, club = request.work, await visible_club(request.work, request.chat)
    known = await seasons.of(work, club)
    if not (known or request.words):
        await show_all(request, club.id)
        return
    season, rest = await seasons.meant(work, club, request.words)
    table = await seasons.table(work, season)
    category = next((name for name in table.categories if name.casefold() == rest.casefold()), "")
    if rest and not category:
        raise NoSuchSeason(request.words, tuple(each.name for each in known))
    await request.show(views.table(table, category, 0))


async def show_all(request: Request, club_id: int, page: int = 0) -> None:
    club = await visible_club(request.work, request.chat, club_id)
    await request.show(views.all_seasons(club, await seasons.of(request.work, club), page))


async def show(request: Request, season_id: int, category: str = "", page: int = 0) -> None:
    _club, season = await seasons.pressed(request.work, request.chat, season_id)
    table = await seasons.table(request.work, season)
    name = next((name for name in table.categories if category_code(name) == category), "")
    await request.show(views.table(table, name, page))


async def post(request: Request, season_id: int) -> None:
    request.menu_id = None
    await show(request, season_id)


async def pick(request: Request, season_id: int, page: int = 0) -> None:
    _club, season = await seasons.pressed(request.work, request.chat, season_id)
    await request.show(views.whose(await seasons.table(request.work, season), page))


async def show_sum(request: Request, season_id: int, person_id: int = 0) -> None:
    """Somebody who is not in it chooses whose."""
    _club, season = await seasons.pressed(request.work, request.chat, season_id)
    table, sender = await seasons.table(request.work, season), request.work.actor.id
    own = (row for row in table.rows if sender and table.members[row.person].account_id == sender)
    row = next((row for row in table.rows if row.person == person_id) if person_id else own, None)
    await request.show(views.season_sum(table, row) if row else views.whose(table, 0))


async def explain(request: Request) -> bool:
    """`/why season`, with a season's name and a person's if need be."""
    work, club = request.work, await visible_club(request.work, request.chat)
    if not (found := await _season_in(request, club)):
        return False
    season, rest = found
    member = await members.mentioned(work, club, rest)
    if member and all(row.person != member.id for row in (await seasons.table(work, season)).rows):
        raise NotInTheSeason(member.name, season.name)
    await show_sum(request, season.id, member.id if member else 0)
    return True


async def export(request: Request, *, is_printed: bool = False) -> bool:
    """`/export season`, and the same for /print."""
    club = await visible_club(request.work, request.chat)
    if found := await _season_in(request, club):
        season, rest = found
        await _send(
            request, club, season, f"{rest} pdf" if is_printed and "png" not in rest.lower() else rest
        )
    return bool(found)


async def send(request: Request, season_id: int, words: str) -> None:
    club, season = await seasons.pressed(request.work, request.chat, season_id)
    if words not in views.FILES:
        raise StaleButton
    await _send(request, club, season, words)


async def _season_in(request: Request, club: Chat) -> tuple[Season, str] | None:
    """With the other words."""
    season, rest = await seasons.named_first(request.work, club, request.words)
    if season:
        return season, rest
    if not _SEASON.search(request.words):
        return None
    return await seasons.meant(request.work, club, _SEASON.sub("", request.words, count=1))


async def _send(request: Request, club: Chat, season: Season, typed: str) -> None:
    words = [
        word for word in in_english(Subject.EXPORT, typed).lower().split() if word not in ("csv", "season")
    ]
    wanted = await print_request(request, club, " ".join(words))
    table = await seasons.table(request.work, season)
    if wanted.subject not in ("", "poster"):
        raise NoSuchSeason(wanted.subject, tuple(each.name for each in await seasons.of(request.work, club)))
    if not table.rows:
        raise EmptySeason(season.name)
    if wanted.subject:
        await request.send(documents.season_poster(table, wanted))
    else:
        await request.send(documents.season_printed(table, wanted) if words else documents.season_csv(table))
