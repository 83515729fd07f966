"""Live messages: those that are redrawn from the database whenever it changes."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import NamedTuple

from bot.app.model.chats import Place
from bot.app.model.events import Board
from bot.app.model.outbox import Priority
from bot.app.model.times import RoundTimes
from core.rules import Rules

# Sized so that the worst names still keep a message inside Telegram's limits on text, entities and buttons.
BOARDS_PER_PAGE = 25
MAX_ROUND_PAGES = 8
LARGEST_TOLD_APART = 200
"""The field in which a shortened name differs from everybody's, and not only from those on its page."""
PAD_ROWS = 12
TONIGHT = 1


class LiveKind(StrEnum):
    SIGNUP = "signup"
    START = "start"
    TABLE = "table"
    ROUND = "round"  # item: the page
    PAIRINGS = "pairings"  # a chat's one roaming copy of a round; item: the page
    BOARD = "board"  # item: the board, negated once its match is void
    NOTICE = "notice"  # item: the entrant
    PAD = "pad"  # item: which of a chat's messages it is
    FINAL = "final"
    CUT = "cut"
    CALL = "call"  # a bracket's match, for players who can't be told privately; item: the board
    GAMES = "games"  # those played outside their round; item: TONIGHT for those called


@dataclass(frozen=True, slots=True)
class Subject:
    """What a live message shows of its event."""

    kind: LiveKind
    round_id: int = 0
    item: int = 0

    @property
    def slot(self) -> str:
        """A chat has one live message per event and slot."""
        return self.kind if self.kind is LiveKind.PAIRINGS else f"{self.kind}:{self.round_id}:{self.item}"

    @property
    def voided(self) -> "Subject":
        """Of a board's card: it then finds no board, whoever gets that number next."""
        return Subject(self.kind, self.round_id, -self.item)


@dataclass(frozen=True, slots=True)
class LiveMessage:
    id: int
    place: Place
    event_id: int
    subject: Subject
    message_id: int | None
    posted_at: float | None
    pinned: bool


class Redraw(NamedTuple):
    kind: LiveKind
    item: int | None
    """None for all of that kind."""
    priority: Priority
    gap: float = 0
    """The seconds that must have passed since its last drawing."""


class ResultButtons(IntEnum):
    """How many rows a board's buttons take."""

    OUTCOMES = 1
    WITH_FORFEITS = 2
    WITH_CLEARING = 3

    @classmethod
    def for_an_organiser(cls, board: Board) -> "ResultButtons":
        return cls.WITH_CLEARING if board.record.outcome else cls.WITH_FORFEITS


@dataclass(frozen=True, slots=True)
class Play:
    """The state of the round that is being played."""

    missing: tuple[int, ...]
    disputed: tuple[int, ...]
    timer_is_set: bool
    field_is_gone: bool
    times: RoundTimes
    postponed: int
    """Games of any round that are still to be played outside it."""
    postponed_disputes: int
    """Those among them that have been played, and are disputed."""
    next_is_held: bool
    has_own_results: bool
    """Some player can enter theirs."""

    @property
    def is_complete(self) -> bool:
        return not self.missing and not self.disputed


def page_size(rules: Rules) -> int:
    """In matches. One between teams has a line for each board, and one of its own."""
    return max(BOARDS_PER_PAGE // (rules.boards + 1), 1) if rules.boards else BOARDS_PER_PAGE


def page_of(board: int, size: int) -> int:
    """For teams, `board` is the number of the match."""
    return (board - 1) // size


def pages_for(boards: int, size: int = BOARDS_PER_PAGE) -> int:
    return page_of(boards, size) + 1


def boards_on(page: int, size: int) -> range:
    """The numbers of its matches."""
    return range(page * size + 1, (page + 1) * size + 1)
