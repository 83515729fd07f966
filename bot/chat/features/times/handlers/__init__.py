"""/time, /timezone and /calendar, typed and by buttons."""

from bot.app.model.dialogs import Question
from bot.app.model.events import Event
from bot.chat.features.times.handlers import starts, zones
from bot.chat.features.times.handlers.calendar import send_calendar
from bot.chat.features.times.handlers.clock import change_clock
from bot.chat.features.times.handlers.starts import (
    ask_for_time,
    clear_time,
    repeat_time,
    show_times,
    time_command,
)
from bot.chat.features.times.handlers.zones import ask_for_zone, set_zone, show_zones, timezone_command
from bot.chat.request import Request
from core.refusals import Refusal
from core.times.refusals import UNUSABLE_TIME, UnknownZone

__all__ = [
    "WORTH_ANOTHER_TRY",
    "ask_for_time",
    "ask_for_zone",
    "change_clock",
    "clear_time",
    "repeat_time",
    "send_calendar",
    "set_zone",
    "show_times",
    "show_zones",
    "take_answer",
    "time_command",
    "timezone_command",
]

WORTH_ANOTHER_TRY: tuple[type[Refusal], ...] = (*UNUSABLE_TIME, UnknownZone)


async def take_answer(request: Request, event: Event, question: Question, subject: str, text: str) -> None:
    if question is Question.ZONE:
        await zones.take_zone(request, event, text, waiting=subject)
    else:
        await starts.take_time(request, event, text, int(subject) or None)
