"""What the engine established while pairing a round, so that each decision can be explained."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction

from core.model import EntrantId, Round
from core.pairing.dutch.absolute import c2_allows_bye
from core.pairing.dutch.colours import ColourRule
from core.pairing.dutch.field import Bracket, Field
from core.pairing.matching.graph import Vertices, members


class FloatCause(Enum):
    NO_OPPONENT = "no-opponent"
    """Nobody in the bracket may meet them, or they are alone in it."""
    ODD_NUMBER = "odd-number"
    """One had to float, and the criteria chose them."""
    NO_MORE_PAIRS = "no-more-pairs"
    """No legal pairing of the round has more pairs in this bracket."""


@dataclass(frozen=True, slots=True)
class BracketReason:
    """Entrants stand in order of rank. The score includes any virtual points."""

    score: Fraction
    moved_down: tuple[EntrantId, ...]
    residents: tuple[EntrantId, ...]
    downfloaters: Mapping[EntrantId, FloatCause]


@dataclass(frozen=True, slots=True)
class ByeReason:
    """Why each of those who rank below the bye's receiver didn't get it."""

    entrant: EntrantId
    barred: tuple[EntrantId, ...]
    """They have had a bye, or a win without playing (C2)."""
    needed: tuple[EntrantId, ...]
    """They have a lower score, but the round can't be paired without them (C4, C5)."""
    level: tuple[EntrantId, ...]
    """They have the same score, and the quality criteria or the order of candidates decided."""


@dataclass(frozen=True, slots=True)
class DutchPairing:
    round: Round
    brackets: tuple[BracketReason, ...]
    colour_rules: tuple[ColourRule, ...]
    """For each of the round's matches."""
    bye: ByeReason | None


def bracket_reason(field: Field, bracket: Bracket, downfloaters: Vertices, unit: Fraction) -> BracketReason:
    def cause(rank: int) -> FloatCause:
        company = bracket.residents if bracket.moved_down >> rank & 1 else bracket.players
        if not field.graph[rank] & company:
            return FloatCause.NO_OPPONENT
        return FloatCause.ODD_NUMBER if downfloaters.bit_count() == 1 else FloatCause.NO_MORE_PAIRS

    return BracketReason(
        field.score_of(bracket.residents) * unit,
        tuple(field.players[rank].id for rank in members(bracket.moved_down)),
        tuple(field.players[rank].id for rank in members(bracket.residents)),
        {field.players[rank].id: cause(rank) for rank in members(downfloaters)},
    )


def bye_reason(field: Field, rank: int) -> ByeReason:
    receiver, below = field.players[rank], field.players[rank + 1 :]
    allowed = [player for player in below if c2_allows_bye(player)]
    return ByeReason(
        receiver.id,
        barred=tuple(player.id for player in below if not c2_allows_bye(player)),
        needed=tuple(player.id for player in allowed if player.score < receiver.score),
        level=tuple(player.id for player in allowed if player.score == receiver.score),
    )
