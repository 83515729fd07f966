"""Refusals about files that people send."""

from dataclasses import dataclass

from core.refusals import Refusal


@dataclass(eq=False)
class AttachmentTooLarge(Refusal):
    limit: int


class DownloadFailed(Refusal):
    pass


class FilesOutOfReach(Refusal):
    """A self-hosted server is set up so that no file can be had from it."""
