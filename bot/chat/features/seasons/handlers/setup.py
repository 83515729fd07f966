"""/season, and what an admin changes in a season."""

from functools import partial

from bot.app.access import club_to_change, require_club_admin, visible_club
from bot.app.model.chats import Chat
from bot.app.model.club import Season
from bot.app.model.refusals import NoFinishedEvent, NoSuchSeason, StaleButton, StaleCommand, WhichSeason
from bot.app.queries import seasons as queries
from bot.app.services import seasons
from bot.chat.announcing import tell
from bot.chat.features.seasons.handlers import tables
from bot.chat.features.seasons.payloads import NEW_SEASON, SEASON_OPTION
from bot.chat.features.seasons.views import setup as views
from bot.chat.features.seasons.views.tables import podium
from bot.chat.request import Request
from core.names import without_accents
from core.options import read_options

_VERBS = {
    **dict.fromkeys(("new", "nueva", "nuevo", "новый"), "new"),
    **dict.fromkeys(("add", "anadir", "добавить"), "add"),
    **dict.fromkeys(("remove", "drop", "quitar", "убрать"), "remove"),
    **dict.fromkeys(("close", "end", "finish", "cerrar", "закрыть"), "close"),
    **dict.fromkeys(("reopen", "reabrir", "открыть"), "reopen"),
    "set": "set",
}
_MOST_SEARCHED = 500


async def typed(request: Request) -> None:
    """The season's name may stand before the verb or after it."""
    work, (options, words) = request.work, read_options(request.words)
    club = await visible_club(work, request.chat)
    season, rest = (
        (None, words) if _verb_in(words)[0] == "new" else await queries.named_first(work, club, words)
    )
    verb, rest = _verb_in(rest)
    if not (verb or options):
        await tables.look(request)
        return
    club = await club_to_change(work, request.chat)
    require_club_admin(work, club)
    if request.is_stale:
        raise StaleCommand
    if verb == "new":
        await (_open(request, club, rest, options) if rest or options else ask_for_name(request, club.id))
        return
    if season is None:
        season, rest = await _to_change(request, club, rest)
    if verb in ("add", "remove"):
        await _count_by_name(request, club, season, rest, counts=verb == "add")
    elif rest:
        raise NoSuchSeason(rest, tuple(each.name for each in await queries.of(work, club)))
    elif verb in ("close", "reopen"):
        await set_closed(request, season.id, verb == "close")
    else:
        await request.show(views.card(await seasons.change(work, club, season, options)))


async def ask_for_name(request: Request, club_id: int) -> None:
    club = await visible_club(request.work, request.chat, club_id)
    require_club_admin(request.work, club)
    await request.ask(None, NEW_SEASON, str(club.id), views.prompt("name"))


async def take_name(request: Request, club_id: str, text: str) -> None:
    club, (options, words) = await visible_club(request.work, request.chat, int(club_id)), read_options(text)
    await _open(request, club, words, options)


async def _open(request: Request, club: Chat, words: str, options: dict[str, str]) -> None:
    name = options.pop("name", words.strip('"“”«»')) or views.default_name()
    await request.show(views.card(await seasons.open_season(request.work, club, name, options)))


async def show(request: Request, season_id: int, option: str = "") -> None:
    _club, season = await _own(request, season_id)
    await request.show(views.choices(season, option) if option in views.CHOSEN else views.card(season))


async def set_option(request: Request, season_id: int, option: str, value: str) -> None:
    _club, season = await _own(request, season_id)
    if option not in (*views.CHOSEN, "name"):
        raise StaleButton
    subject = f"{season.id} {option}"
    await (
        take_option(request, subject, value)
        if value
        else request.ask(None, SEASON_OPTION, subject, views.prompt(option))
    )


async def take_option(request: Request, subject: str, text: str) -> None:
    season_id, option = subject.split()
    club, season = await _own(request, int(season_id))
    await request.show(views.card(await seasons.change(request.work, club, season, {option: text})))


async def show_events(request: Request, season_id: int, page: int = 0) -> None:
    work, (club, season) = request.work, await _own(request, season_id)
    events = await queries.finished_events(work, club, skip=page * views.PER_PAGE, limit=views.PER_PAGE + 1)
    counted = {event.id for event in await queries.events_in(work, season)}
    await request.show(views.events(season, events, counted, page))


async def count_event(request: Request, season_id: int, counted_id: int, counts: bool, page: int) -> None:
    club, season = await _own(request, season_id)
    await seasons.set_counted(request.work, club, season, counted_id, counts)
    await show_events(request, season.id, page)


async def set_closed(request: Request, season_id: int, is_closed: bool) -> None:
    work, (club, was) = request.work, await _own(request, season_id)
    season = await seasons.set_closed(work, club, was, is_closed)
    if not is_closed or was.closed_at:
        await request.show(views.card(season))
        return
    table = await queries.table(work, season)
    await tell(work, club, partial(podium, table), request.place if request.chat.id == club.id else None)
    await (request.close_menu() if request.chat.id == club.id else request.show(views.card(season)))


async def delete(request: Request, season_id: int, confirmed: bool = False) -> None:
    club, season = await _own(request, season_id)
    if confirmed:
        await seasons.remove(request.work, club, season)
        await request.conclude(views.deleted(season))
    else:
        await request.show(views.confirm_deletion(season))


def _verb_in(words: str) -> tuple[str | None, str]:
    first, _space, rest = words.partition(" ")
    verb = _VERBS.get(first.lower()) or _VERBS.get(without_accents(first))
    return verb, rest if verb else words


async def _own(request: Request, season_id: int) -> tuple[Chat, Season]:
    club, season = await queries.pressed(request.work, request.chat, season_id)
    require_club_admin(request.work, club)
    return club, season


async def _to_change(request: Request, club: Chat, words: str) -> tuple[Season, str]:
    """Without a name, it is the only open one."""
    season, rest = await queries.named_first(request.work, club, words)
    if season:
        return season, rest
    known = await queries.of(request.work, club)
    likely = [each for each in known if not each.closed_at] or known
    if len(likely) != 1:
        raise WhichSeason(tuple(each.name for each in likely)) if likely else NoSuchSeason("")
    return likely[0], rest


async def _count_by_name(request: Request, club: Chat, season: Season, name: str, *, counts: bool) -> None:
    """Weekly events may share a name, and then the buttons choose."""
    events = await queries.finished_events(request.work, club, skip=0, limit=_MOST_SEARCHED)
    named = [event for event, _day in events if without_accents(event.name) == without_accents(name)]
    if name and not named:
        raise NoFinishedEvent(name)
    if len(named) != 1:
        await show_events(request, season.id)
        return
    await seasons.set_counted(request.work, club, season, named[0].id, counts)
    await request.confirm(views.counted(season, named[0], counts))
