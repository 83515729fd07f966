"""A started event at one revision, with everything that is derived from its results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.model.events import Event, State
from core.early_games import with_early_games
from core.model import EntrantId, Stage
from core.scoring import Result, histories
from core.standings import Crosstable, Row, after_round, ranked, standings
from core.standings.statistics import Statistics, statistics


@dataclass(frozen=True, slots=True)
class Movement:
    since_round: int
    places_gained: Mapping[EntrantId, int]


@dataclass(frozen=True, slots=True)
class Snapshot:
    event: Event
    stage: Stage
    rows: tuple[Row, ...]
    row_of: Mapping[EntrantId, Row]
    history_of: Mapping[EntrantId, Sequence[Result]]
    table: Crosstable
    movement: Movement | None
    final_statistics: Statistics | None
    latest_round: int
    """Higher than the stage's, if this is a look back."""

    @classmethod
    def of(cls, event: Event, stage: Stage) -> "Snapshot":
        stage = event.rules.applied_to(stage, event.seed)
        if event.state is State.FINISHED or stage.is_played_out:
            return cls._of(event, replace(stage, lots=event.seed), len(stage.rounds))
        return cls._of(event, replace(stage, playoff=(), lots=None), len(stage.rounds))

    @classmethod
    def _of(cls, event: Event, stage: Stage, latest_round: int) -> "Snapshot":
        rules = event.rules
        counted = with_early_games(stage)
        table = Crosstable(counted, rules.scoring, rules.unrated)
        rows = ranked(table, rules.tiebreak_order)
        is_final = event.state is State.FINISHED and len(stage.rounds) == latest_round
        return cls(
            event,
            stage,
            rows,
            {row.entrant.id: row for row in rows},
            histories(counted, rules.scoring),
            table,
            None if is_final else _movement(event, stage, rows),
            statistics(table) if is_final else None,
            latest_round,
        )

    def after_round(self, number: int) -> "Snapshot":
        return self._of(self.event, after_round(self.stage, number), self.latest_round)

    def name_of(self, entrant: EntrantId) -> str:
        return self.row_of[entrant].entrant.name

    @property
    def looks_back(self) -> bool:
        return len(self.stage.rounds) < self.latest_round

    @property
    def play_is_over(self) -> bool:
        return self.stage.lots is not None

    @property
    def is_in_last_round(self) -> bool:
        return not self.play_is_over and len(self.stage.rounds) >= self.stage.planned_rounds


def _movement(event: Event, stage: Stage, rows: Sequence[Row]) -> Movement | None:
    """Until a round has its first result, the moves of the round before are still the news."""
    has_news = any(match.outcome and match.outcome.played for r in stage.rounds[-1:] for match in r.matches)
    is_complete = not any(round_.open_boards for round_ in stage.rounds[-1:])
    since = len(stage.rounds) - (1 if has_news or is_complete else 2)
    if since < 1:
        return None
    rules = event.rules
    earlier = standings(after_round(stage, since), rules.scoring, rules.tiebreak_order, unrated=rules.unrated)
    was = {row.entrant.id: row.rank for row in earlier}
    return Movement(since, {row.entrant.id: was.get(row.entrant.id, row.rank) - row.rank for row in rows})
