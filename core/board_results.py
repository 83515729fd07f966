"""FIDE C.07, 12: comparing teams by what they scored on each board, whoever sat there."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import Literal, NamedTuple, TypeVar

from core.model import EntrantId, Match
from core.scoring import Scoring, worth

_Number = TypeVar("_Number", int, Fraction)


class BoardRule(StrEnum):
    """The values are the tie-breaks' codes."""

    BOARD_COUNT = "BC"
    TOP_BOARDS = "TBR"
    BOTTOM_ELIMINATION = "BBE"


class Comparison(NamedTuple):
    """One step of a rule."""

    rule: BoardRule
    boards: range
    """Those that count in it, by their numbers."""
    sums: Mapping[EntrantId, Fraction]

    @property
    def lower_first(self) -> bool:
        return self.rule is BoardRule.BOARD_COUNT

    @property
    def leader(self) -> EntrantId:
        return (min if self.lower_first else max)(self.sums, key=self.sums.__getitem__)


def board_points(match: Match, games: Scoring) -> dict[EntrantId, list[Fraction]]:
    """For both teams, from the top board down."""
    boards = [worth(game.outcome, games) for game in match.games]
    return {match.first: [first[1] for first, _ in boards], match.second: [second[1] for _, second in boards]}


def board_count(points: Sequence[_Number]) -> _Number | Literal[0]:
    """12.1: each board's number times the points scored on it."""
    return sum(number * each for number, each in enumerate(points, 1))


def comparisons(rule: BoardRule, points: Mapping[EntrantId, Sequence[Fraction]]) -> Iterator[Comparison]:
    """A rule's steps in their order. 12.2 goes down the boards, and 12.3 drops them from the bottom."""
    count = max(map(len, points.values()), default=0)
    steps = {
        BoardRule.BOARD_COUNT: [range(1, count + 1)],
        BoardRule.TOP_BOARDS: [range(number, number + 1) for number in range(1, count + 1)],
        BoardRule.BOTTOM_ELIMINATION: [range(1, dropped) for dropped in range(count, 1, -1)],
    }
    for boards in steps[rule]:
        counted = {team: each[boards.start - 1 : boards.stop - 1] for team, each in points.items()}
        is_count = rule is BoardRule.BOARD_COUNT
        sums = {
            team: Fraction(board_count(each) if is_count else sum(each)) for team, each in counted.items()
        }
        yield Comparison(rule, boards, sums)


def decider(match: Match, games: Scoring) -> Comparison | None:
    """What settles a level knockout match in favour of its `leader`, or None if no rule does."""
    points = board_points(match, games)
    steps = (step for rule in BoardRule for step in comparisons(rule, points))
    return next((step for step in steps if step.sums[match.first] != step.sums[match.second]), None)
