"""What one result does to a bracket, found by looking only at the matches near it."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from core.model import Entrant, EntrantId, Match, Section, TeamPlay
from core.pairing.knockout import heats
from core.pairing.knockout.heats import Seat, Seats, Vacancy
from core.pairing.knockout.layout import Layout, Loser, Seed, Slot, Source, Winner


class Appearance(NamedTuple):
    """One of an entrant's matches, as far as colours need it."""

    board: int
    is_first: bool
    has_a_forfeit: bool


class Stored(Protocol):
    """A bracket before the result, with nothing due and nothing void."""

    def match(self, board: int) -> Match | None: ...

    def appearances_of(self, entrant: EntrantId) -> Sequence[Appearance]: ...

    def seeded(self, number: int) -> EntrantId: ...

    def seed_of(self, entrant: EntrantId) -> int: ...

    def entrant(self, entrant: EntrantId) -> Entrant: ...


class BracketUpdate:
    """`due` and `void` are those of the whole `Bracket` with `changed` in it."""

    def __init__(
        self, layout: Layout, stored: Stored, changed: Match, *, colourless: bool, teams: TeamPlay | None
    ) -> None:
        self.due: list[Match] = []
        self.void: list[Match] = []
        self._teams = teams
        self._layout, self._stored, self._changed, self._colourless = layout, stored, changed, colourless
        self._exits_now: dict[int, Seats] = {}
        reached = {changed.board}
        while reached:
            reached.remove(board := min(reached))  # A slot's sources stand before it.
            slot = layout.slots[board - 1]
            exits = self._exits_of(changed) if board == changed.board else self._follow(slot)
            self._exits_now[board] = exits
            # The reset also depends on which of the two came to the grand final unbeaten.
            if exits != self._exits_before(board) or slot.round.section is Section.GRAND_FINAL:
                onward = layout.next_slot.get(Winner(board)), layout.next_slot.get(Loser(board))
                reached |= {later.board for later in onward if later}
        self.has_another_winner = self._exits_now[changed.board] != self._exits_before(changed.board)
        self.touched = [changed.board, *(match.board for match in self.due)]
        self.level = [
            match.board for match in (changed, *self.due) if heats.decided(match, teams, stored.seed_of)[1]
        ]
        """Those of the `touched` team matches that only a decider can settle."""

    def is_over(self) -> bool:
        """Every other slot leads to one of the last two."""
        last = (slot.board for slot in self._layout.slots[-2:])
        return all(self._seat(Winner(board), self._exits_now) is not Vacancy.UNDECIDED for board in last)

    def _decided(self, match: Match) -> Match:
        return heats.decided(match, self._teams, self._stored.seed_of)[0]

    def _exits_of(self, match: Match) -> Seats:
        return heats.exits_of(self._decided(match))

    def _follow(self, slot: Slot) -> Seats:
        upper, lower = seats = self._seats(slot, self._exits_now)
        match = self._stored.match(slot.board)
        if match and heats.is_between(match, seats):
            return self._exits_of(match)
        if match:
            self.void.append(match)
        if isinstance(upper, Vacancy) or isinstance(lower, Vacancy):
            return heats.exits_without_a_match(seats)
        sides = self._stored.entrant(upper), self._stored.entrant(lower)
        ahead = 0 if self._colourless else self._whites_ahead(upper, slot) - self._whites_ahead(lower, slot)
        match = heats.new_match(slot, *sides, ahead, self._teams)
        self.due.append(match)
        return self._exits_of(match)

    def _exits_before(self, board: int) -> Seats:
        if match := self._stored.match(board):
            return self._exits_of(match)
        return heats.exits_without_a_match(self._seats(self._layout.slots[board - 1], {}))

    def _seats(self, slot: Slot, exits: dict[int, Seats]) -> Seats:
        """One open match is reason enough to wait, so the search ends at the first."""
        if (upper := self._seat(slot.sources[0], exits)) is Vacancy.UNDECIDED:
            return upper, upper
        seats = upper, self._seat(slot.sources[1], exits)
        if slot.round.section is Section.RESET:
            grand_final = self._layout.slots[slot.board - 2]
            return heats.seats_of_the_reset(seats, self._seat(grand_final.sources[0], exits))
        return seats

    def _seat(self, source: Source, exits: dict[int, Seats]) -> Seat:
        if isinstance(source, Seed):
            return self._stored.seeded(source.number)
        winner, loser = exits.get(source.board) or self._exits_before(source.board)
        return winner if isinstance(source, Winner) else loser

    def _whites_ahead(self, entrant: EntrantId, slot: Slot) -> int:
        """Only a forfeit can keep a stored match from counting, so the others need not be read."""
        outdated = {match.board for match in (self._changed, *self.void)}
        stored = [each for each in self._stored.appearances_of(entrant) if each.board not in outdated]
        forfeited = filter(None, [self._stored.match(each.board) for each in stored if each.has_a_forfeit])
        is_first = {each.board: each.is_first for each in stored if not each.has_a_forfeit} | {
            match.board: match.first == entrant
            for match in (*forfeited, self._changed, *self.due)
            if entrant in (match.first, match.second) and heats.counts_for_colours(self._decided(match))
        }
        return sum(1 if had_white else -1 for board, had_white in is_first.items() if board < slot.board)
