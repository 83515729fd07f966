"""The facts of an event: who entered, who was paired with whom, and how it ended.

Scores, places and histories are never stored here; they are derived.
"""

from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import NewType

from core.details import NO_DETAILS, Details
from core.kinds import RoundKind
from core.names import TeamName, with_surname

EntrantId = NewType("EntrantId", int)


class Colour(Enum):
    WHITE = "w"
    BLACK = "b"

    @property
    def opposite(self) -> "Colour":
        return Colour.BLACK if self is Colour.WHITE else Colour.WHITE


class Outcome(Enum):
    """How a game ended, from the first entrant's side. The values are the typed and stored forms."""

    FIRST_WON = "1-0"
    DRAW = "½-½"
    SECOND_WON = "0-1"
    FIRST_BY_FORFEIT = "+-"
    SECOND_BY_FORFEIT = "-+"
    DOUBLE_FORFEIT = "--"
    BOTH_LOST = "0-0"
    HALF_TO_FIRST = "½-0"
    HALF_TO_SECOND = "0-½"

    __hash__ = object.__hash__  # Enum's own is written in Python, and shows in the inner loops.

    @property
    def played(self) -> bool:
        return self in HALF_POINTS

    @property
    def is_split(self) -> bool:
        """Played, but an arbiter has given out less than the whole point (FIDE Laws, 11.8 and 12.9)."""
        return self in SPLIT_RESULTS

    @property
    def is_usual(self) -> bool:
        """A win or a draw over the board."""
        return self.played and not self.is_split

    @property
    def opposite(self) -> "Outcome":
        """From the second entrant's side."""
        return Outcome(self.value[::-1])

    @staticmethod
    def by_forfeit(first_is_absent: bool, second_is_absent: bool) -> "Outcome | None":
        if first_is_absent:
            return Outcome.DOUBLE_FORFEIT if second_is_absent else Outcome.SECOND_BY_FORFEIT
        return Outcome.FIRST_BY_FORFEIT if second_is_absent else None


SPLIT_RESULTS = (Outcome.HALF_TO_FIRST, Outcome.BOTH_LOST, Outcome.HALF_TO_SECOND)
HALF_POINTS = {
    Outcome.FIRST_WON: (2, 0),
    Outcome.DRAW: (1, 1),
    Outcome.SECOND_WON: (0, 2),
    Outcome.BOTH_LOST: (0, 0),
    Outcome.HALF_TO_FIRST: (1, 0),
    Outcome.HALF_TO_SECOND: (0, 1),
}
"""Each side's in a played game, whatever the point system. One side's don't tell the other's."""


@dataclass(frozen=True, slots=True)
class Score:
    """The games that each side has won and those drawn, or else each side's goals."""

    first: int = 0
    second: int = 0
    drawn: int = 0
    in_goals: bool = False
    decider: Outcome | None = None
    """What settled a level match that needed a winner."""
    is_final: bool = True
    lone_halves: tuple[int, int] = field(default=(0, 0), repr=False)
    """Of teams: the boards that ended ½-0 for each side."""

    @property
    def games(self) -> int:
        return self.first + self.second + self.drawn

    @property
    def points(self) -> tuple[Fraction, Fraction]:
        """As chess counts them."""
        first, second = (Fraction(self.drawn + halves, 2) for halves in self.lone_halves)
        return self.first + first, self.second + second

    @property
    def lead(self) -> int:
        """The first side's, in half points."""
        return 2 * (self.first - self.second) + self.lone_halves[0] - self.lone_halves[1]

    @property
    def turned(self) -> "Score":
        """The figures from the second side."""
        return Score(self.second, self.first, self.drawn, self.in_goals, lone_halves=self.lone_halves[::-1])

    @property
    def outcome(self) -> Outcome | None:
        if not self.is_final:
            return None
        if not self.lead:
            return self.decider or Outcome.DRAW
        return Outcome.FIRST_WON if self.lead > 0 else Outcome.SECOND_WON


MatchResult = Outcome | Score
"""What is said of a match: just how it ended, or its score."""


def outcome_of(result: MatchResult | None) -> Outcome | None:
    return result.outcome if isinstance(result, Score) else result


def score_of(result: MatchResult | None) -> Score | None:
    return result if isinstance(result, Score) else None


