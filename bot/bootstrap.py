"""The running bot: the one place where its parts are put together."""

import asyncio
import logging
import sys
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bot.app.jobs.pool import Pool
from bot.app.jobs.right_of_way import RightOfWay
from bot.app.unit_of_work import Runner
from bot.chat import chats
from bot.chat.delivery.alerts import Alerts
from bot.chat.delivery.direct import Admins, set_command_menus
from bot.chat.delivery.downloads import download
from bot.chat.delivery.sender import Sender
from bot.chat.delivery.telegram import make_bot
from bot.chat.features.refusals import refusal
from bot.chat.intake import housekeeping
from bot.chat.intake.backup_job import BackupJob
from bot.chat.intake.dispatcher import Dispatcher
from bot.chat.intake.poller import AnotherCopyIsPolling, Poller
from bot.chat.intake.scheduler import Scheduler
from bot.chat.intake.upgrades import Upgrades
from bot.chat.reactions import react
from bot.clock import Alarm, Clock
from bot.storage.database import Database, open_database
from bot.storage.files import CannotOpen, as_damage, beside
from bot.storage.snapshots import Snapshots
from bot.web.server import Server, Web

log = logging.getLogger(__name__)

_DRAIN_SECONDS = 3
_LANDING_SECONDS = 5
_PAUSE_WHILE_LOCKED = 0.2
# A tap changes threads to commit, and waits this long each time while standings are being computed.
_THREAD_SWITCH_SECONDS = 0.0001


@dataclass(frozen=True, slots=True)
class Operation:
    """What an operator may switch on; .env.example explains each."""

    allowed_chats: frozenset[int] = frozenset()
    owner_id: int | None = None
    backup_folder: Path | None = None
    backups_kept: int = 7
    web: Web | None = None

    @property
    def hosts(self) -> frozenset[int]:
        """The owner needn't list themselves."""
        return (
            self.allowed_chats | {self.owner_id}
            if self.allowed_chats and self.owner_id
            else self.allowed_chats
        )


