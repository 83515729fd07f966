"""Players who enter their results, and how long they wait."""

import asyncio
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle, islice, pairwise
from statistics import median, quantiles
from time import perf_counter

from benchmarks import tables
from benchmarks.load.rig import Process
from bot.chat.features.entries.payloads import Join, Leave
from bot.chat.features.results.payloads import EnterResult, OwnOutcome, ResultChange
from bot.chat.ui.callbacks import CallbackData
from bot.playground.standin import Group, Message, Person
from core.model import Outcome
from tests.support.club import NAMES, Club

COLUMNS = ("Taps", "A second", "Median", "99th percentile", "CPU a tap")
FEW, _TIMES, _EASY_PACE = 4, 50, 20

_OPEN_GAMES = """SELECT stage.event_id, game.round_id, game.id, account_id FROM game
    JOIN match ON match.id = match_id JOIN round ON round.id = game.round_id JOIN stage ON stage.id = stage_id
    JOIN event ON event.id = stage.event_id JOIN chat ON chat.id = event.chat_id
    JOIN entrant ON entrant.id = first_id JOIN person ON person.id = person_id
    WHERE telegram_id = ? AND outcome IS NULL ORDER BY board"""


@dataclass(frozen=True)
class Move:
    person: Person
    message: Message
    callback: CallbackData

    async def wait(self) -> float:
        start = perf_counter()
        tap = await self.person.tap(self.message, data=self.callback.data).answered(within=60)
        assert not tap.alert or tap.text.startswith("✅"), tap.text
        return perf_counter() - start


@dataclass(frozen=True)
class Timing:
    waits: Sequence[float]
    seconds: float
    cpu_seconds: float

    @property
    def cells(self) -> tuple[str, ...]:
        taps = len(self.waits)
        times = median(self.waits), quantiles(self.waits, n=100)[-1], self.cpu_seconds / taps
        return f"{taps:,}", f"{taps / self.seconds:.0f}", *map(tables.duration, times)


def results(club: Club, group: Group, round_number: int, times: int = 1) -> list[list[Move]]:
    """For each open game, one tap on the round's first row, which each further time changes."""
    message, outcomes = group.find(f"Round {round_number} of"), (Outcome.FIRST_WON, Outcome.DRAW)
    return [
        [
            Move(person, message, CallbackData(OwnOutcome(round_id, outcome), event_id))
            for outcome in islice(cycle(outcomes), game_id % 2, game_id % 2 + times)
        ]
        for event_id, round_id, game_id, person in _open_games(club, group)
    ]


def _open_games(club: Club, group: Group) -> list[tuple[int, int, int, Person]]:
    people = {person.id: person for person in club.people.values()}
    return [(*ids, people[account_id]) for *ids, account_id in club.rows(_OPEN_GAMES, group.id)]


def in_turn(sequences: Iterable[Sequence[Move]]) -> list[Move]:
    return [move for moves in zip(*sequences, strict=True) for move in moves]


async def paced(process: Process, moves: Sequence[Move], a_second: float) -> Timing:
    """At random moments, and without waiting for earlier answers."""
    dice, taps = random.Random(1), []
    start, cpu = perf_counter(), process.cpu_seconds
    due = start
    for move in moves:
        due += dice.expovariate(a_second)
        await asyncio.sleep(due - perf_counter())
        taps.append(asyncio.create_task(move.wait()))
    return Timing(await asyncio.gather(*taps), perf_counter() - start, process.cpu_seconds - cpu)


async def flat_out(process: Process, sequences: Iterable[Sequence[Move]]) -> Timing:
    """All at once, each with its next tap as soon as the last is answered."""

    async def play(moves: Sequence[Move]) -> list[float]:
        return [await move.wait() for move in moves]

    start, cpu = perf_counter(), process.cpu_seconds
    waits = [wait for own in await asyncio.gather(*map(play, sequences)) for wait in own]
    return Timing(waits, perf_counter() - start, process.cpu_seconds - cpu)


async def mending(club: Club, process: Process, group: Group, round_number: int) -> Timing:
    """The same 200 taps in any field: on four boards from all over it, 20 a second."""
    games = results(club, group, round_number, times=_TIMES)
    return await paced(process, in_turn(games[:: len(games) // FEW]), _EASY_PACE)


async def changing_winners(club: Club, process: Process, group: Group) -> Timing:
    """On a bracket's first four boards, so that each result takes back two matches and opens two."""
    message, winners = group.find("Matches"), [Outcome.FIRST_WON, Outcome.SECOND_WON] * (_TIMES // 2)
    changes = [ResultChange(wanted, seen) for seen, wanted in pairwise([None, *winners])]
    games = [
        [Move(person, message, CallbackData(EnterResult(game_id, change), event_id)) for change in changes]
        for event_id, _round_id, game_id, person in _open_games(club, group)[:FEW]
    ]
    return await paced(process, in_turn(games), _EASY_PACE)


async def joining(club: Club, process: Process, group: Group) -> Timing:
    """Four people join and leave again."""
    ((event_id,),), card = club.rows("SELECT max(id) FROM event"), group.find("Organiser:")
    presses = [CallbackData(Join(), event_id), CallbackData(Leave(), event_id)] * (_TIMES // 2)
    moves = [[Move(club[name], card, callback) for callback in presses] for name in NAMES[:FEW]]
    return await paced(process, in_turn(moves), _EASY_PACE)
