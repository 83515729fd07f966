"""One person does the worst that the limits allow, while a small club taps and prints."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain, count
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks import tables
from benchmarks.load import greedy_files, rig
from bot.chat.features.info.payloads import ShowMe
from bot.chat.features.results.payloads import EnterResult
from bot.chat.ui.callbacks import CallbackData
from bot.playground.standin import Chat, Group, Message, Person
from tests.support.club import NAMES, Club

_TAP_EVERY, _PRINT_EVERY = 0.05, 4
_PATIENCE = 300


@dataclass
class Scene:
    club: Club
    times: int
    done: int = 0
    refused: int = 0

    async def answer(self, chat: Chat, act: Callable[[], object], *signs: str) -> Message:
        """The first message after `act` that has one of `signs`, in its text, a button or a file's name."""
        before = {message.id: (message.text, message.edits) for message in chat.bot_messages}
        act()
        async with asyncio.timeout(_PATIENCE):
            while True:
                for message in chat.bot_messages:
                    shown = " ".join([message.text, *message.labels, getattr(message.document, "name", "")])
                    if before.get(message.id) != (message.text, message.edits) and any(
                        s in shown for s in signs
                    ):
                        return message
                await asyncio.sleep(0.1)

    def note(self, message: Message) -> None:
        is_refused = "as I allow" in message.text or "Send it again later" in message.text
        self.done, self.refused = self.done + (not is_refused), self.refused + is_refused


Row = Callable[[Scene], Awaitable[Callable[[], Awaitable[None]]]]


async def _take_over(club: Club, person: Person, chat: Chat, content: bytes) -> None:
    person.upload(chat, "open.trf", content)
    await club.settle()
    person.tap(chat.last, "Take it over")
    await club.settle()


async def forgetting(scene: Scene) -> Callable[[], Awaitable[None]]:
    club, large = scene.club, greedy_files.swiss_trf(2_000, 40, planned=40)
    for _ in range(10):  # 400,000 games
        await _take_over(club, club["Olga"], await club.found(), large)
    leavers = [club[f"Leaver {number}"] for number in range(scene.times)]
    for number, leaver in enumerate(leavers):
        leaver.say(leaver.private, "/start")
        await _take_over(
            club, leaver, leaver.private, greedy_files.swiss_trf(200 if number % 2 else 5_000, 3, planned=5)
        )

    async def act() -> None:
        for leaver in leavers:
            menu = await scene.answer(leaver.private, partial(leaver.say, leaver.private, "/forget"), "Yes")
            scene.note(
                await scene.answer(leaver.private, partial(leaver.tap, menu, "Yes"), "removed", "gone")
            )
        while club.rows("SELECT 1 FROM holding_area"):  # noqa: ASYNC110
            await asyncio.sleep(0.2)
        await asyncio.sleep(3)

    return act


async def importing(scene: Scene) -> Callable[[], Awaitable[None]]:
    club, content = scene.club, greedy_files.swiss_trf(9_998, 40, planned=41)
    groups, people = (
        [await club.found() for _ in range(scene.times)],
        [club[f"Importer {n}"] for n in range(scene.times)],
    )

    async def act() -> None:
        """Each time somebody else, so that no quota ends it."""
        for group, person in zip(groups, people, strict=True):
            offer = await scene.answer(
                group, partial(person.upload, group, "open.trf", content), "Take it over"
            )
            scene.note(
                await scene.answer(
                    group, partial(person.tap, offer, "Take it over"), "Standings ·", "as I allow"
                )
            )

    return act


