"""`roundkeeper run` and `roundkeeper playground`."""

import asyncio
import errno
import logging
import signal
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from bot.app.jobs.heap import collect_only_when_trimming
from bot.app.model.site import Site
from bot.bootstrap import App, Operation
from bot.chat.intake.poller import AnotherCopyIsPolling, TokenRefused
from bot.cli.failure import Failure
from bot.cli.installation import (
    cannot_listen,
    database_failures,
    read_settings,
    token_refused,
    usable_database,
)
from bot.clock import SystemClock
from bot.documents import typesetting
from bot.locales import gettext as _
from bot.logs import set_up_logging
from bot.settings import Settings, unknown_settings
from bot.web.server import Web, listen

log = logging.getLogger(__name__)


def run(settings: Settings) -> None:
    if settings.bot_token is None:
        click.echo(_("No BOT_TOKEN is set, so this is the playground and not the real bot."))
        asyncio.run(_playground(settings, None))
    else:
        asyncio.run(_real_bot(settings, settings.bot_token.get_secret_value()))


def playground(port: int | None) -> None:
    asyncio.run(_playground(read_settings(), port))


async def _real_bot(settings: Settings, token: str) -> None:
    set_up_logging(settings.log_level, token)
    typesetting.in_own_process.set(True)
    path = usable_database(settings)
    collect_only_when_trimming()
    for name in unknown_settings():
        log.warning("%s in .env is not a setting; see .env.example", name)

    def announce(username: str) -> None:
        if operation.web:
            log.info("Serving pages at %s", operation.web.site.url)
        click.echo(_("Roundkeeper is running as @{username}. Ctrl+C stops it.").format(username=username))

    operation = Operation(
        settings.allowed_chats,
        settings.owner_id,
        settings.daily_backup_folder,
        settings.backups_kept,
        _web(settings),
    )
    try:
        with database_failures(path):
            await _until_stopped(App(token, settings.bot_api_url, path, SystemClock(), operation), announce)
    except TokenRefused:
        raise Failure(token_refused(settings.bot_api_url)) from None
    except AnotherCopyIsPolling:
        raise Failure(_("Another program is using this BOT_TOKEN; stop it, then start again.")) from None
    except Failure:
        raise
    except Exception:  # Left to Python, its traceback would pass by the log's care for tokens and chat text.
        log.exception("The bot has crashed; nothing is lost, so start it again")
        raise SystemExit(1) from None


def _web(settings: Settings) -> Web | None:
    if settings.web_port is None:
        return None
    try:
        listener = listen(settings.web_host, settings.web_port)
    except OSError as error:
        raise Failure(cannot_listen(settings, error)) from None
    return Web(listener, Site(settings.site_url, has_desk=settings.site_url.startswith("https:")))


def _web_of_the_playground() -> Web:
    """The stand-in opens a Mini App without HTTPS, as Telegram's test servers do."""
    listener = listen("127.0.0.1", 0)
    return Web(listener, Site(f"http://127.0.0.1:{listener.getsockname()[1]}", has_desk=True))


async def _playground(settings: Settings, port: int | None) -> None:
    from bot.playground import Playground

    async with AsyncExitStack() as stack:
        try:
            stage = await stack.enter_async_context(
                Playground(port=settings.playground_port if port is None else port)
            )
        except OSError as error:
            if port is not None or error.errno != errno.EADDRINUSE:
                text = _("The playground can't listen on that port ({cause}); choose another with --port.")
                raise Failure(text.format(cause=error.strerror)) from None
            stage = await stack.enter_async_context(Playground(port=0))
        set_up_logging(settings.log_level, stage.token)
        # The stand-in forgets its chats when it stops, so a database that outlived it would be no use.
        database = Path(stack.enter_context(TemporaryDirectory(prefix="roundkeeper-"))) / "playground.db"
        database.touch()  # or the bot would warn that it is new

        def announce(username: str) -> None:
            click.echo(_("The playground is at {url} (Ctrl+C stops it).").format(url=stage.page_url))
            click.echo(
                _("For the real bot: send /newbot to @BotFather, and put the token in .env as BOT_TOKEN.")
            )

        operation = Operation(web=_web_of_the_playground())
        await _until_stopped(App(stage.token, stage.api_url, database, stage.clock, operation), announce)


async def _until_stopped(app: App, announce: Callable[[str], None]) -> None:
    stop_signals = [signal.SIGINT, signal.SIGTERM]
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # as under nohup
        stop_signals.append(signal.SIGHUP)  # Its terminal has been closed.
    for stop_signal in stop_signals:
        with suppress(NotImplementedError):  # Windows, where Ctrl+C cancels the task instead
            asyncio.get_running_loop().add_signal_handler(stop_signal, app.stop)
    await app.run(announce)
