"""A chat's history, pins, topics and members."""

from dataclasses import dataclass
from typing import Literal

from .errors import Json
from .model import Document, Message, User, present

Kind = Literal["private", "group", "supergroup", "forum"]
Status = Literal["creator", "administrator", "member", "restricted", "left", "kicked"]
TopicState = Literal["open", "closed", "deleted"]
GENERAL_TOPIC = 1

_ADMIN_RIGHTS = (
    "be_edited delete_messages manage_video_chats restrict_members promote_members change_info "
    "invite_users post_stories edit_stories delete_stories"
)
_MEMBER_RIGHTS = (
    "send_messages send_audios send_documents send_photos send_videos send_video_notes send_voice_notes "
    "send_polls send_other_messages add_web_page_previews react_to_messages edit_tag change_info "
    "invite_users pin_messages manage_topics"
)


def _denied(rights: str) -> Json:
    return {f"can_{right}": False for right in rights.split()}


@dataclass(frozen=True)
class Membership:
    status: Status
    can_pin: bool = False
    anonymous: bool = False
    can_send_text: bool = True
    can_send_documents: bool = True

    @property
    def is_present(self) -> bool:
        return self.status not in ("left", "kicked")

    @property
    def is_admin(self) -> bool:
        return self.status in ("creator", "administrator")

    def to_json(self, user: User) -> Json:
        body: Json = {"status": self.status, "user": user.to_json()}
        if self.is_admin:
            body["is_anonymous"] = self.anonymous
        if self.status == "administrator":
            body |= _denied(_ADMIN_RIGHTS) | {"can_manage_chat": True, "can_pin_messages": self.can_pin}
        if self.status == "restricted":
            body |= _denied(_MEMBER_RIGHTS) | {"is_member": True, "can_send_messages": self.can_send_text}
        if self.status in ("restricted", "kicked"):
            body["until_date"] = 0
        return body


class Chat:
    def __init__(self, chat_id: int, kind: Kind, *, bot: User, title: str = "", user: User | None = None):
        self.id, self.kind, self.title, self.user = chat_id, kind, title, user
        self.members: dict[User, Membership] = {}
        self.topics: dict[int, TopicState] = {GENERAL_TOPIC: "open"} if kind == "forum" else {}
        self.migrated_to: Chat | None = None
        self.is_deleted = False
        self.only_admins_write = False
        """A group's own permissions, as in a night mode. No update tells of a change."""
        self.last_bot_to_post: User | None = None
        self._bot = bot
        self._history: list[Message] = []
        self._pinned_ids: set[int] = set()

    def __repr__(self) -> str:
        return f"<{self.kind} {self.id} {self.user.name if self.user else self.title!r}>"

    @property
    def timeline(self) -> list[Message]:
        """Everything a member sees, service messages included."""
        return [message for message in self._history if not message.deleted]

    @property
    def messages(self) -> list[Message]:
        return [message for message in self.timeline if not message.service]

    @property
    def bot_messages(self) -> list[Message]:
        return [message for message in self.messages if message.sender is self._bot]

    @property
    def last(self) -> Message:
        """The bot's newest message."""
        if not (messages := self.bot_messages):
            raise LookupError(f"The bot has no message in {self}")
        return messages[-1]

    @property
    def documents(self) -> list[Document]:
        return [message.document for message in self.messages if message.document]

    @property
    def pins(self) -> list[Message]:
        return [message for message in self.timeline if message.id in self._pinned_ids]

    @property
    def pinned(self) -> Message | None:
        """The pin on top: the newest by the date it was sent, not the date it was pinned."""
        return next(reversed(self.pins), None)

    def find(self, text: str) -> Message | None:
        """The bot's newest message that contains this text."""
        return next((message for message in reversed(self.bot_messages) if text in message.text), None)

    def get(self, message_id: int | None) -> Message | None:
        if message_id is None or not 1 <= message_id <= len(self._history):
            return None
        message = self._history[message_id - 1]
        return None if message.deleted else message

    def membership(self, user: User) -> Membership:
        return self.members.get(user, Membership("left"))

    def silences(self, user: User) -> bool:
        return self.only_admins_write and not self.membership(user).is_admin

    def append(self, message: Message) -> None:
        self._history.append(message)
        message.id = len(self._history)

    def set_pinned(self, message: Message, pinned: bool) -> None:
        (self._pinned_ids.add if pinned else self._pinned_ids.discard)(message.id)

    def to_json(self) -> Json:
        if user := self.user:
            names = present(first_name=user.first_name, last_name=user.last_name, username=user.username)
            return {"id": self.id, "type": "private"} | names
        kind = "group" if self.kind == "group" else "supergroup"
        return {"id": self.id, "type": kind, "title": self.title} | present(is_forum=self.kind == "forum")
