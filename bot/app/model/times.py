"""When things happen, and the bot's own refusals about that."""

from dataclasses import dataclass
from enum import StrEnum

from bot.app.model.events import Event, RoundSummary
from core.refusals import Refusal
from core.times.reminders import RoundClock, spans_days
from core.times.timetable import Timetable


class Purpose(StrEnum):
    """What a timer is for. An event has at most one of each; the values are stored."""

    REMINDER = "cue"
    NEXT_ROUND = "next-round"
    REPEAT = "repeat"


@dataclass(frozen=True, slots=True)
class RoundTimes:
    """An event's times, seen from its open round or from the sign-up."""

    event: Event
    timetable: Timetable
    has_zone: bool
    clock: RoundClock | None
    """None before the start."""
    reminder_at: float | None
    """When its reminders' timer is due."""

    @property
    def spans_days(self) -> bool:
        return spans_days(self.event.rules, self.timetable)

    @property
    def ends_at(self) -> float | None:
        return self.clock.ends_at(self.event.rules) if self.clock else None


@dataclass(frozen=True, slots=True)
class EventSchedule:
    """The rounds that are still to be played, with their times."""

    times: RoundTimes
    round_: RoundSummary | None
    numbers: range
    may_grow: bool
    """The number of rounds depends on the field, which isn't complete."""

    @property
    def starts(self) -> dict[int, float]:
        found = {number: self.times.timetable.start_of(number) for number in self.numbers}
        return {number: at for number, at in found.items() if at is not None}

    def first_to_come(self, now: float) -> int:
        """The open round, unless its time has passed and another follows."""
        first = self.numbers.start
        return first + 1 if self.starts.get(first, now) < now and first + 1 in self.numbers else first


@dataclass(eq=False)
class TimerHasChanged(Refusal):
    times: RoundTimes


@dataclass(eq=False)
class RoundNotAhead(Refusal):
    number: int
    possible: range


@dataclass(eq=False)
class NothingToRepeat(Refusal):
    number: int


@dataclass(eq=False)
class NoTimesYet(Refusal):
    event: Event


class NotTheClubsOrganiser(Refusal):
    """Neither an admin of the group, nor an organiser of one of its open events."""
