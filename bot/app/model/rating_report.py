"""The report for a rating officer: what the event knows of itself, and what is still missing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from statistics import median_low
from zoneinfo import ZoneInfo

from bot.app.model.events import Event
from bot.app.model.snapshots import Snapshot
from core.formats.typed_info import InfoField
from core.model import Entrant, Round
from core.times.timetable import Timetable
from core.tournament_info import TournamentInfo

WANTED_DETAILS = ("fide_id", "federation", "born", "sex")
"""The fields of `Details` that every player needs."""


@dataclass(frozen=True, slots=True)
class Calendar:
    """The moments that say on which day each round of a stage was played."""

    timetable: Timetable
    opened: Mapping[int, float] = field(default_factory=dict)
    """By the stored round."""
    entered: Mapping[tuple[int, int], float] = field(default_factory=dict)
    """By the stored round and the match."""

    @property
    def zone(self) -> ZoneInfo:
        return self.timetable.zone

    def day(self, moment: float) -> date:
        return datetime.fromtimestamp(moment, self.zone).date()

    def day_of(self, round_: Round, *, in_a_bracket: bool) -> date | None:
        """When it was due or when most results came, whichever was first; else when it was paired."""
        stored = 1 if in_a_bracket else round_.number
        results = [self.entered[key] for m in round_.matches if (key := (stored, m.board)) in self.entered]
        due = None if in_a_bracket else self.timetable.start_of(round_.number)
        known = filter(None, (due, median_low(results) if results else None))
        moment = min(known, default=self.opened.get(stored))
        return self.day(moment) if moment else None


def info_of(event: Event, snapshot: Snapshot | None, calendar: Calendar) -> TournamentInfo:
    """What has been stated, with the gaps filled from the event itself."""
    stated = event.info
    known = replace(
        stated,
        started=stated.started or (calendar.day(event.started_at) if event.started_at else None),
        ended=stated.ended or (calendar.day(event.finished_at) if event.finished_at else None),
        time_control=stated.time_control or event.rules.time,
    )
    return replace(known, round_days=_round_days(stated, snapshot, calendar)) if snapshot else known


def missing_info(known: TournamentInfo) -> list[InfoField]:
    present = {
        InfoField.PLACE: known.place,
        InfoField.FEDERATION: known.federation,
        InfoField.ROUND_DAYS: all(known.round_days),
        InfoField.ARBITER: known.chief_arbiter,
        InfoField.TIME: known.time_control,
    }
    return [which for which, value in present.items() if not value]


def missing_details(player: Entrant) -> list[str]:
    return [name for name in WANTED_DETAILS if not getattr(player.details, name)]


def people_in(entrants: Sequence[Entrant], *, are_teams: bool) -> list[Entrant]:
    """In the order of the report's rows."""
    return [player for team in entrants for player in team.players] if are_teams else list(entrants)


def _round_days(stated: TournamentInfo, snapshot: Snapshot, calendar: Calendar) -> tuple[date | None, ...]:
    """Stated days run on through both stages. A day outside the stated dates is when it was typed in."""
    before = len(snapshot.earlier.table.stage.rounds) if snapshot.earlier else 0
    own = dict(enumerate(stated.round_days[before:], 1))
    only_day = stated.started if stated.started == stated.ended else None

    def day_of(round_: Round) -> date | None:
        if round_.number in own:
            return own[round_.number] or only_day
        day = calendar.day_of(round_, in_a_bracket=snapshot.bracket is not None)
        return day if day and (stated.started or day) <= day <= (stated.ended or day) else only_day

    return tuple(map(day_of, snapshot.table.stage.rounds))
