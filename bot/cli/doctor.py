"""`roundkeeper doctor`: whether the bot can run here, and if not, what to do."""

import asyncio
import os
import shutil
import stat
import time
from collections.abc import Iterator
from enum import Enum, auto
from itertools import chain
from pathlib import Path
from urllib.parse import urlsplit

import click

from bot.chat.delivery.inquiry import BotAccount, NoAnswer, inquire
from bot.cli.failure import Failure
from bot.cli.installation import (
    cannot_listen,
    damaged,
    database_failures,
    read_settings,
    token_refused,
    usable_database,
)
from bot.locales import gettext as _
from bot.locales import pgettext
from bot.settings import ENV_FILE, Settings, unknown_settings
from bot.storage import health
from bot.web.server import answers_at, listen
from core.limits import MEGABYTE

_SPARE_BYTES = 50 * MEGABYTE
_STUCK_AFTER = 5 * 60
_READ_BY_OTHERS = stat.S_IRGRP | stat.S_IROTH


class Verdict(Enum):
    FINE = auto()
    NOTE = auto()
    PROBLEM = auto()


Finding = tuple[Verdict, str]


def examine() -> bool:
    """Prints a line for each finding. True if none is a problem."""
    settings = read_settings()
    labels = {
        Verdict.FINE: (pgettext("doctor", "ok"), "green"),
        Verdict.NOTE: (pgettext("doctor", "note"), "yellow"),
        Verdict.PROBLEM: (pgettext("doctor", "PROBLEM"), "red"),
    }
    width = max(len(label) for label, _colour in labels.values())
    folders = filter(None, (settings.database_path.parent, settings.daily_backup_folder))
    is_well = True
    for verdict, text in chain(
        _of_the_settings(settings),
        _of_telegram(settings),
        _of_the_database(settings),
        _of_the_web(settings),
        (_of_the_disk(folder, settings.database_path) for folder in folders),
    ):
        label, colour = labels[verdict]
        click.echo(f"{click.style(label.ljust(width), fg=colour)}  {text}")
        is_well &= verdict is not Verdict.PROBLEM
    return is_well


def _of_the_settings(settings: Settings) -> Iterator[Finding]:
    for name in unknown_settings():
        yield Verdict.NOTE, _("{name} in .env is not a setting; see .env.example.").format(name=name)
    for file in (ENV_FILE, Path(f"{ENV_FILE}.txt")):
        # On Windows the mode says nothing of who may read.
        if os.name == "posix" and file.is_file() and file.stat().st_mode & _READ_BY_OTHERS:
            text = _("Other users can read {file}, and so the token; run `chmod 600 {file}`.")
            yield Verdict.NOTE, text.format(file=file)
    if not settings.allowed_chats:
        yield Verdict.NOTE, _("The bot is open to all chats; ALLOWED_CHATS limits it to yours.")
    if settings.daily_backup_folder is None:
        yield Verdict.NOTE, _("Daily backups are off; remove BACKUP_FOLDER=off to switch them on.")


def _of_telegram(settings: Settings) -> Iterator[Finding]:
    if settings.bot_token is None:
        yield Verdict.PROBLEM, _("No BOT_TOKEN is set; get one from @BotFather and put it in .env.")
        return
    token, server = settings.bot_token.get_secret_value(), settings.bot_api_url
    try:
        account = asyncio.run(inquire(token, server, settings.owner_id))
    except NoAnswer as error:
        text = _("{server} gave no proper answer ({cause}); check the network and BOT_API_URL.")
        yield Verdict.PROBLEM, text.format(server=server, cause=error.cause)
        return
    if account is None:
        yield Verdict.PROBLEM, token_refused(server)
    else:
        yield from _of_the_account(account, has_owner=settings.owner_id is not None)


def _of_the_account(account: BotAccount, *, has_owner: bool) -> Iterator[Finding]:
    yield Verdict.FINE, _("The token is that of @{username}.").format(username=account.username)
    if account.has_webhook:  # Its address is not shown, since many hold a secret.
        text = _("Another program has a webhook on this token; stop it, as the bot will remove the webhook.")
        yield Verdict.PROBLEM, text
    else:
        text = _("No webhook is set. Updates waiting at Telegram: {count}.")
        yield Verdict.FINE, text.format(count=account.pending_updates)
    if account.has_privacy_mode:
        yield Verdict.FINE, _("Privacy mode is on.")
    else:
        text = _("Privacy mode is off, which the bot doesn't need; send /setprivacy to @BotFather.")
        yield Verdict.NOTE, text
    if not account.can_join_groups:
        yield Verdict.PROBLEM, _("The bot can't be added to groups; send /setjoingroups to @BotFather.")
    if has_owner and not account.reaches_the_owner:
        yield Verdict.PROBLEM, _("The bot can't reach OWNER_ID; check it, and send /start from that account.")


