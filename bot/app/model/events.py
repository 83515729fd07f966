"""An event and its parts, as the bot stores them."""

from collections.abc import Container
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from enum import StrEnum
from typing import NamedTuple

from bot.app.model.chats import Place
from bot.app.model.repetition import NO_REPETITION, Repetition
from core.details import NO_DETAILS, Details
from core.match_rules import MatchRules
from core.model import SPLIT_RESULTS, BracketRound, Entrant, EntrantId, Outcome
from core.names import TeamName
from core.reporting import Effect, Record
from core.rules import Rules
from core.tournament_info import NO_INFO, TournamentInfo

SECTION_MARK = " · "
CLOCKS_DIFFER = 5
"""Seconds by which Telegram's time on a message may be off ours."""
IN_PLAY_FOR = 3 * 3600
"""Seconds after its last change for which an event that is over still counts beside the open ones."""


class State(StrEnum):
    DRAFT = "draft"  # still in the creation wizard, and seen nowhere else
    SIGNUP = "signup"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    PLANNED = "planned"  # a section whose entrants are still on the common list
    DIVIDED = "divided"  # its entrants have gone to its sections


OPEN = (State.SIGNUP, State.RUNNING)
OVER = (State.FINISHED, State.CANCELLED)
CHANGEABLE = (State.DRAFT, State.PLANNED, *OPEN, State.FINISHED)
"""The states in which at least some rules can change."""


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
    unattended: bool = False
    """Its last organiser has left the group."""
    past_stage: int | None = None
    """It is looked at as in this stage, which is over. `rules` are always those of the stage in view."""
    info: TournamentInfo = NO_INFO
    """As far as the organiser, or the file that it was taken over from, has stated them."""
    repetition: Repetition = NO_REPETITION
    parent_id: int | None = None
    """Of a section: the event with the common entry list, the common link and the sign-up card."""
    section: str = ""
    first_start: float | None = None
    """When round 1 is to begin, or was."""

    @property
    def whole_id(self) -> int:
        return self.parent_id or self.id

    @property
    def whole_name(self) -> str:
        return self.name.removesuffix(SECTION_MARK + self.section) if self.section else self.name

    @property
    def year(self) -> int:
        moment = self.first_start or self.started_at or self.changed_at
        return (self.info.started or datetime.fromtimestamp(moment, UTC)).year

    @property
    def age_day(self) -> date:
        return self.rules.ageday or date(self.year, 1, 1)

    def in_stage(self, number: int) -> "Event":
        is_past = 0 < number < self.rules.stage
        return replace(self, rules=self.rules.in_stage(number), past_stage=number) if is_past else self

    @property
    def at_present(self) -> "Event":
        return replace(self, rules=self.rules.in_stage(2), past_stage=None) if self.past_stage else self

    def match_rules_on(self, board: "Board") -> MatchRules:
        match_rules = self.rules.in_stage(board.stage).match_rules(board.bracket_round)
        return replace(match_rules, needs_winner=True) if board.is_decider else match_rules

    def split_results_on(self, board: "Board") -> tuple[Outcome, ...]:
        """Those that an organiser can give it."""
        is_possible = self.match_rules_on(board).allows_split_results and not any(board.empty_chairs)
        return SPLIT_RESULTS if is_possible else ()

    @property
    def has_started(self) -> bool:
        return self.started_at is not None


class Role(StrEnum):
    """The values are stored."""

    SINGLE = "single"
    TEAM = "team"
    SQUAD = "squad"
    """A person in a team event, who plays for a team or waits for one."""


@dataclass(frozen=True, slots=True)
class Participant:
    """An entrant together with the account, if any, that can act for it."""

    id: EntrantId
    name: str
    rating: int | None
    withdrawn: bool
    account_id: int | None
    guardian_id: int | None = None
    """The member who answers for a guest, or a team's captain."""
    present: bool = False
    fixed_board: int | None = None
    dropped_in: int | None = None
    """The round whose forfeit withdrew them."""
    role: Role = Role.SINGLE
    team_id: EntrantId | None = None
    expelled: bool = False

    def __post_init__(self) -> None:
        if self.is_team and not isinstance(self.name, TeamName):
            object.__setattr__(self, "name", TeamName(self.name))

    @property
    def is_team(self) -> bool:
        return self.role is Role.TEAM

    @property
    def seat_id(self) -> EntrantId:
        """Who stands for them in the pairings and the table: their team, or themselves."""
        return self.team_id or self.id

    @property
    def entrant(self) -> Entrant:
        return Entrant(self.id, self.name, self.rating, self.withdrawn, fixed_board=self.fixed_board)

    @property
    def representative_id(self) -> int | None:
        return self.account_id or self.guardian_id

    def is_represented_by(self, account_id: int | None) -> bool:
        return account_id is not None and account_id == self.representative_id


