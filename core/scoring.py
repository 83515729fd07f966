"""The one score function, which serves the table, the pairing and the exports."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from enum import Enum, StrEnum
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from core.kinds import RoundKind
from core.model import SPLIT_RESULTS, Colour, EntrantId, Match, Outcome, Stage

ZERO = Fraction(0)


class Verdict(Enum):
    """Kept apart from the points, because an organiser may make a draw worth as much as a loss."""

    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"


class Points(StrEnum):
    """A team's two scores. The values are those in tie-break codes."""

    MATCH = "MP"
    GAME = "GP"


@dataclass(frozen=True, slots=True)
class Scoring:
    """What a round is worth. For teams these are the match points."""

    win: Fraction = Fraction(1)
    draw: Fraction = Fraction(1, 2)
    loss: Fraction = ZERO
    pairing_bye: Fraction = Fraction(1)
    rest: Fraction = ZERO
    absence: Fraction = ZERO
    """A zero bye, or a round before entering or after withdrawing."""
    forfeit_loss: Fraction = ZERO
    # What these are worth beyond a win, a win and a draw, whose values they follow.
    forfeit_win_offset: Fraction = ZERO
    full_bye_offset: Fraction = ZERO
    half_bye_offset: Fraction = ZERO
    games: "Scoring | None" = None
    """For teams, the game points: what each board is worth, in a match or in a bye."""
    by_games: bool = False
    """FIDE C.04.6, 1.2: game points are the primary score."""

    @property
    def primary(self) -> Points | None:
        """None unless it is for teams."""
        return (Points.GAME if self.by_games else Points.MATCH) if self.games else None

    @property
    def secondary(self) -> "Scoring":
        """For teams, the scoring that counts the other kind of points."""
        return replace(self, by_games=not self.by_games)

    @property
    def denominator(self) -> int:
        """Any score is a whole number of these parts of a point."""
        values = (getattr(self, field.name) for field in fields(self))
        return lcm(*(value.denominator for value in values if isinstance(value, Fraction | Scoring)))

    def points(self, kind: RoundKind, verdict: Verdict | None = None) -> Fraction:
        match kind:
            case RoundKind.PLAYED if verdict:
                return {Verdict.WON: self.win, Verdict.DRAWN: self.draw, Verdict.LOST: self.loss}[verdict]
            case RoundKind.FORFEIT_WIN:
                return self.win + self.forfeit_win_offset
            case RoundKind.FORFEIT_LOSS | RoundKind.DOUBLE_FORFEIT:
                return self.forfeit_loss
            case RoundKind.PAIRING_BYE:
                return self.pairing_bye
            case RoundKind.FULL_BYE:
                return self.win + self.full_bye_offset
            case RoundKind.HALF_BYE:
                return self.draw + self.half_bye_offset
            case RoundKind.ZERO_BYE | RoundKind.NOT_ENTERED | RoundKind.WITHDRAWN:
                return self.absence
            case RoundKind.REST:
                return self.rest
        return ZERO


class Result(NamedTuple):
    """What one entrant got from one round.

    `colour` is the side of the pairing (first is White), counted or not: see `RoundKind.is_meeting`.
    """

    kind: RoundKind
    points: Fraction
    verdict: Verdict | None = None
    opponent: EntrantId | None = None
    colour: Colour | None = None
    is_split: bool = False
    """The opponent's verdict is not the reverse of this one."""


