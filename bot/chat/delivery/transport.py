"""python-telegram-bot's requests over aiohttp, which takes a fraction of the CPU that its own httpx does."""

from functools import cache
from ssl import SSLContext
from typing import Any, NamedTuple, cast
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx
from telegram import Bot
from telegram.error import NetworkError
from telegram.request import BaseRequest, RequestData

_READ_SECONDS = 30  # Long, to make "sent or not?" rare.
_CONNECT_SECONDS = 10
_UPLOAD_SECONDS = 120
_CONNECTIONS = 128
_DONE = b'{"ok": true, "result": true}'  # in place of the edited message, which is never read
_LOOPBACK = ("127.0.0.1", "localhost", "::1")


class NeverLeft(NetworkError):
    """No connection was made, so the call has had no effect."""


class Transport(BaseRequest):
    def __init__(self, api_url: str) -> None:
        self._api_url = api_url
        self._proxy = _proxy_for(api_url)
        self._sessions: dict[bool, aiohttp.ClientSession] = {}

    @property
    def read_timeout(self) -> float:
        return _READ_SECONDS

    async def initialize(self) -> None:
        """The first request does that."""

    async def shutdown(self) -> None:
        while self._sessions:
            await self._sessions.popitem()[1].close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        patience = read_timeout if isinstance(read_timeout, int | float) else _READ_SECONDS
        timeout = aiohttp.ClientTimeout(
            total=patience + _UPLOAD_SECONDS, connect=_CONNECT_SECONDS, sock_read=patience
        )
        # A poll has its own connection, or calls that hang could stop it.
        is_a_poll = url.endswith("/getUpdates")
        if is_a_poll not in self._sessions:
            self._sessions[is_a_poll] = self._new_session(1 if is_a_poll else _CONNECTIONS)
        # aiohttp's own messages may quote the URL, and with it the token.
        try:
            async with self._sessions[is_a_poll].request(
                method, url, data=_body(request_data), timeout=timeout, allow_redirects=False
            ) as response:
                status, body = response.status, await response.read()
        except aiohttp.ClientConnectorError as error:
            raise NeverLeft(f"{type(error).__name__}: {error.os_error}") from None
        except (aiohttp.ConnectionTimeoutError, aiohttp.ClientHttpProxyError) as error:
            raise NeverLeft(type(error).__name__) from None
        except (aiohttp.ClientError, TimeoutError) as error:
            raise NetworkError(type(error).__name__) from None
        # The library would raise a KeyError, which nobody takes for an outage.
        if method == "POST" and 200 <= status < 300 and b'"result"' not in body:
            raise NetworkError("The answer has no result")
        is_an_edit = status == 200 and url.endswith("/editMessageText")
        return status, _DONE if is_an_edit else body

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        """A sent message comes back with its entities and keyboard: slow to build, and never read."""
        answer = BaseRequest.parse_json_payload(payload)
        match answer:
            case {"result": {"message_id": _} as message}:
                message.pop("entities", None)
                message.pop("reply_markup", None)
        return answer

    def _new_session(self, connections: int) -> aiohttp.ClientSession:
        ssl = _certificates() if self._api_url.lower().startswith("https:") else True
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=connections, ssl=ssl),
            cookie_jar=aiohttp.DummyCookieJar(),
            proxy=self._proxy,
        )


class _Plain(NamedTuple):
    """All that `Transport` reads of a `RequestData`."""

    parameters: dict[str, Any]
    contains_files: bool = False


async def call_plainly(bot: Bot, method: str, *, patience: float = _READ_SECONDS, **parameters: Any) -> Any:
    """JSON in and out, with the library's errors. For the calls that every result needs."""
    data = _Plain({name: value for name, value in parameters.items() if value is not None})
    return await bot.request.post(f"{bot.base_url}/{method}", cast(RequestData, data), read_timeout=patience)


def _body(data: RequestData | None) -> aiohttp.JsonPayload | aiohttp.FormData | None:
    if data is None:
        return None
    if not data.contains_files:  # Percent-encoding a page of text and buttons takes far longer.
        return aiohttp.JsonPayload(data.parameters)
    form = aiohttp.FormData(data.json_parameters, quote_fields=False)
    for field, (name, content, media_type) in data.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=media_type)
    return form


def _proxy_for(api_url: str) -> str | None:
    """The environment's, which is not for loopback."""
    url, proxies = urlsplit(api_url), getproxies()
    if url.hostname in _LOOPBACK or proxy_bypass(url.netloc):
        return None
    proxy = proxies.get(url.scheme) or proxies.get("all")
    return proxy if not proxy or "://" in proxy else f"http://{proxy}"


@cache
def _certificates() -> SSLContext:
    """certifi's, or those that SSL_CERT_FILE names. Loaded once, since that takes 50 ms."""
    return httpx.create_ssl_context()
