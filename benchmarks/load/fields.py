"""One large event: what a tap costs in it, and what its notices do to another club."""

import asyncio
from statistics import median
from time import perf_counter, thread_time

from benchmarks import tables
from benchmarks.load import players, rig
from bot.app.model.events import Event
from bot.app.services import results
from bot.app.unit_of_work import UnitOfWork
from bot.playground.standin import Group
from core.model import Outcome
from tests.support.club import NAMES, Club

FIELDS = (8, 1_000, 10_000)
BRACKETS = (8, 1_024, 4_096)
_WATCHED_SECONDS = 5
_GAMES = "FROM game JOIN match ON match.id = match_id"
_UNPLAYED = f"""SELECT board, game.number {_GAMES}
    WHERE outcome IS NULL AND (match.number, game.number) <> (?, 1) LIMIT 40"""
_TOP_BOARD = f"SELECT game.id {_GAMES} WHERE match.number = ? AND game.number = 1"


async def report(most_players: int) -> None:
    await _swiss_results(most_players)
    await _bracket_results(most_players)
    await _late_results(most_players)
    await _joining(most_players)


async def _swiss_results(most_players: int) -> None:
    tables.heading(
        "Results in a Swiss", "Players", *players.COLUMNS, "Notices a second", "Another's pairings", "Peak"
    )
    for size in (size for size in FIELDS if size <= most_players):
        async with rig.preparing() as club:
            other = await club.found()
            await club.begin(guests=NAMES[:8])
            await club.play_round()
            large = await _play_a_round(club, size)
            async with rig.real_bot(club) as process:
                await _open_round(club, large)
                notices = await _notices_a_second(club)
                pairings = await _open_round(club, other)
                await _drop_notices(club)
                timing = await players.mending(club, process, large, 2)
                pace = f"{notices:.1f}" if size > FIELDS[0] else ""
                tables.row(f"{size:,}", *timing.cells, pace, tables.duration(pairings), process.peak_memory)


async def _bracket_results(most_players: int) -> None:
    tables.heading("Results in a double knockout", "Players", *players.COLUMNS)
    for size in (size for size in BRACKETS if size <= most_players):
        async with rig.preparing() as club:
            group = await _sign_up(club, "double-knockout", size)
            await club.say("Olga", "/begin")
            await club.stop_bot()
            rig.make_members(club, rig.guest_names(size))
            async with rig.real_bot(club) as process:
                tables.row(f"{size:,}", *(await players.changing_winners(club, process, group)).cells)


async def _late_results(most_players: int) -> None:
    tables.heading("One result late in a knockout", "Sides", "Among teams of 2", "After the finish")
    for size in (size for size in (8, 128, 512) if size <= most_players):
        times = [await _late_result(size, of_teams=of_teams) for of_teams in (True, False)]
        tables.row(f"{size:,}", *map(tables.duration, times))


async def _late_result(size: int, *, of_teams: bool) -> float:
    """A semi-final decided, or a final corrected. This is the transaction's processor time alone."""
    async with rig.preparing() as club:
        group, names = await club.found(), rig.guest_names(size)
        await club.say("Olga", f"/new knockout next=manual {'boards=2' if of_teams else ''}")
        entries = [f"{name}: {name} Ay, {name} Bee" if of_teams else name for name in names]
        for start in range(0, size, 100):
            await club.say("Olga", "/add " + "\n".join(entries[start : start + 100]))
        await club.say("Olga", "/begin")
        last = size - 3 if of_teams else size - 1
        while games := club.rows(_UNPLAYED, last if of_teams else 0):
            club["Olga"].say(
                group, "/result " + ", ".join(f"{b} {'1-0' if n == 1 else '='}" for b, n in games)
            )
            await club.settle()
        if not of_teams:
            await club.say("Olga", "/next")
        assert club.rows("SELECT state FROM event") == [("running" if of_teams else "finished",)]
        ((game_id,),) = club.rows(_TOP_BOARD, last)

        async def turn(work: UnitOfWork, event: Event) -> float:
            board, times = await work.tx.boards.find(event.id, game_id), []
            assert board is not None
            for _ in range(50):
                start = thread_time()
                async with work.tx.rehearsal():
                    await results.enter(work, event, board, Outcome.SECOND_WON, board.record.outcome)
                times.append(thread_time() - start)
            assert not work.fetched, "Work outside the transaction would go uncounted"
            return median(times)

        seconds = float(await club.call("Olga", turn))
        await club.stop_bot()
        return seconds


async def _joining(most_players: int) -> None:
    tables.heading("Joining and leaving", "Players", *players.COLUMNS)
    for size in (size for size in FIELDS if size <= most_players):
        async with rig.preparing() as club:
            group = await _sign_up(club, "swiss", size - players.FEW)
            await club.settle()
            await club.stop_bot()
            async with rig.real_bot(club) as process:
                tables.row(f"{size:,}", *(await players.joining(club, process, group)).cells)


async def _sign_up(club: Club, rules: str, size: int) -> Group:
    group, names = await club.found(), rig.guest_names(size)
    await club.say("Olga", f"/new {rules}")
    for start in range(0, size, 500):
        club["Olga"].say(group, "/add " + ",".join(names[start : start + 500]))
        await club.pause()
    return group


async def _play_a_round(club: Club, size: int) -> Group:
    group = await _sign_up(club, "swiss rounds=5 next=manual", size)
    await club.say("Olga", "/begin")
    await club.stop_bot()
    rig.execute(club, "UPDATE game SET outcome = iif(id % 3, '1-0', '0-1') WHERE outcome IS NULL")
    rig.make_members(club, rig.guest_names(size))
    return group


async def _open_round(club: Club, group: Group) -> float:
    start = perf_counter()
    club["Olga"].say(group, "/next")
    await club.telegram.until(lambda: group.find("Round 2 of"), within=60)
    return perf_counter() - start


async def _drop_notices(club: Club) -> None:
    """The rest would take minutes, and their cost would count as the taps'."""
    await asyncio.to_thread(rig.execute, club, "DELETE FROM live_message WHERE kind = 'notice'")
    await asyncio.sleep(1)


async def _notices_a_second(club: Club) -> float:
    start = club.clock.now()
    await asyncio.sleep(_WATCHED_SECONDS)
    sent = club.telegram.calls_to("sendMessage")
    return sum(call.at > start and call.chat_id > 0 for call in sent) / _WATCHED_SECONDS
