"""A club whose bot serves pages, and the ways to visit them without a browser."""

import asyncio
import json
import re
from contextlib import asynccontextmanager
from html import unescape
from itertools import count

import aiohttp

from bot.app.model.site import Site
from bot.bootstrap import Operation
from bot.web.limits import Limits
from bot.web.server import Web, listen

PUBLIC = "https://chess.example/live"


def text_of(html):
    bare = re.sub(r"<(style|script|template|datalist)\b.*?</\1>", "", html, flags=re.DOTALL)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", bare)).split())


def rows_of(html):
    return [text_of(row) for row in re.findall(r"<(?:tr|li)\b.*?</(?:tr|li)>", html, re.DOTALL)]


class Visitors:
    """The public address is never asked: each request goes to the bot's own port on loopback."""

    def __init__(self, club, session):
        self.club, self.session, self._keys = club, session, count()

    async def switch_on(self, limits=None, url=PUBLIC, **operation):
        listener = listen("127.0.0.1", 0)
        self.port = listener.getsockname()[1]
        self.root = f"http://127.0.0.1:{self.port}/live"
        site = Site(url, has_desk=url.startswith("https:"))
        await self.club.restart_bot(Operation(web=Web(listener, site, limits or Limits()), **operation))

    @property
    def drawings(self):
        return self.club._app.server.drawings.count

    async def share(self, words=""):
        said = await self.club.say("Olga", f"/share {words}")
        return self.root + re.search(r"/live(/[ec]/\S+/)", said)[1]

    async def get(self, url, status=200):
        assert url.startswith("http://127.0.0.1:")
        async with self.session.get(url) as response:
            assert response.status == status
            return await response.text()

    async def text(self, url):
        return text_of(await self.get(url))

    async def rows(self, url):
        return rows_of(await self.get(url))

    @asynccontextmanager
    async def following(self, page_url, **how):
        """As the page at that address would."""
        stream = unescape(re.search(r'data-stream="(.*?)"', await self.get(page_url))[1])
        async with self.session.get(f"{page_url.rpartition('/')[0]}/{stream}", **how) as response:
            assert response.status == 200
            yield Stream(response)

    async def call(self, name, event=1, *, status=200, init_data=None, **asked):
        if "action" in asked:
            asked.setdefault("key", str(next(self._keys)))
        data = self.club.telegram.init_data(self.club[name]) if init_data is None else init_data
        async with self.session.post(
            f"{self.root}/desk/{event}/call", json=asked, headers={"Authorization": f"tma {data}"}
        ) as response:
            assert response.status == status
            answer = await response.json() if status == 200 else await response.text()
        if "action" in asked:
            await self.club.settle()
        return answer

    async def tap(self, name, html, label, event=1, **asked):
        return await self.call(name, event, action=action_of(html, label), **asked)


def action_of(html, label):
    """Of the one button that has these words, for the eye or for a screen reader."""
    buttons = re.findall(r'<button[^>]* data-do="(.*?)"([^>]*)>(.*?)</button>', html, re.DOTALL)
    found = [data for data, rest, inner in buttons if label in unescape(rest) or label in text_of(inner)]
    assert len(found) == 1, (label, text_of(html))
    return json.loads(unescape(found[0]))


class Stream:
    def __init__(self, response):
        self.response = response
        self.data = None
        """Of the latest event."""

    async def until(self, kind):
        """The parts that come before the next event of that kind."""
        parts = {}
        async with asyncio.timeout(30):
            while block := (await self.response.content.readuntil(b"\n\n")).decode():
                name, self.data = re.fullmatch(r"event: (\w+)\ndata: (.*)\n\n", block).groups()
                parts |= json.loads(self.data) if name == "parts" else {}
                if name == kind:
                    return parts
        raise EOFError


@asynccontextmanager
async def visitors_of(club):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0), read_bufsize=2**20) as session:
        visitors = Visitors(club, session)
        await visitors.switch_on()
        yield visitors
