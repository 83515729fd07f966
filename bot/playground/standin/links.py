"""URLs, and the t.me links that start the bot."""

import re
from dataclasses import dataclass
from urllib.parse import parse_qs

from .world import World

_URL = re.compile(r"(https?://[^\s/.]+\.[^\s/]+|tg://\w+)\S*")
_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{0,64}")


@dataclass(frozen=True)
class DeepLink:
    payload: str
    to_group: bool
    asks_to_pin: bool

    @property
    def is_valid(self) -> bool:
        return bool(_PAYLOAD.fullmatch(self.payload))


def is_url(url: str) -> bool:
    return bool(_URL.fullmatch(url))


def deep_link(url: str, bot_username: str) -> DeepLink | None:
    """What a link asks of this bot, or None when it leads elsewhere."""
    match = re.fullmatch(rf"(?:https?://)?t\.me/{bot_username}/?(?:\?(.*))?", url, re.IGNORECASE)
    if not match:
        return None
    query = {name: values[0] for name, values in parse_qs(match[1] or "", keep_blank_values=True).items()}
    return DeepLink(
        payload=query.get("startgroup") or query.get("start", ""),
        to_group="startgroup" in query,
        asks_to_pin="pin_messages" in query.get("admin", ""),
    )


def check_deep_link(world: World, url: str) -> None:
    link = deep_link(url, world.bot.username)
    if link and not link.is_valid:
        world.audit.flag(f"the payload of {url} is lost: it may hold 64 characters of A-Z a-z 0-9 _ -")
