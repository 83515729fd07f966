"""What a feature says of each of its commands, for /help and for Telegram's command menu."""

from collections.abc import Callable
from enum import IntEnum, StrEnum
from typing import NamedTuple

from markupsafe import Markup


class HelpTopic(StrEnum):
    """In the order of the menu. The values stand in buttons."""

    PLAYING = "play"
    STANDINGS = "table"
    SETTING_UP = "setup"
    RUNNING = "run"
    TEAMS = "teams"
    FILES = "files"
    CLUB = "club"


class Menu(IntEnum):
    """Whose command menu has it. A menu only suggests: any member may create an event and run it."""

    EVERYBODY = 1
    ADMINS = 2
    NOBODY = 3


class Entry(NamedTuple):
    command: str
    topic: HelpTopic
    about: Callable[[], Markup]
    menu: Menu = Menu.NOBODY
