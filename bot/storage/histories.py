"""Each club's history is kept in memory, and only what has changed is read and rated again."""

import asyncio
import threading
from collections import OrderedDict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from zoneinfo import ZoneInfo

from bot.app.model.club import Placing
from bot.app.model.events import Event
from bot.app.model.history import History, StatedRating
from bot.storage.database import Transaction

_ROOM = 250_000  # games, each of which takes some 350 bytes
_LEAST_SIZE = 100
_QUICK_SIZE = 2_000  # a few milliseconds of work


@dataclass(slots=True)
class _Kept:
    zone: ZoneInfo
    history: History = field(default_factory=History)
    placings: dict[int, tuple[int, Placing]] = field(default_factory=dict)
    """By event, with its revision."""
    size: int = _LEAST_SIZE


class Histories:
    """Threads share this. Never give it a writing transaction, whose revisions may yet roll back."""

    def __init__(self) -> None:
        self._kept: OrderedDict[int, _Kept] = OrderedDict()
        self._lock = threading.Lock()

    async def work_left(self, glance: Transaction, club_id: int) -> int:
        """Roughly, in games to read or to rate."""
        kept, versions, stated = await self._look(glance, club_id)
        old = kept.history
        if not old.occasions:
            return await glance.events.games_stored(club_id, None)
        if stated != old.stated:
            return old.size
        changed = [each for key, each in old.occasions.items() if versions.get(key) != each.version]
        size = old.games_since(min((each.began for each in changed), default=date.max))
        for key in versions.keys() - old.occasions.keys():
            size += await glance.events.size(key) if isinstance(key, int) else 0
        return size

    async def within(self, reading: Transaction, club_id: int) -> History:
        kept, versions, stated = await self._look(reading, club_id)
        old = kept.history
        occasions = {key: each for key, each in old.occasions.items() if versions.get(key) == each.version}
        missing = versions.keys() - occasions.keys()
        if not missing and len(occasions) == len(old.occasions) and stated == old.stated:
            return old
        for event in await reading.events.with_ids([key for key in missing if isinstance(key, int)]):
            occasions[event.id] = await reading.occasions.of_event(event, kept.zone)
        for key in (key for key in missing if isinstance(key, tuple)):
            occasions[key] = await reading.occasions.casual(club_id, key, versions[key], kept.zone)
        size = sum(len(each.games) for each in occasions.values())
        history = (
            old.updated(occasions, stated)
            if size <= _QUICK_SIZE
            else await asyncio.to_thread(old.updated, occasions, stated)
        )
        with self._lock:
            kept.history, kept.size = history, max(size, _LEAST_SIZE)
            while len(self._kept) > 1 and sum(each.size for each in self._kept.values()) > _ROOM:
                self._kept.popitem(last=False)
        return history

    def placing(self, event: Event) -> Placing | None:
        kept = self._kept.get(event.place.chat_id)
        revision, placing = kept.placings.get(event.id, (0, None)) if kept else (0, None)
        return placing if revision == event.revision else None

    def keep_placing(self, event: Event, placing: Placing) -> None:
        if kept := self._kept.get(event.place.chat_id):
            kept.placings[event.id] = event.revision, placing

    async def _look(
        self, tx: Transaction, club_id: int
    ) -> tuple[_Kept, Mapping[Hashable, Hashable], Sequence[StatedRating]]:
        zone = await tx.times.zone(club_id)
        with self._lock:
            kept = self._kept.pop(club_id, None)
            kept = self._kept[club_id] = kept if kept and kept.zone == zone else _Kept(zone)
        return kept, await tx.occasions.versions(club_id), await tx.occasions.stated(club_id, zone)
