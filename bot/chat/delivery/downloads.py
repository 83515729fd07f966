"""Fetching a file that somebody sent, from Telegram or from a self-hosted server's disk."""

import asyncio
import logging
from pathlib import Path, PureWindowsPath
from urllib.parse import urlsplit

from telegram import Bot, File
from telegram.error import InvalidToken, TelegramError

from bot.app.model.refusals import AttachmentTooLarge, DownloadFailed, FilesOutOfReach

log = logging.getLogger(__name__)

_TELEGRAMS_OWN = "api.telegram.org"


async def download(bot: Bot, file_id: str, limit: int) -> bytes:
    """Links and paths hold the token, so neither they nor the errors' texts are logged."""
    try:
        file = await bot.get_file(file_id)
        if (file.file_size or 0) > limit:
            raise AttachmentTooLarge(limit)
        path = (file.file_path or "").removeprefix(f"{bot.base_file_url}/")
        is_on_disk = bool(PureWindowsPath(path).root)  # which knows both kinds of absolute path
        content = await (asyncio.to_thread(_read, Path(path), limit) if is_on_disk else _fetch(bot, file))
    except TelegramError as error:
        if "too big" in error.message.lower():
            raise AttachmentTooLarge(limit) from None
        log.warning("Could not download a file: %s", type(error).__name__)
        raise DownloadFailed from None
    if len(content) > limit:
        raise AttachmentTooLarge(limit)
    return content


async def _fetch(bot: Bot, file: File) -> bytes:
    try:
        return bytes(await file.download_as_bytearray())
    except InvalidToken as error:  # the library's name for a 404 too
        if urlsplit(bot.base_url).hostname == _TELEGRAMS_OWN or "not found" not in error.message.lower():
            raise
        log.error("The server at BOT_API_URL serves no files; run it with --local, and share its folder")
        raise FilesOutOfReach from None


def _read(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        log.error(
            "A file of the server at BOT_API_URL can't be read (%s); the bot needs to read the server's"
            " working folder, at the same path",
            error.strerror,
        )
        raise FilesOutOfReach from None
