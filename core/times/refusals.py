"""Why a typed time or time zone can't be used."""

from dataclasses import dataclass
from datetime import date, datetime
from zoneinfo import ZoneInfo

from core.refusals import Refusal


@dataclass(eq=False)
class UnreadableTime(Refusal):
    typed: str


@dataclass(eq=False)
class NeedsTimeOfDay(Refusal):
    typed: str


@dataclass(eq=False)
class NoSuchDay(Refusal):
    typed: str


@dataclass(eq=False)
class WrongWeekday(Refusal):
    day: date


@dataclass(eq=False)
class SkippedTime(Refusal):
    """The clocks go forward over it."""

    wall: datetime


@dataclass(eq=False)
class TimeHasPassed(Refusal):
    at: float
    zone: ZoneInfo


@dataclass(eq=False)
class TooFarAhead(Refusal):
    years: int


@dataclass(eq=False)
class BadInterval(Refusal):
    least_minutes: int
    most_days: int


@dataclass(eq=False)
class RoundsOutOfOrder(Refusal):
    """Round `number` would start on the wrong side of round `other`."""

    number: int
    other: int
    other_starts_at: float
    zone: ZoneInfo


@dataclass(eq=False)
class RepeatedRound(Refusal):
    """A list gives it two times."""

    number: int


@dataclass(eq=False)
class UnknownZone(Refusal):
    typed: str
    near: tuple[str, ...]
    """The names of the zones that may be meant."""


UNUSABLE_TIME: tuple[type[Refusal], ...] = (
    UnreadableTime,
    NeedsTimeOfDay,
    NoSuchDay,
    WrongWeekday,
    SkippedTime,
    TimeHasPassed,
    TooFarAhead,
    BadInterval,
    RoundsOutOfOrder,
    RepeatedRound,
)
"""What typing the time again can mend."""
