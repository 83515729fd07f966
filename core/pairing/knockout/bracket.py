"""A layout with a stage's results in it. Who has advanced is never stored; it is worked out here."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from core.kinds import RoundKind
from core.model import Bye, EntrantId, Match, Round, Section, Stage
from core.pairing.knockout import heats
from core.pairing.knockout.heats import Heat, Seat, Seats, Vacancy
from core.pairing.knockout.layout import Layout, Loser, Seed, Slot, Source, Winner

_THIRD = 3


class Bracket:
    """The stage's matches may stand in any of its rounds: each is known by its board."""

    def __init__(self, layout: Layout, stage: Stage) -> None:
        self.layout, self.stage = layout, stage
        self.heats: list[Heat] = []
        """By board number, from 1. They have the matches that are `due`, and not the `void` ones."""
        self.due: list[Match] = []
        """Both entrants are known, and the stage doesn't have it. Against a leaver it is forfeited."""
        self.level: list[int] = []
        """The team matches that only a decider can settle, whether or not it has been played."""
        self._stored = {match.board: match for round_ in stage.rounds for match in round_.matches}
        self._entrants = {entrant.id: entrant for entrant in stage.entrants}
        self._seeds = {entrant: number for number, entrant in enumerate(self._entrants, 1)}
        self._whites_ahead: Counter[EntrantId] = Counter()
        for slot in layout.slots:
            self.heats.append(self._heat(slot))
        self.void = [self._stored[board] for board in sorted(self._stored)]
        """The stage has it, but the results before it don't bring these two together there."""

    @property
    def is_over(self) -> bool:
        return all(heat.winner is not Vacancy.UNDECIDED for heat in self.heats)

    @property
    def champion(self) -> EntrantId | None:
        """None until the title is decided, and if nobody came to play for it."""
        final = [heat for heat in self.heats if heat.slot.round.is_final and not self.is_needless(heat)][-1]
        return None if isinstance(final.winner, Vacancy) else final.winner

    def is_needless(self, heat: Heat) -> bool:
        return heat.slot.round.section is Section.RESET and heat.seats == (Vacancy.NOBODY, Vacancy.NOBODY)

    def path_of(self, entrant: EntrantId) -> list[Heat]:
        return [heat for heat in self.heats if entrant in heat.seats]

    def progress(self) -> dict[EntrantId, tuple[int, bool]]:
        """The place that each is sure of, and whether they have no match to come."""
        places, found = self.layout.worst_places, {}
        for slot, seats, _match, winner, _loser in self.heats:
            for seat in seats:
                if isinstance(seat, Vacancy):
                    continue
                place = places[slot.board]
                if seat == winner:  # If they play on, their next heat says more.
                    place = _THIRD if slot.round.section is Section.THIRD_PLACE else 1
                found[seat] = place, winner is not Vacancy.UNDECIDED
        return found

    def in_waves(self) -> Stage:
        """The stage as the standings need it: a round for each wave so far, with nobody in it twice."""
        waves: dict[int, list[Match]] = {}
        unopened = {match.board for match in self.due}
        for heat in self.heats:
            if heat.match and heat.slot.board not in unopened:
                waves.setdefault(heat.slot.wave, []).append(heat.match)
        rounds = (Round(n, tuple(waves.get(n, ()))) for n in range(1, max(waves, default=0) + 1))
        needed = max(heat.slot.wave for heat in self.heats if not self.is_needless(heat))
        return replace(
            self.stage,
            rounds=tuple(replace(round_, byes=tuple(self._idle_in(round_))) for round_ in rounds),
            planned_rounds=max(waves) if self.is_over and waves else needed,
        )

    def _idle_in(self, round_: Round) -> Iterator[Bye]:
        playing = round_.paired
        return (Bye(entrant, RoundKind.EMPTY_SLOT) for entrant in self._entrants if entrant not in playing)

    def _heat(self, slot: Slot) -> Heat:
        upper, lower = seats = self._seats(slot)
        if isinstance(upper, Vacancy) or isinstance(lower, Vacancy):
            return Heat(slot, seats, None, *heats.exits_without_a_match(seats))
        match = self._stored.get(slot.board)
        if match and heats.is_between(match, seats):
            del self._stored[slot.board]
        else:
            self.due.append(match := self._new_match(slot, upper, lower))
        match, is_level = heats.decided(match, self.stage.teams, self._seeds.__getitem__)
        if is_level:
            self.level.append(match.board)
        if heats.counts_for_colours(match):
            self._whites_ahead[match.first] += 1
            self._whites_ahead[match.second] -= 1
        return Heat(slot, seats, match, *heats.exits_of(match))

    def _seats(self, slot: Slot) -> Seats:
        upper, lower = map(self._seat, slot.sources)
        if slot.round.section is Section.RESET:
            return heats.seats_of_the_reset((upper, lower), unbeaten=self.heats[-1].seats[0])
        return upper, lower

    def _seat(self, source: Source) -> Seat:
        match source:
            case Winner(board):
                return self.heats[board - 1].winner
            case Loser(board):
                return self.heats[board - 1].loser
            case Seed(number):
                return self.stage.entrants[number - 1].id

    def _new_match(self, slot: Slot, upper: EntrantId, lower: EntrantId) -> Match:
        ahead = 0 if self.stage.colourless else self._whites_ahead[upper] - self._whites_ahead[lower]
        return heats.new_match(slot, self._entrants[upper], self._entrants[lower], ahead, self.stage.teams)
