"""Fetching a file that somebody sent."""

from bot.app.model.files import Attachment
from bot.app.model.refusals import AttachmentTooLarge
from bot.app.unit_of_work import UnitOfWork
from core.limits import MAX_FILE_BYTES


def content_of(work: UnitOfWork, file: Attachment) -> bytes:
    if file.size > MAX_FILE_BYTES:
        raise AttachmentTooLarge(MAX_FILE_BYTES)
    return work.outside_transaction(
        ("download", file.id), lambda: work.runner.download(file.id, MAX_FILE_BYTES)
    )
