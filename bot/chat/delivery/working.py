"""Saying that a job is taking long, with a button to cancel it, and taking that back afterwards."""

import asyncio
from collections.abc import Callable
from contextvars import Token
from dataclasses import dataclass, field

from bot.app.jobs.turns import Asker, asking
from bot.app.model.chats import Place
from bot.app.model.dialogs import CANCEL_JOB
from bot.app.model.outbox import Delete, Priority, Say
from bot.app.unit_of_work import Runner, UnitOfWork
from bot.chat.ui import troubles
from bot.wording.text import voice

_PATIENCE_SECONDS = 2


@dataclass(slots=True)
class Watch:
    """The jobs inside its `async with` are those of this chat and person."""

    runner: Runner
    bot_username: str
    telegram_chat_id: int
    thread_id: int
    account_id: int | None = None
    event_id: int | None = None
    on_job: Callable[[], None] = lambda: None
    on_slow: Callable[[], None] = lambda: None
    _token: Token[Asker | None] | None = field(default=None, init=False)
    _waiting: asyncio.Task[None] | None = field(default=None, init=False)
    _posting: asyncio.Task[tuple[int, int, int]] | None = field(default=None, init=False)

    async def __aenter__(self) -> None:
        self._token = asking.set(Asker(self.telegram_chat_id, self.account_id, self._job_begins))

    async def __aexit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        assert self._token is not None
        asking.reset(self._token)
        if self._waiting:
            self._waiting.cancel()
        if self._posting and not isinstance(error, asyncio.CancelledError):
            long_job = await self._posting
            self.runner.pool.announced.pop(long_job[1], None)
            await self.runner.run(lambda work: self._take_back(work, *long_job))

    def _job_begins(self) -> None:
        self.on_job()
        if self._waiting is None and (asker := asking.get()):
            self._waiting = asyncio.create_task(self._wait(asker))

    async def _wait(self, asker: Asker) -> None:
        await self.runner.clock.sleep(_PATIENCE_SECONDS)
        await asker.has_a_job.wait()
        self._posting = asyncio.create_task(self.runner.run(lambda work: self._post(work, asker)))
        self.on_slow()

    async def _post(self, work: UnitOfWork, asker: Asker) -> tuple[int, int, int]:
        """Returns the ids of the chat, the dialog and the outbox row."""
        tx = work.tx
        chat = await tx.chats.find(self.telegram_chat_id) or await tx.chats.meet(self.telegram_chat_id, "")
        accounts = await tx.accounts.with_ids([self.account_id or 0])
        dialog_id = await tx.dialogs.open(
            chat.id,
            self.account_id if accounts else None,
            CANCEL_JOB,
            str(self.event_id or ""),
            at=work.now,
        )
        self.runner.pool.announced[dialog_id] = asker
        with voice(chat.language, self.bot_username, in_group=not chat.is_private):
            long_job = Say(troubles.long_job(dialog_id), dialog_id=dialog_id)
        await tx.outbox.add(Place(chat.id, self.thread_id), long_job, at=work.now)
        return chat.id, dialog_id, await tx.outbox.latest_id()

    async def _take_back(self, work: UnitOfWork, chat_id: int, dialog_id: int, row_id: int) -> None:
        dialog = await work.tx.dialogs.find(chat_id, dialog_id)
        await work.tx.dialogs.close(dialog_id)
        await work.tx.outbox.drop([row_id])
        if dialog and dialog.message_id:
            place = Place(chat_id, self.thread_id)
            await work.tx.outbox.add(place, Delete(dialog.message_id), at=work.now, priority=Priority.TABLE)
