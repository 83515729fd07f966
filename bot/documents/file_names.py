"""What an event's files are called."""

import re

from bot.app.model.events import Event

_LONGEST_STEM = 48


def stem(event: Event) -> str:
    return stem_of(event.name) or f"event-{event.id}"


def stem_of(name: str) -> str:
    """Telegram drops punctuation from a file's name, and cuts a long one."""
    return "-".join(re.findall(r"[^\W_]+", name))[:_LONGEST_STEM].rstrip("-")
