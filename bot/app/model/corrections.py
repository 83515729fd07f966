"""What mending an earlier result leads to."""

from dataclasses import dataclass

from bot.app.model.snapshots import Snapshot
from core.cut import Cut
from core.model import Entrant


@dataclass(frozen=True, slots=True)
class Requalified:
    """The cut as it would be made after a correction in the stage before it."""

    seated: tuple[Entrant, ...]
    cut: Cut
    stage_id: int
    has_results: bool

    @property
    def is_the_same(self) -> bool:
        return not self.cut.ties and [e.id for e in self.seated] == [e.id for e in self.cut.seeds]


@dataclass(frozen=True, slots=True)
class Consequences:
    before: Snapshot
    after: Snapshot
    boards_paired_otherwise: int | None
    """Of the round being played. None where no pairing depends on the result."""
    can_pair_again: bool
    requalified: Requalified | None = None
