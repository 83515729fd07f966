"""Whether a round leaves the next one without a legal pairing."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from core.limits import MIN_ENTRANTS
from core.model import EntrantId, Game, Outcome, Round, Stage
from core.pairing import uschess
from core.pairing.dead_end import NoLegalPairing
from core.pairing.dutch.absolute import is_bound_to_a_colour
from core.pairing.dutch.field import Field
from core.pairing.dutch.players import Player, ranked_players
from core.pairing.registry import FORMATS
from core.pairing.seating import to_be_paired
from core.scoring import Scoring

_Players = Mapping[EntrantId, Player]

_RESULTS = (Outcome.FIRST_WON, Outcome.DRAW, Outcome.SECOND_WON)
_MOST_CONTESTED = 6
"""In any further game that can free only one of its players, both get the benefit of the doubt."""


def strands_next_round(stage: Stage, scoring: Scoring, pairing: Round) -> bool:
    """True only if no results of the pairing's games, once played, let the round after it be paired."""
    after = replace(stage, rounds=(*stage.rounds, pairing), booked_byes=())
    system = FORMATS[stage.format]
    if not system.can_run_out or len(after.rounds) >= stage.planned_rounds:
        return False
    still_in = [entrant.id for entrant in stage.entrants if not entrant.withdrawn]
    if len(still_in) < MIN_ENTRANTS or _has_room_to_spare(after, still_in):
        return False
    if system.pair is uschess.pair:
        return not uschess.is_pairable(after, scoring)
    if _is_pairable({player.id: player for player in to_be_paired(after, scoring)}):
        return False
    if stage.teams:
        return True
    # Results matter only by making topscorers, who exist only in the last round (1.8).
    return len(after.rounds) + 1 < stage.planned_rounds or not _topscorers_may_save(after, scoring)


def _has_room_to_spare(stage: Stage, players: Sequence[EntrantId]) -> bool:
    """Dirac's theorem: an even field can be paired if everyone may meet half of it. False proves nothing."""
    colours = {entrant.id: "" for entrant in stage.entrants}
    for round_ in stage.rounds:
        for match in round_.matches:
            if match.is_meeting:
                colours[match.first] += "w"
                colours[match.second] += "b"
    records = Counter(colours[player] for player in players)
    rounds = len(stage.rounds)
    # Whoever has played every round may have the bye (C2), which leaves an even field.
    if len(players) % 2 and all(len(record) < rounds for record in records):
        return False
    bound_alike = max(
        sum(n for had, n in records.items() if had.endswith(c * 2) or 2 * had.count(c) - len(had) > 1)
        for c in "wb"
    )
    kept_apart: Counter[EntrantId] = Counter()
    for group in stage.kept_apart:
        kept_apart.update(dict.fromkeys(group, len(group) - 1))
    return rounds + bound_alike + max(kept_apart.values(), default=0) < len(players) // 2


def _is_pairable(players: _Players) -> bool:
    try:
        Field(sorted(players.values(), key=lambda player: -player.score), round_number=0)
    except NoLegalPairing:
        return False
    return True


def _topscorers_may_save(stage: Stage, scoring: Scoring) -> bool:
    """Whether some results free enough players from their colours (C3)."""
    futures = [_after_result(stage, scoring, result) for result in _RESULTS]
    at_best = {e: min((future[e] for future in futures), key=is_bound_to_a_colour) for e in futures[0]}
    contested = []
    for match in stage.rounds[-1].matches:
        sides = [side for side in (match.first, match.second) if side in at_best]
        endings = [{side: future[side] for side in sides} for future in futures]
        if min(map(_bound, endings)) > _bound({side: at_best[side] for side in sides}):
            contested.append(endings)
    return _some_endings_pair(at_best, contested[:_MOST_CONTESTED])


def _after_result(stage: Stage, scoring: Scoring, result: Outcome) -> _Players:
    """With the same result in every open game of the last round: a score depends on one game only."""
    *earlier, last = stage.rounds
    matches = tuple(m if m.outcome else replace(m, games=(Game(result),)) for m in last.matches)
    played = replace(stage, rounds=(*earlier, replace(last, matches=matches)))
    return {player.id: player for player in ranked_players(played, scoring)}


def _bound(players: _Players) -> int:
    return sum(map(is_bound_to_a_colour, players.values()))


def _some_endings_pair(players: _Players, contested: Sequence[Sequence[_Players]]) -> bool:
    if not _is_pairable(players):
        return False
    return not contested or any(_some_endings_pair({**players, **e}, contested[1:]) for e in contested[0])
