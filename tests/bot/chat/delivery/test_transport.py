import socket
import ssl
from contextlib import asynccontextmanager

import pytest
import trustme
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from telegram.error import NetworkError

from bot.chat.delivery.faults import Fault, fault_of
from bot.chat.delivery.telegram import make_bot
from bot.chat.delivery.transport import _certificates, _proxy_for
from bot.playground.standin import StandIn

TOKEN = "123:secret"
ME = {"ok": True, "result": {"id": 123, "is_bot": True, "first_name": "Keeper"}}


@asynccontextmanager
async def answering(answer, **how):
    async def handle(_request):
        return web.json_response(answer)

    server = RawTestServer(handle, host="127.0.0.1")
    await server.start_server(**how)
    try:
        yield f"{server.scheme}://127.0.0.1:{server.port}"
    finally:
        await server.close()


@pytest.fixture
def authority(tmp_path, monkeypatch):
    trusted = trustme.CA()
    trusted.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    _certificates.cache_clear()
    yield trusted
    _certificates.cache_clear()


def certified(authority, host):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert(host).configure_cert(context)
    return context


async def failure_of_a_call(token, url):
    bot = make_bot(token, url)
    with pytest.raises(NetworkError) as failure:
        await bot.get_me()
    await bot.request.shutdown()
    assert token not in str(failure.value)
    return fault_of(failure.value)


async def test_a_call_that_never_left_is_told_from_one_that_may_have_arrived():
    async with StandIn() as telegram:
        telegram.fail("getMe", "drop_after")
        assert await failure_of_a_call(telegram.token, telegram.url) is Fault.MAYBE_SENT
        assert len(telegram.calls) == 1
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        assert await failure_of_a_call(telegram.token, url) is Fault.NOT_SENT


def test_the_environments_proxy_is_used_except_for_loopback_and_what_it_excepts(monkeypatch):
    monkeypatch.setenv("https_proxy", "proxy.example:3128")
    monkeypatch.setenv("no_proxy", "own.example")
    assert _proxy_for("https://api.example") == "http://proxy.example:3128"
    assert _proxy_for("https://own.example:8081") is None
    assert _proxy_for("https://127.0.0.1:8081") is None


async def test_https_reaches_only_a_server_whose_certificate_is_trusted_and_its_own(authority):
    async with answering(ME, ssl=certified(authority, "127.0.0.1")) as url, make_bot(TOKEN, url) as bot:
        assert bot.first_name == "Keeper"
    for context in (certified(trustme.CA(), "127.0.0.1"), certified(authority, "other.example")):
        async with answering(ME, ssl=context) as url:
            assert await failure_of_a_call(TOKEN, url) is Fault.NOT_SENT


async def test_an_answer_without_a_result_is_an_outage():
    async with answering({"status": "maintenance"}) as url:
        assert await failure_of_a_call(TOKEN, url) is Fault.MAYBE_SENT
