"""A local stand-in for Telegram, and a browser page for trying the bot on it.

async with Playground(port=8080) as playground:
    print(playground.page_url)
    await run_the_bot(playground.api_url, playground.token, playground.clock)
"""

from .server import Playground

__all__ = ["Playground"]
