"""The addresses that anybody with a link can open."""

import asyncio
from collections.abc import Callable
from functools import partial

from aiohttp import web
from markupsafe import Markup

from bot.app.model.chats import Chat
from bot.app.model.site import Link
from bot.app.queries import members, public, seasons
from bot.app.unit_of_work import Runner, UnitOfWork
from bot.documents.pages import club as club_pages
from bot.documents.pages import frame
from bot.documents.pages.addresses import Wanted
from bot.documents.pages.event import EventPages
from bot.web.answers import answer, packed, wanted_by
from bot.web.drawings import Drawings
from bot.web.streams import Streams
from core.refusals import Refusal

_TOKEN = "{token:[A-Za-z0-9_-]{1,64}}"
_ID = "[1-9][0-9]{0,14}"
_VIEWS = (
    "",
    "clubs",
    "prizes",
    "pairings",
    "standings",
    "crosstable",
    "bracket",
    "teams",
    "rules",
    "entries",
    "player",
    "hall",
)
_EVENTS_PER_PAGE, _LONGEST_SEARCH = 40, 100


class Pages:
    def __init__(self, runner: Runner, drawings: Drawings, streams: Streams) -> None:
        self._runner, self._drawings, self._streams = runner, drawings, streams
        self._reading = asyncio.Lock()
        self.commits = 0
        """A club has no revision, so its pages are kept only until anything at all changes."""

    def routes(self) -> list[web.RouteDef]:
        events, club = (
            (f"/e/{_TOKEN}", f"/e/{_TOKEN}/{{section:{_ID}}}", f"/c/{_TOKEN}/{{event:{_ID}}}"),
            f"/c/{_TOKEN}",
        )
        of_an_event = (
            route
            for base in events
            for route in (
                web.get(f"{base}/{{view:{'|'.join(_VIEWS)}}}", self._event),
                web.get(f"{base}/stream", self._stream, allow_head=False),
                web.get(f"{base}/find", self._find),
                web.get(f"{base}/event.json", self._json),
            )
        )
        return [
            *of_an_event,
            web.get(f"{club}/{{view:|ratings|season|member}}", self._club),
            *(web.get(base, _with_a_slash) for base in (*events, club)),
        ]

    async def _event(self, request: web.Request) -> web.Response:
        link, wanted = _link(request), wanted_by(request, request.match_info["view"])
        return answer(
            request, await self._drawings.page(link, await public.behind(self._runner, link), wanted)
        )

    async def _stream(self, request: web.Request) -> web.StreamResponse:
        link, view = _link(request), request.query.get("view", "")
        await public.behind(self._runner, link)
        return await self._streams.serve(request, link, wanted_by(request, view if view in _VIEWS else ""))

    async def _json(self, request: web.Request) -> web.Response:
        body = await self._drawings.json(await public.behind(self._runner, _link(request)))
        return answer(request, body, "application/json", {"Access-Control-Allow-Origin": "*"})

    async def _find(self, request: web.Request) -> web.Response:
        """Without JavaScript, in a large field, or where several names fit."""
        shared, wanted = await public.behind(self._runner, _link(request)), wanted_by(request, "")
        typed = request.query.get("name", "")[:_LONGEST_SEARCH]

        def draw(pages: EventPages) -> bytes:
            parts = {
                "head": pages.head(wanted, ""),
                "main": pages.found(typed, wanted),
                "names": pages.names(wanted),
            }
            return packed(frame.framed("page.html", pages.public.event.name, parts, wanted, is_polled=True))

        async def make() -> tuple[bytes, int]:
            body = await self._drawings.from_the_event(shared, wanted.lang, draw)
            return body, len(body)

        return answer(
            request, await self._drawings.kept(("find", shared.event_id, wanted, typed), shared, make)
        )

    async def _club(self, request: web.Request) -> web.Response:
        club = await public.club(self._runner, request.match_info["token"])
        wanted = wanted_by(request, request.match_info["view"])

        async def make() -> tuple[bytes, int]:
            try:
                async with self._reading:  # It takes the writer, so never more than one is ahead of a tap.
                    await self._runner.right_of_way.gap()
                    main = await self._runner.run(
                        lambda work: _of_the_club(work, club, wanted), wakes_others=False
                    )
            except Refusal:
                raise web.HTTPNotFound from None
            body = await self._drawings.in_a_thread(
                wanted.lang or club.language, lambda: packed(club_pages.page(club, wanted, main()))
            )
            return body, len(body)

        return answer(request, await self._drawings.kept(("club", club.id, wanted), self.commits, make))


async def _of_the_club(work: UnitOfWork, club: Chat, wanted: Wanted) -> Callable[[], Markup]:
    if wanted.view == "ratings":
        table = await members.rating_table(work, club, members.list_named(work, club, wanted.list))
        return partial(club_pages.ratings, table, wanted)
    if wanted.view == "season":
        every = await seasons.of(work, club)
        season = next((each for each in every if wanted.id in (0, each.id)), None)
        return partial(
            club_pages.season, await seasons.table(work, season) if season else None, every, wanted
        )
    if wanted.view == "member":
        return partial(club_pages.career, await public.career(work, club, wanted.id, wanted.page), wanted)
    size = _EVENTS_PER_PAGE
    events = await public.events_of(work, club, skip=wanted.page * size, limit=size + 1)
    zone = await members.zone_of(work, club)
    return partial(club_pages.events, events[:size], zone, wanted, has_more=len(events) > size)


def _link(request: web.Request) -> Link:
    found = request.match_info
    return Link(found["token"], int(found.get("event") or found.get("section") or 0), "event" in found)


async def _with_a_slash(request: web.Request) -> web.Response:
    raise web.HTTPPermanentRedirect(f"./{request.path.rpartition('/')[2]}/")
