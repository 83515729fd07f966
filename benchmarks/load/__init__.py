"""The bot under load: `roundkeeper run` as a process of its own, over HTTP, on the real clock."""

import asyncio
import os

from benchmarks.load import clubs, decade, fields, history, neighbours, pages

PARTS = ("clubs", "fields", "history", "decade", "pages", "neighbours")


def report(part: str, most_players: int, *, long: bool) -> None:
    match part:
        case "clubs":
            asyncio.run(clubs.report(rounds=15 if long else 3))
        case "fields":
            asyncio.run(fields.report(most_players))
        case "history":
            asyncio.run(history.report())
        case "decade":
            asyncio.run(decade.report())
        case "pages":
            asyncio.run(pages.report())
        case "neighbours":
            asyncio.run(
                neighbours.report(10 if long else 1, os.environ.get("ROWS", "").split() or [*neighbours.ROWS])
            )
    print(f"\nLoad average: {os.getloadavg()[0]:.1f}")
