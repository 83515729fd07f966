"""Where the bot may read and write."""

from ..chats import GENERAL_TOPIC, Chat
from ..errors import BadRequest, Forbidden
from ..world import World


def readable_chat(world: World, chat_id: int) -> Chat:
    chat = world.chats.get(chat_id)
    if chat is None:
        raise BadRequest("chat not found")
    if chat.kind == "private":
        return chat
    if chat.is_deleted:
        raise Forbidden("the group chat was deleted")
    if world.bot not in chat.members:
        raise BadRequest("chat not found")
    kind = "group" if chat.kind == "group" else "supergroup"
    status = chat.membership(world.bot).status
    if status == "kicked":
        raise Forbidden(f"bot was kicked from the {kind} chat")
    if status == "left":
        raise Forbidden(f"bot is not a member of the {kind} chat")
    return chat


def active_chat(world: World, chat_id: int) -> Chat:
    """Only the calls that write or list members tell of an upgrade. Edits don't."""
    chat = world.chats.get(chat_id)
    if chat and chat.migrated_to:
        raise BadRequest(
            "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.migrated_to.id
        )
    return readable_chat(world, chat_id)


def writable_chat(world: World, chat_id: int) -> Chat:
    active_chat(world, chat_id)
    return editable_chat(world, chat_id)


def editable_chat(world: World, chat_id: int) -> Chat:
    chat = readable_chat(world, chat_id)
    if user := chat.user:
        if user.deactivated:
            raise Forbidden("user is deactivated")
        if user.blocked:
            raise Forbidden("bot was blocked by the user")
        if not user.started:
            raise Forbidden("bot can't initiate conversation with a user")
    return chat


def pinnable_chat(world: World, chat_id: int) -> Chat:
    chat = writable_chat(world, chat_id)
    if chat.kind != "private" and not chat.membership(world.bot).can_pin:
        raise BadRequest("not enough rights to manage pinned messages in the chat")
    return chat


def check_topic(chat: Chat, thread_id: int | None) -> None:
    # General is reached by naming no topic, never by its id.
    if thread_id == GENERAL_TOPIC or (thread_id and chat.topics.get(thread_id, "deleted") == "deleted"):
        raise BadRequest("message thread not found")
    if chat.topics.get(thread_id or GENERAL_TOPIC) == "closed":
        raise BadRequest("TOPIC_CLOSED")
