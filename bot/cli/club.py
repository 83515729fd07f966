"""`roundkeeper club`: an operator's export and loading of a club. Accounts in the file are trusted."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import click

from bot.app.model.chats import Chat
from bot.app.model.refusals import BadClubFile
from bot.app.services.archive import checks, moving
from bot.app.unit_of_work import Runner, UnitOfWork
from bot.chat.features.refusals import refusal
from bot.chat.reactions import react
from bot.cli import progress
from bot.cli.failure import Failure, unreadable
from bot.cli.installation import database_failures, existing_database, read_settings, usable_database
from bot.cli.saving import require_another_file, save
from bot.clock import SystemClock
from bot.locales import gettext as _
from bot.locales import ngettext
from bot.storage.database import Transaction, open_database, read_database
from bot.storage.files import InUse
from bot.storage.snapshots import Snapshots
from bot.wording.text import plain
from core.limits import MAX_CLUB_BYTES, MEGABYTE

_OWNER_ONLY = 0o600


class _NoAdmins:
    def recent(self, telegram_chat_id: int) -> frozenset[int]:
        return frozenset()

    async def fetch(self, telegram_chat_id: int) -> frozenset[int]:
        return frozenset()


def list_clubs() -> None:
    async def clubs(path: Path) -> list[tuple[Chat, int]]:
        async with _reading(path) as tx:
            return await tx.archives.clubs()

    for chat, events in asyncio.run(clubs(existing_database())):
        click.echo(f"{chat.telegram_id}\t{events}\t{chat.title}")


def export_club(out: str, telegram_id: int | None) -> None:
    async def written(path: Path) -> str:
        async with _reading(path) as tx:
            archive = await tx.archives.of(_chosen(await tx.archives.clubs(), telegram_id).id)
        return moving.as_file(archive)

    path = existing_database()
    require_another_file(out, path)
    progress.now(_("Writing {file}").format(file=out))
    save(out, asyncio.run(written(path)).encode(), mode=_OWNER_ONLY)


def load_club(file: str, telegram_id: int | None) -> None:
    progress.now(_("Reading {file}").format(file=file))
    try:
        count = asyncio.run(_load(usable_database(read_settings()), _content(file), telegram_id))
    except BadClubFile as error:
        raise Failure(f"{file}: {plain(refusal(error).html)}") from None
    click.echo(ngettext("{count} event is loaded.", "{count} events are loaded.", count).format(count=count))


async def _load(path: Path, content: bytes, chosen: int | None) -> int:
    archive = await checks.checked(content)
    telegram_id: int = chosen or archive.club["telegram_id"]

    async def load(work: UnitOfWork) -> int:
        chats = work.tx.chats
        chat = await chats.find(telegram_id) or await chats.meet(telegram_id, archive.club["title"])
        return await moving.load(work, chat, archive)

    with database_failures(path):
        async with open_database(path) as database:
            runner = Runner(database, SystemClock(), _NoAdmins(), Snapshots(), lambda: None, react=react)
            return await runner.run(load)


def _content(file: str) -> bytes:
    try:
        with Path(file).open("rb") as opened:
            is_too_large = Path(file).stat().st_size > MAX_CLUB_BYTES
            content = b"" if is_too_large else opened.read(MAX_CLUB_BYTES + 1)
    except OSError as error:
        raise unreadable(file, error) from None
    if is_too_large or len(content) > MAX_CLUB_BYTES:
        text = _("{file} is larger than {limit} MB, the most that a club's file may have.")
        raise Failure(text.format(file=file, limit=MAX_CLUB_BYTES // MEGABYTE))
    return content


@asynccontextmanager
async def _reading(path: Path) -> AsyncIterator[Transaction]:
    """Whether the bot is running or not."""
    with database_failures(path):
        async with AsyncExitStack() as stack:
            try:
                reading = (await stack.enter_async_context(open_database(path))).reading()
            except InUse:
                reading = read_database(path)
            yield await stack.enter_async_context(reading)


def _chosen(clubs: Sequence[tuple[Chat, int]], telegram_id: int | None) -> Chat:
    fitting = [chat for chat, _events in clubs if telegram_id in (None, chat.telegram_id)]
    if len(fitting) != 1:
        raise Failure(_("Give --chat one of the ids that `roundkeeper club list` shows."))
    return fitting[0]