class App:
    def __init__(
        self, token: str, api_url: str, database_path: Path, clock: Clock, operation: Operation | None = None
    ) -> None:
        self._operation = operation or Operation()
        self._token, self._bot = token, make_bot(token, api_url)
        self._database_path = database_path
        self._has_new_database = not database_path.exists()
        self._clock = clock
        self._stopping = asyncio.Event()
        self._parts: tuple[Dispatcher | Sender | Scheduler | Upgrades | BackupJob | Alerts, ...] = ()
        self._polling: asyncio.Task[None] | None = None
        self._sender: Sender | None = None
        self.server: Server | None = None
        self.runner: Runner | None = None
        """Once it is running. Any front calls the services through it."""

    @property
    def idle(self) -> bool:
        """Running, with nothing to do until an update arrives or the clock moves on."""
        return bool(self._parts) and all(part.idle for part in self._parts)

    def stop(self) -> None:
        self._stopping.set()

    async def run(self, on_ready: Callable[[str], None] = lambda username: None) -> None:
        """Until `stop`. Stopping any other way loses nothing either: all state is in the database."""
        sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
        owner_id, path = self._operation.owner_id, self._database_path
        alerts = Alerts(self._bot, owner_id, self._clock, beside(path, ".told")) if owner_id else None
        with alerts.listening() if alerts else nullcontext():
            async with AsyncExitStack() as stack:
                if (database := await self._once_unlocked(stack)) is None:
                    return
                try:
                    await self._until_stopped(self._serve(database, alerts, on_ready))
                except Exception as error:
                    await _report_the_end(error, alerts)
                    if damage := as_damage(error):
                        raise damage from None
                    raise
                finally:
                    await self._bot.shutdown()
        log.info("Stopped")

    async def _once_unlocked(self, stack: AsyncExitStack) -> Database | None:
        """Another program's lock is waited out, as it is later. None if told to stop meanwhile."""
        while not self._stopping.is_set():
            try:
                return await stack.enter_async_context(open_database(self._database_path))
            except CannotOpen as error:
                if not error.is_a_lock:
                    raise
                log.error("The database is unavailable, trying again: %s", error.cause)
                await asyncio.sleep(_PAUSE_WHILE_LOCKED)
        return None

    async def _until_stopped(self, service: Coroutine[None, None, None]) -> None:
        serving, stopping = asyncio.create_task(service), asyncio.create_task(self._stopping.wait())
        try:
            await asyncio.wait([serving, stopping], return_when=asyncio.FIRST_COMPLETED)
            await self._drain(serving)
        finally:
            stopping.cancel()
            serving.cancel()
            await asyncio.wait([serving])
        if not serving.cancelled() and (error := serving.exception()):
            raise error.exceptions[0] if isinstance(error, ExceptionGroup) else error

    async def _drain(self, serving: asyncio.Task[None]) -> None:
        """Take in no more, finish what is here, and let calls in flight land, so that none is repeated."""
        if self._polling is None or self._sender is None:
            return
        self._polling.cancel()
        await self._until_idle(serving, _DRAIN_SECONDS)
        self._sender.close()
        await self._until_idle(serving, _LANDING_SECONDS)

    async def _until_idle(self, serving: asyncio.Task[None], patience: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while not self.idle and not serving.done():  # noqa: ASYNC110
                    await asyncio.sleep(0.02)

    async def _serve(
        self, database: Database, alerts: Alerts | None, on_ready: Callable[[str], None]
    ) -> None:
        bot, clock = self._bot, self._clock
        way = RightOfWay()
        timer_alarm = Alarm(clock, way.gap)
        waiting_for_commits: list[Sender | Upgrades] = []

        def after_commit() -> None:
            timer_alarm.ring()
            for loop in waiting_for_commits:
                loop.look_again()
            if self.server:
                self.server.ring()

        async def migrate(old_id: int, new_id: int) -> None:
            await runner.run(lambda work: chats.migrate(work, old_id, new_id))

        runner = self.runner = Runner(
            database,
            clock,
            Admins(bot, clock, migrate),
            Snapshots(),
            after_commit,
            partial(download, bot),
            way,
            Pool(clock),
            react,
            self._operation.web.site if self._operation.web else None,
        )
        async with asyncio.TaskGroup() as tasks:
            dispatcher = Dispatcher(bot, runner, tasks, self._operation.hosts)
            upgrades = Upgrades(runner, Alarm(clock, way.gap), dispatcher.submit)
            poller = Poller(bot, runner, dispatcher.submit, upgrades)
            await poller.connect()
            sender = Sender(bot, runner, Alarm(clock, way.gap))
            waiting_for_commits += [sender, upgrades]
            scheduler = Scheduler(runner, timer_alarm, bot.username)
            extras = self._start_extras(tasks, database, alerts)  # first, as a full disk holds up the rest
            await runner.run(housekeeping.clear_up_the_last_run)
            await runner.run(chats.check_after_absence)
            await dispatcher.resume()
            for loop in (sender.run(), scheduler.run(), upgrades.run(), set_command_menus(bot, clock)):
                tasks.create_task(loop)
            self._start_the_web(tasks, runner)
            self._polling, self._sender = tasks.create_task(poller.run()), sender
            self._parts = (dispatcher, sender, scheduler, upgrades, *extras)
            self._log_the_start()
            on_ready(bot.username)

    def _log_the_start(self) -> None:
        """So that a mistyped setting shows."""
        operation, path = self._operation, self._database_path
        if self._has_new_database:
            log.warning("There was no database at %s, so this is a new, empty one", path)
        log.info(
            "Running as @%s, on the database %s. Allowed chats: %s. Owner: %s. Daily backups: %s",
            *(self._bot.username, path, len(operation.allowed_chats) or "all"),
            *(operation.owner_id or "none", operation.backup_folder or "off"),
        )

    def _start_the_web(self, tasks: asyncio.TaskGroup, runner: Runner) -> None:
        if setup := self._operation.web:
            self.server = Server(
                setup,
                runner,
                tasks,
                token=self._token,
                bot_username=self._bot.username,
                allowed_chats=self._operation.hosts,
                worded=lambda error: refusal(error).html,
            )
            tasks.create_task(self.server.run())

    def _start_extras(
        self, tasks: asyncio.TaskGroup, database: Database, alerts: Alerts | None
    ) -> list[BackupJob | Alerts]:
        extras: list[BackupJob | Alerts] = []
        if alerts:
            tasks.create_task(alerts.run(database))
            extras.append(alerts)
        if folder := self._operation.backup_folder:
            backup_job = BackupJob(self._database_path, folder, self._operation.backups_kept, self._clock)
            tasks.create_task(backup_job.run())
            extras.append(backup_job)
        return extras


async def _report_the_end(error: Exception, alerts: Alerts | None) -> None:
    if alerts is None:
        return
    if isinstance(error, AnotherCopyIsPolling):
        log.error("The bot has stopped until you start it: another program is using its token")
        await alerts.tell(is_urgent=True)
    elif as_damage(error):
        log.error("The bot has stopped until you start it: its database is damaged, so restore a backup")
        await alerts.tell(is_urgent=True)
    else:  # A service manager starts it again, perhaps every few seconds.
        log.error("The bot has stopped (%s)", type(error).__name__)
        await alerts.tell()
