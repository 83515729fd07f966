"""What an event's files are called."""

import re

from bot.app.model.events import Event
from bot.wording.text import p_, plain

_LONGEST_STEM = 48


def stem(event: Event) -> str:
    if section := stem_of(event.section):  # A long name must not cut off what tells the files apart.
        return f"{stem_of(event.whole_name)[: _LONGEST_STEM - len(section) - 1]}-{section}".lstrip("-")
    return stem_of(event.name) or f"event-{event.id}"


def stem_of(name: str) -> str:
    """Telegram drops punctuation from a file's name, and cuts a long one."""
    return "-".join(re.findall(r"[^\W_]+", name))[:_LONGEST_STEM].rstrip("-")


def in_the_chats_language(name: str, own: str = "") -> str:
    """`own` is the part in front that comes from the event's name."""
    words = {
        "pairings": p_("in a file's name", "pairings"),
        "names": p_("in a file's name", "names"),
        "standings": p_("in a file's name", "standings"),
        "crosstable": p_("in a file's name", "crosstable"),
        "schedule": p_("in a file's name", "schedule"),
        "bracket": p_("in a file's name", "bracket"),
        "slips": p_("in a file's name", "slips"),
        "rules": p_("in a file's name", "rules"),
        "poster": p_("in a file's name", "poster"),
        "entries": p_("in a file's name", "entries"),
        "games": p_("in a file's name", "games"),
        "prizes": p_("in a file's name", "prizes"),
        "clubs": p_("in a file's name", "clubs"),
        "certificates": p_("in a file's name", "certificates"),
        "stage": p_("in a file's name", "stage"),
        "rounds": p_("in a file's name", "rounds"),
        "berger": p_("in a file's name", "berger"),
        "ratings": p_("in a file's name", "ratings"),
        "rating": p_("in a file's name", "rating"),
        "season": p_("in a file's name", "season"),
        "double": p_("in a file's name", "double"),
    }
    rest, dot, suffix = name.removeprefix(own).rpartition(".")
    return own + "-".join(plain(words.get(word, word)) for word in rest.split("-")) + dot + suffix
