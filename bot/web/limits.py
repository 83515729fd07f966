"""What visitors may take. A whole hall can be behind one address, so the limits of an address are wide."""

import asyncio
import ipaddress
import sys
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from aiohttp import web


@dataclass(frozen=True, slots=True)
class Limits:
    connections: int = 8_000
    streams: int = 4_000
    streams_of_an_address: int = 3_000
    requests_at_once: int = 8_000
    """From one address, which then gets `requests_a_second` back."""
    requests_a_second: int = 200
    body_bytes: int = 4_096
    unread_bytes: int = 32 * 2**20
    """Over all connections. Past that, those with the most unread are dropped."""
    idle_seconds: float = 40
    tick_seconds: float = 15


class Busy(web.HTTPServiceUnavailable):
    def __init__(self) -> None:
        super().__init__(headers={"Retry-After": "10"})


class Rates:
    """A bucket of requests for each key, which refills evenly."""

    def __init__(self, at_once: int, a_second: float) -> None:
        self._room, self._step = at_once / a_second, 1 / a_second
        self._full_at: dict[Hashable, float] = {}

    def take(self, key: Hashable, count: int = 1) -> None:
        now = time.monotonic()
        full_at = max(self._full_at.get(key, now), now) + count * self._step
        if full_at - now > self._room + self._step / 2:
            raise web.HTTPTooManyRequests(headers={"Retry-After": "5"})
        self._full_at[key] = full_at

    def forget_the_full(self) -> None:
        now = time.monotonic()
        self._full_at = {key: at for key, at in self._full_at.items() if at > now}


def address_of(request: web.Request) -> str:
    """Only a proxy on this machine is believed, and only for the address that it added."""
    peer, forwarded = request.remote or "", request.headers.get("X-Forwarded-For", "")
    is_a_proxy = forwarded and peer and ipaddress.ip_address(peer).is_loopback
    return forwarded.rpartition(",")[2].strip()[:45] if is_a_proxy else peer


class _Refusing(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        transport.write(b"HTTP/1.1 503 Service Unavailable\r\nRetry-After: 10\r\nContent-Length: 0\r\n\r\n")
        transport.close()


class Connections:
    """Keeps their number within the limit, and drops those that neither ask nor read."""

    def __init__(self, handlers: Callable[[], web.RequestHandler], limits: Limits) -> None:
        self._new_handler, self._limits = handlers, limits
        self.most = _within_the_open_files(limits.connections)
        self._active_at: dict[web.RequestHandler, float] = {}

    def accept(self) -> asyncio.Protocol:
        if len(self._active_at) >= self.most:
            return _Refusing()
        handler = self._new_handler()
        self._active_at[handler] = time.monotonic()
        return handler

    def is_active(self, handler: web.RequestHandler) -> None:
        if handler in self._active_at:
            self._active_at[handler] = time.monotonic()

    def sweep(self) -> None:
        now, unread = time.monotonic(), list[tuple[int, asyncio.Transport]]()
        for handler, active_at in list(self._active_at.items()):
            if (transport := handler.transport) is None:
                if now - active_at > 1:  # or it is only just being made
                    del self._active_at[handler]
            elif now - active_at > self._limits.idle_seconds:
                transport.abort()
            elif size := transport.get_write_buffer_size():
                unread.append((size, transport))
        total = 0
        for size, transport in sorted(unread, key=lambda each: each[0]):
            if (total := total + size) > self._limits.unread_bytes:
                transport.abort()

    def drop_all(self) -> None:
        for handler in self._active_at:
            if handler.transport:
                handler.transport.abort()


def _within_the_open_files(wanted: int) -> int:
    """The database and Telegram must never lack a file because of visitors."""
    if sys.platform == "win32":
        return wanted
    import resource

    spare = 300
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < wanted + spare:
        soft = wanted + spare if hard < 0 else min(wanted + spare, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
    return wanted if soft < 0 else min(wanted, max(soft - spare, soft // 2))
