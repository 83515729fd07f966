"""The unit of work: one transaction, on behalf of one actor."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any, Protocol, TypeVar, cast

from bot.app import timers
from bot.app.changes import Change, Logged
from bot.app.jobs.pool import Pool, Weight
from bot.app.jobs.right_of_way import RightOfWay
from bot.app.model.chats import Actor
from bot.app.model.club import Placing
from bot.app.model.events import OF_ALL_SECTIONS, Event, LogKind, State
from bot.app.model.history import History
from bot.app.model.people import Recognition
from bot.app.model.refusals import DownloadFailed, WrongState
from bot.app.model.site import Site
from bot.app.model.snapshots import Snapshot
from bot.clock import Clock, SystemClock
from bot.storage.database import Database, Transaction, Unavailable, is_passing
from bot.storage.snapshots import Snapshots
from core.model import Stage
from core.names import shorten
from core.refusals import Refusal

log = logging.getLogger(__name__)

T = TypeVar("T")

_PAUSE_WHEN_UNAVAILABLE = 2
_LONGEST_LOG_SUBJECT = 150
_LARGE_FIELD, _LONG_LIST = 200, 2_000
_LIGHT_SIZE, _HEAVY_SIZE = 2_000, 60_000


def weight_of(size: int) -> Weight:
    """Of work that goes over an event of that many entrants times rounds."""
    return Weight.LIGHT if size <= _LIGHT_SIZE else Weight.UNKNOWN if size < _HEAVY_SIZE else Weight.HEAVY


class AdminLists(Protocol):
    def recent(self, telegram_chat_id: int) -> frozenset[int] | None: ...

    async def fetch(self, telegram_chat_id: int) -> frozenset[int] | None: ...


Download = Callable[[str, int], Awaitable[bytes]]
"""From a file's id, and the most bytes that it may have."""


async def _no_download(file_id: str, limit: int) -> bytes:
    raise DownloadFailed


@dataclass(eq=False)
class _NeededFirst(Exception):
    key: Hashable
    fetch: Callable[[], Awaitable[Any]]

    async def outcome(self) -> Any:
        try:
            return await self.fetch()
        except Refusal as refusal:
            return refusal


@dataclass(slots=True)
class Names:
    """How the names in a request are to be taken, and how well they fitted."""

    picks: Mapping[str, int] = field(default_factory=dict)
    """Whom the sender has said that each means, by the casefolded name."""
    takes_fragments: bool = False
    """Nothing will change, so a few letters are enough."""
    were_partial: bool = False
    recognised: list[Recognition] = field(default_factory=list)
    more_recognised: int = 0
    """Past those, in a very long list."""


@dataclass(frozen=True, slots=True)
class UnitOfWork:
    tx: Transaction
    now: float
    fetched: dict[Hashable, Any]
    actor: Actor = field(default_factory=Actor)
    allowed_chats: frozenset[int] = frozenset()
    """Telegram's ids of the chats that may hold events; empty if all may."""
    names: Names = field(default_factory=Names)
    runner: "Runner" = field(kw_only=True)
    """For what is done outside the transaction."""
    began_at: float = field(kw_only=True)
    """Earlier than `now` by whatever was done outside the transaction."""

    @property
    def year(self) -> int:
        return datetime.fromtimestamp(self.now, UTC).year

    def outside_transaction(self, key: Hashable, fetch: Callable[[], Awaitable[T]]) -> T:
        """The result of something too slow to do inside a transaction.

        The first time, this abandons the transaction; the runner awaits `fetch` and starts the work afresh.
        Put an event's revision in `key`, and a result that the event has outrun is never used.
        """
        if key not in self.fetched:
            raise _NeededFirst(key, fetch)
        if isinstance(fetched := self.fetched[key], Refusal):
            raise fetched
        return cast(T, fetched)

    def worked_out(self, key: Hashable, stage: Stage, job: Callable[[], T]) -> T:
        """Outside the transaction, for a job that goes over the whole of `stage` once."""
        weight = weight_of(len(stage.entrants) * max(len(stage.rounds), 1))
        return self.outside_transaction(key, lambda: self.runner.pool.in_a_thread(job, weight))

    async def read_the_list(
        self, purpose: Hashable, event: Event, body: Callable[["UnitOfWork"], Coroutine[Any, Any, T]]
    ) -> T:
        """For a read of the whole entry list, which in a large field must not hold the writer."""
        size = await self.tx.entrants.rough_count(event.id)
        revision = (await self.tx.events.get(event.id)).revision if size > _LONG_LIST else None

        async def if_committed(reading: Transaction) -> list[T]:
            is_the_same = (await reading.events.get(event.id)).revision == revision
            return [await body(replace(self, tx=reading))] if is_the_same else []

        if revision is not None:
            key = (purpose, event.id, revision)
            if found := self.outside_transaction(key, lambda: self.runner.read(size * 3, if_committed)):
                return found[0]
        return await body(self)  # The list is short, or this very transaction has changed it.

    def snapshot(self, event: Event) -> Snapshot:
        """As committed when this work began, and as the chat shows it: for looking, not for deciding."""
        return self._snapshot(("snapshot", event.id), event).live

    def current_snapshot(self, event: Event) -> Snapshot:
        """The event at this very revision. On a busy event that can take several tries."""
        return self._snapshot(("snapshot", event.id, event.revision), event)

    def _snapshot(self, key: Hashable, event: Event) -> Snapshot:
        snapshot = self.outside_transaction(key, lambda: self.runner.snapshot(event.id))
        if snapshot is None:
            raise WrongState(event)
        return snapshot.earlier if event.past_stage and snapshot.earlier else snapshot

    def history(self, club_id: int) -> History:
        """As committed when this work began."""
        return self.outside_transaction(("history", club_id), lambda: self.runner.history(club_id))

    def placings(self, events: Sequence[Event]) -> list[Placing]:
        key = ("placings", *(event.id for event in events))
        return self.outside_transaction(key, lambda: self.runner.placings(events))

    async def log(
        self,
        event: Event,
        kind: LogKind,
        subject: str = "",
        *,
        undoes: int | None = None,
        earlier_steps: str = "[]",
    ) -> int:
        """All that has been written since the last entry is one step for /undo. Returns the entry's id."""
        if event.state is State.PLANNED:  # Until the start, the sections and their list have one log.
            event, subject = await self.tx.events.get(event.whole_id), f"{event.section}: {subject}"
        subject = shorten(subject, _LONGEST_LOG_SUBJECT)
        entry_id = await self.tx.log.record(
            event.id, kind, subject, by=self.actor.id, at=self.now, undoes=undoes, earlier_steps=earlier_steps
        )
        if undoes is None:
            await self.record(Logged(event, kind))
            await self.pass_on(event, kind)
        return entry_id

    async def pass_on(self, section: Event, kind: LogKind) -> None:
        """A change to what sections have in common, or its undo, reaches the others and the sign-up card."""
        if section.parent_id is None or kind not in (*OF_ALL_SECTIONS, LogKind.FINISHED, LogKind.CANCELLED):
            return
        beside = await self.tx.events.sections_of(section.parent_id) if kind in OF_ALL_SECTIONS else []
        others = [each.id for each in beside if each.id != section.id and each.state is not State.PLANNED]
        await self.tx.events.touch(others := [section.parent_id, *others], self.now)
        for other in others:
            await self.record(Logged(await self.tx.events.get(other), kind))

    async def record(self, change: Change) -> None:
        await timers.follow(self, change)
        await self.runner.react(self, change)


