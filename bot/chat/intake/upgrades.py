"""After an absence, an unknown supergroup may be a club whose upgrade Telegram no longer tells of.

Its updates wait in the inbox until the basic groups have been asked about, so that they find its events.
"""

from collections.abc import Callable

from bot.app.model.chats import SUPERGROUPS_BELOW
from bot.app.unit_of_work import Runner, UnitOfWork
from bot.chat.incoming import Incoming, Migrated
from bot.clock import Alarm
from bot.storage.inbox import Received

_LONGEST_WAIT = 90


class Upgrades:
    def __init__(self, runner: Runner, alarm: Alarm, submit: Callable[[Received], None]) -> None:
        self._runner = runner
        self._alarm = alarm
        self._submit = submit
        self._started_at = runner.clock.now()
        self._has_held_any = False

    @property
    def idle(self) -> bool:
        return self._alarm.asleep

    def look_again(self) -> None:
        """After a commit."""
        if self._has_held_any:
            self._alarm.ring()

    async def holds(self, work: UnitOfWork, row_id: int, incoming: Incoming) -> bool:
        if isinstance(incoming, Migrated) or incoming.origin.telegram_chat_id > SUPERGROUPS_BELOW:
            return False
        is_held = await work.tx.inbox.hold_if_unknown(row_id, incoming.origin.telegram_chat_id)
        if is_held:  # An upgraded group keeps its title.
            self._has_held_any = True
            await work.tx.outbox.hasten_checks(incoming.origin.chat_title, work.now)
        return is_held

    async def run(self) -> None:
        inbox, since = self._runner.database.glance.inbox, self._started_at
        if await inbox.oldest_held_at() is not None:  # by the last run
            self._has_held_any = True
        while True:
            if (oldest := await inbox.oldest_held_at()) is None:
                await self._alarm.sleep(until=None)
            elif await inbox.can_release(since=since, before=self._runner.clock.now() - _LONGEST_WAIT):
                for received in await self._runner.run(self._release):
                    self._submit(received)
            else:
                await self._alarm.sleep(until=max(oldest, since) + _LONGEST_WAIT)

    async def _release(self, work: UnitOfWork) -> list[Received]:
        return await work.tx.inbox.release(since=self._started_at, before=work.now - _LONGEST_WAIT)
