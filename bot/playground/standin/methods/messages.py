"""Sending, editing, deleting and pinning."""

from ..chats import Chat
from ..errors import ApiError, BadRequest, Json, Unimplemented
from ..files import MAX_UPLOAD_BYTES
from ..keyboards import read_force_reply, read_keyboard
from ..model import Document, Message, Upload
from ..text import MAX_CAPTION, MAX_TEXT, Formatted, bot_text, notified_users
from ..world import World
from .access import check_topic, editable_chat, pinnable_chat, writable_chat

DELETABLE_FOR = 48 * 3600
NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same "
    "as a current content and reply markup of the message"
)


def send_message(
    world: World,
    *,
    chat_id: int,
    text: str = "",
    parse_mode: str = "",
    message_thread_id: int | None = None,
    link_preview_options: Json | None = None,
    disable_notification: bool = False,
    reply_parameters: Json | None = None,
    reply_markup: Json | None = None,
) -> Json:
    chat = writable_chat(world, chat_id)
    if not chat.membership(world.bot).can_send_text or chat.silences(world.bot):
        raise BadRequest("not enough rights to send text messages to the chat")
    text, entities = _text(world, text, parse_mode, too_long="message is too long")
    message = Message(
        chat, world.bot, text, entities, thread_id=message_thread_id, silent=disable_notification
    )
    message.link_preview = _shows_preview(link_preview_options)
    return _send(world, message, reply_parameters, reply_markup)


def send_document(
    world: World,
    *,
    chat_id: int,
    document: Upload | str,
    caption: str = "",
    parse_mode: str = "",
    message_thread_id: int | None = None,
    disable_notification: bool = False,
    reply_parameters: Json | None = None,
    reply_markup: Json | None = None,
) -> Json:
    chat = writable_chat(world, chat_id)
    if not chat.membership(world.bot).can_send_documents or chat.silences(world.bot):
        raise BadRequest("not enough rights to send documents to the chat")
    text, entities = _caption(world, caption, parse_mode)
    message = Message(
        chat, world.bot, text, entities, thread_id=message_thread_id, silent=disable_notification
    )
    message.document = world.files.get(document) if isinstance(document, str) else _store(world, document)
    return _send(world, message, reply_parameters, reply_markup)


def send_chat_action(world: World, *, chat_id: int, action: str) -> bool:
    writable_chat(world, chat_id)
    if action != "typing":
        raise Unimplemented(f"the action {action}")
    return True


def edit_message_text(
    world: World,
    *,
    chat_id: int,
    message_id: int,
    text: str = "",
    parse_mode: str = "",
    link_preview_options: Json | None = None,
    reply_markup: Json | None = None,
) -> Json:
    message = _editable(world, chat_id, message_id)
    if message.document:
        raise BadRequest("there is no text in the message to edit")
    edited = _edit(world, message, _text(world, text, parse_mode, too_long="MESSAGE_TOO_LONG"), reply_markup)
    message.link_preview = _shows_preview(link_preview_options)
    return edited


def edit_message_reply_markup(
    world: World, *, chat_id: int, message_id: int, reply_markup: Json | None = None
) -> Json:
    message = _editable(world, chat_id, message_id)
    return _edit(world, message, (message.text, message.entities), reply_markup)


def delete_message(world: World, *, chat_id: int, message_id: int) -> bool:
    chat = writable_chat(world, chat_id)
    message = _existing(chat, message_id, "delete")
    may_delete = message.sender is world.bot or chat.kind == "private"
    if not may_delete or world.date() - message.date > DELETABLE_FOR:
        raise BadRequest("message can't be deleted")
    message.deleted = True
    return True


def pin_chat_message(
    world: World, *, chat_id: int, message_id: int, disable_notification: bool = False
) -> bool:
    chat = pinnable_chat(world, chat_id)
    message = _existing(chat, message_id, "pin")
    if message not in chat.pins:
        chat.set_pinned(message, True)
        pinned = {"pinned_message": message.to_json(nested=True)}
        notice = Message(
            chat, world.bot, service=pinned, thread_id=message.thread_id, silent=disable_notification
        )
        world.offer(world.post(notice))
    return True


def unpin_chat_message(world: World, *, chat_id: int, message_id: int | None = None) -> bool:
    chat = pinnable_chat(world, chat_id)
    if message_id is None and chat.pinned:
        message_id = chat.pinned.id
    chat.set_pinned(_existing(chat, message_id, "unpin"), False)
    return True


def _text(world: World, source: str, parse_mode: str, *, too_long: str) -> Formatted:
    if not source:
        raise BadRequest("message text is empty")
    text, entities = bot_text(world, source, parse_mode)
    if not text:
        raise BadRequest("text must be non-empty")
    if len(text) > MAX_TEXT:
        raise BadRequest(too_long)
    return text, entities


def _caption(world: World, source: str, parse_mode: str) -> Formatted:
    text, entities = bot_text(world, source, parse_mode)
    if len(text) > MAX_CAPTION:
        raise BadRequest("message caption is too long")
    return text, entities


def _shows_preview(options: Json | None) -> bool:
    return not (options or {}).get("is_disabled")


def _store(world: World, upload: Upload) -> Document:
    if not upload.content:
        raise BadRequest("file must be non-empty")
    if len(upload.content) > MAX_UPLOAD_BYTES:
        raise ApiError(413, "Request Entity Too Large")
    document = world.files.store(upload.name, upload.content)
    if document.name != upload.name:
        world.audit.flag(f"the file name {upload.name!r} is changed to {document.name!r}")
    return document


def _send(world: World, message: Message, reply: Json | None, markup: Json | None) -> Json:
    chat = message.chat
    if reply:
        message.reply_to = chat.get(reply.get("message_id"))
        if not message.reply_to and not reply.get("allow_sending_without_reply"):
            raise BadRequest("message to be replied not found")
        if message.reply_to and not message.thread_id:
            message.thread_id = message.reply_to.thread_id
    check_topic(chat, message.thread_id)
    message.force_reply = read_force_reply(world, markup)
    if not message.force_reply:
        message.buttons = read_keyboard(world, markup, private=chat.kind == "private")
    message.notified = notified_users(world, message.text, message.entities)
    return world.post(message).to_json()


def _existing(chat: Chat, message_id: int | None, verb: str) -> Message:
    message = chat.get(message_id)
    if message is None:
        raise BadRequest(f"message to {verb} not found")
    return message


def _editable(world: World, chat_id: int, message_id: int) -> Message:
    chat = editable_chat(world, chat_id)
    if not chat.membership(world.bot).can_send_text:
        raise BadRequest("have no write access to the chat")
    message = _existing(chat, message_id, "edit")
    if message.sender is not world.bot or message.force_reply or message.service:
        raise BadRequest("message can't be edited")
    return message


def _edit(world: World, message: Message, content: Formatted, markup: Json | None) -> Json:
    buttons = read_keyboard(world, markup, private=message.chat.kind == "private")
    if (content, buttons) == ((message.text, message.entities), message.buttons):
        raise BadRequest(NOT_MODIFIED)
    (message.text, message.entities), message.buttons = content, buttons
    message.edit_date = world.date()
    message.edits += 1
    return message.to_json()
