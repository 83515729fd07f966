"""A raw update, reduced to what the bot acts on."""

import re
from dataclasses import dataclass, replace
from typing import Any

from telegram import Chat, ChatMember, ChatMemberUpdated, Message, Update, User

from bot.app.model.chats import NO_TOPIC, Account
from bot.app.model.files import Attachment
from bot.chat.features.entries.views.entering import unnamed
from bot.chat.ui.callbacks import CallbackData
from bot.locales import language_for, speaking
from core.limits import MAX_NAME_LENGTH
from core.names import clean_name, shorten

_COMMAND = re.compile(r"/([A-Za-z0-9_]+)(?:@(\w+))?(?!\w)(.*)", re.DOTALL)
_READ_OF_A_TAPPED_MESSAGE = (
    "chat",
    "message_id",
    "date",
    "message_thread_id",
    "is_topic_message",
    "document",
)


@dataclass(frozen=True, slots=True)
class Origin:
    telegram_chat_id: int
    chat_title: str
    thread_id: int = NO_TOPIC
    account: Account | None = None
    is_anonymous_admin: bool = False
    language_code: str = ""
    """That of the sender's Telegram."""


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    words: str
    names_the_bot: bool = False

    @classmethod
    def parse(cls, text: str, bot_username: str) -> "Command | None":
        """None unless it is a command, and not another bot's."""
        found = _COMMAND.match(text)
        if found is None or (found[2] or bot_username).lower() != bot_username.lower():
            return None
        return cls(found[1].lower(), found[3].strip(), names_the_bot=bool(found[2]))


@dataclass(frozen=True, slots=True)
class MessageUpdate:
    origin: Origin
    message_id: int
    sent_at: float
    text: str
    command: Command | None
    reply_to_id: int | None
    reply_to_author: Account | None
    file: Attachment | None = None
    """Its own, or else the one that a command without words replies to."""
    reply_to_event_id: int = 0
    """The one event that the buttons of the bot's message name, if it replies to such a message."""
    replied_file: Attachment | None = None


@dataclass(frozen=True, slots=True)
class CallbackUpdate:
    origin: Origin
    query_id: str
    message_id: int | None
    data: str
    is_under_a_file: bool = False
    """Such a message has no text that a menu could replace."""


@dataclass(frozen=True, slots=True)
class RightsChanged:
    origin: Origin
    was_member: bool
    is_member: bool
    can_pin: bool


@dataclass(frozen=True, slots=True)
class TopicReopened:
    origin: Origin


@dataclass(frozen=True, slots=True)
class MemberLeft:
    origin: Origin
    account: Account


@dataclass(frozen=True, slots=True)
class Migrated:
    old_telegram_id: int
    new_telegram_id: int


Incoming = MessageUpdate | CallbackUpdate | RightsChanged | TopicReopened | MemberLeft | Migrated


def trimmed(raw: dict[str, Any]) -> dict[str, Any]:
    """A tap comes with the whole message and its keyboard, which are never read and so not stored."""
    match raw:
        case {"callback_query": {"message": dict(message)} as query}:
            kept = {name: value for name, value in message.items() if name in _READ_OF_A_TAPPED_MESSAGE}
            return raw | {"callback_query": {**query, "message": kept}}
    return raw


def read_update(raw: dict[str, Any], bot: User) -> Incoming | None:
    """None for all that is not for the bot. An admin bot is sent a group's chatter, and must not keep it."""
    incoming = _tap(query) if (query := raw.get("callback_query")) else _read(Update.de_json(raw), bot)
    if incoming and not isinstance(chat_of(incoming), int):
        raise TypeError("a chat's id is a number")
    return incoming


def chat_of(incoming: Incoming) -> int:
    return incoming.new_telegram_id if isinstance(incoming, Migrated) else incoming.origin.telegram_chat_id


def _tap(query: dict[str, Any]) -> CallbackUpdate:
    """Most updates are taps, and the library takes longer to build a `Message` than we do to store one."""
    user = query["from"]
    code, name = user.get("language_code") or "", f"{user['first_name']} {user.get('last_name') or ''}"
    with speaking(language_for(code)):  # for a person who has no name
        account = _account_of(user["id"], name, user.get("username"))
    if (message := query.get("message")) is None:
        return CallbackUpdate(
            Origin(account.id, "", account=account, language_code=code), query["id"], None, ""
        )
    topic = _topic_if(message.get("is_topic_message"), message.get("message_thread_id"))
    chat = message["chat"]
    origin = Origin(chat["id"], _title(chat.get("title")), topic, account, language_code=code)
    return CallbackUpdate(
        origin, query["id"], message["message_id"], query.get("data") or "", "document" in message
    )


