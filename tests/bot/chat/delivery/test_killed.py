"""kill -9 in the middle of a round, with the bot in a process of its own."""

import asyncio
import random
import re
import signal
import sqlite3
from contextlib import closing

import pytest

from bot.playground.standin import StandIn
from tests.support.clocks import FastClock
from tests.support.club import NAMES, Club
from tests.support.fast_bot import bot_until_killed
from tests.support.screens import table_in


@pytest.mark.parametrize(("format_code", "players", "rounds"), [("roundrobin", 7, 7), ("simple", 9, 4)])
async def test_no_result_is_lost_or_applied_twice(tmp_path, format_code, players, rounds):
    clock, chance = FastClock(speed=40), random.Random(players)
    async with StandIn(clock=clock, tap_deadline=3600) as telegram:
        club = Club(telegram, tmp_path / "club.db")
        group = club.group = telegram.group("Chess club", owner=club["Olga"])
        group.add_bot(admin=True)
        club["Olga"].say(group, f"/new {format_code} seeding=entry wait=5")
        for name in NAMES[:players]:
            club[name].say(group, "/join")
        started = False

        async def see(text):
            return await telegram.until(lambda: group.find(text), within=60)

        accepted = 0
        for number in range(1, rounds + 1):
            async with bot_until_killed(telegram, club.database):
                if not started:
                    await see(f"{players} players")
                    started = club["Olga"].say(group, "/begin")
                shown = await see(f"Round {number} of {rounds}")
                pairs = re.findall(r"(\w+) \[.*?\] – [⚫ ]*(\w+)", shown.text)
                for first, _second in pairs[1:]:
                    club[first].say(group, "/result 1-0")
                # Reports are harmless to repeat, but this undo, applied twice, would take back a result.
                club["Olga"].say(group, f"/set time={number}")
                club["Olga"].say(group, "/undo")
                club[pairs[0][0]].say(group, "/result 1-0")
                accepted += len(pairs)
                await telegram.until(lambda: not telegram.pending_updates, within=60)
                await asyncio.sleep(chance.uniform(0, 0.06))
        async with bot_until_killed(telegram, club.database):
            final = await see("is over")

        # A send that the kill cut short is repeated, and an edit repeated may find itself done.
        telegram.expect_error("message is not modified")
        telegram.assert_clean()

    assert sum(int(row.won) for row in table_in(final).values()) == accepted
    with closing(sqlite3.connect(club.database)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    log = dict(club.rows("SELECT change, count(*) FROM log GROUP BY change"))
    assert (log["result"], log["undone"], log["round-opened"]) == (accepted, rounds, rounds - 1)
    assert club.rows("SELECT DISTINCT outcome FROM game") == [("1-0",)]
    assert not any("failed on my side" in message.text for message in group.bot_messages)


async def test_an_update_that_kills_the_process_is_set_aside_and_its_neighbours_are_not(tmp_path):
    async with StandIn(clock=FastClock(speed=40)) as telegram:
        club = Club(telegram, tmp_path / "club.db")
        group = telegram.group("Chess club", owner=club["Olga"])
        group.add_bot(admin=True)
        for words in ("/new simple", "/add Ana", "/die", "/add Ben"):
            club["Olga"].say(group, words)
        for _ in range(5):
            async with bot_until_killed(telegram, club.database) as process:
                await asyncio.to_thread(process.join, 60)
                assert process.exitcode == -signal.SIGKILL
        async with bot_until_killed(telegram, club.database):
            await telegram.until(lambda: group.find("2 players"), within=60)
    (payload,) = club.rows("SELECT payload FROM inbox WHERE state <> 'done'")
    assert "/die" in payload[0]
