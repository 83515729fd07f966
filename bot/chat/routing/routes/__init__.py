"""Which handler serves each command and each button."""

from bot.chat.request import EventHandler, Handler
from bot.chat.routing.routes.buttons import BUTTONS, EVENT_BUTTONS
from bot.chat.routing.routes.commands import COMMANDS, EVENT_COMMANDS, EventCommand

__all__ = [
    "BUTTONS",
    "COMMANDS",
    "EVENT_BUTTONS",
    "EVENT_COMMANDS",
    "EventCommand",
    "EventHandler",
    "Handler",
]
