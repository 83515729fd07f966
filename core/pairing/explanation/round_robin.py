"""A round robin's reasons are all in its Berger table (FIDE C.05, Annex 1)."""

from collections.abc import Iterator

from core.model import EntrantId
from core.pairing.berger import meeting_rounds
from core.pairing.explanation.causes import Hindrance, Scheduled
from core.pairing.explanation.reasons import (
    BergerGame,
    BergerRest,
    Forfeited,
    NotMet,
    Occasion,
    Reason,
    ReturnGame,
)
from core.pairing.explanation.seats import opponents_in
from core.pairing.position import Position
from core.pairing.registry import pair_next_round


class RoundRobinRerun:
    def __init__(self, position: Position, *, double: bool) -> None:
        self.round = pair_next_round(position.stage, position.scoring, position.seed)
        self._entrants, self._double = position.stage.entrants, double
        self._number = {entrant.id: number for number, entrant in enumerate(self._entrants, 1)}

    def reasons(self, entrant: EntrantId, other: EntrantId | None) -> Iterator[Reason]:
        opponent = opponents_in(self.round).get(entrant)
        if opponent is None:
            yield BergerRest(self._number[entrant], len(self._entrants))
        else:
            yield BergerGame(self._number[entrant], opponent, self._number[opponent])
            if (first := self._meetings(entrant, opponent)[0]) < self.round.number:
                yield ReturnGame(first)
            yield from (
                Forfeited(e.id) for e in self._entrants if e.withdrawn and e.id in (entrant, opponent)
            )
        if other is not None:
            is_in = other in self._number
            why = Scheduled(self._meetings(entrant, other)) if is_in else Hindrance.NOT_IN_THE_ROUND
            yield NotMet(entrant, other, Occasion.ASKED, why)

    def _meetings(self, one: EntrantId, other: EntrantId) -> tuple[int, ...]:
        return meeting_rounds(
            len(self._entrants), self._number[one], self._number[other], double=self._double
        )
