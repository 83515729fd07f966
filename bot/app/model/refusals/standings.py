"""Refusals about tie-breaks, tables and playoffs."""

from dataclasses import dataclass

from core.refusals import Refusal


class PlayIsNotOver(Refusal):
    """A playoff or lots would settle a tie that the remaining games may yet undo."""


@dataclass(eq=False)
class NotLevel(Refusal):
    first: str
    second: str


@dataclass(eq=False)
class BadPlayoffGame(Refusal):
    text: str


@dataclass(eq=False)
class NoSuchTable(Refusal):
    text: str
    rounds: int
    categories: tuple[str, ...]


class PlayoffChanged(Refusal):
    pass
