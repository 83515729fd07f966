"""Visitors, open pages and desks. Like the real pages, they try again until the bot answers."""

import asyncio
from collections import Counter
from itertools import count

import aiohttp

from tests.support.web import Stream

_PAUSE_SECONDS = 0.05
_LOST = (aiohttp.ClientError, ConnectionError, EOFError, TimeoutError)
EVENT_VIEWS = ("", "pairings", "standings", "crosstable", "prizes", "clubs", "rules", "event.json")
CLUB_VIEWS = ("", "ratings", "ratings?lang=ru", "season")


class OpenPage:
    def __init__(self, path):
        self.path, self.parts, self.version = path, {}, ""
        self.following = None

    async def take_a_change(self, stream):
        self.parts |= await stream.until("version")
        self.version = stream.data


class Browsers:
    def __init__(self, telegram, port):
        self._telegram = telegram
        self._session = aiohttp.ClientSession(
            f"http://127.0.0.1:{port}",
            connector=aiohttp.TCPConnector(limit=0),
            timeout=aiohttp.ClientTimeout(),
            read_bufsize=2**20,
        )
        self._keys, self._errands = count(), set()
        self.open_pages = {}
        self.counts = Counter()
        self.failures = []

    @property
    def are_waiting(self):
        for errand in [errand for errand in self._errands if errand.done()]:
            self._errands.remove(errand)
            errand.result()
        return bool(self._errands)

    async def close(self):
        tasks = [*self._errands, *(page.following for page in self.open_pages.values())]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._session.close()

    def visit(self, path):
        self._errands.add(asyncio.create_task(self.get(path)))

    async def get(self, path):
        self.counts["pages"] += 1
        return await self._request("GET", path)

    def keep_open(self, viewer, path):
        """In place of the page that they had open."""
        if before := self.open_pages.get(viewer):
            if before.path == path:
                return
            before.following.cancel()
        page = self.open_pages[viewer] = OpenPage(path)
        page.following = asyncio.create_task(self._follow(page))

    async def opened_afresh(self, path):
        page = OpenPage(path)
        async with self._session.get(path, raise_for_status=True) as response:
            await page.take_a_change(Stream(response))
        return page

    def at_the_desk(self, organiser, event_id, actions):
        """In turn. An action that is given twice is the same request, sent again."""
        self._errands.add(asyncio.create_task(self._send_all(organiser, event_id, actions)))

    async def _send_all(self, organiser, event_id, actions):
        keys = {action: str(next(self._keys)) for action in actions}
        for action in actions:
            self.counts["desk_requests"] += 1
            await self._request(
                "POST",
                f"/desk/{event_id}/call",
                json={"key": keys[action], "action": action.model_dump(mode="json")},
                headers={"Authorization": f"tma {self._telegram.init_data(organiser)}"},
            )

    async def _request(self, method, path, **how):
        while True:
            try:
                async with self._session.request(method, path, **how) as response:
                    text = await response.text()
            except _LOST:
                self.counts["requests_cut_off"] += 1
                await asyncio.sleep(_PAUSE_SECONDS)
            else:
                if not response.ok:
                    self.failures.append(f"{method} {path} got status {response.status}")
                return text

    async def _follow(self, page):
        while True:
            try:
                async with self._session.get(f"{page.path}&since={page.version}") as response:
                    if not response.ok:
                        self.failures.append(f"{page.path} got status {response.status}")
                        return
                    while True:
                        await page.take_a_change(Stream(response))
                        self.counts["page_changes"] += 1
            except _LOST:
                await asyncio.sleep(_PAUSE_SECONDS)
