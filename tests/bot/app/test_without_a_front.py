"""The application runs a whole event with no chat and no wording."""

import subprocess
import sys

_EVENING = """
import asyncio, sys
from dataclasses import replace
from pathlib import Path

from bot.app.model.chats import Account, Actor, Place
from bot.app.services import creation, entries, results, rounds
from bot.app.unit_of_work import Runner
from bot.clock import SystemClock
from bot.storage.database import open_database
from bot.storage.snapshots import Snapshots
from core.formats.roster.entries import Entry
from core.formats.scores import read_results

OLGA = Account(1, "Olga")


async def create(work, _event):
    await work.tx.accounts.meet(OLGA)
    club = await work.tx.chats.meet(-100, "Club")
    await creation.open_signup(work, await creation.draft(work, Place(club.id), "Open", "roundrobin"))


async def main():
    async with open_database(Path(sys.argv[1])) as database:
        runner = Runner(database, SystemClock(), None, Snapshots(), lambda: None)

        async def step(service, *arguments):
            async def body(work):
                event = await work.tx.events.find(1)
                return await service(replace(work, actor=Actor(OLGA)), event, *arguments)

            return await runner.run(body)

        await step(create)
        await step(entries.add_guests, [Entry(name) for name in ("Ana", "Ben", "Cleo", "Dev")])
        await step(rounds.begin)
        for _ in range(3):
            await step(results.enter_typed, read_results("1 1-0, 2 =", matches=False))
            print("timer", await database.glance.timers.next_round_due(1) is not None)
            await step(rounds.advance)
        snapshot = await runner.snapshot(1)
        print(snapshot.event.state, sum(row.points for row in snapshot.rows))
        print("messages", await database.glance.outbox.latest_id())


asyncio.run(main())
fronts = ("bot.chat", "bot.wording", "bot.documents", "telegram")
print("fronts", [module for module in sys.modules if module.startswith(fronts)])
"""


def test_a_round_robin_is_played_to_its_end(tmp_path):
    command = [sys.executable, "-c", _EVENING, str(tmp_path / "club.db")]
    told = subprocess.run(command, capture_output=True, text=True, check=False)
    assert told.stdout.splitlines() == [*["timer True"] * 3, "finished 6", "messages 0", "fronts []"], (
        told.stderr
    )
