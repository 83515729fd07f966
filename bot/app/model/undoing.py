"""What an undo could take back, and what one did."""

from dataclasses import dataclass

from bot.app.model.chats import Account
from bot.app.model.events import Event, LogEntry, LogKind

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
