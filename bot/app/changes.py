"""What a service has changed, as values. Timers follow them in `timers`, and messages in the fronts.

A service records each as soon as it is stored, and all that follows is a part of the same transaction.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.app.model.chats import Account
from bot.app.model.events import (
    Board,
    BracketChanges,
    EnteredResult,
    Event,
    LogKind,
    Participant,
    RoundSummary,
)
from bot.app.model.pairings import PairingDraft
from bot.app.model.snapshots import Snapshot
from bot.app.model.times import EventSchedule
from bot.app.model.undoing import Undone
from core.model import EntrantId, Match, PlayoffGame, Stage
from core.times.timetable import Start


@dataclass(frozen=True, slots=True)
class _OfAnEvent:
    event: Event


@dataclass(frozen=True, slots=True)
class Logged(_OfAnEvent):
    """Any entry of the log. Most changes need no more than this, which `UnitOfWork.log` records."""

    kind: LogKind


# Entries


@dataclass(frozen=True, slots=True)
class SignupOpened(_OfAnEvent):
    pass


@dataclass(frozen=True, slots=True)
class Arrived(_OfAnEvent):
    """They have entered, or are back, and may have no game in the round being played."""

    players: Sequence[Participant]
    entry_id: int = 0


@dataclass(frozen=True, slots=True)
class Withdrew(_OfAnEvent):
    player: Participant
    open_games: Sequence[Board]
    entry_id: int


@dataclass(frozen=True, slots=True)
class CameBack(_OfAnEvent):
    player: Participant
    open_games: Sequence[Board]
    """Those that had waited for them all along."""
    entry_id: int


@dataclass(frozen=True, slots=True)
class WaitingListMoved(_OfAnEvent):
    up: Sequence[Participant]
    down: Sequence[Participant]


@dataclass(frozen=True, slots=True)
class EntryTakenUp(_OfAnEvent):
    """A guest's entry in it has become this account's."""

    account_id: int


# Results


@dataclass(frozen=True, slots=True)
class ResultsEntered(_OfAnEvent):
    """Also those that changed nothing, or came too late."""

    results: Sequence[EnteredResult]
    entry_id: int
    """Of the log, or 0 if none changed anything."""
    was_previewed: bool = False
    """An organiser has seen what it leads to, and has decided about the pairings."""


@dataclass(frozen=True, slots=True)
class WalkedOver(_OfAnEvent):
    board: Board


@dataclass(frozen=True, slots=True)
class BracketMoved(_OfAnEvent):
    round: RoundSummary
    changes: BracketChanges
    void: Sequence[Match]
    deciders: Sequence[int]
    """The boards of those that have just become necessary."""
    is_reopened: bool


@dataclass(frozen=True, slots=True)
class PlayoffPlayed(_OfAnEvent):
    table: Snapshot
    game: PlayoffGame
    entry_id: int


@dataclass(frozen=True, slots=True)
class LotsDrawn(_OfAnEvent):
    table: Snapshot
    entry_id: int


# Rounds


@dataclass(frozen=True, slots=True)
class Started(_OfAnEvent):
    left_out: Sequence[Participant]


@dataclass(frozen=True, slots=True)
class Divided(_OfAnEvent):
    """Its entrants have gone to its sections."""

    left_out: Sequence[Participant]


@dataclass(frozen=True, slots=True)
class RoundOpened(_OfAnEvent):
    over: RoundSummary


@dataclass(frozen=True, slots=True)
class NoRoundCanFollow(_OfAnEvent):
    """The one that has just opened."""


@dataclass(frozen=True, slots=True)
class RoundHeld(_OfAnEvent):
    """The next one will not open by itself."""


@dataclass(frozen=True, slots=True)
class RoundReplaced(_OfAnEvent):
    old_id: int


@dataclass(frozen=True, slots=True)
class Reseated(_OfAnEvent):
    """In a round that is published."""

    round: RoundSummary
    entrants: Collection[EntrantId]
    parted: Sequence[Match] = ()


@dataclass(frozen=True, slots=True)
class PairedByHand(_OfAnEvent):
    pairing: PairingDraft
    moved: Collection[EntrantId]


@dataclass(frozen=True, slots=True)
class TakenOut(_OfAnEvent):
    player: Participant
    round_number: int


@dataclass(frozen=True, slots=True)
class LengthChanged(_OfAnEvent):
    pass


@dataclass(frozen=True, slots=True)
class CutMade(_OfAnEvent):
    over: RoundSummary


@dataclass(frozen=True, slots=True)
class CutDropped(_OfAnEvent):
    round_ids: Sequence[int]


@dataclass(frozen=True, slots=True)
class Finished(_OfAnEvent):
    last: RoundSummary | None
    """None for an event that was over when it was imported."""


@dataclass(frozen=True, slots=True)
class Cancelled(_OfAnEvent):
    pass


# Games outside their round


@dataclass(frozen=True, slots=True)
class PostponementAsked(_OfAnEvent):
    board: Board


@dataclass(frozen=True, slots=True)
class PostponementDeclined(_OfAnEvent):
    board: Board
    asked_by: int


@dataclass(frozen=True, slots=True)
class Postponed(_OfAnEvent):
    boards: Sequence[Board]
    entry_id: int
    is_agreed: bool
    """For one game, as against an organiser's settling of all that are open."""