@dataclass(frozen=True, slots=True)
class Entrant:
    """A person or a team. The id is permanent; the pairing number is the place in `Stage.entrants`."""

    id: EntrantId
    name: str
    rating: int | None = None
    withdrawn: bool = False
    title: str | None = None
    labels: frozenset[str] = frozenset()
    """The categories that an organiser has put them in, casefolded."""
    fixed_board: int | None = None
    group: int = 1
    """Where the stage is played in groups."""
    players: tuple["Entrant", ...] = ()
    """Of a team, in board order with the reserves last. Their ids are apart from those of the teams."""
    details: Details = NO_DETAILS
    expelled: bool = False
    """They stand last, without a place, and win nothing."""
    prize: int | None = None
    """In cents, where an organiser has set it by hand."""

    def __post_init__(self) -> None:
        if self.players and not isinstance(self.name, TeamName):
            object.__setattr__(self, "name", TeamName(self.name))
        elif self.details.surname:
            object.__setattr__(self, "name", with_surname(self.name, self.details.surname))

    def with_details(self, details: Details) -> "Entrant":
        """Seeding reads `title`, which this keeps in step."""
        return replace(self, title=details.title, details=details)


@dataclass(frozen=True, slots=True)
class Game:
    outcome: Outcome | None = None
    postponed: bool = False
    """Its round doesn't wait for it."""
    score: Score | None = None
    """Of a best-of-N, which is one `Game` since it has one result, or of a game that counts goals."""
    players: tuple[EntrantId | None, EntrantId | None] = (None, None)
    """Who sat at this board for the match's first team and for its second. None is an empty chair."""

    @property
    def turned(self) -> "Game":
        """A board of a team match, from the second team's side."""
        return Game(self.outcome and self.outcome.opposite, self.postponed, self.score, self.players[::-1])


class Section(Enum):
    """The parts of a bracket. The values are stored."""

    MAIN = "main"
    THIRD_PLACE = "third"
    WINNERS = "winners"
    LOSERS = "losers"
    GRAND_FINAL = "grand"
    RESET = "reset"


@dataclass(frozen=True, slots=True)
class BracketRound:
    """A round of a bracket as people name it: round `number` of the `count` that its section has."""

    section: Section
    number: int = 1
    count: int = 1

    @property
    def is_final(self) -> bool:
        """It can decide the title."""
        is_last = self.section is Section.MAIN and self.number == self.count
        return is_last or self.section in (Section.GRAND_FINAL, Section.RESET)


@dataclass(frozen=True, slots=True)
class Match:
    """Two entrants' meeting: one result, or the boards of a team match.

    Where there are colours, `first` has White in the first game. Every game's outcome is from the side of
    `first`, whoever has White in it. A team match's `board` is its number in the round.
    """

    board: int
    first: EntrantId
    second: EntrantId
    games: tuple[Game, ...] = (Game(),)
    bracket_round: BracketRound | None = None
    decider: Outcome | None = None
    """What settled a level team match in a bracket. For points it is still a draw."""

    @property
    def is_of_teams(self) -> bool:
        return len(self.games) > 1 or self.games[0].players != (None, None)

    def board_of(self, index: int) -> int:
        """The number of one of its games, with the boards numbered straight through the round."""
        return (self.board - 1) * len(self.games) + index + 1

    @property
    def score(self) -> Score | None:
        """For teams, the boards so far, once one has been played."""
        if not self.is_of_teams:
            return self.games[0].score
        outcome = self.outcome
        if outcome is Outcome.BOTH_LOST or not any(g.outcome and g.outcome.played for g in self.games):
            return None
        return replace(_score_of_boards(self._outcomes), decider=self.decider, is_final=outcome is not None)

    @property
    def result(self) -> MatchResult | None:
        return self.score or self.outcome

    @property
    def outcome(self) -> Outcome | None:
        """Who took the match: the side with more from its games, once none is open."""
        if len(self.games) == 1:
            outcome = self.games[0].outcome
            if outcome not in SPLIT_RESULTS or not self.is_of_teams:
                return outcome
        return _outcome_of_boards(self._outcomes, in_a_bracket=self.bracket_round is not None)

    @property
    def is_meeting(self) -> bool:
        """It was played or is still to be, so the two have met and have had their colours."""
        return (outcome := self.outcome) is None or outcome.played

    @property
    def final_outcome(self) -> Outcome | None:
        return self.decider or self.outcome

    @property
    def _outcomes(self) -> tuple[Outcome | None, ...]:
        return tuple([game.outcome for game in self.games])


