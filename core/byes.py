"""Who may book which bye."""

from collections.abc import Mapping
from dataclasses import dataclass

from core.kinds import RoundKind
from core.refusals import Refusal
from core.rules import Rules

REQUESTED = (RoundKind.HALF_BYE, RoundKind.ZERO_BYE, RoundKind.FULL_BYE)


class NoByesInARoundRobin(Refusal):
    pass


@dataclass(eq=False)
class RoundNotAhead(Refusal):
    number: int
    first: int
    last: int


@dataclass(eq=False)
class TooManyByes(Refusal):
    limit: int


@dataclass(eq=False)
class NoByeInTheLastRound(Refusal):
    number: int


class NoByesInThisFormat(Refusal):
    """Each match decides who goes on, so none can be missed."""


def check_format(rules: Rules) -> None:
    if "byes" not in rules.system.options:
        raise NoByesInARoundRobin if rules.system.all_play_all else NoByesInThisFormat


def check_round(number: int, rules: Rules, ahead: range) -> None:
    """`ahead` are the rounds not yet paired."""
    check_format(rules)
    if number not in ahead:
        raise RoundNotAhead(number, ahead.start, ahead.stop - 1)


def check_booking(
    number: int, kind: RoundKind, booked: Mapping[int, RoundKind], rules: Rules, ahead: range
) -> None:
    """The limits are on byes that score. Nobody can be kept from missing a round for nothing."""
    check_round(number, rules, ahead)
    if kind is RoundKind.ZERO_BYE or rules.system.is_keizer:  # There, those past the limit score nothing.
        return
    if number == ahead[-1] and not rules.lastbye:
        raise NoByeInTheLastRound(number)
    if (
        sum(other is not RoundKind.ZERO_BYE for round_, other in booked.items() if round_ != number)
        >= rules.byes
    ):
        raise TooManyByes(rules.byes)
