"""Serves the page and its control API on loopback, beside a stand-in on a port of its own."""

from contextlib import AsyncExitStack
from pathlib import Path
from typing import Self

from aiohttp import web
from aiohttp.typedefs import Handler

from .autoplay import Autoplay
from .clock import FastClock
from .club import Club
from .control import Control
from .standin import StandIn
from .standin.files import MAX_UPLOAD_BYTES
from .standin.server import LOOPBACK

SPEED = 5
# The bot's own work takes real time, so its ten seconds to answer a tap are real ones too.
TAP_DEADLINE = 10 * SPEED

_PAGE = Path(__file__).with_name("page")
# Not left to the mimetypes module: on Windows it can call a script text/plain, which browsers refuse.
_CONTENT_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Playground:
    """Entering it raises OSError when the port is taken. Port 0 takes any free one."""

    def __init__(self, port: int = 0) -> None:
        self.port = port
        self.clock = FastClock(SPEED)
        self.telegram = StandIn(clock=self.clock, tap_deadline=TAP_DEADLINE)
        self.telegram.be_a_test_server()
        self.token = self.telegram.token
        self.club = Club(self.telegram)

    @property
    def page_url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/"

    @property
    def api_url(self) -> str:
        return self.telegram.url

    async def __aenter__(self) -> Self:
        app = web.Application(middlewares=[_guard], client_max_size=MAX_UPLOAD_BYTES)
        app.add_routes(Control(self.club, Autoplay(self.club, self.clock)).routes())
        app.add_routes([web.get("/", _page_file), web.get(r"/{name:[a-z-]+\.(css|js|svg)}", _page_file)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(self.telegram)
            await runner.setup()
            stack.push_async_callback(runner.cleanup)
            await web.TCPSite(runner, LOOPBACK, self.port).start()
            self.port = runner.addresses[0][1]
            self._running = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._running.aclose()


async def _page_file(request: web.Request) -> web.StreamResponse:
    path = _PAGE / request.match_info.get("name", "index.html")
    return web.FileResponse(path, headers={"Content-Type": f"{_CONTENT_TYPES[path.suffix]}; charset=utf-8"})


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    if _is_foreign(request):
        return web.json_response({"error": "The playground answers only its own page."}, status=403)
    try:
        response = await handler(request)
    except ValueError as refusal:
        response = web.json_response({"error": str(refusal)}, status=400)
    response.headers.update(_HEADERS)
    return response


def _is_foreign(request: web.Request) -> bool:
    """Any site open in the same browser can reach loopback, directly or by pointing its name at it."""
    own_origin = f"http://{request.host}"
    is_local = request.host.partition(":")[0] in (LOOPBACK, "localhost")
    return not is_local or request.headers.get("Origin", own_origin) != own_origin
