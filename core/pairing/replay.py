"""Pairing a round again from what came before it, and comparing the two."""

from collections.abc import Container
from dataclasses import dataclass, replace

from core.kinds import RoundKind
from core.model import Bye, EntrantId, Match, Preference, Round, Stage
from core.pairing.registry import DEAD_ENDS, FORMATS, pair_next_round
from core.scoring import Scoring


@dataclass(frozen=True, slots=True)
class Difference:
    """The boards and pairing byes that only one of two pairings of a round has. False if there are none."""

    expected: Round
    recorded: Round

    def __bool__(self) -> bool:
        return any(side.matches or side.byes for side in (self.expected, self.recorded))


@dataclass(frozen=True, slots=True)
class Replay:
    stage: Stage
    scoring: Scoring
    colourless: Container[tuple[int, EntrantId]] = ()
    """Round and entrant, wherever the record does not say who had White."""

    def pair(self, number: int) -> Round:
        """The next round, or an earlier one among those who were paired in it."""
        stage = self.stage if number > len(self.stage.rounds) else stage_before(self.stage, number)
        return pair_next_round(stage, self.scoring)

    def compare(self, number: int) -> Difference:
        """Pairs, colours and the pairing bye count. The order of boards does not."""
        expected, recorded = self.pair(number), self.stage.rounds[number - 1]
        paired = recorded.paired
        # A round robin's schedule still has a game that was struck out when one of its players left.
        held = tuple(match for match in expected.matches if match.first in paired or match.second in paired)
        expected = replace(expected, matches=held)
        return Difference(self._only_in(expected, recorded), self._only_in(recorded, expected))

    @property
    def agrees(self) -> bool:
        """On every round so far."""
        try:
            return not any(self.compare(round_.number) for round_ in self.stage.rounds if round_.matches)
        except DEAD_ENDS:
            return False

    def with_default_team_options(self) -> "Replay":
        """FIDE C.04.6, 1.2.2 and 1.7: match points, game points for colours, and type A preferences."""
        teams = self.stage.teams and replace(
            self.stage.teams, preference=Preference.TYPE_A, heeds_secondary=True
        )
        return replace(
            self, stage=replace(self.stage, teams=teams), scoring=replace(self.scoring, by_games=False)
        )

    def with_the_team_options_followed(self, *, prefer_defaults: bool = False) -> "Replay":
        """Some programs state options that they don't pair by. It is `self` unless the defaults are taken."""
        default = self.with_default_team_options()
        is_as_stated = default == self or (not prefer_defaults and self.agrees) or not default.agrees
        return self if is_as_stated else default

    def _only_in(self, round_: Round, other: Round) -> Round:
        pairs = {(match.first, match.second) for match in other.matches}
        colours = FORMATS[self.stage.format].colours

        def is_shared(match: Match) -> bool:
            if (match.first, match.second) in pairs:
                return True
            either_way = not colours or (round_.number, match.first) in self.colourless
            return either_way and (match.second, match.first) in pairs

        matches = tuple(match for match in round_.matches if not is_shared(match))
        byes = (bye for bye in round_.byes if bye.kind is RoundKind.PAIRING_BYE and bye not in other.byes)
        return Round(round_.number, matches, tuple(byes))


def stage_before(stage: Stage, number: int) -> Stage:
    """As it stood when the round was to be paired. Who has withdrawn since then was still in."""
    round_ = stage.rounds[number - 1]
    paired = round_.paired
    kinds = {bye.entrant: bye.kind for bye in round_.byes}
    absent = (entrant.id for entrant in stage.entrants if entrant.id not in paired)
    return replace(
        stage,
        entrants=tuple(replace(e, withdrawn=False) if e.withdrawn else e for e in stage.entrants),
        rounds=stage.rounds[: number - 1],
        booked_byes=tuple(Bye(entrant, kinds.get(entrant, RoundKind.NOT_ENTERED)) for entrant in absent),
    )