@lru_cache(maxsize=4096)  # An event's matches end in few different ways.
def _outcome_of_boards(outcomes: tuple[Outcome | None, ...], *, in_a_bracket: bool) -> Outcome | None:
    if None in outcomes:
        return None
    boards = _score_of_boards(outcomes)
    was_played = any(outcome.played for outcome in outcomes if outcome)
    if was_played and boards == Score() and not in_a_bracket:
        return Outcome.BOTH_LOST  # No match points without a game point. A bracket needs a decider.
    if not boards.lead:
        return Outcome.DRAW if was_played or boards.first else Outcome.DOUBLE_FORFEIT
    if was_played:
        return boards.outcome
    return Outcome.FIRST_BY_FORFEIT if boards.lead > 0 else Outcome.SECOND_BY_FORFEIT


def _score_of_boards(outcomes: tuple[Outcome | None, ...]) -> Score:
    count = outcomes.count
    return Score(
        count(Outcome.FIRST_WON) + count(Outcome.FIRST_BY_FORFEIT),
        count(Outcome.SECOND_WON) + count(Outcome.SECOND_BY_FORFEIT),
        count(Outcome.DRAW),
        lone_halves=(count(Outcome.HALF_TO_FIRST), count(Outcome.HALF_TO_SECOND)),
    )


@dataclass(frozen=True, slots=True)
class Bye:
    """A round in which an entrant has no opponent, and why."""

    entrant: EntrantId
    kind: RoundKind


class PairingOverride(Enum):
    """Why a round is not the official pairing. The values are stored."""

    BY_HAND = "by-hand"
    KEPT_ALIVE = "kept-alive"
    """The official pairing would have left none for the round after."""
    COLOURS_RELAXED = "colours-relaxed"
    REMATCHES = "rematches"


@dataclass(frozen=True, slots=True)
class Round:
    """A published pairing. An entrant in neither a match nor a bye had not entered yet."""

    number: int
    matches: tuple[Match, ...]
    byes: tuple[Bye, ...] = ()
    override: PairingOverride | None = None
    tables_before: int = 0
    """Those of earlier sections in the same hall. Its board 1 is the table after them."""

    @property
    def paired(self) -> set[EntrantId]:
        """Those who were in the pairing: at a board, or left over by it."""
        playing = {side for match in self.matches for side in (match.first, match.second)}
        return playing | {b.entrant for b in self.byes if b.kind.is_left_over}

    @property
    def at_its_tables(self) -> "Round":
        """For showing it: each board has the number of its table in the hall."""
        matches = (replace(match, board=self.tables_before + match.board) for match in self.matches)
        return replace(self, matches=tuple(matches), tables_before=0) if self.tables_before else self

    @property
    def open_boards(self) -> tuple[int, ...]:
        return tuple(match.board for match in self.matches if match.outcome is None)


@dataclass(frozen=True, slots=True)
class KeepApart:
    """No two of these entrants meet in these rounds."""

    entrants: frozenset[EntrantId]
    rounds: range


@dataclass(frozen=True, slots=True)
class VirtualPoints:
    """Points that these entrants have, for pairing only, in each of these rounds."""

    entrants: frozenset[EntrantId]
    rounds: range
    points: Fraction


class Pace(Enum):
    """The kinds of playoff game, in the order in which they decide. The values are stored."""

    RAPID = "rapid"
    BLITZ = "blitz"
    ARMAGEDDON = "armageddon"


@dataclass(frozen=True, slots=True)
class PlayoffGame:
    """A game that decides a place and gives no points. `first` has White."""

    pace: Pace
    first: EntrantId
    second: EntrantId
    outcome: Outcome

    @property
    def winner(self) -> EntrantId | None:
        """A drawn Armageddon game goes to Black."""
        if self.outcome is Outcome.DRAW:
            return self.second if self.pace is Pace.ARMAGEDDON else None
        return self.first if self.outcome is Outcome.FIRST_WON else self.second


