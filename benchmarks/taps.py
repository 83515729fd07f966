"""How long another club's taps take while a large field is being paired, in the real bot over HTTP."""

import asyncio
from itertools import product
from pathlib import Path
from statistics import median
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks import tables
from bot.playground.standin import Message, StandIn
from tests.support.clocks import ManualClock
from tests.support.club import Club

FIELDS = (1_000, 10_000)
ROUNDS = 5
QUIET_TAPS = 100


def report(most_players: int) -> None:
    tables.heading(
        "Taps during a pairing", "Field", "Median tap when quiet", "Median tap meanwhile", "Slowest"
    )
    for players in (players for players in FIELDS if players <= most_players):
        quiet, busy = asyncio.run(_tap_times(players))
        tables.row(f"{players:,} players", *map(tables.duration, (median(quiet), median(busy), max(busy))))


async def _tap_times(players: int) -> tuple[list[float], list[float]]:
    with TemporaryDirectory() as folder:
        async with StandIn(clock=ManualClock()) as telegram:
            club = Club(telegram, Path(folder) / "clubs.db")
            await club.start_bot()
            await club.found()
            await club.begin(members=["Ana", "Ben"])
            small_round = club.round
            await _start_large_event(club, players)
            quiet = [await _tap(club, small_round) for _ in range(QUIET_TAPS)]
            busy = []
            for number in range(2, ROUNDS + 1):
                await _enter_all_results(club, players // 2)
                club["Olga"].say(club.group, "/next")
                while not club.group.find(f"Round {number} of"):
                    busy.append(await _tap(club, small_round))
                    club.clock.move_to(club.clock.now() + 0.05)
                await club.settle()
            await club.stop_bot()
    return quiet, busy


async def _start_large_event(club: Club, players: int) -> None:
    await club.found()
    await club.say("Olga", "/new swiss next=manual")
    names = ["".join(letters) for letters in product(ascii_lowercase, repeat=3)][:players]
    for start in range(0, players, 500):
        await club.say("Olga", "/add " + ",".join(f"{name}x" for name in names[start : start + 500]))
    await club.say("Olga", "/begin")


async def _enter_all_results(club: Club, boards: int) -> None:
    for start in range(1, boards + 1, 250):
        numbers = range(start, min(start + 250, boards + 1))
        await club.say("Olga", "/result " + ",".join(f"{n} {('1-0', '=', '0-1')[n % 3]}" for n in numbers))


async def _tap(club: Club, message: Message) -> float:
    start = perf_counter()
    await club["Ana"].tap(message, "My board").answered()
    return perf_counter() - start
