"""29D1b and 29D2: another odd player, or another opponent for them, to mend colours or part team-mates."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from core.pairing.matching.graph import Matching, Vertices, first, members
from core.pairing.matching.weighted import Pair
from core.pairing.uschess.drops import Drops, Step, count_drops
from core.pairing.uschess.faults import Fault, is_justified, purpose_of, rating_gap, unavoidable_faults
from core.pairing.uschess.field import Field
from core.pairing.uschess.halves import Halves

_SMALL_GROUP = 24


@dataclass(frozen=True, slots=True)
class Substitution:
    index: int
    """Of the game between two score groups that it changed."""
    purpose: Fault
    points: int
    before: Pair
    after: Pair


class _Option(NamedTuple):
    faults: int
    points: int
    game: Pair
    drops: Drops


class OddPlayers:
    """No substitution makes more players leave either group, or strands anybody below."""

    def __init__(
        self, field: Field, step: Step, drops: Drops, halves_of: Callable[[Vertices], Halves]
    ) -> None:
        self._field, self._step, self._halves_of = field, step, halves_of
        self._faults_within = cache(self._count_faults_within)
        self._leaving_below = cache(self._count_leaving_below)
        self.drops = drops
        self.substitutions: list[Substitution] = []
        for index, game in enumerate(drops.games):
            # One game is enough to even out the groups' colours. The others only mend their own.
            if index == len(drops.games) - 1 or field.faults(*game):
                while self._substitute(index, game):
                    pass

    def _substitute(self, index: int, original: Pair) -> bool:
        between = sum(self._field.faults(*game) for game in self.drops.games)
        faults = between + self._faults_in_groups(self.drops)
        elsewhere = between - self._field.faults(*self.drops.games[index])
        options = self._options(index, original, elsewhere) if faults else ()
        for option in sorted((o for o in options if o.faults < faults), key=lambda option: option[:2]):
            purpose = purpose_of(faults, option.faults)
            if is_justified(purpose, option.points) and self._suits_those_below(option.drops):
                before, self.drops = self.drops.games[index], option.drops
                self.substitutions.append(Substitution(index, purpose, option.points, before, option.game))
                return True
        return False

    def _options(self, index: int, original: Pair, faults_elsewhere: int) -> Iterator[_Option]:
        """29D1b: the size of each is the gap between the two players switched, and nothing else."""
        field, step, drops = self._field, self._step, self.drops
        floater, host = drops.games[index]
        free_hosts = step.next_group & ~drops.hosts | 1 << host
        games: list[tuple[Pair, int]] = []
        for other in self._shortlist(members(free_hosts & field.graph[floater] ^ 1 << host), floater):
            games.append(((floater, other), self._gap(other, original[1])))
        if step.group >> floater & 1:
            stayers = field.in_line_to_drop(step.group & ~drops.leaving)
            # 29D1a: an unrated player is never dropped for the sake of colours.
            rated = [
                rank for rank in stayers if field.players[rank].rating or not field.players[floater].rating
            ]
            for other in self._shortlist(rated, host):
                hosts = free_hosts & field.graph[other]
                if hosts and first(hosts) <= host:
                    games.append(((other, first(hosts)), self._gap(other, original[0])))
        for game, points in games:
            leaving = drops.leaving ^ 1 << floater ^ 1 << game[0]
            changed = Drops(leaving, (*drops.games[:index], game, *drops.games[index + 1 :]))
            if Matching(field.graph, step.group & ~leaving).is_perfect:
                faults = faults_elsewhere + field.faults(*game) + self._faults_in_groups(changed)
                yield _Option(faults, points, game, changed)

    def _shortlist(self, line: Sequence[int], opponent: int) -> list[int]:
        """In a long line, all but the first with each claim to a colour would only do the same for more."""
        if len(line) <= _SMALL_GROUP:
            return list(line)
        firsts = {(self._field.players[r].claim, self._field.faults(r, opponent)): r for r in reversed(line)}
        return [rank for rank in line if rank in firsts.values()]

    def _gap(self, one: int, other: int) -> int:
        return 0 if one == other else rating_gap(self._field.players[one], self._field.players[other])

    def _faults_in_groups(self, drops: Drops) -> int:
        """Who leaves the lower one is not settled yet, so it is guessed."""
        field, step = self._field, self._step
        below = step.next_group & ~drops.hosts
        if below.bit_count() % 2:
            below ^= 1 << field.in_line_to_drop(below)[0]
        return self._faults_within(step.group & ~drops.leaving) + self._faults_within(below)

    def _count_faults_within(self, group: Vertices) -> int:
        """A large group has switches to spare, so there it is enough to count the claims (29E6a)."""
        if group.bit_count() > _SMALL_GROUP:
            return unavoidable_faults(
                {c: (group & who).bit_count() for c, who in self._field.claimants.items()}
            )
        return self._halves_of(group ^ Matching(self._field.graph, group, one_by_one=True).unmatched).faults

    def _suits_those_below(self, drops: Drops) -> bool:
        if drops.hosts == self.drops.hosts:
            return True
        now, then = (self._leaving_below(d.still_passing(self._step), d.hosts) for d in (self.drops, drops))
        return now is not None and then is not None and then <= now

    def _count_leaving_below(self, passing: Vertices, hosts: Vertices) -> int | None:
        step, field = self._step, self._field
        group = step.next_group & ~hosts
        return count_drops(field.after_passing(passing, group), Step(passing, group, 0, step.further_down))
