"""A stand-in and a database that are filled on a fast clock, and then handed to the bot's real process."""

import asyncio
import gc
import logging
import os
import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from bot.playground.standin import StandIn
from tests.support.clocks import ManualClock
from tests.support.club import Club
from tests.support.processes import ROUNDKEEPER, environment, running

_HEAD_START = 12 * 3600


class _Clock(ManualClock):
    """Moved by hand from some hours ago, until it is made real."""

    def __init__(self) -> None:
        super().__init__()
        self._now, self.is_real = time.time() - _HEAD_START, False

    def now(self) -> float:
        return time.time() if self.is_real else self._now

    async def sleep(self, seconds: float) -> None:
        await (asyncio.sleep if self.is_real else super().sleep)(seconds)


@dataclass(frozen=True)
class Process:
    """As Linux's /proc shows it."""

    pid: int
    seconds_to_poll: float

    @property
    def cpu_seconds(self) -> float:
        user, system = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    @property
    def peak_memory(self) -> str:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return f"{int(status.partition('VmHWM:')[2].split()[0]) / 1024:.0f} MB"


@asynccontextmanager
async def preparing() -> AsyncIterator[Club]:
    """Fails at the end if the bot has broken a flood limit, or left a tap unanswered."""
    logging.getLogger("bot").setLevel(logging.ERROR)
    with TemporaryDirectory() as folder:
        async with StandIn(clock=_Clock(), tap_deadline=60) as telegram:
            club = Club(telegram, Path(folder) / "clubs.db")
            await club.start_bot()
            yield club
        telegram.assert_clean()


@asynccontextmanager
async def real_bot(club: Club, **more_settings: str) -> AsyncIterator[Process]:
    """Once the club's own bot has been stopped."""
    telegram, club.clock.is_real = club.telegram, True
    settings = environment(telegram, DATABASE_PATH=club.database, LOG_LEVEL="WARNING", **more_settings)
    await telegram.until(lambda: not telegram.settled)
    start = time.perf_counter()
    async with running(
        ROUNDKEEPER, "run", env=settings, cwd=club.database.parent, stdout=asyncio.subprocess.DEVNULL
    ) as process:
        await telegram.until(lambda: telegram.settled, within=60)
        gc.disable()  # The stand-in keeps all that it has seen, and its pauses would count as the bot's.
        try:
            yield Process(process.pid, time.perf_counter() - start)
        finally:
            gc.enable()


def execute(club: Club, script: str) -> None:
    with closing(sqlite3.connect(club.database)) as connection:
        connection.executescript(f"PRAGMA foreign_keys = ON; BEGIN IMMEDIATE; {script}; COMMIT")


def guest_names(count: int) -> list[str]:
    return [
        f"{''.join(letters).title()}x"
        for letters in islice(product(ascii_lowercase, repeat=3 + (count > 26**3)), count)
    ]


def make_members(club: Club, guests: list[str]) -> None:
    """As if each had joined and had sent /start, and so gets notices. Guests are much quicker to enter."""
    for name in guests:
        club[name].started = True
    accounts = ",".join(f"({club[name].id}, '{name}')" for name in guests)
    execute(
        club,
        f"""INSERT INTO account (id, name) VALUES {accounts};
        UPDATE person SET account_id = account.id FROM account WHERE account.name = person.name;
        INSERT INTO chat (telegram_id, title) SELECT account_id, '' FROM person WHERE account_id""",
    )
