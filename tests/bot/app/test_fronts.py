"""A feature reaches the club's data through queries and services alone."""

import re
from pathlib import Path

import bot.chat.features

ITS_OWN = {"dialogs", "outbox", "live", "attempt"}


def test_a_feature_touches_only_the_chats_own_tables():
    sources = list(Path(bot.chat.features.__file__).parent.rglob("*.py"))
    used = {
        (path.name, store)
        for path in sources
        for store in re.findall(r"\btx\b\.?(\w*)", path.read_text("utf-8"))
    }
    assert {store for _name, store in used} >= {"dialogs", "live"}, "or the pattern finds nothing"
    assert {each for each in used if each[1] not in ITS_OWN} == set()
