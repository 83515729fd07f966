"""What an evening of Swiss costs the people in it: taps, messages, lines and waits."""

import asyncio
import re
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks import tables
from bot.playground import reading
from bot.playground.standin import StandIn
from tests.support.clocks import ManualClock
from tests.support.club import Club

FIELDS = (8, 20, 100)
_RUSH_SECONDS, _STEP_SECONDS, _PAUSE_SECONDS = 60, 0.25, 45
_COLUMNS = (
    *("Players", "Rounds", "Organiser's taps", "Taps a result", "Group messages", "Lines"),
    *("Lines at the start", "Tap to stored, median", "Slowest", "Tap to shown, slowest"),
)


@dataclass
class _Waits:
    stored: list[float] = field(default_factory=list)
    shown: list[float] = field(default_factory=list)


def report(most_players: int) -> None:
    tables.heading("An evening", *_COLUMNS)
    for players in (players for players in FIELDS if players <= most_players):
        tables.row(*asyncio.run(_evening(players)))


async def _evening(players: int) -> list[str]:
    with TemporaryDirectory() as folder:
        async with StandIn(clock=ManualClock()) as telegram:
            club = Club(telegram, Path(folder) / "club.db")
            await club.start_bot()
            group = await club.found()
            for label in ("New event", "Swiss", "Tonight", "Open sign-up"):
                await club.tap("Olga", group.last, label)
            card = group.last
            for number in range(players):
                await club.tap(f"Player{number}", card, "Join")
            await club.tap("Olga", card, "Start")
            start_lines, taps_before, waits, rounds = (
                _lines_after(club, card.id),
                len(telegram.taps),
                _Waits(),
                0,
            )
            while reading.progress(group) == "play":
                await _play_round(club, waits)
                await club.wait(_PAUSE_SECONDS)
                rounds += 1
            await club.stop_bot()
            ((results,),) = club.rows("SELECT count(outcome) FROM game")
        telegram.assert_clean()
    counts = (
        players,
        rounds,
        sum(tap.user == club["Olga"] for tap in telegram.taps),
        (len(telegram.taps) - taps_before) / results,
        sum(message.id >= card.id for message in group.bot_messages),
        _lines_after(club, card.id - 1),
        start_lines,
    )
    times = median(waits.stored), max(waits.stored), max(waits.shown)
    return [*(f"{count:g}" for count in counts), *map(tables.duration, times)]


def _lines_after(club: Club, message_id: int) -> int:
    return sum(len(each.text.splitlines()) for each in club.group.bot_messages if each.id > message_id)


async def _play_round(club: Club, waits: _Waits) -> None:
    """All games end within a minute. Telegram's limits go by the simulated clock."""
    boards = [
        (page, *board) for page in reading.current_round(club.group) for board in page.open_boards.items()
    ]
    start, unshown, done = club.clock.now(), {}, 0
    while unshown or done < len(boards):
        if done < len(boards) and club.clock.now() >= start + _RUSH_SECONDS * done / len(boards):
            page, number, line = boards[done]
            before = perf_counter()
            label = ("I won", "Draw", "I lost")[number % 3]
            tap = await club[re.findall(r"Player\d+", line)[0]].tap(page.message, label).answered()
            waits.stored.append(perf_counter() - before)
            assert tap.text.startswith("✅"), tap.text
            unshown[number], done = (page, club.clock.now()), done + 1
        await club.pause()
        for number in [number for number, (page, _at) in unshown.items() if number not in page.open_boards]:
            waits.shown.append(club.clock.now() - unshown.pop(number)[1])
        club.clock.move_to(club.clock.now() + _STEP_SECONDS)
