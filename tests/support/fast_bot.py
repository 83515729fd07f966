"""The real bot as a process of its own, on a fast clock: python -m tests.support.fast_bot SPEED SINCE."""

import asyncio
import sys

from bot.app import App
from bot.settings import Settings
from tests.support.clocks import FastClock

if __name__ == "__main__":
    settings, clock = Settings(), FastClock(*map(float, sys.argv[1:]))
    token = settings.bot_token.get_secret_value()
    asyncio.run(App(token, settings.bot_api_url, settings.database_path, clock).run())
