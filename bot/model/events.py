"""An event and its parts, as the bot stores them."""

from dataclasses import dataclass
from enum import StrEnum

from bot.model.chats import Place
from core.model import Entrant, EntrantId
from core.reporting import Effect, Record
from core.rules import Rules


class State(StrEnum):
    DRAFT = "draft"  # still in the creation wizard, and seen nowhere else
    SIGNUP = "signup"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


@dataclass(frozen=True, slots=True)
class Event:
    id: int
    place: Place
    name: str
    rules: Rules
    seed: int
    link_key: str
    state: State
    revision: int
    created_at: float
    changed_at: float
    started_at: float | None
    finished_at: float | None

    @property
    def has_started(self) -> bool:
        return self.started_at is not None


@dataclass(frozen=True, slots=True)
class Player:
    """An entrant together with the account, if any, that speaks for it."""

    id: EntrantId
    name: str
    rating: int | None
    withdrawn: bool
    account_id: int | None

    @property
    def entrant(self) -> Entrant:
        return Entrant(self.id, self.name, self.rating, self.withdrawn)


@dataclass(frozen=True, slots=True)
class RoundHead:
    """A round without its boards."""

    id: int
    stage_id: int
    number: int
    planned_rounds: int

    @property
    def is_last(self) -> bool:
        return self.number >= self.planned_rounds


@dataclass(frozen=True, slots=True)
class Board:
    """One game, with all that a tap on it needs."""

    game_id: int
    round_id: int
    round_number: int
    number: int
    first: Player
    second: Player
    record: Record
    reporter: str | None
    objector: str | None

    def player_with(self, account_id: int | None) -> Player | None:
        if account_id is None:
            return None
        return next((side for side in (self.first, self.second) if side.account_id == account_id), None)


@dataclass(frozen=True, slots=True)
class Reported:
    """What a report did to a board."""

    before: Board
    board: Board
    effect: Effect


class Change(StrEnum):
    """What a log entry records. The values are stored."""

    CREATED = "created"
    RULES = "rules"
    ENTERED = "entered"
    REMOVED = "removed"
    WITHDREW = "withdrew"
    RETURNED = "returned"
    RENAMED = "renamed"
    RATED = "rated"
    REORDERED = "reordered"
    DEPUTY = "deputy"
    CATEGORY = "category"
    STARTED = "started"
    ROUND_OPENED = "round-opened"
    RESULT = "result"
    OBJECTION = "objection"
    PLAYOFF = "playoff"
    LOTS = "lots"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    TIMES = "times"
    ZONE = "zone"
    CLOCK = "clock"
    MOVED = "moved"
    UNDONE = "undone"


@dataclass(frozen=True, slots=True)
class LogEntry:
    id: int
    change: Change
    subject: str
    by: str | None
