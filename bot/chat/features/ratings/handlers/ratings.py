"""/ratings, its files, and /why for a rating."""

import re
from datetime import date

from bot.app.access import visible_club
from bot.app.model.chats import Chat
from bot.app.model.club import RatingTable
from bot.app.model.refusals import NoRatings, StaleButton
from bot.app.queries import members
from bot.chat.features.ratings.payloads import list_pressed
from bot.chat.features.ratings.views import ratings as views
from bot.chat.request import Request
from bot.documents import club as documents
from bot.documents.printing.sending import PrintRequest

_RATINGS = re.compile(r"\b(?:ratings?|elo|рейтинг\w*|эло)\b", re.IGNORECASE)


async def typed(request: Request) -> None:
    club = await visible_club(request.work, request.chat)
    list_ = members.list_named(request.work, club, request.words)
    await request.show(views.table(await members.rating_table(request.work, club, list_), 0))


async def show(request: Request, club_id: int, list_code: str = "", page: int = 0) -> None:
    await request.show(views.table(await _table(request, club_id, list_code), page))


async def send(request: Request, club_id: int, list_code: str, is_printed: bool) -> None:
    table = await _table(request, club_id, list_code)
    await _send(request, table, await print_request(request, table.club, "") if is_printed else None)


async def export(request: Request, *, is_printed: bool = False) -> bool:
    """`/export ratings blitz`, and the same for /print."""
    if not (found := _RATINGS.search(request.words)):
        return False
    work, club = request.work, await visible_club(request.work, request.chat)
    rest = [word for word in _RATINGS.sub("", request.words, count=1).lower().split() if word != "csv"]
    wanted = await print_request(request, club, " ".join(rest))
    is_printed |= bool({"pdf", "png"} & set(rest))
    if found.start() and wanted.subject:  # as in "/print rating report"
        return False
    table = await members.rating_table(work, club, members.list_named(work, club, wanted.subject))
    await _send(request, table, wanted if is_printed else None)
    return True


async def explain(request: Request) -> bool:
    """`/why rating`, or with somebody's name."""
    if not _RATINGS.search(request.words):
        return False
    work, club = request.work, await visible_club(request.work, request.chat)
    mentioned = await members.mentioned(work, club, _RATINGS.sub("", request.words))
    member = mentioned or await members.own(work, club)
    named = (name for name in members.lists_of(work, club) if name in request.words.lower())
    list_ = max(named, key=len, default=None)  # "blitz960" has "blitz" in it
    await request.say(views.rating_sum(await members.rating_sum(work, member, list_)))
    return True


async def explain_own(request: Request, club_id: int, list_code: str = "") -> None:
    work, club = request.work, await visible_club(request.work, request.chat, club_id)
    list_ = list_pressed(members.lists_of(work, club), list_code)
    await request.show(views.rating_sum(await members.rating_sum(work, await members.own(work, club), list_)))


async def show_sum(request: Request, person_id: int, list_code: str = "", day: int = 0) -> None:
    work = request.work
    club, member = await members.pressed(work, request.chat, person_id)
    if day > date.max.toordinal():
        raise StaleButton
    list_ = list_pressed(members.lists_of(work, club), list_code) if day else None
    on = date.fromordinal(day) if day else None
    await request.show(views.rating_sum(await members.rating_sum(work, member, list_, on)))


async def send_graph(request: Request, person_id: int, list_code: str = "") -> None:
    work = request.work
    club, member = await members.pressed(work, request.chat, person_id)
    found = await members.rating_sum(work, member, list_pressed(members.lists_of(work, club), list_code))
    await request.send(documents.rating_graph(member, found.list, found.periods))


async def print_request(request: Request, club: Chat, words: str) -> PrintRequest:
    return PrintRequest.read(words, await members.zone_of(request.work, club))


async def _table(request: Request, club_id: int, list_code: str) -> RatingTable:
    work, club = request.work, await visible_club(request.work, request.chat, club_id)
    return await members.rating_table(work, club, list_pressed(members.lists_of(work, club), list_code))


async def _send(request: Request, table: RatingTable, wanted: PrintRequest | None) -> None:
    if not table.rows:
        raise NoRatings
    await request.send(documents.ratings_printed(table, wanted) if wanted else documents.ratings_csv(table))
