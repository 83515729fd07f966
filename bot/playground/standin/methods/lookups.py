"""Questions about chats, members and files."""

from ..chats import Membership
from ..errors import BadRequest, Json
from ..model import present
from ..world import World
from .access import active_chat, readable_chat

_GIFT_TYPES = (
    "unlimited_gifts",
    "limited_gifts",
    "unique_gifts",
    "premium_subscription",
    "gifts_from_channels",
)


def get_chat(world: World, *, chat_id: int) -> Json:
    chat = readable_chat(world, chat_id)
    gifts = dict.fromkeys(_GIFT_TYPES, False)
    required = {"accent_color_id": 0, "max_reaction_count": 11, "accepted_gift_types": gifts}
    return (
        chat.to_json() | required | present(pinned_message=chat.pinned and chat.pinned.to_json(nested=True))
    )


def get_chat_administrators(world: World, *, chat_id: int, return_bots: bool = False) -> list[Json]:
    chat = active_chat(world, chat_id)
    if chat.kind == "private":
        raise BadRequest("there are no administrators in the private chat")
    return [m.to_json(user) for user, m in chat.members.items() if m.is_admin and not m.anonymous]


def get_chat_member(world: World, *, chat_id: int, user_id: int) -> Json:
    chat = (readable_chat if user_id == world.bot.id else active_chat)(world, chat_id)
    user = world.users.get(user_id)
    if user is None:
        raise BadRequest("user not found")
    if chat.kind == "private":
        return Membership("member" if user in (chat.user, world.bot) else "left").to_json(user)
    # Telegram promises an answer about other people only to an admin, so only an admin gets one.
    if user is not world.bot and not chat.membership(world.bot).is_admin:
        raise BadRequest("CHAT_ADMIN_REQUIRED")
    return chat.membership(user).to_json(user)


def get_file(world: World, *, file_id: str) -> Json:
    document = world.files.get(file_id)
    return document.file_json() | {"file_path": world.files.path_of(document, world.clock.now())}
