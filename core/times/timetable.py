"""When each round starts. A series is kept as a rule, since the number of rounds may not be known yet."""

from dataclasses import dataclass, replace
from datetime import timedelta
from zoneinfo import ZoneInfo

from core.times.refusals import RoundsOutOfOrder
from core.times.wall import instant, wall_time

DAILY = 24 * 60
WEEKLY = 7 * DAILY
FORTNIGHTLY = 2 * WEEKLY


@dataclass(frozen=True, slots=True)
class Start:
    """One round's time or, with `every`, the first of a series. It is stored, so never rename a field."""

    number: int
    at: float | None
    """None leaves one round of a series without a time."""
    every: int | None = None
    """Minutes. Whole days go by the wall clock, so that 19:00 stays 19:00 when the clocks change."""

    def covers(self, number: int) -> bool:
        return number == self.number or (self.every is not None and number > self.number)

    def of_round(self, number: int, zone: ZoneInfo) -> float | None:
        if self.at is None or self.every is None or number == self.number:
            return self.at
        later = timedelta(minutes=self.every * (number - self.number))
        if self.every % DAILY:
            return self.at + later.total_seconds()
        return instant(wall_time(self.at, zone) + later, zone)


@dataclass(frozen=True, slots=True)
class Timetable:
    zone: ZoneInfo
    starts: tuple[Start, ...] = ()
    """A later one overrides those before it."""

    def start_of(self, number: int) -> float | None:
        start = next((start for start in reversed(self.starts) if start.covers(number)), None)
        return start.of_round(number, self.zone) if start else None

    def interval_at(self, number: int) -> int | None:
        """That of the series which this round is in, even if it has been moved."""
        return next((s.every for s in reversed(self.starts) if s.every and s.covers(number)), None)

    def first_timed(self, numbers: range) -> tuple[int, float] | None:
        return next(((n, at) for n in numbers if (at := self.start_of(n)) is not None), None)

    def with_start(self, start: Start) -> "Timetable":
        """A series replaces all later times. The order is not checked, since more may be about to move."""
        if start.every:
            kept = [old for old in self.starts if old.number < start.number]
        else:
            kept = [old for old in self.starts if old.every or old.number != start.number]
        if start.at is None and not any(old.covers(start.number) for old in kept):
            return replace(self, starts=tuple(kept))
        return replace(self, starts=(*kept, start))

    def moved_to(self, zone: ZoneInfo) -> "Timetable":
        """The same readings on another zone's clocks."""
        starts = (
            start if start.at is None else replace(start, at=instant(wall_time(start.at, self.zone), zone))
            for start in self.starts
        )
        return Timetable(zone, tuple(starts))

    def check_order(self, start: Start, rounds: range) -> None:
        """`rounds` are those among which it must hold."""
        number, at = start.number, start.at
        if at is None:
            return
        before = self.first_timed(range(number - 1, rounds.start - 1, -1))
        if before and before[1] >= at:
            raise RoundsOutOfOrder(number, *before, self.zone)
        after = self.first_timed(range(number + 1, rounds.stop))
        if after and after[1] <= at:
            raise RoundsOutOfOrder(number, *after, self.zone)