@dataclass(frozen=True, slots=True)
class Person:
    """Somebody whom the club remembers from an earlier event."""

    id: int
    name: str
    rating: int | None
    account_id: int | None
    guardian_id: int | None
    details: Details = NO_DETAILS
    events: int = 0
    """How many they have entered."""
    last_event: str | None = None
    is_listed: bool = False
    """The club knows them from outside any event."""
    is_renamed: bool = False
    """By an admin, so their name on Telegram no longer counts."""

    @property
    def is_known(self) -> bool:
        """A guest whose only entry was taken back may have been a slip of the finger."""
        return bool(self.events or self.account_id or self.is_listed)


@dataclass(frozen=True, slots=True)
class RoundSummary:
    """A round without its boards."""

    id: int
    stage_id: int
    number: int
    planned_rounds: int
    stage: int = 1
    is_open_ended: bool = False
    """Then `planned_rounds` is only the most that any event can have."""
    tables_before: int = 0

    @property
    def is_last(self) -> bool:
        return self.number >= self.planned_rounds


DECIDER = 99
"""In place of a game's number within its team match: the one that settles a level match."""


def second_has_white(colours: str, game: int) -> bool:
    """In a team match's game with this number, given the first team's colours."""
    return game != DECIDER and colours[(game - 1) % len(colours)] == "b"


@dataclass(frozen=True, slots=True)
class Fixture:
    """The team match that a board is part of."""

    number: int
    first: Participant
    second: Participant
    game: int
    """The board's place in it, from 1."""
    colours: str = "wb"
    """The first team's, repeated down the boards."""

    @property
    def is_reversed(self) -> bool:
        return second_has_white(self.colours, self.game)

    @property
    def by_colour(self) -> tuple[Participant, Participant]:
        return (self.second, self.first) if self.is_reversed else (self.first, self.second)


@dataclass(frozen=True, slots=True)
class Board:
    """One game, with all that a tap on it needs."""

    game_id: int
    round_id: int
    round_number: int
    number: int
    first: Participant
    second: Participant
    record: Record
    reporter: str | None
    objector: str | None
    postponed: bool = False
    """It is played outside its round, early or late."""
    agreed_for: float | None = None
    asked_by: int | None = None
    """Who wants to postpone it, until the opponent agrees."""
    asked_for: float | None = None
    is_automatic: bool = False
    """Its forfeit was filled in for somebody who had withdrawn."""
    stage: int = 1
    bracket_round: BracketRound | None = None
    reported_at: float | None = None
    fixture: Fixture | None = None
    tables_before: int = 0
    """Those of earlier sections, from which its `number` runs on."""

    @property
    def match_number(self) -> int:
        return self.fixture.number if self.fixture else self.number - self.tables_before

    @property
    def is_decider(self) -> bool:
        return self.fixture is not None and self.fixture.game == DECIDER

    @property
    def was_entered(self) -> bool:
        """Somebody has given it a result, or a part of one."""
        return self.record != Record() and not self.is_automatic

    @property
    def empty_chairs(self) -> tuple[bool, bool]:
        """For each side of a team's board, whether the team has nobody for it."""
        has_chairs = self.fixture is not None and not self.is_decider
        return has_chairs and self.first.is_team, has_chairs and self.second.is_team

    @property
    def players(self) -> tuple[Participant, Participant]:
        return self.first, self.second

    def player_with(self, account_id: int | None) -> Participant | None:
        """Their own side, or else that of the team which they captain."""
        speakers = (*self.players, *(self.fixture.by_colour if self.fixture else ()))
        sides = zip(self.players * 2, speakers, strict=False)
        return next((side for side, speaker in sides if speaker.is_represented_by(account_id)), None)

    def opponent_of(self, player: Participant) -> Participant:
        return self.second if player.id == self.first.id else self.first


CHANGING_EFFECTS = frozenset(
    {
        *(Effect.PLAYED_ON, Effect.PROPOSED, Effect.RECORDED, Effect.CORRECTED),
        *(Effect.CLEARED, Effect.DISPUTED, Effect.UPHELD),
    }
)


