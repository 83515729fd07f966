"""What a correction would lead to, and what an undo can take back."""

from dataclasses import dataclass

from bot.app.model.chats import Account
from bot.app.model.events import Event, LogEntry, LogKind
from bot.app.model.snapshots import Snapshot
from core.cut import Cut
from core.model import Entrant

COMING_AND_GOING = frozenset({LogKind.WITHDREW, LogKind.RETURNED})
RESEATING = frozenset({LogKind.PAIRING, LogKind.PAIRED_AGAIN, LogKind.MADE_ROUND_ROBIN})
OF_THE_CLUB = frozenset({LogKind.MERGED, LogKind.CLAIMED})


@dataclass(frozen=True, slots=True)
class Undoable:
    """An event's last change, and whatever else the sender of /undo may have in mind."""

    event: Event
    last: LogEntry
    own: LogEntry | None = None
    """Their recent change, where the last is another person's."""
    own_stands_alone: bool = False
    for_good: LogEntry | None = None
    """It came later, and can't be taken back."""
    days_old: int = 0

    @property
    def is_clear(self) -> bool:
        return self.own is None and self.for_good is None and not self.days_old


@dataclass(frozen=True, slots=True)
class Undone:
    entry: LogEntry
    undo_id: int
    losers: tuple[Account, ...]
    """Others who made the change, or whose place on the list went with it."""
    event_id: int
    """In whose log it stands. The start of sections is in that of their common list."""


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

    @property
    def is_worth_pairing_again(self) -> bool:
        return self.can_pair_again and bool(self.boards_paired_otherwise)
