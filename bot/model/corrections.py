"""What mending an earlier result leads to."""

from dataclasses import dataclass

from bot.model.snapshots import Snapshot


@dataclass(frozen=True, slots=True)
class Consequences:
    before: Snapshot
    after: Snapshot
    boards_paired_otherwise: int | None
    """Of the round being played. None where no pairing depends on the result."""
    can_pair_again: bool