@dataclass(frozen=True, slots=True)
class EnteredResult:
    """What a report did to a board, and to those who didn't come to it."""

    before: Board
    board: Board
    effect: Effect
    absent: tuple[Participant, ...] = ()
    """To be asked whether they are still in."""
    dropped: tuple[Participant, ...] = ()
    """Withdrawn, for a second forfeit in a row."""
    reinstated: tuple[Participant, ...] = ()
    """Back in, because one of those two forfeits is one no longer."""
    excused: tuple[Participant, ...] = ()
    """Their loss by forfeit is one no longer."""
    bracket_changes: "BracketChanges | None" = None

    @property
    def is_a_change(self) -> bool:
        return self.effect in CHANGING_EFFECTS

    @property
    def is_plain(self) -> bool:
        """A first result, which ends its game."""
        return self.effect is Effect.RECORDED and not self.rewrites_the_games

    def without_opened(self, games: Container[int]) -> "EnteredResult":
        """For a message that need not announce the matches of these games."""
        if (changes := self.bracket_changes) is None:
            return self
        opened = tuple(board for board in changes.opened if board.game_id not in games)
        return replace(self, bracket_changes=replace(changes, opened=opened))

    @property
    def has_a_new_result(self) -> bool:
        return self.board.record.result != self.before.record.result

    @property
    def corrects(self) -> bool:
        """A game that was over has another result now, or none."""
        return self.before.record.outcome is not None and self.has_a_new_result

    @property
    def rewrites_the_games(self) -> bool:
        """The new score doesn't follow from the one that stood."""
        was, now = self.before.record.score, self.board.record.score
        if was is None or now is None:
            return False
        if now.in_goals:
            return (now.first, now.second) != (was.first, was.second)
        return now.first < was.first or now.second < was.second or now.drawn < was.drawn

    @property
    def contradicts(self) -> bool:
        """What was entered before."""
        if self.before.record.outcome or self.before.record.unconfirmed:
            said = self.before.record.unconfirmed or self.before.record.result
            return self.effect is Effect.DISPUTED or said not in (
                self.board.record.result,
                self.board.record.unconfirmed,
            )
        return self.rewrites_the_games


@dataclass(frozen=True, slots=True)
class BracketChanges:
    """What a change did to the later matches of a bracket."""

    opened: tuple[Board, ...]
    voided: tuple[Board, ...]


class Settlement(StrEnum):
    """What becomes of the boards that are still open. The values stand in buttons."""

    DRAWS = "draws"
    FORFEITS = "forfeits"
    POSTPONE = "postpone"


class LogKind(StrEnum):
    """What a log entry records. The values are stored."""

    CREATED = "created"
    RULES = "rules"
    ENTERED = "entered"
    LIST_READ = "list-read"
    REMOVED = "removed"
    WITHDREW = "withdrew"
    RETURNED = "returned"
    DROPPED = "dropped"
    REINSTATED = "reinstated"
    RENAMED = "renamed"
    RATED = "rated"
    REORDERED = "reordered"
    DEPUTY = "deputy"
    CATEGORY = "category"
    DEPUTY_REMOVED = "deputy-removed"
    HANDED_OVER = "handed-over"
    ORGANISER_LEFT = "organiser-left"
    PRESENCE = "presence"
    CLAIMED = "claimed"
    MERGED = "merged"
    TOLD_APART = "told-apart"
    BYE = "bye"
    KEPT_APART = "kept-apart"
    FIXED_BOARD = "fixed-board"
    DRAFT = "draft"
    PAIRING = "pairing"
    PAIRED_AGAIN = "paired-again"
    MADE_ROUND_ROBIN = "made-round-robin"
    POSTPONED = "postponed"
    BROUGHT_FORWARD = "brought-forward"
    CALLED = "called"
    STARTED = "started"
    ROUND_OPENED = "round-opened"
    CUT = "cut"
    CUT_DROPPED = "cut-dropped"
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
    TEAM = "team"
    FAIR_TEAMS = "fair-teams"
    LINEUP = "lineup"
    SHARED = "shared"
    UNSHARED = "unshared"
    IMPORTED = "taken-over"
    INFO = "particulars"
    DETAILS = "details"
    LOADED = "loaded"
    ERASED = "erased"
    SECTION = "section"
    TRANSFERRED = "transferred"
    DIVIDED = "divided"
    PRIZES = "prizes"
    PRIZE_SET = "prize-set"
    EXPELLED = "expelled"
    READMITTED = "readmitted"
    UNDONE = "undone"
    CLUB = "club"  # never stored in the log


OF_ALL_SECTIONS = frozenset(
    {LogKind.TIMES, LogKind.ZONE, LogKind.INFO, LogKind.RULES}
    | {LogKind.DEPUTY, LogKind.DEPUTY_REMOVED, LogKind.HANDED_OVER, LogKind.ORGANISER_LEFT}
)


@dataclass(frozen=True, slots=True)
class LogEntry:
    id: int
    change: LogKind
    subject: str
    by: str | None
    at: float = 0
    is_taken_back: bool = False
    account_id: int | None = None
    undoes: int | None = None
    """For an undo, the entry that it took back. For a change that was redone, that undo."""


class OwnSeat(NamedTuple):
    """Where somebody plays whom the sender can act for."""

    player: Participant
    board: Board
    before: Board | None = None
    """In a bracket, their match before that one."""

    def as_on(self, board: Board, own: Outcome) -> Outcome:
        """`own` is from their side."""
        return own if self.player.seat_id == board.first.seat_id else own.opposite
