"""What this feature's buttons carry, and its questions."""

from typing import Annotated

from bot.app.model.dialogs import Question
from bot.chat.ui.callbacks import Payload, digits

START_TIME = Question("start-time")  # subject: the round's number
TIME_ZONE = Question("zone")  # subject: a time that waits for it


class ShowTimes(Payload, code="times", word="{round_number}{for_all:all}"):
    """`for_all`: without an organiser's buttons."""

    page: int = 0
    round_number: int = 0
    for_all: bool = False


class AskTime(Payload, code="timeask"):
    round_number: int


class AskAllTimes(Payload, code="timesask"): ...


class ClearTime(Payload, code="timeclear"):
    """Round 0 is all of them."""

    round_number: int = 0


class RepeatTime(Payload, code="timerepeat"):
    round_number: int
    every: int


class ShowZones(Payload, code="zones"):
    page: int = 0
    region: str = ""


class SetZone(Payload, code="zone"):
    zone: str


class AskZone(Payload, code="zoneask"): ...


class SendCalendar(Payload, code="calendar"): ...


class ChangeClock(Payload, code="clock", word="{minutes}+{seen_end}{in_menu:m}"):
    """It adds the minutes; 0 restarts the timer."""

    round_id: int
    minutes: Annotated[int, digits(4)]
    seen_end: int
    in_menu: bool = False