@dataclass(frozen=True, slots=True)
class GamesCalled(_OfAnEvent):
    boards: Sequence[Board]


# The event itself


@dataclass(frozen=True, slots=True)
class RulesChanged(_OfAnEvent):
    before: Event


@dataclass(frozen=True, slots=True)
class StartMoved(_OfAnEvent):
    schedule: EventSchedule
    starts: Sequence[Start]


@dataclass(frozen=True, slots=True)
class ChiefChanged(_OfAnEvent):
    chief: Account


@dataclass(frozen=True, slots=True)
class LeftUnattended(_OfAnEvent):
    pass


@dataclass(frozen=True, slots=True)
class Placed(_OfAnEvent):
    """It has been imported or loaded, or an organiser has called for it where it now is."""


@dataclass(frozen=True, slots=True)
class SeriesPaused(_OfAnEvent):
    """It is the latest of those that repeat, and no next one will open."""


@dataclass(frozen=True, slots=True)
class SomebodyErased(_OfAnEvent):
    pass


@dataclass(frozen=True, slots=True)
class TakenBack(_OfAnEvent):
    """An undo or, since that takes back an undo, a redo."""

    before: Event
    undone: Undone
    """Its entry is the original change."""
    reversed_id: int
    stage_before: Stage | None
    """Where seats or a bracket's matches may have changed."""
    is_a_redo: bool
    results: Sequence[EnteredResult]
    """What it did to each board."""


# The club


@dataclass(frozen=True, slots=True)
class RatingsMoved:
    """By something other than an event's result."""

    club_id: int
    since: float = 0
    opponents: tuple[int, ...] = ()
    """The two people, if it was by a casual game."""


Change = (
    Logged
    | SignupOpened
    | Arrived
    | Withdrew
    | CameBack
    | WaitingListMoved
    | EntryTakenUp
    | ResultsEntered
    | WalkedOver
    | BracketMoved
    | PlayoffPlayed
    | LotsDrawn
    | Started
    | Divided
    | RoundOpened
    | NoRoundCanFollow
    | RoundHeld
    | RoundReplaced
    | Reseated
    | PairedByHand
    | TakenOut
    | LengthChanged
    | CutMade
    | CutDropped
    | Finished
    | Cancelled
    | PostponementAsked
    | PostponementDeclined
    | Postponed
    | GamesCalled
    | RulesChanged
    | StartMoved
    | ChiefChanged
    | LeftUnattended
    | Placed
    | SeriesPaused
    | SomebodyErased
    | TakenBack
    | RatingsMoved
)
