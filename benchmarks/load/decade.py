"""A club with ten years of weekly events: how soon its lists answer, and what its past costs a tap."""

import asyncio
from statistics import median
from time import perf_counter

from benchmarks import tables
from benchmarks.load import players, rig
from bot.playground.standin import Group
from tests.support.club import NAMES, Club

MEMBERS, FIELD, ROUNDS, WEEKS = 300, 48, 8, 521
_IN_THE_SEASON, _TIMES, _WEEK = 40, 5, 7 * 24 * 3600
_OF_AN_EVENT = ("event", "organiser", "entrant", "stage", "seat", "round", "match", "game")
_STRIDE = 1_000  # more than any id in the event that is copied
_FLOOD_PAUSE = 5
_COLUMNS = ("Games", "First /ratings", "/ratings", "/season", "A career", "CPU a result", "Old correction")


async def report() -> None:
    tables.heading("Ten years of a club", *_COLUMNS, "Slowest tap next door", "Peak memory")
    for weeks in (1, WEEKS // 10, WEEKS):
        async with rig.preparing() as club:
            next_door = await club.found()
            await club.begin("swiss", members=NAMES[:8])
            group, names = await club.found(), rig.guest_names(MEMBERS)
            await _play_weeks(club, names, weeks)
            ((games,),) = club.rows("SELECT count(outcome) FROM game")
            await club.begin("swiss Tonight", members=NAMES[:8])
            await club.stop_bot()
            async with rig.real_bot(club) as process:
                times = [await _answer(club, group, "/ratings", names[0][-1])]
                for command, wanted in (("/ratings", "x"), ("/season", "x"), (f"/player {names[0]}", "1")):
                    times.append(median([await _answer(club, group, command, wanted) for _ in range(_TIMES)]))
                results = await players.mending(club, process, group, 1)
                times.append(results.cpu_seconds / len(results.waits))
                await asyncio.sleep(60)  # The group's flood limit has been spent.
                meanwhile = players.in_turn(players.results(club, next_door, 1, times=50))
                tapping = asyncio.create_task(players.paced(process, meanwhile, 20))
                times += await _correction(club, group, weeks), max((await tapping).waits)
                tables.row(f"{games:,}", *map(tables.duration, times), process.peak_memory)


async def _play_weeks(club: Club, names: list[str], weeks: int) -> None:
    """One event is played, and its rows are copied into each earlier week, with other members."""
    await club.say("Olga", "/season new This year best=30")
    await club.begin(f"swiss rounds={ROUNDS} next=manual Week", guests=names[:FIELD])
    for number in range(ROUNDS):
        scores = (f"{n} {('1-0', '=', '0-1', '1-0')[(n + number) % 4]}" for n in range(1, FIELD // 2 + 1))
        await club.say("Olga", f"/result {', '.join(scores)}")
        await club.say("Olga", "/next")
    await club.stop_bot()
    ((event, chat, first),) = club.rows(
        """SELECT event_id, chat_id, min(person_id) FROM entrant JOIN event ON event.id = event_id
        WHERE state = 'finished'"""
    )
    others = ",".join(f"({chat}, '{name}', 1)" for name in names[FIELD:])
    rig.execute(
        club,
        f"""PRAGMA defer_foreign_keys = ON; INSERT INTO person (chat_id, name, listed) VALUES {others};
        {";".join(_copying(club, table, weeks, event, first) for table in _OF_AN_EVENT)};
        UPDATE entrant SET name = (SELECT name FROM person WHERE id = person_id);
        UPDATE season SET opened_at = opened_at - {(_IN_THE_SEASON - 0.5) * _WEEK}""",
    )
    await club.start_bot()


def _copying(club: Club, table: str, weeks: int, event: int, first_person: int) -> str:
    names = [row[1] for row in club.rows(f"PRAGMA table_info({table})")]
    targets = {row[3]: row[2] for row in club.rows(f"PRAGMA foreign_key_list({table})")}
    targets |= {"id": table, "round_id": "round"}
    stages = f"stage_id IN (SELECT id FROM stage WHERE event_id = {event})"
    own = {"event": f"id = {event}", "seat": stages, "round": stages}.get(table, f"event_id = {event}")

    def value(name: str) -> str:
        if name == "link_key" or (table, name) == ("event", "name"):
            return f"{name} || ' ' || n"
        if name.endswith("_at"):
            return f"{name} - n * {_WEEK}"
        if targets.get(name) == "person":
            return f"{first_person} + (({name} - {first_person}) * 7 + n * 31) % {MEMBERS}"
        return f"{name} + n * {_STRIDE}" if targets.get(name) in _OF_AN_EVENT else name

    if table in ("match", "game"):
        own = f"round_id IN (SELECT id FROM round WHERE {stages})"
    return f"""WITH RECURSIVE copy (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n + 1 < {weeks})
        INSERT INTO {table} SELECT {", ".join(map(value, names))}
        FROM copy CROSS JOIN {table} WHERE n < {weeks} AND {own}"""


async def _answer(club: Club, group: Group, command: str, wanted: str) -> float:
    """Until the stand-in has the reply."""
    await asyncio.sleep(_FLOOD_PAUSE)
    start, said = perf_counter(), club["Olga"].say(group, command)
    await club.telegram.until(lambda: group.messages[-1] is not said, within=60)
    assert wanted in group.last.text, group.last.text
    return perf_counter() - start


async def _correction(club: Club, group: Group, weeks: int) -> float:
    """The answer to a correction in the oldest event, and then the first list after it."""
    oldest = f"Week {weeks - 1}" if weeks > 1 else "Week"
    stored = await _answer(club, group, f"/result {oldest} r1 2 1-0", "corrected")
    await asyncio.sleep(_FLOOD_PAUSE)
    return stored + await _answer(club, group, "/ratings", "x")
