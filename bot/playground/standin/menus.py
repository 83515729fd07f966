"""Command menus: one list for each scope and language."""

import re
from typing import Any

from .chats import Chat
from .errors import BadRequest, Json
from .model import User

MAX_COMMANDS = 100
MAX_DESCRIPTION = 256

_SCOPE_FIELDS = {
    "default": (),
    "all_private_chats": (),
    "all_group_chats": (),
    "all_chat_administrators": (),
    "chat": ("chat_id",),
    "chat_administrators": ("chat_id",),
    "chat_member": ("chat_id", "user_id"),
}


class Menus:
    def __init__(self) -> None:
        self._lists: dict[tuple[str, ...], list[Json]] = {}

    def get(self, scope: Json | None, language: str) -> list[Json]:
        return self._lists.get(_key(scope, language), [])

    def set(self, scope: Json | None, language: str, commands: list[Any]) -> None:
        if len(commands) > MAX_COMMANDS:
            raise BadRequest("BOT_COMMANDS_TOO_MUCH")
        for entry in commands:
            if not isinstance(entry, dict) or not re.fullmatch("[a-z0-9_]{1,32}", entry.get("command", "")):
                raise BadRequest("BOT_COMMAND_INVALID")
            if not 1 <= len(entry.get("description", "").strip()) <= MAX_DESCRIPTION:
                raise BadRequest("BOT_COMMAND_DESCRIPTION_INVALID")
        self._lists[_key(scope, language)] = commands

    def shown_to(self, user: User, chat: Chat) -> dict[str, str]:
        """Commands and their descriptions, from the narrowest scope that has any."""
        if chat.kind == "private":
            scopes = ["chat", "all_private_chats", "default"]
        elif chat.membership(user).is_admin:
            scopes = ["chat_member", "chat_administrators", "chat", "all_chat_administrators"]
            scopes += ["all_group_chats", "default"]
        else:
            scopes = ["chat_member", "chat", "all_group_chats", "default"]
        for scope in scopes:
            for language in (user.language_code[:2], ""):
                if commands := self.get({"type": scope, "chat_id": chat.id, "user_id": user.id}, language):
                    return {entry["command"]: entry["description"] for entry in commands}
        return {}


def _key(scope: Json | None, language: str) -> tuple[str, ...]:
    scope = scope or {"type": "default"}
    fields = _SCOPE_FIELDS.get(scope.get("type", ""))
    if fields is None or not all(name in scope for name in fields):
        raise BadRequest("can't parse BotCommandScope: Unsupported type specified")
    if not re.fullmatch("([a-z]{2})?", language):
        raise BadRequest("invalid language code specified")
    return (scope["type"], language, *(str(scope[name]) for name in fields))
