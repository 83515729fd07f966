"""What one member's screens show, as JSON for the page: stored text and entities, never markup."""

from .club import Club
from .pictures import png_size
from .reading import guide_labels, progress
from .standin import Chat, Message, Person
from .standin.errors import Json
from .standin.model import Document

SHOWN_MESSAGES = 300


def snapshot(club: Club, viewer: Person) -> Json:
    telegram = club.telegram
    return {
        "version": telegram.changed.count,
        "viewer": viewer.name,
        "bot": {"username": telegram.bot.username},
        "members": [
            {"name": m.name, "admin": m is club.admin, "started": m.started, "unread": len(club.unread(m))}
            for m in club.members
        ],
        "chats": {which: _chat(club, viewer, club.chat(viewer, which)) for which in ("group", "private")},
        "progress": progress(club.group),
        "labels": guide_labels(club.group),
        "calls": sum(call.method != "getUpdates" for call in telegram.calls),
        "violations": telegram.violations,
    }


def _chat(club: Club, viewer: Person, chat: Chat) -> Json:
    is_group = chat is club.group
    return {
        "title": chat.title or club.telegram.bot.name,
        "subtitle": f"{len(chat.members)} members" if is_group else "bot",
        "open": is_group or viewer.started,
        "messages": [_message(message, viewer) for message in chat.timeline[-SHOWN_MESSAGES:]],
        "pins": [_quote(message) for message in chat.pins],
        "menu": club.telegram.menu(viewer, chat),
        "prompt": _prompt(chat, viewer),
    }


def _message(message: Message, viewer: Person) -> Json:
    if message.service:
        return {"id": message.id, "service": _service_text(message)}
    document = message.document
    return {
        "id": message.id,
        "sender": message.sender.name,
        "from_bot": message.sender.is_bot,
        "own": message.sender is viewer,
        "date": message.date,
        "edited": message.edits > 0,
        "text": message.text,
        "entities": [entity.to_json() for entity in message.entities],
        "buttons": [[button.to_json() for button in row] for row in message.buttons],
        "document": document and _document(document),
        "reply_to": message.reply_to and _quote(message.reply_to),
    }


def _document(document: Document) -> Json:
    return {"name": document.name, "size": len(document.content), "picture": png_size(document.content)}


def _quote(message: Message) -> Json:
    text = message.text or (message.document.name if message.document else "")
    return {"id": message.id, "sender": message.sender.name, "text": " ".join(text[:120].split())}


def _service_text(message: Message) -> str:
    if "pinned_message" in message.service:
        return f"{message.sender.name} pinned a message"
    names = ", ".join(user["first_name"] for user in message.service["new_chat_members"])
    return f"{message.sender.name} added {names}"


def _prompt(chat: Chat, viewer: Person) -> Json | None:
    """The ForceReply that opens this member's reply box, unless they have written since."""
    for message in reversed(chat.messages):
        if message.sender is viewer:
            break
        if not (force := message.force_reply):
            continue
        addressed = viewer in message.notified or (message.reply_to and message.reply_to.sender is viewer)
        if addressed or not force.selective or chat.kind == "private":
            return _quote(message) | {"placeholder": force.placeholder}
    return None
