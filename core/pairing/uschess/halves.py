"""29C and 29E5: upper half against lower half, and the switches that mend it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from core.pairing.matching.graph import Matching, Vertices, members, set_of
from core.pairing.matching.weighted import Pair, least_pairs
from core.pairing.uschess.faults import ALTERNATION_LIMIT, Fault, has, is_justified, purpose_of, rating_gap
from core.pairing.uschess.field import Field

_REACH = 32
"""Switches are looked for within so many boards, and further only for a fault that has no rating limit."""


class Kind(Enum):
    TRANSPOSITION = auto()
    INTERCHANGE = auto()
    RESHUFFLE = auto()
    """Of three boards or more, where no switch between two would do."""


@dataclass(frozen=True, slots=True)
class Switch:
    kind: Kind
    purpose: Fault
    points: int
    """Its size in rating points."""
    before: tuple[Pair, ...]
    after: tuple[Pair, ...]


@dataclass(frozen=True, slots=True)
class Halves:
    natural: tuple[Pair, ...]
    switches: tuple[Switch, ...]
    games: tuple[Pair, ...]
    faults: int


class _Option(NamedTuple):
    """The least is the best: 29E6a wants most mended, and 29E5e then chooses."""

    change_in_faults: int
    is_second_choice: bool
    points: int
    is_interchange: bool
    places_moved: int
    boards: Pair
    """From the bottom, so that among equals the top boards stay."""
    purpose: Fault


def pair_halves(field: Field, group: Vertices) -> Halves:
    """The group must have a legal pairing."""
    boards = _Boards(field, group)
    natural = boards.games
    boards.mend(down_to=Fault.TEAM_MATES)
    boards.measure_from_here()  # 29E5: the limits count from where the rematches are gone.
    boards.mend(down_to=Fault.ALTERNATION)
    games = boards.games
    return Halves(natural, tuple(boards.switches), games, sum(field.faults(*game) for game in games))


class _Boards:
    """Each has a seat in the upper half and one in the lower."""

    def __init__(self, field: Field, group: Vertices) -> None:
        self._field, self._group = field, group
        ranks = members(group)
        self._seats = list(zip(ranks[: len(ranks) // 2], ranks[len(ranks) // 2 :], strict=True))
        self.switches: list[Switch] = []
        self.measure_from_here()

    @property
    def games(self) -> tuple[Pair, ...]:
        return _as_games(*self._seats)

    def measure_from_here(self) -> None:
        self._was_to_meet = dict(self._seats) | {lower: upper for upper, lower in self._seats}

    def mend(self, *, down_to: Fault) -> None:
        grave, whole_group = max(down_to, Fault.SERIES), len(self._seats) // 2
        while (
            self._switch_pairs_of_boards(down_to, min(_REACH, whole_group))
            or (whole_group > _REACH and self._switch_pairs_of_boards(grave, whole_group))
            or self._reshuffle(grave)
        ):
            pass

    def _switch_pairs_of_boards(self, least: Fault, reach: int) -> bool:
        """The best switches first, and each board in one at most."""
        touched: set[int] = set()
        for option in sorted(self._options(least, reach)):
            i, j = (-board for board in option.boards)
            if touched.isdisjoint((i, j)):
                touched |= {i, j}
                before = _as_games(self._seats[i], self._seats[j])
                self._seats[i], self._seats[j] = after = self._switched(i, j, option.is_interchange)
                kind = Kind.INTERCHANGE if option.is_interchange else Kind.TRANSPOSITION
                self.switches.append(Switch(kind, option.purpose, option.points, before, _as_games(*after)))
        return bool(touched)

    def _options(self, least: Fault, reach: int) -> Iterator[_Option]:
        judge, of_colours = self._field.faults, self._field.colour_faults
        faults = [judge(*seats) // least * least for seats in self._seats]
        for i, j in _boards_worth_trying(faults, reach):
            before = faults[i] + faults[j]
            for is_interchange in (False, True):
                one, other = self._switched(i, j, is_interchange)
                if of_colours(*one) + of_colours(*other) >= before:
                    continue  # the usual case, and quicker to tell
                after = (judge(*one) + judge(*other)) // least * least
                if after < before:
                    points = max(self._points(*one, is_interchange), self._points(*other, is_interchange))
                    if is_justified(purpose := purpose_of(before, after), points):
                        is_second_choice = is_interchange or points > ALTERNATION_LIMIT
                        moved = len(faults) - (j - i) if is_interchange else j - i
                        ranking = is_second_choice, points, is_interchange, moved, (-i, -j)
                        yield _Option(after - before, *ranking, purpose)

    def _switched(self, i: int, j: int, is_interchange: bool) -> tuple[Pair, Pair]:
        (a, b), (c, d) = self._seats[i], self._seats[j]
        return ((a, c), (b, d)) if is_interchange else ((a, d), (c, b))

    def _points(self, one: int, other: int, is_interchange: bool = False) -> int:
        """Each has a new opponent in place of an old one.

        29E5c takes the smaller of those two changes, and 29E5d the one across the middle of the group.
        """
        players, old = self._field.players, self._was_to_meet
        if old[one] == other:
            return 0
        swaps = [(old[one], other), (old[other], one)]
        if is_interchange:
            swaps = [min(swaps, key=lambda swap: abs(swap[0] - swap[1]))]
        return min(rating_gap(players[a], players[b]) for a, b in swaps)

    def _reshuffle(self, least: Fault) -> bool:
        """The fewest grave faults that the group allows, on the fewest boards and by the least change."""
        field, old = self._field, set(self.games)
        grave = [fault for fault in (Fault.TEAM_MATES, Fault.SERIES) if fault >= least]
        before = sum(field.faults(*game) for game in old)
        if before < Fault.BARRED and all(self._has_fewest(fault, old) for fault in grave):
            return False
        new = set(
            least_pairs(
                {
                    game: (*(has(faults, f) for f in grave), game not in old, self._points(*game))
                    for game in combinations(members(self._group), 2)
                    if (faults := field.faults(*game)) < Fault.BARRED
                }
            )
        )
        after = sum(field.faults(*game) for game in new)
        if after // least >= before // least:
            return False
        points = max(self._points(*game) for game in new - old)
        changes = _as_games(*(old - new)), _as_games(*(new - old))
        self.switches.append(Switch(Kind.RESHUFFLE, purpose_of(before, after), points, *changes))
        self._seats = sorted(new)
        return True

    def _has_fewest(self, fault: Fault, games: set[Pair]) -> bool:
        """A quick proof: the games without that fault are as many as can be."""
        count = sum(has(self._field.faults(*game), fault) for game in games)
        if not count:
            return True
        spoiling = self._spoilers(fault)
        graph = {rank: self._field.graph[rank] & ~spoiling(rank) for rank in members(self._group)}
        return 2 * count == Matching(graph, self._group).unmatched.bit_count()

    def _spoilers(self, fault: Fault) -> Callable[[int], Vertices]:
        """For a player, the opponents with whom a game has that fault."""
        field, ranks = self._field, members(self._group)
        if fault is Fault.TEAM_MATES:
            return field.team_mates.__getitem__
        samples = {field.players[rank].claim: rank for rank in ranks}
        by_claim = {
            claim: set_of(rank for rank in ranks if field.colour_faults(sample, rank) == fault)
            for claim, sample in samples.items()
        }
        return lambda rank: by_claim[field.players[rank].claim]


def _boards_worth_trying(faults: Sequence[int], reach: int) -> set[Pair]:
    """The reach goes round the ends, since the least interchange is between the first board and the last."""
    count = len(faults)
    return {
        (board, other) if board < other else (other, board)
        for board, fault in enumerate(faults)
        if fault
        for other in {(board + step) % count for step in range(-reach, reach + 1) if step % count}
    }


def _as_games(*seats: Pair) -> tuple[Pair, ...]:
    return tuple(sorted((min(pair), max(pair)) for pair in seats))
