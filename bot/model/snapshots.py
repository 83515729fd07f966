"""A started event at one revision, with everything that is derived from its results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.model.events import Event
from core.model import EntrantId, Stage
from core.scoring import Result, histories
from core.standings import Row, standings


@dataclass(frozen=True, slots=True)
class Snapshot:
    event: Event
    stage: Stage
    rows: tuple[Row, ...]
    row_of: Mapping[EntrantId, Row]
    history_of: Mapping[EntrantId, Sequence[Result]]

    @classmethod
    def of(cls, event: Event, stage: Stage) -> "Snapshot":
        stage, scoring = event.rules.applied_to(stage, event.seed), event.rules.scoring
        rows = standings(stage, scoring, event.rules.tiebreak_order)
        return cls(event, stage, rows, {row.entrant.id: row for row in rows}, histories(stage, scoring))

    def name_of(self, entrant: EntrantId) -> str:
        return self.row_of[entrant].entrant.name
