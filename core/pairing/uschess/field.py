"""The round's players as a graph of who may meet whom."""

from collections.abc import Iterable
from copy import copy
from itertools import groupby

from core.model import EntrantId, Stage
from core.pairing.dead_end import Cause, NoLegalPairing, Stuck
from core.pairing.matching.graph import Graph, Matching, Vertices, grouped, members, set_of, without
from core.pairing.uschess.faults import Fault, colour_fault
from core.pairing.uschess.players import Claim, in_force, ranked_players
from core.scoring import Scoring


class Field:
    """Raises `NoLegalPairing`. Colours and team-mates never cause that."""

    def __init__(self, stage: Stage, scoring: Scoring) -> None:
        self.round_number = len(stage.rounds) + 1
        self.players = players = ranked_players(stage, scoring)
        self.rank_of = {player.id: rank for rank, player in enumerate(players)}
        self.everyone = (1 << len(players)) - 1
        self.groups = [set_of(ranks) for _, ranks in groupby(range(len(players)), lambda r: players[r].score)]
        """29A: the score groups, from the top."""
        self._unparted = [self._set(team) for team in in_force(stage.clubs, self.round_number)]
        self.team_mates = self._company(self._unparted)
        self.kept_apart = self._company(map(self._set, stage.kept_apart))
        self.graph: Graph = {
            rank: self.everyone & ~(1 << rank | self._set(player.met) | self.kept_apart[rank])
            for rank, player in enumerate(players)
        }
        self.claimants = grouped({rank: player.claim for rank, player in enumerate(players)})
        claims: dict[Claim, int] = {}
        self._claim_of = [claims.setdefault(player.claim, len(claims)) for player in players]
        self._colour_faults = [[colour_fault(one, other) for other in claims] for one in claims]
        self._require_completion()

    def faults(self, one: int, other: int) -> int:
        """Of their game, as a sum of `Fault`s."""
        if not self.graph[one] >> other & 1:
            return Fault.BARRED
        colours = self.colour_faults(one, other)
        return colours + Fault.TEAM_MATES if self.team_mates[one] >> other & 1 else colours

    def colour_faults(self, one: int, other: int) -> int:
        return self._colour_faults[self._claim_of[one]][self._claim_of[other]]

    def in_line_to_drop(self, group: Vertices) -> list[int]:
        """29D1: from the lowest-rated up, and the unrated only after all the others."""
        return sorted(members(group), key=lambda rank: (self.players[rank].rating is None, -rank))

    def after_passing(self, floaters: Vertices, group: Vertices) -> "Field":
        """They found no opponent in the group, and so must find one below it."""
        if not floaters:
            return self
        return self._with(without(self.graph, floaters, floaters | group), self._unparted)

    def with_teams_parted(self, among: Vertices, waiting: Vertices) -> "Field":
        """28N1b: team-mates leave their score group rather than meet.

        A team that can't be parted without stranding some of `waiting` is left to be tried again later.
        """
        if not self._unparted:
            return self
        graph = dict(self.graph)
        for rank in members(among):
            graph[rank] &= ~(self.team_mates[rank] & among)
        if Matching(graph, waiting).is_perfect:
            return self._with(graph, unparted=[])
        field = self
        for team in sorted(self._unparted, key=lambda team: (team & among).bit_count()):
            if Matching(parted := without(field.graph, team & among, team & among), waiting).is_perfect:
                field = field._with(parted, [other for other in field._unparted if other != team])
        return field

    def _with(self, graph: Graph, unparted: list[Vertices]) -> "Field":
        narrowed = copy(self)
        narrowed.graph, narrowed._unparted = graph, unparted
        return narrowed

    def _set(self, entrants: Iterable[EntrantId]) -> Vertices:
        return set_of(self.rank_of[entrant] for entrant in entrants if entrant in self.rank_of)

    def _company(self, sets: Iterable[Vertices]) -> list[Vertices]:
        """For each player, all who share one of the sets with them."""
        company = [0] * len(self.players)
        for together in sets:
            for rank in members(together):
                company[rank] |= together ^ 1 << rank
        return company

    def _require_completion(self) -> None:
        """In an odd field the bye is one more opponent, for those who may have it (28L3)."""
        graph, bye = dict(self.graph), len(self.players)
        if is_odd := bool(bye % 2):
            graph[bye] = set_of(rank for rank, p in enumerate(self.players) if not p.had_a_free_point)
            graph |= {rank: graph[rank] | 1 << bye for rank in members(graph[bye])}
        matching = Matching(graph, self.everyone | is_odd << bye)
        if not matching.is_perfect:
            left_over = sorted(set(matching.missable()) - {bye})
            raise NoLegalPairing(self.round_number, tuple(self._stuck(rank, is_odd) for rank in left_over))

    def _stuck(self, rank: int, is_odd: bool) -> Stuck:
        player = self.players[rank]
        met = self._set(player.met)
        causes = {
            Cause.MET: met,
            Cause.KEPT_APART: self.kept_apart[rank] & ~met,
            Cause.BYE_BARRED: is_odd and player.had_a_free_point,
        }
        opponents = tuple(self.players[other].id for other in members(self.graph[rank]))
        return Stuck(player.id, opponents, frozenset(cause for cause, holds in causes.items() if holds))
