"""Uploaded files, kept so that tests can read them and the bot can download them."""

import mimetypes
import re
import secrets
from pathlib import Path

from .errors import BadRequest
from .model import Document

MAX_UPLOAD_BYTES = 50 * 1024 * 1024
MAX_DOWNLOAD_BYTES = 20 * 1024 * 1024
MAX_NAME_STEM = 64
LINK_LIFETIME = 3600

_UNSAFE_IN_NAME = re.compile(r"""[\x00-\x1f"'`/\\<>:?*&|]""")


def stored_name(name: str) -> str:
    stem, dot, extension = _UNSAFE_IN_NAME.sub(" ", name).rpartition(".")
    if not dot:
        stem, extension = extension, ""
    return (stem[:MAX_NAME_STEM].strip(" .") or "file") + dot + extension


class Files:
    def __init__(self) -> None:
        self._documents: dict[str, Document] = {}
        self._links: dict[str, tuple[Document, float]] = {}
        self.are_served = True
        self.local_folder: Path | None = None

    def store(self, name: str, content: bytes) -> Document:
        mime_type = mimetypes.guess_type(name)[0] or "application/octet-stream"
        document = Document(secrets.token_hex(16), stored_name(name), mime_type, content)
        self._documents[document.file_id] = document
        return document

    def get(self, file_id: str) -> Document:
        if file_id not in self._documents:
            raise BadRequest("wrong file_id or the file is temporarily unavailable")
        return self._documents[file_id]

    def path_of(self, document: Document, now: float) -> str:
        """What follows /file/bot<token>/ in a link or, from a server run with --local, a path on its disk."""
        if self.local_folder:
            self.local_folder.mkdir(parents=True, exist_ok=True)
            (file := self.local_folder / document.file_id).write_bytes(document.content)
            return str(file)
        if len(document.content) > MAX_DOWNLOAD_BYTES:
            raise BadRequest("file is too big")
        path = f"documents/file_{len(self._links)}"
        self._links[path] = document, now + LINK_LIFETIME
        return path

    def behind_link(self, path: str, now: float) -> Document | None:
        document, expires = self._links.get(path, (None, now))
        return document if self.are_served and now <= expires else None
