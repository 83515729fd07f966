"""The control API, through which the page acts as the club's members and as nobody else."""

import asyncio
import contextlib
from urllib.parse import quote

from aiohttp import web

from .autoplay import Autoplay
from .club import Club
from .pictures import png_size
from .snapshot import snapshot
from .standin import Chat, Message, Person

STATE_WAIT_SECONDS = 20
LONGEST_SKIP = 60
# One command makes several changes in a row; a short pause lets one answer carry them all.
_GATHER_SECONDS = 0.02


class Control:
    """Who acts, and where, is in the query string; the body is the text or file they send."""

    def __init__(self, club: Club, autoplay: Autoplay) -> None:
        self._club, self._autoplay = club, autoplay

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/control/state", self._state),
            web.get("/control/file", self._download),
            web.post("/control/say", self._say),
            web.post("/control/upload", self._upload),
            web.post("/control/tap", self._tap),
            web.post("/control/follow", self._follow),
            web.post("/control/read", self._read),
            web.post("/control/everyone-joins", self._everyone_joins),
            web.post("/control/play-round", self._play_round),
            web.post("/control/past", self._past),
            web.post("/control/sample", self._sample),
            web.post("/control/mini-app", self._mini_app),
            web.post("/control/page", self._page),
            web.post("/control/skip", self._skip),
        ]

    async def _state(self, request: web.Request) -> web.Response:
        member, changed = self._member(request), self._club.telegram.changed
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(STATE_WAIT_SECONDS):
                if request.query.get("since") == str(changed.count):
                    await changed.wait()
                    await asyncio.sleep(_GATHER_SECONDS)
        return web.json_response(snapshot(self._club, member))

    async def _download(self, request: web.Request) -> web.Response:
        document = self._message(request, "message").document
        if document is None:
            raise ValueError("That message has no file.")
        # Nothing but a PNG opens in the browser: an uploaded page would run as the playground's own.
        is_picture = png_size(document.content) is not None
        disposition = f"{'inline' if is_picture else 'attachment'}; filename*=UTF-8''{quote(document.name)}"
        return web.Response(
            body=document.content,
            content_type="image/png" if is_picture else "application/octet-stream",
            headers={"Content-Disposition": disposition},
        )

    async def _say(self, request: web.Request) -> web.Response:
        self._member(request).say(self._chat(request), await request.text(), reply_to=self._reply_to(request))
        return web.json_response({})

    async def _upload(self, request: web.Request) -> web.Response:
        name, caption = request.query.get("name", ""), request.query.get("caption", "")
        content, reply_to = await request.read(), self._reply_to(request)
        self._member(request).upload(self._chat(request), name, content, caption=caption, reply_to=reply_to)
        return web.json_response({})

    async def _tap(self, request: web.Request) -> web.Response:
        tap = self._member(request).tap(self._message(request, "message"), data=await request.text())
        try:
            await tap.answered()
        except TimeoutError:
            raise ValueError("The bot did not answer. Its terminal may say why.") from None
        return web.json_response({"text": tap.text, "alert": tap.alert, "url": tap.url})

    async def _follow(self, request: web.Request) -> web.Response:
        message = self._member(request).follow(await request.text(), group=self._club.group)
        return web.json_response({"chat": "group" if message.chat is self._club.group else "private"})

    async def _read(self, request: web.Request) -> web.Response:
        self._club.mark_read(self._member(request))
        return web.json_response({})

    async def _everyone_joins(self, request: web.Request) -> web.Response:
        return web.json_response({"text": await self._autoplay.everyone_joins()})

    async def _play_round(self, request: web.Request) -> web.Response:
        return web.json_response({"text": await self._autoplay.play_round()})

    async def _past(self, request: web.Request) -> web.Response:
        return web.json_response({"text": await self._autoplay.play_a_past()})

    async def _sample(self, request: web.Request) -> web.Response:
        return web.json_response(
            {"text": await self._autoplay.send_a_sample(request.query.get("sample", ""))}
        )

    async def _mini_app(self, request: web.Request) -> web.Response:
        url = self._club.telegram.open_mini_app(self._member(request), await request.text())
        return web.json_response({"url": url})

    async def _page(self, request: web.Request) -> web.Response:
        return web.json_response(
            {"url": await self._autoplay.address_of(request.query.get("view", "")), "text": ""}
        )

    async def _skip(self, request: web.Request) -> web.Response:
        seconds = request.query.get("seconds", str(LONGEST_SKIP))
        if not seconds.isdecimal() or int(seconds) > LONGEST_SKIP:
            raise ValueError(f"The clock skips at most {LONGEST_SKIP} seconds at a time.")
        return web.json_response({"text": await self._autoplay.skip(int(seconds))})

    def _member(self, request: web.Request) -> Person:
        return self._club.member(request.query.get("member", self._club.admin.name))

    def _chat(self, request: web.Request) -> Chat:
        return self._club.chat(self._member(request), request.query.get("chat", "group"))

    def _message(self, request: web.Request, parameter: str) -> Message:
        number = request.query.get(parameter, "")
        message = self._chat(request).get(int(number)) if number.isdecimal() else None
        if message is None:
            raise ValueError("That message is no longer there.")
        return message

    def _reply_to(self, request: web.Request) -> Message | None:
        return self._message(request, "reply_to") if request.query.get("reply_to") else None
