"""Whether all remaining rounds can be played without a rematch or a second bye, colours aside."""

from core.model import EntrantId, Round, Stage
from core.pairing.dutch.absolute import c1_no_rematch, c2_allows_bye
from core.pairing.matching.graph import Vertices, members, set_of
from core.pairing.rescue.effort import Effort
from core.pairing.seating import bye_holder, players_among
from core.scoring import Scoring

_STEPS = 30_000
_STEPS_PER_PAIRING = 2_000
_MOST_PLAYERS = 64
_MOST_GAMES = 200
"""The search goes one call deeper for each game."""


class Horizon:
    """Judges pairings of the round after those in `stage`, with a fixed effort for all of them together."""

    def __init__(self, stage: Stage, scoring: Scoring) -> None:
        still_in = {entrant.id for entrant in stage.entrants if not entrant.withdrawn}
        self._rounds = stage.planned_rounds - len(stage.rounds) - 1
        in_reach = len(still_in) <= _MOST_PLAYERS and self._rounds * len(still_in) <= 2 * _MOST_GAMES
        players = players_among(stage, scoring, still_in) if in_reach else []
        self._steps = _STEPS if in_reach else 0
        self._known: dict[tuple[Vertices, ...], bool] = {}
        self._vertex: dict[EntrantId | None, int] = {player.id: v for v, player in enumerate(players)}
        self._unmet = [
            set_of(v for v, b in enumerate(players) if b is not a and c1_no_rematch(a, b)) for a in players
        ]
        if len(players) % 2:
            # The bye is one more opponent, whom nobody meets twice.
            bye = self._vertex[None] = len(players)
            self._unmet.append(0)
            for vertex, player in enumerate(players):
                if c2_allows_bye(player):
                    _toggle(self._unmet, vertex, bye)

    @property
    def is_exhausted(self) -> bool:
        return self._steps <= 0

    def is_clear_after(self, pairing: Round) -> bool:
        """False also when the effort ran out before a schedule was found."""
        if self.is_exhausted:
            return False
        unmet, vertex = self._unmet.copy(), self._vertex
        for a, b in (*((m.first, m.second) for m in pairing.matches), (bye_holder(pairing), None)):
            if a in vertex and b in vertex and unmet[vertex[a]] >> vertex[b] & 1:
                _toggle(unmet, vertex[a], vertex[b])
        if (key := tuple(unmet)) not in self._known:
            effort = Effort(_STEPS_PER_PAIRING)
            has_opponents = all(others.bit_count() >= self._rounds for others in unmet)
            self._known[key] = has_opponents and _can_schedule(unmet, 0, self._rounds, effort)
            self._steps -= _STEPS_PER_PAIRING - effort.left
        return self._known[key]


def _can_schedule(unmet: list[Vertices], waiting: Vertices, rounds: int, effort: Effort) -> bool:
    """Pair those `waiting`, and then `rounds` more rounds. Whoever has the least choice goes first."""
    if not waiting:
        return rounds <= 0 or _can_schedule(unmet, (1 << len(unmet)) - 1, rounds - 1, effort)
    player = min(members(waiting), key=lambda vertex: (unmet[vertex] & waiting).bit_count())
    for opponent in members(unmet[player] & waiting):
        if not effort.spend():
            return False
        _toggle(unmet, player, opponent)
        if _can_schedule(unmet, waiting ^ 1 << player ^ 1 << opponent, rounds, effort):
            return True
        _toggle(unmet, player, opponent)
    return False


def _toggle(graph: list[Vertices], a: int, b: int) -> None:
    graph[a] ^= 1 << b
    graph[b] ^= 1 << a
