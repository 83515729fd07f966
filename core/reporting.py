"""What a report, a ruling or an objection does to a game's result.

Each takes `seen`, the result that stood when the person's buttons were drawn. Acting on a result one
has not seen changes nothing, which is what makes double, stale and simultaneous taps harmless.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto

from core.model import Outcome
from core.refusals import Refusal


@dataclass(frozen=True, slots=True)
class Record:
    """A game's result and who stands behind it. People are opaque numbers here."""

    outcome: Outcome | None = None
    reported_by: int | None = None
    agreed: bool = False
    objected_by: int | None = None
    claim: Outcome | None = None
    settled: bool = False

    @property
    def disputed(self) -> bool:
        return self.objected_by is not None

    @property
    def unconfirmed(self) -> Outcome | None:
        """What one player has said, where a result needs both."""
        return self.claim if self.outcome is None else None


class Effect(Enum):
    PROPOSED = auto()
    RECORDED = auto()
    CORRECTED = auto()
    CLEARED = auto()
    DISPUTED = auto()
    UPHELD = auto()
    AGREED = auto()
    UNCHANGED = auto()
    STALE = auto()


class ResultSettled(Refusal):
    """An organiser has ruled on this game, so a player can no longer hold the round with it."""


class NoResultToObjectTo(Refusal):
    pass


class OwnReport(Refusal):
    """One corrects one's own report instead of objecting to it."""


def report(record: Record, outcome: Outcome, *, by: int, seen: Outcome | None) -> tuple[Record, Effect]:
    """A player's word. It counts at once, but never replaces somebody else's."""
    if record.outcome is None:
        return Record(outcome, by), Effect.RECORDED
    if outcome is record.outcome:
        return _seconded(record, by)
    if record.settled:
        raise ResultSettled
    if by != record.reported_by or record.agreed:
        return _disputed(record, by, outcome)
    if seen is not record.outcome:
        return record, Effect.STALE
    if record.claim not in (None, outcome):
        return replace(record, outcome=outcome), Effect.CORRECTED
    return Record(outcome, by, agreed=record.claim is outcome), Effect.CORRECTED


def propose(record: Record, outcome: Outcome, *, by: int, seen: Outcome | None) -> tuple[Record, Effect]:
    """A player's word, where it counts only once the opponent says the same."""
    if record.outcome is not None:
        return report(record, outcome, by=by, seen=seen)
    if record.claim is None or by == record.reported_by:
        return Record(None, by, claim=outcome), Effect.PROPOSED
    if record.claim is outcome:
        return Record(outcome, record.reported_by, agreed=True), Effect.RECORDED
    return Record(record.claim, record.reported_by, objected_by=by, claim=outcome), Effect.DISPUTED


def rule(
    record: Record, outcome: Outcome | None, *, by: int | None, seen: Outcome | None
) -> tuple[Record, Effect]:
    """An organiser's word, which settles a dispute. An outcome of None opens the game again."""
    if outcome is record.outcome:
        if record.disputed and seen is outcome:
            return Record(outcome, by, settled=True), Effect.UPHELD
        return record, Effect.UNCHANGED
    if record.outcome is None:
        return Record(outcome, by), Effect.RECORDED
    if seen is not record.outcome:
        return record, Effect.STALE
    if outcome is None:
        return Record(), Effect.CLEARED
    return Record(outcome, by, settled=record.disputed or record.settled), Effect.CORRECTED


def object_to(record: Record, *, by: int, seen: Outcome | None) -> tuple[Record, Effect]:
    """A player's "that is wrong". The result stands until an organiser rules."""
    if record.outcome is None:
        raise NoResultToObjectTo
    if record.settled:
        raise ResultSettled
    if seen is not record.outcome:
        return record, Effect.STALE
    if by == record.reported_by and not record.agreed:
        raise OwnReport
    return _disputed(record, by, None)


def _seconded(record: Record, by: int) -> tuple[Record, Effect]:
    if by == record.objected_by:
        return replace(record, agreed=True, objected_by=None, claim=None), Effect.UPHELD
    if by == record.reported_by or record.agreed or record.disputed:
        return record, Effect.UNCHANGED
    return replace(record, agreed=True), Effect.AGREED


def _disputed(record: Record, by: int, claim: Outcome | None) -> tuple[Record, Effect]:
    if record.disputed and (by != record.objected_by or claim in (None, record.claim)):
        return record, Effect.UNCHANGED
    return replace(record, objected_by=by, claim=claim), Effect.DISPUTED
