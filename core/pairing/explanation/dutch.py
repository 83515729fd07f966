"""The Dutch system's reasons. Bare article numbers are those of FIDE C.04.3."""

from collections.abc import Iterator

from core.kinds import RoundKind
from core.model import EntrantId
from core.pairing.acceleration import virtual_points_of
from core.pairing.dutch import BracketReason, draw_initial_colour
from core.pairing.dutch.absolute import c3_colours_allow
from core.pairing.dutch.field import Field
from core.pairing.dutch.players import ranked_players
from core.pairing.dutch.system import pair_field
from core.pairing.explanation.causes import Hindrance, SameColour, WhyNot
from core.pairing.explanation.colours import colour_reasons
from core.pairing.explanation.counterfactual import PairedBracket
from core.pairing.explanation.reasons import Accelerated, Excuse, NotInstead, PassedOver, Reason
from core.pairing.explanation.swiss import SwissRerun
from core.pairing.matching.graph import Vertices, set_of
from core.pairing.position import Position


class DutchRerun(SwissRerun):
    def __init__(self, position: Position) -> None:
        stage, scoring = position.stage, position.scoring
        self._position = position
        self._field = Field(ranked_players(stage, scoring), len(stage.rounds) + 1)
        self._rank = {player.id: rank for rank, player in enumerate(self._field.players)}
        pairing = pair_field(self._field, stage, scoring, position.seed)
        self._bye_reason = pairing.bye
        scores = {entrant: bracket.score for bracket in pairing.brackets for entrant in bracket.residents}
        super().__init__(stage, pairing.round, scores, pairing.brackets)

    def _score(self, entrant: EntrantId) -> Iterator[Reason]:
        yield from super()._score(entrant)
        if points := virtual_points_of(entrant, self._stage, self._position.scoring):
            yield Accelerated(points)

    def _obstacle(self, one: EntrantId, other: EntrantId) -> WhyNot | None:
        a, b = (self._field.players[self._rank[entrant]] for entrant in (one, other))
        if other in a.kept_apart:
            return Hindrance.KEPT_APART
        return SameColour(a.preference) if a.preference and not c3_colours_allow(a, b) else None

    def _why_not_paired(self, bracket: BracketReason, higher: EntrantId, lower: EntrantId) -> WhyNot:
        return self._paired(bracket).why_not_pair(self._rank[higher], self._rank[lower])

    def _why_not_floated(self, bracket: BracketReason, rival: EntrantId, floater: EntrantId) -> WhyNot:
        return self._paired(bracket).why_not_float(self._rank[rival], instead_of=self._rank[floater])

    def _bye(self, entrant: EntrantId) -> Iterator[Reason]:
        bye = self._bye_reason
        assert bye is not None  # whoever is in the pairing without a game has it
        byes = (bye for round_ in self._stage.rounds for bye in round_.byes)
        had_one = {bye.entrant for bye in byes if bye.kind is RoundKind.PAIRING_BYE}
        excused = {
            Excuse.HAD_A_BYE: [player for player in bye.barred if player in had_one],
            Excuse.WON_WITHOUT_PLAYING: [player for player in bye.barred if player not in had_one],
            Excuse.NEEDED: list(bye.needed),
        }
        yield from (PassedOver(tuple(reversed(who)), excuse) for excuse, who in excused.items() if who)
        if bye.level:
            # The two may have floated together. It was decided where the rival got a game.
            rival = bye.level[-1]
            _higher, lower = self._by_rank(rival, self._opponent[rival])
            yield NotInstead(rival, True, self._paired(self._home_of(lower)).why_not_bye(self._rank[rival]))

    def _game(self, entrant: EntrantId, opponent: EntrantId) -> Iterator[Reason]:
        higher, lower = (self._field.players[self._rank[e]] for e in self._by_rank(entrant, opponent))
        initial = self._stage.initial_colour or draw_initial_colour(self._position.seed)
        return colour_reasons(entrant, higher, lower, initial)

    def _paired(self, bracket: BracketReason) -> PairedBracket:
        rank = self._rank
        players = (*bracket.moved_down, *bracket.residents)
        partners = {rank[p]: rank[self._opponent[p]] for p in players if p not in bracket.downfloaters}
        return PairedBracket(
            self._field, self._ranks(bracket.moved_down), self._ranks(bracket.residents), partners
        )

    def _ranks(self, entrants: tuple[EntrantId, ...]) -> Vertices:
        return set_of(self._rank[entrant] for entrant in entrants)
