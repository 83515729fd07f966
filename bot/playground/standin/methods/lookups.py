"""Questions about admins and files."""

from ..errors import BadRequest, Json
from ..world import World
from .access import active_chat


def get_chat_administrators(world: World, *, chat_id: int) -> list[Json]:
    chat = active_chat(world, chat_id)
    if chat.kind == "private":
        raise BadRequest("there are no administrators in the private chat")
    return [m.to_json(user) for user, m in chat.members.items() if m.is_admin and not m.anonymous]


def get_file(world: World, *, file_id: str) -> Json:
    document = world.files.get(file_id)
    return document.file_json() | {"file_path": world.files.path_of(document, world.clock.now())}
