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


async def play_an_event_in_russian():
    async with StandIn() as telegram:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = str(free.getsockname()[1])
        settings = {"BOT_TOKEN": telegram.token, "BOT_API_URL": telegram.url, "WEB_PORT": port}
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
            olga.say(chat, "/finish")
            await telegram.until(lambda: chat.find("🥇"), within=PATIENCE)
            for command in (["backup", "copy.db"], ["doctor"]):
                assert await (await start(*command, **settings)).wait() == 0, command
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
        await asyncio.gather(play_an_event_in_russian(), open_the_playground())


if __name__ == "__main__":
    assert Path(bot.__file__).is_relative_to(sys.prefix)
    asyncio.run(main())
