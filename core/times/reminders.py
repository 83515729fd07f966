"""When the bot speaks up about a round. All is derived afresh; only what has been said is remembered."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from math import inf

from core.limits import MAX_ROUNDS
from core.rules import Rules
from core.time_controls import game_minutes
from core.times.timetable import DAILY, Timetable

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600

# A timer of at least this length warns this long before its end.
_WARNINGS = (
    (3 * DAY, DAY),
    (12 * HOUR, HOUR),
    (3 * HOUR, 15 * MINUTE),
    (15 * MINUTE, 5 * MINUTE),
    (3 * MINUTE, MINUTE),
)
_TIME_TO_SIT_DOWN = 10 * MINUTE
_SHORTEST_GAP, _LONGEST_GAP = 3 * MINUTE, 12 * HOUR
_NUDGE_KEEPS_FOR = 6 * HOUR
_LONGEST_SITTING = 16 * HOUR
_A_WHOLE_EVENING = 120  # minutes for one game

Given = Mapping[str, float]
"""When each reminder was given, by its name."""


class Kind(Enum):
    REMINDER = auto()
    START = auto()  # the round's time has come, which an organiser may have to act on
    PAIRINGS_DUE = auto()  # the same, ahead of the round, in an event of several days
    GAME = auto()  # a postponed one
    WARNING = auto()
    CHASE = auto()  # privately
    LAST_CALL = auto()  # in the group, and to the organisers
    OVERDUE = auto()  # to the organisers alone


@dataclass(frozen=True, slots=True)
class Reminder:
    kind: Kind
    number: int
    """Of its round."""
    name: str
    """It is stored. Each name is given once, so it holds whatever would make the reminder news again."""
    due_at: float
    pointless_at: float = inf
    game_id: int = 0


@dataclass(frozen=True, slots=True)
class RoundClock:
    """An open round in time."""

    round_id: int
    number: int
    opened_at: float
    starts_at: float | None
    next_starts_at: float | None
    restarted_at: float | None = None
    extra: float = 0
    """Seconds added to its timer."""
    lead: float | None = None
    """In an event of several days, the seconds by which pairings come out ahead of their round."""

    @property
    def next_opens_at(self) -> float | None:
        return self.next_starts_at and self.next_starts_at - (self.lead or 0)

    @property
    def begins_at(self) -> float:
        """Pairings that are published early don't start the games."""
        return self.restarted_at or max(self.opened_at, self.starts_at or 0)

    def ends_at(self, rules: Rules) -> float | None:
        return self.begins_at + rules.timer * MINUTE + self.extra if rules.timer else None

    def late_at(self, rules: Rules) -> float | None:
        """From when a missing result is late. None if nothing says how long a round takes."""
        if rules.timer:
            return self.ends_at(rules)
        room = (self.next_starts_at or 0) - self.begins_at
        minutes = game_minutes(rules.time) if rules.time else None
        # With only the next round's time set, games may be played at any time until then.
        if minutes and (self.starts_at or (room < DAY and self.lead is None)):
            return self.begins_at + minutes * MINUTE + _TIME_TO_SIT_DOWN
        if self.lead and room > self.lead + DAY:  # The next pairings need the results.
            room -= self.lead
        if room < _TIME_TO_SIT_DOWN:
            return None
        return self.begins_at + room - min(DAY, room / 8)


def spans_days(rules: Rules, timetable: Timetable | None = None) -> bool:
    """As stated, or else as a long time control or a series of dates implies."""
    if rules.days is not None:
        return rules.days
    starts = timetable.starts if timetable else ()
    moments = [start.at for start in starts if start.at]
    is_a_series = any((start.every or 0) >= DAILY for start in starts)
    is_spread_out = bool(moments) and max(moments) - min(moments) > _LONGEST_SITTING
    return is_a_series or is_spread_out or (game_minutes(rules.time or "") or 0) >= _A_WHOLE_EVENING


def lead_of(rules: Rules, timetable: Timetable) -> float | None:
    return (rules.publish or 0) * MINUTE if spans_days(rules, timetable) else None


