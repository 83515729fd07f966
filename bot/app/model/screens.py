"""What a message shows."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

Style = Literal["primary", "success", "danger"]


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    data: str | None = None
    url: str | None = None
    style: Style | None = None
    web_app: str | None = field(default=None, repr=False)
    """A Mini App's address. It is no part of the digest, or every stored one would differ."""


Keyboard = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True, slots=True)
class Screen:
    html: str
    keyboard: Keyboard = ()

    @property
    def digest(self) -> str:
        return hashlib.blake2s(repr(self).encode(), digest_size=12).hexdigest()


@dataclass(frozen=True, slots=True)
class Answer:
    """The reply to a tap, which only the person who tapped sees."""

    text: str = ""
    alert: bool = False
    url: str | None = None


@dataclass(frozen=True, slots=True)
class Document:
    name: str
    text: str
    caption_html: str


@dataclass(frozen=True, slots=True)
class RelatedFile:
    """Another file that whoever has this one may want."""

    label: str
    words: str
    """As after /export or, without an event, /berger. With none, it is the rating report's own card."""
    event_id: int = 0
    is_this_one: bool = False


RelatedFiles = Sequence[Sequence[RelatedFile]]
"""In rows."""


@dataclass(frozen=True, slots=True)
class OutgoingFile:
    """A file of any kind that the bot sends. It is made when it is sent, and so is never in the outbox."""

    name: str
    content: bytes
    caption_html: str
    related: RelatedFiles = ()