Reaction = Callable[[UnitOfWork, Change], Awaitable[None]]


async def _no_reaction(work: UnitOfWork, change: Change) -> None:
    """The application runs without any front."""


@dataclass(frozen=True, slots=True)
class Runner:
    database: Database
    clock: Clock
    admins: AdminLists
    snapshots: Snapshots
    after_commit: Callable[[], None]
    download: Download = _no_download
    right_of_way: RightOfWay = field(default_factory=RightOfWay)
    pool: Pool = field(default_factory=lambda: Pool(SystemClock()))
    react: Reaction = _no_reaction
    site: Site | None = None
    """None while the web is off."""

    async def read(self, size: int, body: Callable[[Transaction], Coroutine[Any, Any, T]]) -> T:
        """`size` is in entrants times rounds. A large reading has a connection and a thread to itself."""
        if (weight := weight_of(size)) is Weight.LIGHT:
            async with self.database.reading() as tx:
                return await body(tx)
        return await self.pool.in_a_thread(lambda: self.database.read_apart(body), weight)

    async def snapshot(self, event_id: int) -> Snapshot | None:
        glance = self.database.glance
        if kept := self.snapshots.at_hand(await glance.events.get(event_id)):
            return kept

        async def built(reading: Transaction) -> Snapshot | None:
            return await self.snapshots.within(reading, await reading.events.get(event_id))

        return await self.read(await glance.events.size(event_id), built)

    async def history(self, club_id: int) -> History:
        histories = self.snapshots.histories
        size = await histories.work_left(self.database.glance, club_id)
        return await self.read(size, lambda reading: histories.within(reading, club_id))

    async def placings(self, events: Sequence[Event]) -> list[Placing]:
        async def read(reading: Transaction) -> list[Placing]:
            known = self.snapshots.histories.placing
            return [
                known(e) or await self.snapshots.placing(reading, await reading.events.get(e.id))
                for e in events
            ]

        missing = [event for event in events if not self.snapshots.histories.placing(event)]
        return await self.read(sum([await self.database.glance.events.size(e.id) for e in missing]), read)

    async def compute(self, job: Callable[[], T], stage: Stage, *, may_be_slow: bool = False) -> T:
        """`job` is a `partial` of a function in `core` or in `jobs`."""
        if may_be_slow or len(stage.entrants) >= _LARGE_FIELD:
            return await self.pool.in_a_process(job, Weight.UNKNOWN)
        return await asyncio.to_thread(job)

    async def run(self, body: Callable[[UnitOfWork], Awaitable[T]], *, wakes_others: bool = True) -> T:
        """`body` may start several times, but commits once. It waits out a locked file or a full disk."""
        fetched: dict[Hashable, Any] = {}
        began_at = self.clock.now()
        while True:
            try:
                async with self.database.transaction() as tx:
                    work = UnitOfWork(tx, self.clock.now(), fetched, runner=self, began_at=began_at)
                    result = await body(work)
            except _NeededFirst as needed:
                fetched[needed.key] = await needed.outcome()
            except Unavailable as error:
                if not is_passing(error):
                    raise
                log.error("The database is unavailable, trying again: %s", error)
                await self.clock.sleep(_PAUSE_WHEN_UNAVAILABLE)
            else:
                if wakes_others:
                    self.after_commit()
                return result
