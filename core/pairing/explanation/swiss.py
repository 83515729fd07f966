"""What every Swiss has in common: score groups from the top, floats, and upper half against lower half."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from core.model import EntrantId, Round, Stage
from core.pairing.dutch import BracketReason, FloatCause
from core.pairing.explanation.causes import AlreadyMet, Hindrance, PairedHigherUp, WhyNot
from core.pairing.explanation.reasons import (
    AcrossGroups,
    Floated,
    FloatedPast,
    Halves,
    LastInGroup,
    NotInstead,
    NotMet,
    Occasion,
    OddField,
    Reason,
    ScoreGroup,
    UnfinishedGames,
)
from core.pairing.explanation.seats import matches_of, opponents_in, rounds_met

_MOST_NEIGHBOURS = 2


class SwissRerun(ABC):
    """Tells the story, and asks the system why each thing that didn't happen didn't."""

    def __init__(
        self,
        stage: Stage,
        round_: Round,
        scores: Mapping[EntrantId, Fraction],
        brackets: Sequence[BracketReason],
    ) -> None:
        """`scores` has all who are in the pairing, in order of rank."""
        self.round = round_
        self._stage, self._scores, self._brackets = stage, scores, brackets
        self._opponent = opponents_in(round_)

    @abstractmethod
    def _obstacle(self, one: EntrantId, other: EntrantId) -> WhyNot | None:
        """What rules out two who haven't met, whatever their scores."""

    @abstractmethod
    def _why_not_paired(self, bracket: BracketReason, higher: EntrantId, lower: EntrantId) -> WhyNot:
        """For two who stood in this bracket, with no obstacle between them."""

    @abstractmethod
    def _why_not_floated(self, bracket: BracketReason, rival: EntrantId, floater: EntrantId) -> WhyNot:
        """Why `rival` didn't float in the place of `floater`, who ranks higher."""

    @abstractmethod
    def _bye(self, entrant: EntrantId) -> Iterator[Reason]:
        """Why it went to nobody else."""

    @abstractmethod
    def _game(self, entrant: EntrantId, opponent: EntrantId) -> Iterator[Reason]:
        """What is left to say once the two are paired."""

    def reasons(self, entrant: EntrantId, other: EntrantId | None) -> Iterator[Reason]:
        yield from self._score(entrant)
        opponent = self._opponent.get(entrant)
        told: set[EntrantId] = set()
        if opponent is None:
            yield OddField(len(self._scores), ranked_last=entrant == list(self._scores)[-1])
            yield from self._bye(entrant)
        else:
            for reason in (*self._floats(entrant), *self._choice_of(entrant, opponent)):
                if isinstance(reason, NotMet) and reason.one == entrant:
                    told.add(reason.other)
                    if reason.other == other:
                        continue
                yield reason
            yield from self._game(entrant, opponent)
        if other is not None:
            yield self._not_met(entrant, other, Occasion.ASKED)
        elif self._stage.rounds:
            yield from self._fellow_leaders(entrant, told)

    def _score(self, entrant: EntrantId) -> Iterator[Reason]:
        score, scores = self._scores[entrant], list(self._scores.values())
        if self._stage.rounds or scores[0] != scores[-1]:
            yield ScoreGroup(score, scores.count(score))
        if count := sum(match.outcome is None for _, match in matches_of(self._stage, entrant)):
            yield UnfinishedGames(count)

    def _floats(self, entrant: EntrantId) -> Iterator[Reason]:
        left = [bracket for bracket in self._brackets if entrant in bracket.downfloaters]
        if not left:
            return
        home, *passed = left
        cause, players = home.downfloaters[entrant], (*home.moved_down, *home.residents)
        yield Floated(home.score, cause, len(players), len(home.moved_down), len(home.downfloaters))
        stayed = [player for player in home.residents if player not in home.downfloaters]
        if cause is FloatCause.NO_OPPONENT:
            company = [player for player in players if player != entrant][:_MOST_NEIGHBOURS]
            yield from (self._not_met(entrant, player, Occasion.NEIGHBOUR) for player in company)
        elif stayed and entrant == home.residents[-1]:
            yield LastInGroup()
        elif stayed and home.residents.index(stayed[-1]) > home.residents.index(entrant):
            yield NotInstead(stayed[-1], False, self._why_not_floated(home, stayed[-1], entrant))
        for bracket in passed[:_MOST_NEIGHBOURS]:
            yield FloatedPast(bracket.score)
            yield self._not_met(entrant, bracket.residents[0], Occasion.NEIGHBOUR)

    def _choice_of(self, entrant: EntrantId, opponent: EntrantId) -> Iterator[Reason]:
        higher, lower = self._by_rank(entrant, opponent)
        bracket = self._home_of(lower)
        arrivals = [player for player in bracket.moved_down if player not in bracket.downfloaters]
        if higher in arrivals:
            # Those who floated in take the residents from the top.
            due = dict(zip(arrivals, bracket.residents, strict=False)).get(higher)
            yield AcrossGroups(higher, self._scores[higher], lower, bracket.score, due == lower)
            if due is not None and due != lower:
                yield self._not_met(higher, due, Occasion.FIRST_IN_LINE)
            return
        hosts = {self._opponent[player] for player in arrivals}
        rest = [player for player in bracket.residents if player not in hosts]
        half, place = sum(player not in bracket.downfloaters for player in rest) // 2, rest.index(entrant)
        if place >= 2 * half:
            # The order alone would have made the entrant float, so only the opponent had somebody in line.
            entrant, opponent, place = opponent, entrant, rest.index(opponent)
        if place < 2 * half:
            across = (place + half) % (2 * half)
            if rest[across] == opponent:
                yield Halves(opponent, place + 1, across + 1, len(rest))
            else:
                yield self._not_met(entrant, rest[across], Occasion.ACROSS_HALVES)

    def _fellow_leaders(self, entrant: EntrantId, told: set[EntrantId]) -> Iterator[Reason]:
        leaders = self._brackets[0].residents
        if entrant not in leaders:
            return
        unmet = [leader for leader in leaders if leader not in (entrant, self._opponent.get(entrant))]
        room = max(_MOST_NEIGHBOURS - len(told.intersection(unmet)), 0)
        said: set[WhyNot] = {Hindrance.UNTRACED}
        for leader in [leader for leader in unmet if leader not in told][:room]:
            reason = self._not_met(entrant, leader, Occasion.NEIGHBOUR)
            if reason.why not in said:
                yield reason
            if reason.why in (Hindrance.LATER_IN_ORDER, Hindrance.HALVES):
                said.add(reason.why)  # it is about the group, so once is enough

    def _not_met(self, one: EntrantId, other: EntrantId, occasion: Occasion) -> NotMet:
        return NotMet(one, other, occasion, self._why_not_met(one, other))

    def _why_not_met(self, one: EntrantId, other: EntrantId) -> WhyNot:
        if other not in self._scores:
            return Hindrance.NOT_IN_THE_ROUND
        if met := rounds_met(self._stage, one, other):
            return AlreadyMet(met[-1])
        if obstacle := self._obstacle(one, other):
            return obstacle
        # Their one chance was in the bracket of the lower score: two who float on together never meet.
        higher, lower = self._by_rank(one, other)
        bracket = self._home_of(lower)
        if higher not in (*bracket.moved_down, *bracket.residents):
            return PairedHigherUp(higher, self._scores[higher], bracket.score)
        return self._why_not_paired(bracket, higher, lower)

    def _by_rank(self, one: EntrantId, other: EntrantId) -> tuple[EntrantId, EntrantId]:
        higher, lower = (entrant for entrant in self._scores if entrant in (one, other))
        return higher, lower

    def _home_of(self, entrant: EntrantId) -> BracketReason:
        return next(bracket for bracket in self._brackets if entrant in bracket.residents)