def pairings_due(number: int, starts_at: float | None, lead: float | None) -> list[Reminder]:
    if not (starts_at and lead):
        return []
    return [Reminder(Kind.PAIRINGS_DUE, number, f"due:{starts_at:.0f}", starts_at - lead, starts_at)]


def of_a_game(game_id: int, at: float, rules: Rules) -> list[Reminder]:
    """A day ahead, again as for a round, and a chase the day after.

    No round's end makes them old, so they go under the last.
    """
    leads = [DAY, rules.remind * MINUTE] if rules.remind and rules.remind * MINUTE < DAY / 2 else [DAY]
    ends = [*leads[1:], 0]
    chase = Reminder(Kind.GAME, MAX_ROUNDS, f"game:{game_id}:{at:.0f}:chase", at + DAY, at + 7 * DAY, game_id)
    return [
        Reminder(Kind.GAME, MAX_ROUNDS, f"game:{game_id}:{at:.0f}:{lead}", at - lead, at - end, game_id)
        for lead, end in zip(leads, ends, strict=True)
        if rules.remind
    ] + ([chase] if rules.chase else [])


def reminder(number: int, starts_at: float, rules: Rules, *, since: float = -inf) -> list[Reminder]:
    """None for a round that follows closely on what happened at `since`: its players are in the hall."""
    if not rules.remind or starts_at - since <= 2 * rules.remind * MINUTE:
        return []
    return [
        Reminder(
            Kind.REMINDER, number, f"remind:{starts_at:.0f}", starts_at - rules.remind * MINUTE, starts_at
        )
    ]


def before_opening(
    number: int, starts_at: float | None, rules: Rules, *, since: float = -inf
) -> list[Reminder]:
    if starts_at is None:
        return []
    start = Reminder(Kind.START, number, f"start:{starts_at:.0f}", starts_at, starts_at + _NUDGE_KEEPS_FOR)
    return [*reminder(number, starts_at, rules, since=since), start]


def during_play(clock: RoundClock, rules: Rules, given: Given) -> list[Reminder]:
    """For a round that still lacks results."""
    due = []
    if clock.starts_at is not None and clock.restarted_at is None and rules.remind:
        reminders = reminder(clock.number, clock.starts_at, rules)
        due += [reminder for reminder in reminders if reminder.due_at > clock.opened_at]
    if (ends_at := clock.ends_at(rules)) is not None:
        lead = next((lead for least, lead in _WARNINGS if ends_at - clock.begins_at >= least), None)
        if lead:
            name = f"warn:{clock.round_id}:{ends_at:.0f}"
            due.append(Reminder(Kind.WARNING, clock.number, name, ends_at - lead, ends_at - lead / 5))
    late_at = clock.late_at(rules)
    if late_at is not None and (rules.chase or rules.timer):
        due.append(_next_chase(clock, late_at, rules.chase, given))
    return due


def _next_chase(clock: RoundClock, late_at: float, limit: int, given: Given) -> Reminder:
    """Each waits for the one before it, so that an outage never lets them out together."""
    chase, overdue = f"chase:{clock.round_id}:", f"overdue:{clock.round_id}:"
    chased = [at for name, at in given.items() if name.startswith(chase)]
    gap = min(max((late_at - clock.begins_at) / 10, _SHORTEST_GAP), _LONGEST_GAP)
    due_at = max([late_at, *(at + gap for at in chased)])
    name = f"{overdue}{late_at:.0f}"
    if any(said.startswith(overdue) for said in given):
        # The players have had their share; only a new deadline is news, and only to the organisers.
        return Reminder(Kind.OVERDUE, clock.number, name, due_at)
    has_last_call = limit > 1
    if len(chased) < limit - has_last_call:
        return Reminder(Kind.CHASE, clock.number, f"{chase}{len(chased)}", due_at)
    return Reminder(Kind.LAST_CALL if has_last_call else Kind.OVERDUE, clock.number, name, due_at)
