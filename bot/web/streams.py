"""Open pages. All that show the same thing are sent the same bytes, and a slow one only misses changes."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import web

from bot.app.model.refusals import LinkRevoked
from bot.app.model.site import Link, Shared
from bot.app.queries import public
from bot.app.unit_of_work import Runner
from bot.documents.pages.addresses import Wanted
from bot.web.answers import takes_gzip
from bot.web.drawings import Drawing, Drawings, Frame, version_of
from bot.web.limits import Busy, Connections, Limits, address_of

log = logging.getLogger(__name__)

_GZIP_HEADER = bytes([0x1F, 0x8B, 8, 0, 0, 0, 0, 0, 0, 0xFF])  # RFC 1952, 2.3
_SENT_AT_A_TIME = 10
_LEAST_PAUSE = 0.3
_PAUSE_FOR_EACH_TOPIC = 0.05  # So hundreds of players' own cards leave time for what most are looking at.
_PAUSE_AFTER_A_FAULT = 5


@dataclass(eq=False, slots=True)
class _Viewer:
    handler: web.RequestHandler
    is_packed: bool
    is_chunked: bool
    version: str
    digests: dict[str, int] = field(default_factory=dict)
    is_over: asyncio.Event = field(default_factory=asyncio.Event)

    def send(self, frames: Iterable[Frame]) -> bool:
        """False if it has yet to read what it was sent, so it never holds more than one change."""
        transport = self.handler.transport
        if transport is None or transport.is_closing() or transport.get_write_buffer_size():
            return False
        data = b"".join(frame.packed if self.is_packed else frame.plain for frame in frames)
        transport.write(b"%x\r\n%b\r\n" % (len(data), data) if self.is_chunked else data)
        return True


@dataclass(slots=True)
class _Topic:
    viewers: set[_Viewer] = field(default_factory=set)
    version: str = ""
    """That which all its viewers have."""
    due_at: float = 0


@dataclass(slots=True)
class _Watched:
    topics: dict[Wanted, _Topic] = field(default_factory=dict)
    has_news: asyncio.Event = field(default_factory=asyncio.Event)


class Streams:
    def __init__(
        self,
        runner: Runner,
        drawings: Drawings,
        connections: Connections,
        limits: Limits,
        tasks: asyncio.TaskGroup,
    ) -> None:
        self._runner, self._drawings, self._connections = runner, drawings, connections
        self._limits, self._tasks = limits, tasks
        self._watched: dict[Link, _Watched] = {}
        self._of_address = Counter[str]()
        self._count = 0

    def ring(self) -> None:
        for watched in self._watched.values():
            watched.has_news.set()

    async def serve(self, request: web.Request, link: Link, wanted: Wanted) -> web.StreamResponse:
        address = address_of(request)
        most = min(self._limits.streams, self._connections.most * 3 // 4)
        if self._count >= most or self._of_address[address] >= self._limits.streams_of_an_address:
            raise Busy
        self._count += 1
        self._of_address[address] += 1
        try:
            return await self._follow(request, link, wanted)
        finally:
            self._count -= 1
            self._of_address -= Counter([address])

    async def _follow(self, request: web.Request, link: Link, wanted: Wanted) -> web.StreamResponse:
        is_packed = takes_gzip(request)
        headers = {"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"}  # or nginx holds it back
        response = web.StreamResponse(headers=headers | ({"Content-Encoding": "gzip"} if is_packed else {}))
        await response.prepare(request)
        now = self._now()
        await response.write(_GZIP_HEADER + now.packed if is_packed else now.plain)
        viewer = _Viewer(
            request.protocol,
            is_packed,
            "Transfer-Encoding" in response.headers,
            request.query.get("since", ""),
        )
        if link not in self._watched:
            self._watched[link] = _Watched()
            self._tasks.create_task(self._keep_current(link, self._watched[link]))
        watched = self._watched[link]
        topic = watched.topics.setdefault(wanted, _Topic(version=viewer.version))
        topic.viewers.add(viewer)
        if topic.version != viewer.version:
            topic.version = ""
        watched.has_news.set()
        try:
            await viewer.is_over.wait()
        finally:
            topic.viewers.discard(viewer)
            if not topic.viewers:
                del watched.topics[wanted]
                watched.has_news.set()
        return response

    async def tick(self) -> None:
        """It keeps proxies and pages from giving up, and sets the hall's clock."""
        now = self._now()
        topics = [topic for watched in self._watched.values() for topic in watched.topics.values()]
        for count, viewer in enumerate([viewer for topic in topics for viewer in topic.viewers]):
            if viewer.send([now]):
                self._connections.is_active(viewer.handler)
            await self._give_way(count)
        self.ring()

    def _now(self) -> Frame:
        return Frame.of("now", str(round(self._runner.clock.now())))

    async def _keep_current(self, link: Link, watched: _Watched) -> None:
        while watched.topics:
            watched.has_news.clear()
            try:
                pause = await self._send_the_next(link, watched)
            except LinkRevoked:
                self._end(watched)
                pause = None
            except Exception as error:
                if not isinstance(error, Busy):
                    log.exception("An open page could not be drawn")
                await asyncio.sleep(_PAUSE_AFTER_A_FAULT)
                continue
            with suppress(TimeoutError):
                async with asyncio.timeout(pause):
                    await watched.has_news.wait()
            await self._runner.right_of_way.gap()
        del self._watched[link]

    def _end(self, watched: _Watched) -> None:
        gone = Frame.of("gone", "1")
        for viewer in (viewer for topic in watched.topics.values() for viewer in topic.viewers):
            if not viewer.is_over.is_set() and not viewer.send([gone]) and viewer.handler.transport:
                viewer.handler.transport.abort()
            viewer.is_over.set()

    async def _send_the_next(self, link: Link, watched: _Watched) -> float | None:
        """The most watched goes first. Returns the seconds until another is due."""
        shared, now = await public.behind(self._runner, link), time.monotonic()
        stale = {key: topic for key, topic in watched.topics.items() if topic.version != version_of(shared)}
        due = [wanted for wanted, topic in stale.items() if topic.due_at <= now]
        if not due:
            return min((topic.due_at - now for topic in stale.values()), default=None)
        wanted = max(due, key=lambda each: (each.view == "hall", len(stale[each].viewers)))
        topic = stale[wanted]
        crowding = 0 if wanted.view == "hall" else len(watched.topics) / len(topic.viewers)
        topic.due_at = now + max(_LEAST_PAUSE, _PAUSE_FOR_EACH_TOPIC * crowding)
        await self._send(link, shared, wanted, topic)
        return 0

    async def _send(self, link: Link, shared: Shared, wanted: Wanted, topic: _Topic) -> None:
        drawing = await self._drawings.parts(link, shared, wanted)
        await public.behind(self._runner, link)  # It may have been revoked meanwhile.
        topic.version, mark = drawing.version, Frame.of("version", drawing.version)
        digests = {name: part.digest for name, part in drawing.parts.items()}
        for count, viewer in enumerate(list(topic.viewers)):
            if viewer.version == drawing.version or viewer.send([*_news(drawing, viewer), mark]):
                viewer.version, viewer.digests = drawing.version, digests
            else:
                topic.version = ""
            await self._give_way(count)

    async def _give_way(self, count: int) -> None:
        if count % _SENT_AT_A_TIME == _SENT_AT_A_TIME - 1:
            await asyncio.sleep(0)
            await self._runner.right_of_way.gap()


def _news(drawing: Drawing, viewer: _Viewer) -> Iterable[Frame]:
    return (part.frame for name, part in drawing.parts.items() if viewer.digests.get(name) != part.digest)
