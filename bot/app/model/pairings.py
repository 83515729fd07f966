"""A round's pairing on its way to being published, or being changed."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from bot.app.model.events import Event
from bot.app.model.refusals import DeadEnd
from bot.app.model.teams import with_named_field
from core.model import EntrantId, Match, Round, Stage
from core.pairing import Cause


@dataclass(frozen=True, slots=True)
class Paired:
    """The engine's answer."""

    round: Round
    position: bytes | None
    strands: bool = False
    """After it, the next round would have no legal pairing."""
    alive: Round | None = None
    """The nearest pairing after which it would have one."""

    @property
    def basis(self) -> str:
        return f"{zlib.crc32(self.position or b''):x}-{version_of(self.round)}"


@dataclass(frozen=True, slots=True)
class PairingDraft:
    """A pairing as the organiser edits it: a draft, or the round being played."""

    event: Event
    before: Stage
    round: Round
    scores: Mapping[EntrantId, Fraction]
    strands: bool
    official: Paired | None
    """What a draft was made from. None once the round is published."""
    lost_its_edits: bool = False

    def table_of(self, match: Match) -> int:
        earlier = (each.tables_before for each in self.before.rounds)
        return (self.round.tables_before or max(earlier, default=0)) + match.board

    @property
    def version(self) -> str:
        return version_of(self.round)

    @property
    def names(self) -> dict[EntrantId, str]:
        return {entrant.id: entrant.name for entrant in with_named_field(self.before).entrants}


@dataclass(frozen=True, slots=True)
class Step:
    """What came of going on to the next round."""

    held: PairingDraft | None = None
    """It waits for an organiser."""
    is_news: bool = True
    """They haven't been shown this draft before."""
    of_sections: tuple["Step", ...] = ()
    dead_ends: tuple[DeadEnd, ...] = ()
    """Of sections whose first round has no legal pairing."""


class Move(StrEnum):
    """The values stand in buttons."""

    SWAP = "s"
    FLIP = "f"
    PAIR = "p"  # the first has White
    MEET = "m"  # whoever is due White has it


@dataclass(frozen=True, slots=True)
class Amendment:
    move: Move
    first: EntrantId
    second: EntrantId


class Rescue(StrEnum):
    """The ways on from a dead end, or from a pairing that leads to one. The values stand in buttons."""

    KEEP_ALIVE = "alive"
    RELAX_COLOURS = "colours"
    REMATCHES = "rematches"
    CLUBMATES = "clubmates"


def version_of(round_: Round) -> str:
    """Changes with the boards and the byes, but not with the results."""
    seats = [(match.first, match.second) for match in round_.matches], sorted(b.entrant for b in round_.byes)
    return f"{zlib.crc32(repr(seats).encode()):x}"


def reseated(old: Round, new: Round) -> set[EntrantId]:
    """Those whose board, opponent, colour or bye is another."""
    boards = [{(match.board, match.first, match.second) for match in round_.matches} for round_ in (old, new)]
    moved = {side for _board, first, second in boards[0] ^ boards[1] for side in (first, second)}
    return moved | {bye.entrant for bye in set(old.byes) ^ set(new.byes)}


def parted(old: Round, new: Round) -> list[Match]:
    """Those of `old` whose two no longer meet on that board, in either colours."""
    kept = {(match.board, frozenset((match.first, match.second))) for match in new.matches}
    return [m for m in old.matches if (m.board, frozenset((m.first, m.second))) not in kept]


def ways_out(of: DeadEnd) -> list[Rescue]:
    is_crowded = any(Cause.KEPT_APART in stuck.causes for stuck in of.stuck)
    is_offered = {
        Rescue.CLUBMATES: is_crowded,
        Rescue.RELAX_COLOURS: of.colours_would_do,
        Rescue.REMATCHES: of.round_number > 1 or not is_crowded,
    }
    return [way for way in is_offered if is_offered[way]]
