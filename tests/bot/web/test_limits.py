"""What a visitor can take, over real sockets."""

import asyncio
import logging
import socket
from contextlib import AsyncExitStack, suppress

from bot.web.limits import Limits
from tests.support.club import NAMES


async def shared(club, web, **limits):
    await web.switch_on(Limits(**limits))
    await club.begin("swiss", guests=NAMES[:4])
    return await web.share()


async def raw(web, request=b""):
    reader, writer = await asyncio.open_connection("127.0.0.1", web.port)
    writer.write(request)
    return reader, writer


async def test_streams_are_limited_for_each_address_and_in_all(club, web):
    page = await shared(club, web, streams=3, streams_of_an_address=2)
    async with AsyncExitStack() as stack:
        for address, status in (("a", 200), ("a", 200), ("b, a", 503), ("b", 200), ("c", 503)):
            asked = web.session.get(f"{page}stream", headers={"X-Forwarded-For": address})
            assert (await stack.enter_async_context(asked)).status == status
        assert "Ana" in await web.get(page)


async def test_too_many_requests_and_too_large_a_one_are_refused(club, web):
    page = await shared(club, web, requests_at_once=3, requests_a_second=0.001)
    await web.call("Olga", status=413, padding="x" * 5000)
    for status in (200, 200, 429):
        await web.get(page, status)
    async with web.session.get(page, headers={"X-Forwarded-For": "192.0.2.7"}) as response:
        assert response.status == 200


async def test_connections_past_the_limit_are_refused_and_silent_ones_dropped(club, web):
    page = await shared(club, web, connections=2, idle_seconds=0.5, tick_seconds=0.05)
    silent = [await raw(web), await raw(web, b"GET /ping HTTP/1.1\r\nHost")]
    refused, writer = await raw(web)
    assert (await refused.readline()).startswith(b"HTTP/1.1 503")
    for reader, own in (*silent, (refused, writer)):
        with suppress(ConnectionError):
            await asyncio.wait_for(reader.read(), 30)
        own.close()
    async with asyncio.timeout(30):
        while len(club._app.server._connections._active_at):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    assert "Ana" in await web.get(page)


async def test_a_reader_who_never_reads_holds_one_change_and_delays_nobody(club, web, monkeypatch):
    monkeypatch.setattr("bot.web.streams._LEAST_PAUSE", 0.05)
    monkeypatch.setattr("bot.web.streams._PAUSE_FOR_EACH_TOPIC", 0)
    await club.begin("simple", guests=[f"{a}{b} {c}" for a in NAMES for b in NAMES for c in "AB"])
    page = await web.share()
    with socket.socket() as slow:
        slow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        slow.connect(("127.0.0.1", web.port))
        slow.send(f"GET {page.partition(str(web.port))[2]}stream HTTP/1.0\r\n\r\n".encode())
        async with web.following(page) as stream:
            held = next(iter(club._app.server._connections._active_at)).transport
            held.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
            for board in range(1, 9):
                await club.say("Olga", f"/result {board} 1-0")
                size = len((await stream.until("version"))["main"].encode())
            assert 0 < held.get_write_buffer_size() < 3 * size


async def test_no_link_reaches_a_log_even_when_a_request_fails(club, web, caplog, monkeypatch):
    page = await shared(club, web)
    caplog.set_level(logging.DEBUG)
    path = page.partition(str(web.port))[2]
    reader, writer = await raw(web, f"GET {path} HTTP/9.x\r\n\r\n".encode())
    assert b" 400 " in await reader.readline()
    writer.close()
    monkeypatch.setattr("bot.documents.pages.event.EventPages.parts", None)
    club.expected_log_errors = 1
    await web.get(page, 500)
    assert path.split("/")[-2] not in caplog.text
