"""Working off the inbox: each chat's updates in order, and different chats side by side."""

import asyncio
import logging
from collections import deque
from collections.abc import Coroutine
from contextlib import ExitStack
from dataclasses import dataclass, replace
from typing import Any

from telegram import Bot

from bot.app.model.chats import NO_TOPIC
from bot.app.model.screens import Answer
from bot.app.unit_of_work import Runner, UnitOfWork
from bot.chat.delivery.direct import answer_tap
from bot.chat.delivery.working import Watch
from bot.chat.incoming import CallbackUpdate, Incoming, Migrated, chat_of, read_update
from bot.chat.intake.user_limits import UserLimits
from bot.chat.routing import router
from bot.storage.inbox import Received

log = logging.getLogger(__name__)

_TRIES_TOGETHER, _TRIES_ALONE = 2, 2


@dataclass(frozen=True, slots=True, kw_only=True)
class Fresh(Received):
    """Straight from Telegram, and read already."""

    incoming: Incoming


class Dispatcher:
    def __init__(
        self, bot: Bot, runner: Runner, tasks: asyncio.TaskGroup, allowed_chats: frozenset[int]
    ) -> None:
        self._allowed_chats = allowed_chats
        self._bot = bot
        self._runner = runner
        self._tasks = tasks
        self._user_limits = UserLimits()
        self._running: set[asyncio.Task[None]] = set()
        self._slow: set[asyncio.Task[Any]] = set()
        self._one_stepped_aside = asyncio.Event()
        self._queues: dict[int, deque[tuple[int, Incoming]]] = {}

    @property
    def idle(self) -> bool:
        return not self._running

    async def resume(self) -> None:
        """Take up whatever the last run stored and didn't finish."""
        async with self._runner.database.reading() as tx:
            waiting = await tx.inbox.waiting()
        if waiting:
            log.info("Taking up what the last run left unfinished: %d updates", len(waiting))
        for suspect in (received for received in waiting if received.attempts >= _TRIES_TOGETHER):
            await self._try_alone(suspect)
        await self._try([received for received in waiting if received.attempts < _TRIES_TOGETHER])

    async def _try_alone(self, suspect: Received) -> None:
        """One of these may be what kills the process. If it dies now, no other is blamed."""
        if suspect.attempts >= _TRIES_TOGETHER + _TRIES_ALONE:
            log.error("Setting aside inbox row %d, over which the bot has died at every start", suspect.id)
            await self._runner.run(lambda work: work.tx.inbox.set_aside(suspect.id))
            return
        await self._try([suspect])
        self._one_stepped_aside.clear()
        slow = asyncio.create_task(self._one_stepped_aside.wait())  # Its job can kill only a worker.
        await asyncio.wait([*self._running - self._slow, slow], return_when=asyncio.FIRST_COMPLETED)
        slow.cancel()

    async def _try(self, updates: list[Received]) -> None:
        if updates:
            await self._runner.run(lambda work: work.tx.inbox.count_attempt(updates))
        for received in updates:
            self.submit(received)

    def submit(self, received: Received) -> None:
        try:
            incoming = (
                received.incoming
                if isinstance(received, Fresh)
                else read_update(received.update, self._bot.bot)
            )
        except Exception:  # Another release stored it, and it must not stop every start from now on.
            log.exception("Setting aside inbox row %d, which could not be read", received.id)
            self._start(self._runner.run(lambda work: work.tx.inbox.set_aside(received.id)))
            return
        if incoming is None:  # stored for another bot, or by another release
            self._start(self._runner.run(lambda work: work.tx.inbox.finish(received.id)))
            return
        chat = chat_of(incoming)
        log.debug("Inbox row %d (%s) is from chat %d", received.id, type(incoming).__name__, chat)
        if chat not in self._queues:
            self._queues[chat] = deque()
            self._start(self._work_off(chat))
        self._queues[chat].append((received.id, incoming))

    def _start(self, coroutine: Coroutine[Any, Any, None]) -> None:
        task = self._tasks.create_task(coroutine)
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def _work_off(self, chat: int) -> None:
        queue = self._queues[chat]
        while queue:
            if not await self._serve(chat, *queue.popleft()):
                return
        del self._queues[chat]

    async def _serve(self, chat: int, inbox_id: int, incoming: Incoming) -> bool:
        """False if it took so long that another task has gone on with the chat's updates."""
        task, origin = asyncio.current_task(), None if isinstance(incoming, Migrated) else incoming.origin
        assert task is not None

        def step_aside() -> None:
            self._slow.add(task)
            task.add_done_callback(self._slow.discard)
            self._one_stepped_aside.set()
            self._start(self._work_off(chat))
            if isinstance(incoming, CallbackUpdate):  # Telegram would not take a later answer.
                self._start(answer_tap(self._bot, incoming.query_id, Answer()))

        with ExitStack() as urgent:
            urgent.enter_context(self._runner.right_of_way.taken())
            thread_id, account = (origin.thread_id, origin.account) if origin else (NO_TOPIC, None)
            sender = account.id if account else None
            async with Watch(
                self._runner, self._bot.username, chat, thread_id, sender, None, urgent.close, step_aside
            ):
                answer = await self._handle(inbox_id, incoming)
        if isinstance(incoming, CallbackUpdate) and task not in self._slow:
            self._start(answer_tap(self._bot, incoming.query_id, answer))
        elif isinstance(incoming, CallbackUpdate) and answer.alert:
            await self._runner.run(lambda work: router.say_late(work, chat, thread_id, answer))
        return task not in self._slow

    async def _handle(self, inbox_id: int, incoming: Incoming) -> Answer:
        """An update's effects and the mark that it is done commit together: it counts exactly once."""
        excess = self._user_limits.excess(incoming, self._runner.clock.steady())

        async def serve(work: UnitOfWork) -> Answer:
            work = replace(work, allowed_chats=self._allowed_chats)
            earlier_jobs = await work.tx.outbox.latest_id() if excess else 0
            answer = await router.handle(work, incoming, self._bot.username)
            if excess:
                await work.tx.outbox.put_last(excess.telegram_chat_id, earlier_jobs, may_drop=excess.is_flood)
            await work.tx.inbox.finish(inbox_id)
            return answer

        try:
            return await self._runner.run(serve)
        except Exception:
            log.exception("Setting aside inbox row %d, which could not be handled", inbox_id)
        await self._runner.run(lambda work: work.tx.inbox.set_aside(inbox_id))
        try:
            return await self._runner.run(lambda work: router.apologise(work, incoming, self._bot.username))
        except Exception:
            return Answer()  # the same fault again, and it is in the log already
