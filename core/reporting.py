"""What a report, a ruling or an objection does to a game's result.

Each takes `seen`, the result that stood when the person's buttons were drawn. Acting on a result one
has not seen changes nothing, which is what makes double, stale and simultaneous taps harmless.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto

from core.model import MatchResult, Outcome, Score, outcome_of, score_of
from core.refusals import Refusal


@dataclass(frozen=True, slots=True)
class Record:
    """A game's result and who stands behind it. People are opaque numbers here."""

    outcome: Outcome | None = None
    reported_by: int | None = None
    agreed: bool = False
    objected_by: int | None = None
    claim: MatchResult | None = None
    settled: bool = False
    score: Score | None = None
    """Without an outcome, it is that of a match still in play."""

    @classmethod
    def of(cls, result: MatchResult | None, by: int | None) -> "Record":
        score = score_of(result)
        if result is None or (score and not (score.is_final or score.games or score.in_goals)):
            return cls()
        return cls(outcome_of(result), by, score=score)

    @property
    def result(self) -> MatchResult | None:
        return self.score or self.outcome

    @property
    def disputed(self) -> bool:
        return self.objected_by is not None

    @property
    def unconfirmed(self) -> MatchResult | None:
        """What one player has said, where a result needs both."""
        return self.claim if self.outcome is None else None

    def is_only_the_word_of(self, person: int | None) -> bool:
        """Nobody has agreed, objected or ruled, so it is theirs to take back."""
        return (
            person is not None
            and person == self.reported_by
            and not (self.agreed or self.disputed or self.settled)
        )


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
    PLAYED_ON = auto()
    """The score of a match that is still in play has changed."""


class ResultSettled(Refusal):
    """An organiser has ruled on this game, so a player can no longer hold the round with it."""


class NoResultToObjectTo(Refusal):
    pass


class OwnResult(Refusal):
    """One corrects one's own report instead of objecting to it."""


def enter(
    record: Record, outcome: MatchResult, *, by: int, seen: MatchResult | None
) -> tuple[Record, Effect]:
    """A player's word. It counts at once, but never replaces somebody else's."""
    if record.outcome is None:
        return _first_word(record, outcome, by, seen)
    if outcome == record.result:
        return _seconded(record, by)
    if record.settled:
        raise ResultSettled
    if outcome_of(outcome) is None and seen != record.result:
        return record, Effect.STALE  # an earlier game's button is no objection
    if by != record.reported_by or record.agreed:
        return _disputed(record, by, outcome)
    if seen != record.result:
        return record, Effect.STALE
    mended = Record.of(outcome, by)
    if mended.outcome and record.claim not in (None, outcome):
        return replace(record, outcome=mended.outcome, score=mended.score), Effect.CORRECTED
    return replace(mended, agreed=bool(mended.outcome) and record.claim == outcome), Effect.CORRECTED


def take_back(record: Record, *, seen: MatchResult | None) -> tuple[Record, Effect]:
    """By the one whose word it is."""
    return (Record(), Effect.CLEARED) if seen == record.result else (record, Effect.STALE)


def propose(
    record: Record, outcome: MatchResult, *, by: int, seen: MatchResult | None
) -> tuple[Record, Effect]:
    """A player's word, where a result counts only once the opponent says the same."""
    is_stale = record.score is not None and seen != record.score
    if record.outcome is not None or outcome_of(outcome) is None or is_stale:
        return enter(record, outcome, by=by, seen=seen)
    if record.claim is None or by == record.reported_by:
        return Record(None, by, claim=outcome, score=record.score), Effect.PROPOSED
    proposed = Record.of(record.claim, record.reported_by)
    if record.claim == outcome:
        return replace(proposed, agreed=True), Effect.RECORDED
    return replace(proposed, objected_by=by, claim=outcome), Effect.DISPUTED


def rule(
    record: Record, outcome: MatchResult | None, *, by: int | None, seen: MatchResult | None
) -> tuple[Record, Effect]:
    """An organiser's word, which settles a dispute. An outcome of None opens the game again."""
    ruled = Record.of(outcome, by)
    if ruled.result == record.result:
        if record.disputed and seen == outcome:
            return replace(ruled, settled=True), Effect.UPHELD
        return record, Effect.UNCHANGED
    if record.outcome is None:
        return _first_word(record, outcome, by, seen)
    if seen != record.result:
        return record, Effect.STALE
    if ruled.outcome is None:
        return ruled, Effect.CORRECTED if ruled.score else Effect.CLEARED
    return replace(ruled, settled=record.disputed or record.settled), Effect.CORRECTED


def object_to(record: Record, *, by: int, seen: MatchResult | None) -> tuple[Record, Effect]:
    """A player's "that is wrong". The result stands until an organiser rules."""
    if record.outcome is None:
        raise NoResultToObjectTo
    if record.settled:
        raise ResultSettled
    if seen != record.result:
        return record, Effect.STALE
    if by == record.reported_by and not record.agreed:
        raise OwnResult
    return _disputed(record, by, None)


def _first_word(
    record: Record, result: MatchResult | None, by: int | None, seen: MatchResult | None
) -> tuple[Record, Effect]:
    """On a match without a result. The games so far are either player's to mend."""
    said = Record.of(result, by)
    if said.result == record.result:
        return record, Effect.UNCHANGED
    if record.score is not None and seen != record.score:
        return record, Effect.STALE
    return said, Effect.RECORDED if said.outcome else Effect.PLAYED_ON


def _seconded(record: Record, by: int) -> tuple[Record, Effect]:
    if by == record.objected_by:
        return replace(record, agreed=True, objected_by=None, claim=None), Effect.UPHELD
    if by == record.reported_by or record.agreed or record.disputed:
        return record, Effect.UNCHANGED
    return replace(record, agreed=True), Effect.AGREED


def _disputed(record: Record, by: int, claim: MatchResult | None) -> tuple[Record, Effect]:
    if record.disputed and (by != record.objected_by or claim in (None, record.claim)):
        return record, Effect.UNCHANGED
    return replace(record, objected_by=by, claim=claim), Effect.DISPUTED
