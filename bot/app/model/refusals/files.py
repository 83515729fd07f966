"""Refusals about files that people send, and about documents that they ask for."""

from dataclasses import dataclass

from core.formats.trf import BadTrf
from core.refusals import Refusal


@dataclass(eq=False)
class AttachmentTooLarge(Refusal):
    limit: int


class DownloadFailed(Refusal):
    pass


class FilesOutOfReach(Refusal):
    """A self-hosted server is set up so that no file can be had from it."""


@dataclass(eq=False)
class NoSuchPrintout(Refusal):
    word: str
    known: tuple[str, ...]


@dataclass(eq=False)
class TooLongForAPage(Refusal):
    limit: int


@dataclass(eq=False)
class TooLongToPrint(Refusal):
    limit: int


class ScheduleTooLong(TooLongToPrint):
    pass


class TooLongForAPicture(Refusal):
    pass


@dataclass(eq=False)
class UnreadableTrf(Refusal):
    file_name: str
    fault: BadTrf
