"""Each page is drawn once for each change, however many ask for it, and never on the event loop."""

import asyncio
import json
import time
import zlib
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar, cast

from markupsafe import Markup

from bot.app.jobs.pool import Weight
from bot.app.model.events import Event
from bot.app.model.site import Link, Shared
from bot.app.queries import public
from bot.app.unit_of_work import Runner, weight_of
from bot.documents.lettering import in_a_browser
from bot.documents.pages import frame, hall
from bot.documents.pages.addresses import Wanted
from bot.documents.pages.as_json import as_json
from bot.documents.pages.event import EventPages
from bot.web.answers import packed
from bot.web.limits import Busy
from bot.wording.text import speak_of, voice

T = TypeVar("T")

_ROOM = 32 * 2**20
_BYTES_OF_A_GAME = 400
_MOST_WAITING, _KEPT_SECONDS = 300, 120


class Frame(NamedTuple):
    """A server-sent event. Its packed form refers to nothing before it, and so fits into any gzip stream."""

    plain: bytes
    packed: bytes

    @classmethod
    def of(cls, kind: str, data: str) -> "Frame":
        plain, packer = f"event: {kind}\ndata: {data}\n\n".encode(), zlib.compressobj(wbits=-zlib.MAX_WBITS)
        return cls(plain, packer.compress(plain) + packer.flush(zlib.Z_FULL_FLUSH))


class Part(NamedTuple):
    html: Markup
    frame: Frame
    digest: int


class Drawing(NamedTuple):
    version: str
    title: str
    parts: Mapping[str, Part]


@dataclass(slots=True)
class _Kept:
    version: Hashable
    task: asyncio.Task[Any]
    size: int = 0
    used_at: float = 0


def version_of(shared: Shared) -> str:
    return f"{shared.revision}{shared.language}"


class Drawings:
    def __init__(self, runner: Runner, bot_username: str) -> None:
        self._runner, self._bot_username = runner, bot_username
        self._kept: OrderedDict[Hashable, _Kept] = OrderedDict()
        self._making: set[asyncio.Task[Any]] = set()
        self._turn = asyncio.Lock()
        self.count = 0
        """Of the drawings so far."""

    async def parts(self, link: Link, shared: Shared, wanted: Wanted) -> Drawing:
        def draw(pages: EventPages) -> Drawing:
            assert self._runner.site is not None
            is_the_hall = wanted.view == "hall"
            address = self._runner.site.page(link)
            drawn = (
                hall.parts(pages, address)
                if is_the_hall
                else pages.parts(wanted, "../" if link.event_id else "")
            )
            self.count += 1
            return Drawing(
                version_of(shared), pages.public.event.name, {n: _part(n, h) for n, h in drawn.items()}
            )

        async def make() -> tuple[Drawing, int]:
            drawing = await self.from_the_event(shared, wanted.lang, draw)
            return drawing, sum(3 * len(part.html) for part in drawing.parts.values())

        return await self.kept(("parts", link, wanted), shared, make)

    async def page(self, link: Link, shared: Shared, wanted: Wanted) -> bytes:
        async def make() -> tuple[bytes, int]:
            drawing = await self.parts(link, shared, wanted)
            stream = f"{replace(wanted, view='stream').href}{'&' if wanted.query else '?'}view={wanted.view}"

            def draw(_pages: EventPages) -> bytes:
                return packed(
                    frame.framed(
                        "hall.html" if wanted.view == "hall" else "page.html",
                        drawing.title,
                        {name: part.html for name, part in drawing.parts.items()},
                        wanted,
                        stream=f"{stream}&since={drawing.version}",
                        club=f"../{wanted.to('')}" if link.is_the_clubs else "",
                    )
                )

            body = await self.from_the_event(shared, wanted.lang, draw)
            return body, len(body)

        return await self.kept(("page", link, wanted), shared, make)

    async def json(self, shared: Shared) -> bytes:
        async def make() -> tuple[bytes, int]:
            body = await self.from_the_event(shared, "", lambda pages: packed(as_json(pages.public)))
            return body, len(body)

        return await self.kept(("json", shared.event_id), shared, make)

    async def from_the_event(self, shared: Shared, language: str, draw: Callable[[EventPages], T]) -> T:
        language = language or shared.language

        async def read() -> tuple[tuple[EventPages, int], int]:
            await self._runner.right_of_way.gap()
            size = await self._runner.database.glance.events.size(shared.event_id)
            return (EventPages(await public.event(self._runner, shared)), size), size * _BYTES_OF_A_GAME

        pages, size = await self.kept(("event", shared.event_id, language), shared, read)
        return await self.in_a_thread(language, lambda: draw(pages), pages.public.event, size)

    async def in_a_thread(
        self, language: str, draw: Callable[[], T], event: Event | None = None, size: int = 0
    ) -> T:
        def job() -> T:
            with voice(language, self._bot_username, in_group=False), in_a_browser():
                speak_of(event)
                return draw()

        if weight_of(size) is Weight.HEAVY:
            return await self._runner.pool.in_a_thread(job, Weight.HEAVY)
        async with self._turn:
            await self._runner.right_of_way.gap()
            return await asyncio.to_thread(job)

    async def kept(self, key: Hashable, version: Hashable, make: Callable[[], Awaitable[tuple[T, int]]]) -> T:
        """`make` also says how many bytes its result holds. All who ask meanwhile wait for the same one."""

        async def made() -> T:
            value, size = await make()
            if (own := self._kept.get(key)) and own.task is asyncio.current_task():
                own.size = size
            self._make_room()
            return value

        def done(task: asyncio.Task[T]) -> None:
            self._making.discard(task)
            if (task.cancelled() or task.exception()) and (own := self._kept.get(key)) and own.task is task:
                del self._kept[key]

        kept = self._kept.get(key)
        if kept is None or kept.version != version:
            if len(self._making) >= _MOST_WAITING:
                raise Busy
            kept = self._kept[key] = _Kept(version, asyncio.create_task(made()))
            self._making.add(kept.task)
            kept.task.add_done_callback(done)
        kept.used_at = time.monotonic()
        self._kept.move_to_end(key)
        return cast(T, await asyncio.shield(kept.task))

    def _make_room(self) -> None:
        excess = sum(kept.size for kept in self._kept.values()) - _ROOM
        while excess > 0 and len(self._kept) > 1:
            excess -= self._kept.popitem(last=False)[1].size

    def forget_the_unused(self) -> None:
        since = time.monotonic() - _KEPT_SECONDS
        self._kept = OrderedDict((key, kept) for key, kept in self._kept.items() if kept.used_at > since)

    async def close(self) -> None:
        for task in self._making:
            task.cancel()
        await asyncio.gather(*self._making, return_exceptions=True)


def _part(name: str, html: Markup) -> Part:
    return Part(html, Frame.of("parts", json.dumps({name: html}, ensure_ascii=False)), hash(html))
