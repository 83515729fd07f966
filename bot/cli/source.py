"""A TRF file as the event that the documents are made from."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from functools import cached_property
from pathlib import Path
from typing import Any

from bot.app.model.chats import Place
from bot.app.model.events import Event, State
from bot.app.model.snapshots import Snapshot
from core.formats.trf import TrfFile
from core.model import Stage
from core.rules import Rules
from core.scoring import Scoring


class _RulesOfAFile(Rules):
    """A file can state points that no option gives, and its stage is complete as it is."""

    stated_scoring: Any = None

    @property
    def scoring(self) -> Scoring:
        assert isinstance(self.stated_scoring, Scoring)
        return self.stated_scoring

    def applied_to(self, stage: Stage, seed: int) -> Stage:
        return stage


@dataclass(frozen=True)
class Source:
    path: str
    trf: TrfFile
    tiebreaks: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.trf.name or Path(self.path).stem

    @cached_property
    def snapshot(self) -> Snapshot:
        """Its moments are noon in UTC, and it has not started if the file gives no date."""
        trf, stage = self.trf, self.trf.bracket or self.trf.stage
        rules = self._rules(stage)
        started, ended = _noon(trf.started), _noon(trf.ended)
        bracket = rules.system.bracket_of(stage)
        is_over = bracket.is_over if bracket else bool(stage.rounds) and rules.system.is_played_out(stage)
        event = Event(
            id=0,
            place=Place(0),
            name=self.name,
            rules=rules,
            seed=trf.stage.lots or 0,
            link_key="",
            state=State.FINISHED if is_over else State.RUNNING,
            revision=0,
            created_at=started or 0,
            changed_at=ended or started or 0,
            started_at=started,
            finished_at=ended if is_over else None,
            info=trf.info,
        )
        return Snapshot.of(event, stage)

    def _rules(self, stage: Stage) -> Rules:
        scoring = self.trf.scoring
        return _RulesOfAFile(format=stage.format, stated_scoring=scoring).model_copy(
            update={
                "rounds": stage.planned_rounds or None,
                "boards": stage.teams and stage.teams.boards,
                "points": (scoring.win, scoring.draw, scoring.loss),
                "rest": scoring.rest,
                "tiebreaks": self.tiebreaks,
                "unrated": self.trf.unrated,
                "third": stage.third_place,
                "reset": stage.reset,
                "colours": False if stage.colourless else None,
            }
        )


def _noon(day: date | None) -> float | None:
    return datetime.combine(day, time(12), UTC).timestamp() if day else None