def _read(update: Update, bot: User) -> Incoming | None:
    code = (update.effective_user and update.effective_user.language_code) or ""
    with speaking(language_for(code)):
        if update.my_chat_member:
            incoming: Incoming | None = _rights(update.my_chat_member)
        else:
            incoming = _message(update.message, bot) if update.message else None
    if isinstance(incoming, MessageUpdate | RightsChanged):
        return replace(incoming, origin=replace(incoming.origin, language_code=code))
    return incoming


def _message(message: Message, bot: User) -> Incoming | None:
    chat, title = message.chat, _title(message.chat.title)
    if message.migrate_to_chat_id:
        return Migrated(chat.id, message.migrate_to_chat_id)
    if message.migrate_from_chat_id:
        return Migrated(message.migrate_from_chat_id, chat.id)
    is_anonymous_admin = message.sender_chat is not None and message.sender_chat.id == chat.id
    topic = _topic_if(message.is_topic_message, message.message_thread_id)
    origin = Origin(chat.id, title, topic, _author(message), is_anonymous_admin)
    if message.forum_topic_reopened:
        return TopicReopened(origin)
    if message.left_chat_member and not message.left_chat_member.is_bot:
        return MemberLeft(Origin(chat.id, title), _account(message.left_chat_member))
    # In a topic, a message that replies to nothing appears to reply to the topic's creation.
    replied = message.reply_to_message
    replied = None if replied is None or replied.forum_topic_created else replied
    text = message.text or (message.caption if message.document else None) or ""
    command = (
        None
        if message.forward_origin and chat.type != Chat.PRIVATE
        else Command.parse(text, bot.username or "")
    )
    answers_the_bot = replied is not None and replied.from_user is not None and replied.from_user.id == bot.id
    is_addressed = (answers_the_bot or chat.type == Chat.PRIVATE) and not (
        text.startswith("/") and "@" in text.split()[0]
    )
    file = _file(message)
    if not (command or (is_addressed and (text or file)) or (file and file.is_named_trf)):
        return None
    return MessageUpdate(
        origin,
        message.message_id,
        message.date.timestamp(),
        text,
        command,
        replied.message_id if replied else None,
        _author(replied) if replied else None,
        file or (_file(replied) if replied and command and not command.words else None),
        _event_on_buttons(replied) if replied and answers_the_bot else 0,
        _file(replied) if replied and not answers_the_bot else None,
    )


def _event_on_buttons(message: Message) -> int:
    rows = message.reply_markup.inline_keyboard if message.reply_markup else ()
    presses = (CallbackData.parse(str(button.callback_data)) for row in rows for button in row)
    events = {callback.event_id for callback in presses if callback and callback.event_id}
    return events.pop() if len(events) == 1 else 0


def _file(message: Message) -> Attachment | None:
    if (document := message.document) is None or message.animation:  # A GIF comes as a document too.
        return None
    name = shorten(clean_name(document.file_name or ""), MAX_NAME_LENGTH)
    return Attachment(document.file_id, name, document.file_size or 0)


def _rights(change: ChatMemberUpdated) -> RightsChanged | None:
    if change.chat.type == Chat.CHANNEL:
        return None
    new = change.new_chat_member
    can_pin = change.chat.type == Chat.PRIVATE or (
        new.status == ChatMember.ADMINISTRATOR and bool(getattr(new, "can_pin_messages", False))
    )
    origin = Origin(change.chat.id, _title(change.chat.title))
    return RightsChanged(origin, _is_member(change.old_chat_member), _is_member(new), can_pin)


def _is_member(member: ChatMember) -> bool:
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED) and getattr(member, "is_member", True)


def _title(title: str | None) -> str:
    return shorten(clean_name(title or ""), MAX_NAME_LENGTH)


def _topic_if(is_in_a_topic: bool | None, thread_id: int | None) -> int:
    """An ordinary thread of replies has a thread id too, but nothing can be sent to it."""
    return (thread_id or NO_TOPIC) if is_in_a_topic else NO_TOPIC


def _author(message: Message) -> Account | None:
    """Beside a `sender_chat`, `from` is a placeholder that many people share."""
    user = message.from_user
    return None if message.sender_chat or user is None or user.is_bot else _account(user)


def _account(user: User) -> Account:
    return _account_of(user.id, user.full_name, user.username)


def _account_of(user_id: int, full_name: str, username: str | None) -> Account:
    name = clean_name(full_name) or username or unnamed(user_id)
    return Account(user_id, shorten(name, MAX_NAME_LENGTH), username)
