"""A database with years of finished events in it, beside one without; and how soon the bot is polling."""

import asyncio
from statistics import median
from time import perf_counter

from benchmarks import tables
from benchmarks.load import players, rig
from bot.playground.standin import Person
from tests.support.club import NAMES, Club

EVENTS, CLUBS = 10_000, 200
_STARTS = 3
_COMMANDS = ("/me", "/standings", "/events", "/new swiss")

_OF_A_CLUB = ("chat", "person")
_OF_AN_EVENT = (
    "event",
    "organiser",
    "entrant",
    "stage",
    "seat",
    "round",
    "match",
    "game",
    "log",
    "live_message",
)
_STRIDE = 1_000  # more than any id in the event that is copied
_WEEK = 7 * 24 * 3600


async def report() -> None:
    tables.heading(
        "Finished events", "Events", "File", *players.COLUMNS, "A command", "Polling after", "CPU to start"
    )
    for events in (0, EVENTS):
        async with rig.preparing() as club:
            await club.found()
            if events:
                await _finish_events(club, events)
            await club.begin("swiss", members=NAMES[:8])
            await club.stop_bot()
            starts = []
            for _ in range(_STARTS):
                async with rig.real_bot(club) as process:
                    starts.append((process.seconds_to_poll, process.cpu_seconds))
            async with rig.real_bot(club) as process:
                await asyncio.sleep(10)  # The day's backup would count as the taps' processor time.
                timing = await players.mending(club, process, club.group, 1)
                commands = await _command_waits(club)
            size = f"{club.database.stat().st_size / 2**20:.0f} MB"
            tables.row(
                f"{events:,}",
                size,
                *timing.cells,
                *map(tables.duration, map(median, (commands, *zip(*starts, strict=True)))),
            )


async def _finish_events(club: Club, events: int) -> None:
    """One is played, and its rows are copied: into this club and others, one a week in each."""
    await club.begin("swiss rounds=5", members=NAMES[:8])
    for _ in range(5):
        await club.play_round()
        await club.say("Olga", "/next")
    await club.stop_bot()
    rig.execute(club, "UPDATE live_message SET pinned = 0")  # The copies are of no message in the chat.
    copies = dict.fromkeys(_OF_A_CLUB, CLUBS) | dict.fromkeys(_OF_AN_EVENT, events)
    rig.execute(club, ";".join(_copying(club, table, count) for table, count in copies.items()))
    assert club.rows("SELECT count(*) FROM event WHERE state = 'finished'") == [(events,)]
    assert not club.rows("PRAGMA foreign_key_check")
    await club.start_bot()


def _copying(club: Club, table: str, count: int) -> str:
    names = [row[1] for row in club.rows(f"PRAGMA table_info({table})")]
    targets = {row[3]: row[2] for row in club.rows(f"PRAGMA foreign_key_list({table})")}
    targets |= {"id": table, "round_id": "round", "message_id": "event", "telegram_id": "chat"}

    def value(name: str) -> str:
        if name == "link_key" or (table, name) == ("person", "account_id"):
            return "link_key || n" if name == "link_key" else "NULL"
        if name.endswith("_at") and table in _OF_AN_EVENT:
            return f"{name} - (1 + n / {CLUBS}) * {_WEEK}"
        if targets.get(name) in _OF_A_CLUB:
            return f"{name} - n * {_STRIDE}" if name == "telegram_id" else f"{name} + n % {CLUBS} * {_STRIDE}"
        return f"{name} + n * {_STRIDE}" if targets.get(name) in _OF_AN_EVENT else name

    return f"""WITH RECURSIVE copy (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n + 1 < {count})
        INSERT INTO {table} SELECT {", ".join(map(value, names))}
        FROM copy CROSS JOIN {table} WHERE id < {_STRIDE}"""


async def _command_waits(club: Club) -> list[float]:
    """In private chats, and slowly enough that no flood limit delays a reply."""
    waits = []
    for command in _COMMANDS:
        for name in NAMES[:8]:
            waits.append(await _reply_time(club, club[name], command))
            await asyncio.sleep(0.15)
    return waits


async def _reply_time(club: Club, person: Person, command: str) -> float:
    start, said = perf_counter(), person.say(person.private, command)
    await club.telegram.until(lambda: person.private.messages[-1] is not said)
    return perf_counter() - start
