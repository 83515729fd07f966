"""The real bot as a process of its own, on a fast clock."""

import asyncio
import multiprocessing
import signal
from contextlib import asynccontextmanager

from bot.bootstrap import App
from bot.chat.routing import routes

# Importing the bot takes far longer than starting it, so a clean process does that once, and forks.
# pytest is there because multiprocessing imports the main script again in every child.
PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload(["bot.bootstrap", "pytest", "aiohttp.web", "unittest.mock"])


@asynccontextmanager
async def bot_until_killed(telegram, database):
    """It shares the stand-in's FastClock, and gets SIGKILL when the block ends or it is sent /die."""
    process = PROCESSES.Process(target=_run, args=(telegram.token, telegram.url, database, telegram.clock))
    await asyncio.to_thread(process.start)
    try:
        yield process
    finally:
        process.kill()
        await asyncio.to_thread(process.join)


def _run(token, url, database, clock):
    routes.COMMANDS["die"] = _die
    asyncio.run(App(token, url, database, clock).run())


async def _die(request):
    signal.raise_signal(signal.SIGKILL)
