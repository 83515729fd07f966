"""Listening, and what holds for every request."""

import asyncio
import logging
import socket
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from aiohttp import ClientError, ClientSession, ClientTimeout, web
from aiohttp.typedefs import Handler

from bot.app.model.refusals import LinkRevoked
from bot.app.model.site import Site
from bot.app.unit_of_work import Runner
from bot.web.answers import HEADERS, not_found, public_policy
from bot.web.desk.credentials import Credentials
from bot.web.desk.routes import Desk
from bot.web.drawings import Drawings
from bot.web.limits import Connections, Limits, Rates, address_of
from bot.web.pages import Pages
from bot.web.streams import Streams
from core.refusals import Refusal

log = logging.getLogger(__name__)

SIGNATURE = "Roundkeeper"
_SWEEP_SECONDS, _BACKLOG = 1, 1024


@dataclass(frozen=True, slots=True)
class Web:
    """The socket is bound beforehand, so that a port which is taken stops the start."""

    listener: socket.socket
    site: Site
    limits: Limits = field(default_factory=Limits)


def listen(host: str, port: int) -> socket.socket:
    """Raises `OSError`."""
    return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)


class Server:
    def __init__(
        self,
        setup: Web,
        runner: Runner,
        tasks: asyncio.TaskGroup,
        *,
        token: str,
        bot_username: str,
        allowed_chats: frozenset[int],
        worded: Callable[[Refusal], str],
    ) -> None:
        """`worded` gives a refusal as the chat says it."""
        self._setup, limits = setup, setup.limits
        self._rates = Rates(limits.requests_at_once, limits.requests_a_second)
        self._connections = Connections(self._new_handler, limits)
        self.drawings = Drawings(runner, bot_username)
        self._streams = Streams(runner, self.drawings, self._connections, limits, tasks)
        self._pages = Pages(runner, self.drawings, self._streams)
        self._desk = Desk(runner, Credentials(token), bot_username, allowed_chats, worded)
        app = web.Application(middlewares=[self._guard], client_max_size=limits.body_bytes)
        app.on_response_prepare.append(_add_headers)
        app.add_routes(self._routes())
        silent = logging.Logger(__name__, logging.CRITICAL + 1)  # aiohttp would log a bad request's link.
        self._app = web.AppRunner(
            app,
            access_log=None,
            logger=silent,
            handler_cancellation=True,
            shutdown_timeout=0.1,
            auto_decompress=False,
        )

    def _routes(self) -> list[web.RouteDef]:
        """A proxy may pass the path of WEB_URL on, or take it off."""
        site = self._setup.site
        own = [
            *self._pages.routes(),
            *(self._desk.routes() if site.has_desk else ()),
            web.get("/ping", _ping),
        ]
        prefixes = dict.fromkeys(["", urlsplit(site.url).path])
        return [
            web.route(r.method, prefix + r.path, r.handler, **r.kwargs) for prefix in prefixes for r in own
        ]

    def _new_handler(self) -> web.RequestHandler:
        assert self._app.server is not None
        return self._app.server()

    def ring(self) -> None:
        """Something has been committed."""
        self._pages.commits += 1
        self._streams.ring()
        self._desk.ring()

    async def run(self) -> None:
        await self._app.setup()
        listening = await asyncio.get_running_loop().create_server(
            self._connections.accept, sock=self._setup.listener, backlog=_BACKLOG
        )
        try:
            await asyncio.gather(self._sweep(), self._tick())
        finally:
            listening.close()
            self._connections.drop_all()
            await self._app.cleanup()
            await self.drawings.close()

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(min(_SWEEP_SECONDS, self._setup.limits.tick_seconds))
            self._connections.sweep()

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(self._setup.limits.tick_seconds)
            await self._streams.tick()
            self.drawings.forget_the_unused()
            self._rates.forget_the_full()
            self._desk.rates.forget_the_full()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        self._connections.is_active(request.protocol)
        self._rates.take(address_of(request))
        try:
            return await handler(request)
        except (LinkRevoked, web.HTTPNotFound):
            return not_found(request)
        except (web.HTTPException, ConnectionError):
            raise
        except Exception:
            log.exception("A web request failed")  # without its address, which is a secret
            raise web.HTTPInternalServerError from None


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS, Server=SIGNATURE)
    response.headers.setdefault("Content-Security-Policy", public_policy())


async def _ping(_request: web.Request) -> web.Response:
    """For `roundkeeper doctor`."""
    return web.Response(text=SIGNATURE)


async def answers_at(url: str) -> bool:
    try:
        async with ClientSession(timeout=ClientTimeout(10)) as session:
            response = await session.get(f"{url}/ping", allow_redirects=False)
            return await response.content.read(len(SIGNATURE) + 1) == SIGNATURE.encode()
    except (ClientError, TimeoutError):
        return False
