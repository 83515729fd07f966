"""Each entrant's score, colours, opponents and floats, in one pass over the games.

It takes its values from `scoring`, but not its `histories`, which would be a third of a round's time.
"""

from dataclasses import dataclass
from enum import Enum
from fractions import Fraction

from core.kinds import RoundKind
from core.model import Colour, EntrantId, Outcome, Round, Stage
from core.pairing.acceleration import virtual_points
from core.scoring import ZERO, Scoring, worth


class Float(Enum):
    DOWN = "down"
    UP = "up"

    __hash__ = object.__hash__  # Enum's own is written in Python, and shows in the inner loops.


@dataclass(slots=True)
class Past:
    colours: list[Colour]
    met: list[EntrantId]
    floats: list[Float | None]
    """Of the last two rounds. Unlike colours, floats belong to rounds, played or not."""
    score: int = 0
    had_an_unplayed_win: bool = False
    was_paired_in_vain: bool = False

    @property
    def was_in_a_pairing(self) -> bool:
        return bool(self.met) or self.was_paired_in_vain


def pasts_of(stage: Stage, scoring: Scoring, per_point: int) -> dict[EntrantId, Past]:
    """In the order of pairing numbers. A point is `per_point` of a score."""
    reader = _Reader(stage, scoring, per_point)
    for number, round_ in enumerate(stage.rounds, 1):
        if number + 2 > len(stage.rounds):
            reader.note_floats(round_, boosts_in(number, stage, scoring, per_point))
        reader.add_games(round_)
        reader.add_the_others(round_)
    return reader.pasts


def boosts_in(number: int, stage: Stage, scoring: Scoring, per_point: int) -> dict[EntrantId, int]:
    """The virtual points with which a round is paired. They don't accumulate (C.04.7, 1.5)."""
    boosts: dict[EntrantId, int] = {}
    for boost in virtual_points(stage, scoring):
        amount = int(boost.points * per_point)
        for entrant in boost.entrants if number in boost.rounds else ():
            boosts[entrant] = boosts.get(entrant, 0) + amount
    return boosts


class _Reader:
    def __init__(self, stage: Stage, scoring: Scoring, per_point: int) -> None:
        self.pasts = {entrant.id: Past([], [], [None, None]) for entrant in stage.entrants}
        self._scoring, self._per_point, self._annulled = scoring, per_point, stage.annulled
        # An unfinished game counts as a draw (C.04.2, 3.1).
        self._of_a_game = {
            outcome: [int(points * per_point) for _, points, _ in worth(outcome or Outcome.DRAW, scoring)]
            for outcome in (None, *Outcome)
            if outcome is None or outcome.played
        }

    def note_floats(self, round_: Round, boosts: dict[EntrantId, int]) -> None:
        """1.4.2, before the round's results are added. For those who didn't play, `_sit_out` corrects it."""
        pasts = self.pasts
        for past in pasts.values():
            past.floats = [past.floats[-1], None]
        for match in round_.matches:
            first, second = pasts[match.first], pasts[match.second]
            lead = first.score - second.score
            if boosts:
                lead += boosts.get(match.first, 0) - boosts.get(match.second, 0)
            if lead:
                higher, lower = (first, second) if lead > 0 else (second, first)
                higher.floats[-1], lower.floats[-1] = Float.DOWN, Float.UP

    def add_games(self, round_: Round) -> None:
        pasts, of_a_game, annulled = self.pasts, self._of_a_game, self._annulled
        white, black = Colour.WHITE, Colour.BLACK
        for match in round_.matches:
            first, second = pasts[match.first], pasts[match.second]
            if annulled and not annulled.isdisjoint((match.first, match.second)):
                for past in (first, second):
                    self._sit_out(past, RoundKind.ANNULLED, ZERO, was_paired=True)
            elif points := of_a_game.get(match.outcome):
                first.score += points[0]
                first.colours.append(white)
                first.met.append(match.second)
                second.score += points[1]
                second.colours.append(black)
                second.met.append(match.first)
            else:
                sides = worth(match.outcome, self._scoring)
                for past, (kind, value, _verdict) in zip((first, second), sides, strict=True):
                    self._sit_out(past, kind, value, was_paired=True)

    def add_the_others(self, round_: Round) -> None:
        kinds = {bye.entrant: bye.kind for bye in round_.byes}
        if 2 * len(round_.matches) + len(kinds) < len(self.pasts):
            seated = {entrant for match in round_.matches for entrant in (match.first, match.second)}
            kinds = dict.fromkeys(self.pasts.keys() - seated, RoundKind.NOT_ENTERED) | kinds
        for entrant, booked in kinds.items():
            kind = RoundKind.ANNULLED if entrant in self._annulled else booked
            points = self._scoring.points(kind)
            self._sit_out(self.pasts[entrant], kind, points, was_paired=kind is RoundKind.PAIRING_BYE)

    def _sit_out(self, past: Past, kind: RoundKind, points: Fraction, *, was_paired: bool) -> None:
        scoring = self._scoring
        past.score += points.numerator * self._per_point // points.denominator
        past.was_paired_in_vain |= was_paired
        # C.04.1, 4: a pairing bye of any value, or as many points as a win without playing.
        past.had_an_unplayed_win |= kind.bars_pairing_bye or points >= scoring.win
        # 1.4.3 and 1.4.4.
        past.floats[-1] = Float.DOWN if kind is RoundKind.PAIRING_BYE or points > scoring.loss else None