@dataclass(frozen=True, slots=True)
class Race:
    """So many wins qualify, and so many losses eliminate."""

    wins: int = 3
    losses: int = 3

    @property
    def rounds(self) -> int:
        return self.wins + self.losses - 1


@dataclass(frozen=True, slots=True)
class Keizer:
    """The figures of a Keizer. An excused absence is a half bye, and club duty a full one."""

    top: int | None = None
    """The value of first place. None is one and a half times the field, rounded up."""
    own: bool = True
    """A player's own value is added, once."""
    excused: Fraction = Fraction(1, 3)
    paid: int = 5
    """How many excused absences score."""
    duty: Fraction = Fraction(2, 3)
    bye: Fraction = Fraction(2, 3)
    passes: int = 1
    """How often at most an evening's table is counted again with its own new values."""
    gap: int = 2
    """Opponents of so many past evenings don't meet."""


class Preference(StrEnum):
    """FIDE C.04.6, 1.7: when a team counts as wanting a colour. The values are typed and stored."""

    TYPE_A = "a"
    TYPE_B = "b"
    NONE = "none"


@dataclass(frozen=True, slots=True)
class TeamPlay:
    """How teams meet."""

    boards: int = 4
    preference: Preference = Preference.TYPE_A
    heeds_secondary: bool = True
    """FIDE C.04.6, 1.2: the score that is not the primary one is used for colours."""
    colours: tuple[Colour, ...] = (Colour.WHITE, Colour.BLACK)
    """The first team's, repeated down the boards."""
    seed_decides: bool = False
    """In a bracket, a match that the boards leave level goes to the higher seed, without a decider."""

    def colour_on(self, index: int) -> Colour:
        """The first team's, with the top board as 0."""
        return self.colours[index % len(self.colours)]


@dataclass(frozen=True, slots=True)
class Stage:
    """One field playing one format. `entrants` stand in the order of their pairing numbers."""

    format: str
    entrants: tuple[Entrant, ...]
    planned_rounds: int
    rounds: tuple[Round, ...] = ()
    initial_colour: Colour | None = None
    """The top seed's colour in round 1, or None to draw it by lot."""
    accelerated: bool = False
    """By the format's own method, on top of any `virtual_points`."""
    virtual_points: tuple[VirtualPoints, ...] = ()
    keep_apart: tuple[KeepApart, ...] = ()
    booked_byes: tuple[Bye, ...] = ()
    """Those who are not to be paired in the next round."""
    playoff: tuple[PlayoffGame, ...] = ()
    lots: int | None = None
    """The seed from which lots are drawn, once play is over."""
    early: tuple[Round, ...] = ()
    """A round robin's later rounds, with only the games that are played ahead of them."""
    annulled: frozenset[EntrantId] = frozenset()
    """Those who left a round robin, and whose games count for nobody."""
    colourless: bool = False
    """Its game has no White and Black, whatever the format."""
    best_of: int = 1
    third_place: bool = False
    reset: bool = True
    """A grand final is played again if the winners' side loses it."""
    race: Race | None = None
    keizer: Keizer | None = None
    teams: TeamPlay | None = None
    """The entrants are teams, and a match has a game for each board."""
    clubs: tuple[KeepApart, ...] = ()
    """Team-mates in an individual event, whom US Chess rules keep apart where they can."""
    plain_cycles: bool = False
    """A double round robin from another program, which doesn't swap its first cycle's last two rounds."""

    @property
    def is_played_out(self) -> bool:
        return len(self.rounds) >= self.planned_rounds and not any(r.open_boards for r in self.rounds)

    @property
    def kept_apart(self) -> list[frozenset[EntrantId]]:
        """The groups within which nobody is to meet in the next round."""
        return [rule.entrants for rule in self.keep_apart if len(self.rounds) + 1 in rule.rounds]

    @property
    def absences(self) -> tuple[Bye, ...]:
        """All who miss the next round: those with a booked bye, and the withdrawn."""
        booked = {bye.entrant for bye in self.booked_byes}
        withdrawn = (
            entrant.id for entrant in self.entrants if entrant.withdrawn and entrant.id not in booked
        )
        return self.booked_byes + tuple(Bye(entrant, RoundKind.WITHDRAWN) for entrant in withdrawn)
