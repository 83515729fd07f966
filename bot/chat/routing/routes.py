"""The routes of all features together."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from bot.chat.feature import all_features

K = TypeVar("K")
V = TypeVar("V")


def _joined(tables: Iterable[Mapping[K, V]]) -> dict[K, V]:
    routes: dict[K, V] = {}
    for table in tables:
        if twice := routes.keys() & table.keys():
            raise ValueError(f"Two features have a route for {twice}")
        routes |= table
    return routes


_ALL = all_features()

COMMANDS = _joined(feature.commands for feature in _ALL)
EVENT_COMMANDS = _joined(feature.event_commands for feature in _ALL)
BUTTONS = _joined({route.kind: route} for feature in _ALL for route in feature.buttons)
ANSWERS = _joined(feature.answers for feature in _ALL)
WORTH_ANOTHER_TRY = tuple(refusal for feature in _ALL for refusal in feature.asks_again_after)


CLUB_ANSWERS = _joined(feature.club_answers for feature in _ALL)