async def adding(scene: Scene, *, in_teams: bool = False) -> Callable[[], Awaitable[None]]:
    club = scene.club
    group, person = await club.found(), club["Olga"]
    # Every other list is of people whom the club knows by then.
    players, team, system = (19_000, 20, "teams") if in_teams else (20_000, 0, "swiss")
    lists = [
        greedy_files.roster(players, "ABCDE"[number // 2 % 5] + "son", in_teams_of=team)
        for number in range(scene.times)
    ]

    async def act() -> None:
        for number, content in enumerate(lists):
            await scene.answer(
                group, partial(person.say, group, f"/new {system} Open {number}"), "Sign-up is open"
            )
            upload = partial(person.upload, group, "list.csv", content, caption="/add")
            preview = await scene.answer(group, upload, "Add them")
            scene.note(
                await scene.answer(group, partial(person.tap, preview, "Add them"), "Added", "as I allow")
            )
        await asyncio.sleep(5)

    return act


async def _groups_with(scene: Scene, number: int, content: bytes) -> list[Group]:
    groups = [await scene.club.found() for _ in range(number)]
    for group in groups:
        await _take_over(scene.club, scene.club["Olga"], group, content)
    return groups


async def pairing(scene: Scene) -> Callable[[], Awaitable[None]]:
    groups = await _groups_with(scene, 8, greedy_files.swiss_trf(1_001, 2, planned=9, white_wins=True))
    person = scene.club["Olga"]

    async def in_one(group: Group) -> None:
        await scene.answer(group, partial(person.say, group, "/next"), "Round 3 of")
        await scene.answer(group, partial(person.say, group, "/undo"), "Took back")
        scene.done += 1

    async def act() -> None:
        for _ in range(scene.times):
            await asyncio.gather(*map(in_one, groups))

    return act


async def printing(scene: Scene) -> Callable[[], Awaitable[None]]:
    groups = await _groups_with(scene, 6, greedy_files.swiss_trf(1_300, 9, planned=10))
    person = scene.club["Olga"]

    async def in_one(group: Group) -> None:
        scene.note(
            await scene.answer(group, partial(person.say, group, "/print crosstable"), ".pdf", "later")
        )

    async def act() -> None:
        for _ in range(scene.times):
            await asyncio.gather(*map(in_one, groups))

    return act


async def idling(scene: Scene) -> Callable[[], Awaitable[None]]:
    return partial(asyncio.sleep, 15)


ROWS: dict[str, tuple[str, Row]] = {
    "none": ("Nothing", idling),
    "forget": ("`/forget`, with 5,000 or 200 guests, beside 400,000 games", forgetting),
    "import": ("Imports a TRF of 9,998 players and 40 rounds", importing),
    "roster": ("Adds a roster of 20,000", adding),
    "teams": ("Adds a roster of 950 teams of 20", partial(adding, in_teams=True)),
    "pair": ("Pairs 1,001 players in 8 groups at once, and takes it back", pairing),
    "print": ("Prints a crosstable of 1,300 in 6 groups", printing),
}


async def report(times: int, rows: Sequence[str]) -> None:
    columns = ("Done", "Taps", "Median tap", "Slowest tap", "Slowest PDF", "All processes")
    tables.heading(f"Beside a greedy neighbour, {times} times over", "The neighbour", *columns)
    for name, row in (ROWS[each] for each in rows):
        async with rig.preparing() as club:
            small, printer = await _small_club(club), await _small_club(club)
            scene = Scene(club, times)
            act = await row(scene)
            await club.stop_bot()
            async with rig.real_bot(club) as process:
                taps, prints, memory = list[float](), list[float](), list[int]()
                watchers = (
                    _tap(club, small, taps),
                    _print(scene, printer, prints),
                    _weigh(process.pid, memory),
                )
                async with asyncio.TaskGroup() as tasks:
                    watching = [tasks.create_task(watcher) for watcher in watchers]
                    await act()
                    for task in watching:
                        task.cancel()
                await asyncio.sleep(1)  # for the last tap's answer
            done = f"{scene.done}" + (f", {scene.refused} refused" if scene.refused else "")
            figures = map(tables.duration, (median(taps), max(taps), max(prints)))
            tables.row(name, done, f"{len(taps):,}", *figures, f"{max(memory) / 1024:.0f} MB")


async def _small_club(club: Club) -> Group:
    group = await club.found()
    await club.begin("swiss", members=NAMES[:8])
    return group


async def _tap(club: Club, group: Group, waits: list[float]) -> None:
    """A player changes their result to and fro, and looks at their place."""
    ((event, game, account),) = club.rows(
        """SELECT event_id, game.id, account_id FROM game JOIN match ON match.id = match_id
        JOIN entrant ON entrant.id = first_id JOIN person ON person.id = person_id ORDER BY game.id LIMIT 1"""
    )
    player, message = next(p for p in club.people.values() if p.id == account), group.find("Round 1 of")
    for number in count():
        word = "wn" if number == 0 else "lw" if number % 4 else "wl"
        callback = (
            CallbackData(ShowMe(), event) if number % 2 else CallbackData(EnterResult.read(game, word), event)
        )
        start = perf_counter()
        await asyncio.shield(player.tap(message, data=callback.data).answered(within=60))
        waits.append(perf_counter() - start)
        await asyncio.sleep(_TAP_EVERY)


async def _print(scene: Scene, group: Group, waits: list[float]) -> None:
    while True:
        start, made = perf_counter(), len(group.documents)
        scene.club["Ana"].say(group, "/print standings")
        await scene.club.telegram.until(lambda made=made: len(group.documents) > made, within=60)
        waits.append(perf_counter() - start)
        await asyncio.sleep(_PRINT_EVERY)


async def _weigh(pid: int, kilobytes: list[int]) -> None:
    while True:
        with suppress(OSError):  # A worker has just ended.
            kilobytes.append(_resident(pid))
        await asyncio.sleep(0.05)


def _resident(pid: int) -> int:
    """The bot and its workers together, so that shared pages count more than once."""
    children = (path.read_text().split() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    # Between its fork and its exec, a worker shows the bot's own memory, and the bot's command line.
    workers = (each for each in chain(*children) if b"worker" in Path(f"/proc/{each}/cmdline").read_bytes())
    return sum(int(Path(f"/proc/{each}/statm").read_text().split()[1]) * 4 for each in (pid, *workers))
