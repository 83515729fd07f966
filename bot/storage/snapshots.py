"""Standings are computed once per change, and kept for the busiest events."""

import asyncio
import gc
import threading
from collections import OrderedDict
from typing import NamedTuple

from bot.app.model.club import Placing
from bot.app.model.events import Event
from bot.app.model.snapshots import Snapshot
from bot.storage.database import Transaction
from bot.storage.histories import Histories
from core.model import Round, Stage
from core.standings import Crosstable
from core.times.zones import UTC

# All in entrants times rounds, each of which takes some 400 bytes.
_LARGE = 5_000
_ROOM_FOR_SMALL, _ROOM_FOR_LARGE = 40_000, 420_000
_LEAST_SIZE = 100  # what any snapshot costs
_QUICK_SIZE = 300  # two or three milliseconds of work
_LAYERS, _CONTAINERS = 5, (Snapshot, Stage, Round, Crosstable, dict, list, tuple)


class _Kept(NamedTuple):
    snapshot: Snapshot
    log_id: int
    """Of the last entry that it knows."""
    size: int


class Snapshots:
    """Large events have room of their own, so that they push out no small one. Threads share this."""

    def __init__(self) -> None:
        self._kept: OrderedDict[int, _Kept] = OrderedDict()
        self._lock = threading.Lock()
        self.histories = Histories()

    @property
    def holds_a_large_one(self) -> bool:
        with self._lock:
            return any(kept.size > _LARGE for kept in self._kept.values())

    def at_hand(self, event: Event) -> Snapshot | None:
        with self._lock:
            kept = self._kept.get(event.id)
            if kept is None or kept.snapshot.event.revision != event.revision:
                return None
            self._kept.move_to_end(event.id)
            return kept.snapshot

    async def but_for_results(self, reading: Transaction, event: Event, round_id: int) -> Snapshot | None:
        """It may lack results of this round, and so costs nothing while only those come in."""
        if kept := self._kept.get(event.id):
            revision = kept.snapshot.event.revision
            if revision < event.revision:
                results = await reading.log.count_plain_results(event.id, round_id, after_id=kept.log_id)
                if revision + results == event.revision:
                    return kept.snapshot
        del kept  # or it would stay in memory beside the new one
        return await self.within(reading, event)

    async def within(self, reading: Transaction, event: Event) -> Snapshot | None:
        """None before the start. Not for a writing transaction, whose revision may yet roll back."""
        if snapshot := self.at_hand(event):
            return snapshot
        if not event.has_started:
            return None
        size = max(await reading.events.size(event.id), _LEAST_SIZE)
        self._make_room(event.id, size)
        if snapshot := await _built(reading, event):
            kept = _Kept(snapshot, await reading.log.latest_id(event.id), size)
            with self._lock:
                self._kept[event.id] = kept
        return snapshot

    async def placing(self, reading: Transaction, event: Event) -> Placing:
        """Of an event that has started. A season has many, so their snapshots are not kept."""
        if placing := self.histories.placing(event):
            return placing
        snapshot = self.at_hand(event) or await _built(reading, event)
        occasion = await reading.occasions.of_event(event, UTC)
        people = await reading.people.in_event(event.id)
        placing = Placing.of(snapshot, people, frozenset(occasion.games_of)) if snapshot else Placing([], {})
        self.histories.keep_placing(event, placing)
        return placing

    def forget_the_large(self) -> None:
        self._make_room(0, _ROOM_FOR_LARGE)

    def _make_room(self, event_id: int, size: int) -> None:
        """Before the new one is built, so that memory never holds both."""
        is_large, dropped = size > _LARGE, list[object]()
        with self._lock:
            dropped.append(self._kept.pop(event_id, None))
            alike = {id_: kept.size for id_, kept in self._kept.items() if (kept.size > _LARGE) == is_large}
            excess = sum(alike.values()) + size - (_ROOM_FOR_LARGE if is_large else _ROOM_FOR_SMALL)
            for id_, taken in alike.items():
                if excess > 0:
                    dropped.append(self._kept.pop(id_))
                    excess -= taken
        if is_large:
            _free_in_pieces(dropped)


def _free_in_pieces(objects: list[object]) -> None:
    """Freeing a large snapshot at once would stop every thread for a fifth of a second."""
    layer = objects[:]
    for _ in range(_LAYERS):
        layer = [part for each in layer for part in gc.get_referents(each) if type(part) in _CONTAINERS]
        objects += layer
    del layer
    for index in range(len(objects)):
        objects[index] = None


async def _built(reading: Transaction, event: Event) -> Snapshot | None:
    snapshot = None
    for number in range(1, event.rules.stage + 1):
        if stage := await reading.stages.load(event.id, number):
            snapshot = await _snapshot_of(event.in_stage(number), stage, snapshot)
    return snapshot


async def _snapshot_of(event: Event, stage: Stage, earlier: Snapshot | None) -> Snapshot:
    """Off the event loop, unless sharing the interpreter with a thread would cost more than the work."""
    if len(stage.entrants) * len(stage.rounds) <= _QUICK_SIZE:
        return Snapshot.of(event, stage, earlier)
    return await asyncio.to_thread(Snapshot.of, event, stage, earlier)