def _of_the_database(settings: Settings) -> Iterator[Finding]:
    try:
        path = usable_database(settings)
        if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises in a folder that is closed to us)
            text = _("There is no database at {path} yet; the first start makes it.")
            yield Verdict.NOTE, text.format(path=path)
            return
        with database_failures(path):
            is_running, found = health.is_in_use(path), health.examine(path)
    except Failure as failure:
        yield Verdict.PROBLEM, str(failure)
        return
    if found.damage:
        yield Verdict.PROBLEM, damaged(path, found.damage)
        return
    text = _("The database {path} is sound, with schema {version}.")
    yield Verdict.FINE, text.format(path=path, version=found.version)
    if found.version < found.latest_version:
        text = _("The next start backs it up and migrates it to schema {version}.")
        yield Verdict.NOTE, text.format(version=found.latest_version)
    yield (Verdict.FINE, _("The bot is running.")) if is_running else (Verdict.NOTE, _("The bot is stopped."))
    yield from _of_the_backlog(found.backlog, is_running=is_running)


def _of_the_backlog(backlog: health.Backlog, *, is_running: bool) -> Iterator[Finding]:
    text = _("Updates to handle: {updates}. Messages to send: {messages}.")
    yield Verdict.FINE, text.format(updates=backlog.updates, messages=backlog.messages)
    if is_running and backlog.oldest_update_at and time.time() - backlog.oldest_update_at > _STUCK_AFTER:
        yield Verdict.PROBLEM, _("An update has waited for more than five minutes; see the log.")
    if backlog.set_aside:
        text = _("Updates that failed lately and were set aside: {count}; see the log.")
        yield Verdict.NOTE, text.format(count=backlog.set_aside)


def _of_the_web(settings: Settings) -> Iterator[Finding]:
    if settings.web_port is None:
        if settings.web_url:
            yield Verdict.NOTE, _("WEB_URL is set, but no page is served without WEB_PORT.")
        return
    url = settings.site_url
    if os.access(settings.database_path, os.W_OK) and health.is_in_use(settings.database_path):
        if asyncio.run(answers_at(url)):
            yield Verdict.FINE, _("The pages answer at {url}.").format(url=url)
        else:
            text = _(
                "The pages don't answer at {url}; check WEB_URL, WEB_HOST, the proxy and its certificate."
            )
            yield Verdict.PROBLEM, text.format(url=url)
    else:
        try:
            listen(settings.web_host, settings.web_port).close()
        except OSError as error:
            yield Verdict.PROBLEM, cannot_listen(settings, error)
        else:
            text = _("WEB_PORT is free. Run this again while the bot runs, to try {url}.")
            yield Verdict.FINE, text.format(url=url)
    if urlsplit(url).hostname in ("127.0.0.1", "localhost", "::1"):
        yield (
            Verdict.NOTE,
            _("Only this computer can open {url}; for phones, set WEB_HOST and WEB_URL.").format(url=url),
        )
    elif not url.startswith("https:"):
        yield Verdict.NOTE, _("The organiser's desk is off, because WEB_URL is not HTTPS.")


def _of_the_disk(folder: Path, database: Path) -> Finding:
    """A folder that isn't there yet will be made in the nearest one that is."""
    nearest = next(filter(os.path.exists, (folder.absolute(), *folder.absolute().parents)))
    if not nearest.is_dir() or not os.access(nearest, os.W_OK | os.X_OK):
        return Verdict.PROBLEM, _("The folder {folder} can't be written to.").format(folder=folder.absolute())
    # Writing the database afresh, as an erasure does, takes twice its size.
    needed = _SPARE_BYTES + 2 * (database.stat().st_size if os.access(database, os.F_OK) else 0)
    free = shutil.disk_usage(nearest).free
    text = _("{folder} has {free} MB free, and needs {needed} MB.")
    return (
        Verdict.FINE if free >= needed else Verdict.PROBLEM,
        text.format(folder=folder.absolute(), free=free // MEGABYTE, needed=needed // MEGABYTE),
    )
