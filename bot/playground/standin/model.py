"""Users, messages and their parts, each with its Bot API form."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from .errors import Json

if TYPE_CHECKING:
    from .chats import Chat


def present(**fields: Any) -> Json:
    """Telegram leaves out an optional field rather than sending it empty or false."""
    return {name: value for name, value in fields.items() if value}


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


@dataclass(eq=False)
class User:
    id: int
    first_name: str
    last_name: str = ""
    username: str = ""
    language_code: str = ""
    is_bot: bool = False
    started: bool = False
    blocked: bool = False
    deactivated: bool = False

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()

    def to_json(self) -> Json:
        return {"id": self.id, "is_bot": self.is_bot, "first_name": self.first_name} | present(
            last_name=self.last_name, username=self.username, language_code=self.language_code
        )


ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
CHANNEL_SENDER = User(136817688, "Channel", username="Channel_Bot", is_bot=True)
LINKED_CHANNEL = User(777000, "Telegram")


@dataclass(frozen=True)
class Entity:
    """A span of a message's text. `offset` and `length` count UTF-16 units."""

    type: str
    offset: int
    length: int
    url: str = ""
    user: User | None = None
    language: str = ""
    custom_emoji_id: str = ""
    unix_time: int = 0
    date_time_format: str = ""

    def text_in(self, text: str) -> str:
        return text.encode("utf-16-le")[2 * self.offset : 2 * (self.offset + self.length)].decode("utf-16-le")

    def to_json(self) -> Json:
        return {"type": self.type, "offset": self.offset, "length": self.length} | present(
            url=self.url,
            user=self.user and self.user.to_json(),
            language=self.language,
            custom_emoji_id=self.custom_emoji_id,
            unix_time=self.unix_time,
            date_time_format=self.date_time_format,
        )


@dataclass(frozen=True)
class Button:
    text: str
    data: str = ""
    url: str = ""
    style: str = ""
    web_app: str = ""

    def to_json(self) -> Json:
        web_app = self.web_app and {"url": self.web_app}
        return {"text": self.text} | present(
            callback_data=self.data, url=self.url, style=self.style, web_app=web_app
        )


Keyboard = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True)
class ForceReply:
    placeholder: str = ""
    selective: bool = False


@dataclass(frozen=True)
class Upload:
    """A file as it arrives in a request."""

    name: str
    content: bytes = field(repr=False)


@dataclass(frozen=True)
class Document:
    file_id: str
    name: str
    mime_type: str
    content: bytes = field(repr=False)

    def file_json(self) -> Json:
        return {"file_id": self.file_id, "file_unique_id": self.file_id[:12], "file_size": len(self.content)}

    def to_json(self) -> Json:
        return self.file_json() | {"file_name": self.name, "mime_type": self.mime_type}


@dataclass(eq=False)
class Message:
    """`text` and `entities` hold the caption when there is a document."""

    chat: Chat = field(repr=False)
    sender: User = field(repr=False)
    text: str = ""
    entities: tuple[Entity, ...] = field(default=(), repr=False)
    buttons: Keyboard = field(default=(), repr=False)
    force_reply: ForceReply | None = field(default=None, repr=False)
    document: Document | None = None
    reply_to: Message | None = field(default=None, repr=False)
    thread_id: int | None = None
    sender_chat: Json | None = field(default=None, repr=False)
    service: Json = field(default_factory=dict, repr=False)
    silent: bool = field(default=False, repr=False)
    link_preview: bool = field(default=True, repr=False)
    notified: tuple[User, ...] = field(default=(), repr=False)
    id: int = 0
    date: int = field(default=0, repr=False)
    edit_date: int = field(default=0, repr=False)
    edits: int = 0
    deleted: bool = False

    @property
    def labels(self) -> list[str]:
        return [button.text for row in self.buttons for button in row]

    def button(self, label: str | re.Pattern[str]) -> Button:
        """The one button a pattern finds, or that has this label: exactly, after an emoji, or in part."""
        if isinstance(label, str):
            literal = re.escape(label)
            patterns = [re.compile(p) for p in (f"^{literal}$", rf"^\W*{literal}$", literal)]
        else:
            patterns = [label]
        for pattern in patterns:
            found = [button for row in self.buttons for button in row if pattern.search(button.text)]
            if len(found) == 1:
                return found[0]
        raise LookupError(f"No single button {label!r} among {self.labels} on {self.text[:80]!r}")

    def spans(self, entity_type: str) -> list[str]:
        """The text under each entity of one type."""
        return [entity.text_in(self.text) for entity in self.entities if entity.type == entity_type]

    def to_json(self, *, nested: bool = False) -> Json:
        body = {"message_id": self.id, "date": self.date, "chat": self.chat.to_json()}
        body |= {"from": self.sender.to_json()} | self.service | self._thread_json()
        body |= present(sender_chat=self.sender_chat, edit_date=self.edit_date)
        body |= present(is_automatic_forward=self.sender is LINKED_CHANNEL)
        entities = [entity.to_json() for entity in self.entities]
        if self.document:
            body |= present(document=self.document.to_json(), caption=self.text, caption_entities=entities)
        else:
            body |= present(text=self.text, entities=entities)
        if self.buttons:
            body["reply_markup"] = {"inline_keyboard": [[b.to_json() for b in row] for row in self.buttons]}
        if not nested and (parent := self._parent()):
            body["reply_to_message"] = parent.to_json(nested=True)
        return body

    def _parent(self) -> Message | None:
        # In a topic, a message that replies to nothing still replies to the topic's creation.
        if self.reply_to is None and self.thread_id not in (None, self.id):
            return self.chat.get(self.thread_id)
        return self.reply_to

    def _thread_json(self) -> Json:
        if self.thread_id:
            return {"message_thread_id": self.thread_id, "is_topic_message": True}
        if self.reply_to is None or self.chat.kind != "supergroup":
            return {}
        # Outside forums a chain of replies carries a thread id too, though it is no topic.
        root = self.reply_to
        while root.reply_to:
            root = root.reply_to
        return {"message_thread_id": root.id}
