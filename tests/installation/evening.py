"""Run by an installed copy's own Python, in an empty folder, with nothing of the checkout in reach."""

import asyncio
import os
import re
import socket
import sys
from asyncio.subprocess import DEVNULL, PIPE
from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp

import bot
from bot.playground.standin import StandIn

PATIENCE = 120


async def start(*arguments, stdout=DEVNULL, **settings):
    command = Path(sys.executable).with_name("roundkeeper")
    environment = os.environ | {"LOG_LEVEL": "WARNING"} | settings
    return await asyncio.create_subprocess_exec(command, *arguments, env=environment, stdout=stdout)


@asynccontextmanager
async def serving(*arguments, **how):
    process = await start(*arguments, **how)
    try:
        yield process
    finally:
        process.terminate()
        status = await process.wait()
    assert status == 0, f"SIGTERM ended it with status {status}"


def settings_for(telegram):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    return {"BOT_TOKEN": telegram.token, "BOT_API_URL": telegram.url, "WEB_PORT": port}


async def document(telegram, person, command, start):
    """The next that starts with these bytes, since a picture may still be on its way."""
    chat = person.private
    before = len(chat.documents)
    person.say(chat, command)

    def arrived():
        return [each.content for each in chat.documents[before:] if each.content.lower().startswith(start)]

    return (await telegram.until(arrived, within=PATIENCE))[0]


async def play_an_event_in_russian():
    async with StandIn() as telegram:
        settings = settings_for(telegram)
        olga = telegram.user("Olga", language="ru")
        chat = olga.private
        async with serving("run", **settings):
            for command in ("/new roundrobin seeding=entry", "/add Анна, Борис", "/begin"):
                olga.say(chat, command)
            await telegram.until(lambda: chat.find("Тур 1"), within=PATIENCE)
            for command in ("/result 1 1-0", "/export pdf"):
                olga.say(chat, command)
            (pdf,) = await telegram.until(lambda: chat.documents, within=PATIENCE)
            assert pdf.content.startswith(b"%PDF")
            assert b"Roboto" in pdf.content
            olga.say(chat, "/share")
            card = await telegram.until(lambda: chat.find("/hall"), within=PATIENCE)
            async with aiohttp.ClientSession(raise_for_status=True) as browser:
                for url in re.findall(r"http://127\S+", card.text):
                    assert "Анна" in await (await browser.get(url)).text()
                page = url.removesuffix("hall")
                for view in (
                    "pairings",
                    "standings",
                    "crosstable",
                    "player?id=1",
                    "find?name=Ан",
                    "event.json",
                ):
                    assert "Анна" in await (await browser.get(page + view)).text(), view
                async with browser.get(f"{page}stream?view=standings") as stream:
                    assert "Анна" in (await stream.content.readuntil(b"event: version")).decode()
            olga.say(chat, "/finish")
            await telegram.until(lambda: chat.find("🥇"), within=PATIENCE)
            certificates = await document(telegram, olga, "/print certificates", b"%pdf")
            assert len(re.findall(rb"/Type ?/Page\b", certificates)) == 2
            assert "Анна" in (await document(telegram, olga, "/export html", b"<!doctype")).decode()
            for command in (["backup", "copy.db"], ["doctor"]):
                assert await (await start(*command, **settings)).wait() == 0, command
        telegram.assert_clean()


async def use_the_desk_and_the_clubs_page():
    """The desk needs an HTTPS address. Nothing asks for that: the requests go to the bot's own port."""
    async with StandIn() as telegram:
        settings = settings_for(telegram) | {"WEB_URL": "https://chess.example", "DATABASE_PATH": "desk.db"}
        olga = telegram.user("Olga")
        chat, own = olga.private, f"http://127.0.0.1:{settings['WEB_PORT']}"
        async with serving("run", **settings), aiohttp.ClientSession(own, raise_for_status=True) as browser:
            for command in (
                "/season new Autumn",
                "/new knockout Cup",
                "/add Ana, Ben",
                "/begin",
                "/share club",
            ):
                olga.say(chat, command)
            card = await telegram.until(lambda: chat.find("chess.example/c/"), within=PATIENCE)
            assert "<script" in await (await browser.get("/desk/1/")).text()
            signed = {"Authorization": f"tma {telegram.init_data(olga)}"}
            result = {"key": "1", "action": {"do": "enter", "game": 1, "result": "1-0", "seen": ""}}
            for asked in ({"tab": "players"}, {"tab": "round"}, {"tab": "boards", **result}):
                answer = await (await browser.post("/desk/1/call", json=asked, headers=signed)).json()
                assert "Ana" in answer["main"], asked
            olga.say(chat, "/finish")
            await telegram.until(lambda: chat.find("🥇"), within=PATIENCE)
            page = re.search(r"/c/\S+/", card.text)[0]
            assert "Cup" in await (await browser.get(page)).text()
            for view in ("ratings", "season", "member?id=1", "1/bracket"):
                assert "Ana" in await (await browser.get(page + view)).text(), view
        telegram.assert_clean()


async def open_the_playground():
    async with serving("playground", "--port", "0", stdout=PIPE) as process:
        url = re.search(r"http://127\.0\.0\.1:\d+", (await process.stdout.readline()).decode())[0]
        async with aiohttp.ClientSession(url, raise_for_status=True) as browser:
            page = await (await browser.get("/")).text()
            parts = re.findall(r"[\w-]+\.(?:css|js|svg)", page)
            assert "app.js" in parts
            for part in parts:
                assert await (await browser.get(f"/{part}")).read()


async def main():
    async with asyncio.timeout(PATIENCE):
        await asyncio.gather(
            play_an_event_in_russian(), use_the_desk_and_the_clubs_page(), open_the_playground()
        )


if __name__ == "__main__":
    assert Path(bot.__file__).is_relative_to(sys.prefix)
    asyncio.run(main())
