"""The library's front door: one stage and its rules as a value, from which each step makes the next."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from core.byes import REQUESTED
from core.formats.scores import read_score
from core.formats.trf import read_trf
from core.formats.trf_writer import Edition, write_trf
from core.groups import split
from core.kinds import RoundKind
from core.limits import MIN_ENTRANTS
from core.match_rules import MatchRules
from core.model import Bye, Entrant, EntrantId, Game, Match, Round, Stage, outcome_of, score_of
from core.options import UnknownFormat, read_format, read_options, with_options
from core.pairing import RoundNotScheduled, TooFewEntrants, pair_next_round
from core.refusals import Refusal
from core.rules import Rules
from core.seeding import seeded
from core.standings import Row, standings
from core.standings.ranking import across_groups
from core.teams import with_boards, with_decider
from core.trf_import import plan_import


@dataclass(eq=False)
class ResultsMissing(Refusal):
    """The next round can't be paired until these matches have ended."""

    matches: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Tournament:
    """A request that the rules turn down raises a `Refusal`, and a mistaken argument a `ValueError`."""

    _rules: Rules
    _stage: Stage
    _seed: int = 0
    _later_byes: Mapping[int, tuple[Bye, ...]] = field(default_factory=dict)
    """By round: those that a file has booked for after the next one."""

    @classmethod
    def start(cls, rules: str, entrants: Iterable[Entrant], *, seed: int = 0) -> Self:
        """`rules` are a format and its options, as `/new` takes them. `seed` decides every lot."""
        options, words = read_options(rules)
        code, left_over = read_format(words)
        if code is None or left_over:
            raise UnknownFormat(words)
        chosen = with_options(Rules(format=code), options)
        entered = chosen.with_ratings(tuple(entrants))
        _check_field(entered, chosen)
        stage = chosen.stage_for(seeded(entered, chosen.seeding, seed))
        return cls(chosen, chosen.applied_to(stage, seed), seed)

    @classmethod
    def from_trf(cls, data: bytes, *, rounds: int | None = None) -> Self:
        """`rounds` is the event's length, where the file doesn't state it."""
        taken = plan_import(read_trf(data), rounds)
        seed = taken.stage.lots or 0
        return cls(taken.rules, taken.rules.applied_to(taken.stage, seed), seed, taken.file.later_byes)

    @property
    def entrants(self) -> tuple[Entrant, ...]:
        """In the order of their pairing numbers."""
        return self._stage.entrants

    @property
    def rounds(self) -> tuple[Round, ...]:
        """Those paired so far. A bracket is one round, to which each match is added when it opens."""
        return self._stage.rounds

    @property
    def open_matches(self) -> tuple[Match, ...]:
        """Those of the latest round that wait for a result, or in a team bracket for a decider."""
        level = self._level_matches()
        return tuple(
            match
            for round_ in self.rounds[-1:]
            for match in round_.matches
            if match.outcome is None or (match.board in level and match.decider is None)
        )

    @property
    def is_over(self) -> bool:
        if bracket := self._rules.system.bracket_of(self._stage):
            return bracket.is_over and not bracket.due
        return self._rules.system.is_played_out(self._stage)

    def with_next_round(self, byes: Mapping[EntrantId, RoundKind] | None = None) -> Self:
        """`byes` are for those who have asked to miss it, which only a Swiss allows."""
        number, stage, system = len(self.rounds) + 1, self._stage, self._rules.system
        if missing := tuple(match.board for match in self.open_matches if not match.games[0].postponed):
            raise ResultsMissing(missing)
        if number > stage.planned_rounds or self.is_over:
            raise RoundNotScheduled(number, len(self.rounds))
        for entrant, kind in (byes or {}).items():
            if "byes" not in system.options or kind not in REQUESTED:
                raise ValueError(f"a {kind.value} can't be booked in a {system.code} event")
            self._entrant(entrant)
        booked = {bye.entrant: bye.kind for bye in stage.booked_byes} | dict(byes or {})
        stage = replace(stage, booked_byes=tuple(Bye(*each) for each in booked.items()))
        round_ = self._seated(pair_next_round(stage, self._rules.scoring, self._seed))
        ahead = self._later_byes.get(number + 1, ())
        return self._after(replace(stage, rounds=(*self.rounds, round_), booked_byes=ahead))

    def with_result(
        self, match: int, result: str, *, board: int | None = None, in_round: int | None = None
    ) -> Self:
        """`result` is as `/result` takes it, from the side of the match's `first`. Teams have `board`s."""
        number = len(self.rounds) if in_round is None else in_round
        matches = {m.board: m for round_ in self.rounds if round_.number == number for m in round_.matches}
        if match not in matches:
            raise ValueError(f"round {number} has no match {match}")
        matches[match] = self._played(matches[match], result, board)
        changed = replace(self.rounds[number - 1], matches=tuple(matches.values()))
        rounds = tuple(changed if round_.number == number else round_ for round_ in self.rounds)
        return self._after(replace(self._stage, rounds=rounds))

    def with_withdrawal(self, entrant: EntrantId) -> Self:
        """A match of theirs that is already paired still needs its result."""
        leaver = replace(self._entrant(entrant), withdrawn=True)
        entrants = tuple(leaver if each.id == entrant else each for each in self.entrants)
        return self._after(replace(self._stage, entrants=entrants))

    def standings(self, tiebreaks: Sequence[str] | None = None) -> tuple[Row, ...]:
        """Best first, by the event's own tie-breaks unless others are given."""
        rules = self._rules
        order = rules.tiebreak_order if tiebreaks is None else tiebreaks
        tables = [
            standings(group, rules.scoring, order, unrated=rules.unrated) for group in split(self._counted())
        ]
        return tables[0] if len(tables) == 1 else across_groups(tables)

    def to_trf(self, name: str, *, edition: Edition = Edition.TRF26) -> bytes:
        rules, stage = self._rules, self._counted()
        if self.is_over:  # A withdrawal is written as a bye booked for the next round, and there is none.
            stage = replace(stage, entrants=tuple(replace(e, withdrawn=False) for e in stage.entrants))
        return write_trf(
            stage,
            rules.scoring,
            rules.tiebreak_order,
            name=name,
            started=None,
            ended=None,
            time_control=rules.time,
            unrated=rules.unrated,
            edition=edition,
            later_byes={n: byes for n, byes in self._later_byes.items() if n > len(self.rounds) + 1},
        ).encode()

    def _after(self, stage: Stage) -> Self:
        """With all that follows from the change: in a bracket, the matches that open and those that go."""
        stage = self._rules.applied_to(stage, self._seed)
        if stage.rounds and (bracket := self._rules.system.bracket_of(stage)):
            matches = tuple(heat.match for heat in bracket.heats if heat.match)
            stage = replace(stage, rounds=(Round(1, matches),))
        return replace(self, _stage=stage)

    def _counted(self) -> Stage:
        stage = replace(self._stage, lots=self._seed if self.is_over else None)
        bracket = self._rules.system.bracket_of(stage)
        return bracket.in_waves() if bracket else stage

    def _entrant(self, wanted: EntrantId) -> Entrant:
        for entrant in self.entrants:
            if entrant.id == wanted:
                return entrant
        raise ValueError(f"no entrant has the id {wanted}")

    def _level_matches(self) -> Sequence[int]:
        bracket = self._rules.system.bracket_of(self._stage) if self._stage.teams else None
        return bracket.level if bracket else ()

    def _seated(self, round_: Round) -> Round:
        if not (boards := self._rules.boards):
            return round_
        teams = {team.id: team for team in self.entrants}
        seated = (with_boards(m, teams[m.first], teams[m.second], boards) for m in round_.matches)
        return replace(round_, matches=tuple(seated))

    def _played(self, match: Match, result: str, board: int | None) -> Match:
        typed, match_rules = read_score(result), self._rules.match_rules(match.bracket_round)
        if board is None and match.board in self._level_matches():
            return with_decider(match, outcome_of(MatchRules(needs_winner=True).read(typed, None)))
        if board is None and self._stage.teams:
            raise ValueError(f"the result of team match {match.board} needs a board")
        if board is not None and not (self._stage.teams and 1 <= board <= len(match.games)):
            raise ValueError(f"match {match.board} has no board {board}")
        games, index = list(match.games), (board or 1) - 1
        report = match_rules.read(typed, games[index].score)
        outcome, players = outcome_of(report), games[index].players
        if board and None in players and outcome and outcome.played:
            raise ValueError(f"board {board} of match {match.board} has an empty chair")
        games[index] = Game(outcome, score=score_of(report), players=players)
        return replace(match, games=tuple(games))


def _check_field(entrants: Sequence[Entrant], rules: Rules) -> None:
    if len(entrants) < MIN_ENTRANTS:
        raise TooFewEntrants(len(entrants))
    if len(entrants) > rules.max_entrants:
        raise ValueError(f"a {rules.format} event has at most {rules.max_entrants} entrants")
    if any(bool(entrant.players) != bool(rules.boards) for entrant in entrants):
        raise ValueError("in a team event every entrant has players, and in any other none has")
    ids = Counter(each.id for entrant in entrants for each in (entrant, *entrant.players))
    if repeated := [id_ for id_, count in ids.items() if count > 1]:
        raise ValueError(f"the id {repeated[0]} is used twice")
