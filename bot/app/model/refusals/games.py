"""Refusals about games that are postponed or played early."""

from dataclasses import dataclass

from bot.app.model.events import Board
from bot.app.model.refusals.access import Unclear
from core.refusals import Refusal


class OnlyForARoundRobin(Refusal):
    pass


@dataclass(eq=False)
class NothingToPostpone(Refusal):
    board: Board


class NotForYouToAgree(Refusal):
    pass


class NoGamesAmongThem(Refusal):
    pass


@dataclass(eq=False)
class WhichRound(Unclear):
    postponed_in: int


class StillPlaying(Refusal):
    pass