_WON, _DRAWN, _LOST = ((RoundKind.PLAYED, verdict) for verdict in Verdict)
_FORFEIT_WIN = (RoundKind.FORFEIT_WIN, Verdict.WON)
_FORFEIT_LOSS = (RoundKind.FORFEIT_LOSS, Verdict.LOST)
_SIDES: dict[Outcome | None, tuple[tuple[RoundKind, Verdict | None], ...]] = {
    None: ((RoundKind.OPEN, None),) * 2,
    Outcome.FIRST_WON: (_WON, _LOST),
    Outcome.DRAW: (_DRAWN, _DRAWN),
    Outcome.SECOND_WON: (_LOST, _WON),
    Outcome.FIRST_BY_FORFEIT: (_FORFEIT_WIN, _FORFEIT_LOSS),
    Outcome.SECOND_BY_FORFEIT: (_FORFEIT_LOSS, _FORFEIT_WIN),
    Outcome.DOUBLE_FORFEIT: ((RoundKind.DOUBLE_FORFEIT, Verdict.LOST),) * 2,
    Outcome.BOTH_LOST: (_LOST, _LOST),
    Outcome.HALF_TO_FIRST: (_DRAWN, _LOST),
    Outcome.HALF_TO_SECOND: (_LOST, _DRAWN),
}


def worth(outcome: Outcome | None, scoring: Scoring) -> list[tuple[RoundKind, Fraction, Verdict | None]]:
    """How the `Result` of `first`, and that of `second`, begins."""
    return [(kind, scoring.points(kind, verdict), verdict) for kind, verdict in _SIDES[outcome]]


def histories(stage: Stage, scoring: Scoring) -> dict[EntrantId, list[Result]]:
    """Each entrant's result in every round opened so far, in the order of pairing numbers.

    A team's points are those of its primary score.
    """
    sides = {outcome: worth(outcome, scoring) for outcome in _SIDES}
    postponed = [(RoundKind.POSTPONED, ZERO, None)] * 2
    white, black = Colour.WHITE, Colour.BLACK
    not_entered = Result(RoundKind.NOT_ENTERED, scoring.points(RoundKind.NOT_ENTERED))
    results = {entrant.id: [not_entered] * len(stage.rounds) for entrant in stage.entrants}
    for index, round_ in enumerate(stage.rounds):
        for match in round_.matches:
            outcome = match.outcome
            first, second = postponed if outcome is None and match.games[0].postponed else sides[outcome]
            is_split = outcome in SPLIT_RESULTS
            results[match.first][index] = Result(*first, match.second, white, is_split)
            results[match.second][index] = Result(*second, match.first, black, is_split)
        for bye in round_.byes:
            results[bye.entrant][index] = Result(bye.kind, scoring.points(bye.kind))
    if scoring.by_games and scoring.games and stage.teams:
        _count_game_points(results, stage, scoring.games, stage.teams.boards)
    for entrant, history in results.items() if stage.annulled else ():
        for index, result in enumerate(history):
            if not stage.annulled.isdisjoint((entrant, result.opponent)):
                history[index] = Result(RoundKind.ANNULLED, ZERO, None, result.opponent, result.colour)
    return results


def game_points(match: Match, games: Scoring) -> tuple[Fraction, Fraction]:
    """What the boards that have ended give the first team, and the second."""
    boards = [worth(game.outcome, games) for game in match.games]
    return sum((first[1] for first, _ in boards), ZERO), sum((second[1] for _, second in boards), ZERO)


def _count_game_points(
    results: dict[EntrantId, list[Result]], stage: Stage, games: Scoring, boards: int
) -> None:
    # Adding fractions is slow, and an event's matches end in few different ways.
    known: dict[tuple[int, ...], tuple[Fraction, Fraction]] = {}
    without_a_match = {kind: boards * games.points(kind) for kind in RoundKind}
    for index, round_ in enumerate(stage.rounds):
        scored: dict[EntrantId, Fraction] = {}
        for match in round_.matches:
            ending = tuple(map([game.outcome for game in match.games].count, _SIDES))
            if ending not in known:
                known[ending] = game_points(match, games)
            scored[match.first], scored[match.second] = known[ending]
        for team, history in results.items():
            result = history[index]
            history[index] = result._replace(points=scored.get(team, without_a_match[result.kind]))


def score(history: Iterable[Result]) -> Fraction:
    return sum((result.points for result in history), ZERO)
