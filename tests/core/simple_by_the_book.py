"""The simple Swiss read literally: list every pairing of the field, and take the best by the rules."""

from collections import Counter
from collections.abc import Iterator, Sequence

from core.kinds import RoundKind
from core.model import EntrantId, Stage
from core.scoring import Scoring, histories, score

Pairs = list[tuple[int, int]]


def best_pairing(
    stage: Stage, scoring: Scoring
) -> tuple[list[tuple[EntrantId, EntrantId]], EntrantId | None]:
    results = histories(stage, scoring)
    ranked = [entrant.id for entrant in stage.entrants if not entrant.withdrawn]
    ranked.sort(key=lambda entrant: -score(results[entrant]))
    field = range(len(ranked))
    scores = [score(results[entrant]) for entrant in ranked]
    groups = [[p for p in field if scores[p] == level] for level in sorted(set(scores), reverse=True)]
    games = Counter((e, r.opponent) for e in ranked for r in results[e] if r.kind is RoundKind.PLAYED)
    byes = [sum(r.kind is RoundKind.PAIRING_BYE for r in results[entrant]) for entrant in ranked]
    apart = [rule.entrants for rule in stage.keep_apart if len(stage.rounds) + 1 in rule.rounds]

    def for_the_field(candidate: tuple[Pairs, int | None]) -> tuple[object, ...]:
        pairs, bye = candidate
        met = [games[ranked[a], ranked[b]] for a, b in pairs]
        forbidden = sum(any({ranked[a], ranked[b]} <= group for group in apart) for a, b in pairs)
        place_in_line = () if bye is None else (byes[bye], scores[bye], -bye)
        return forbidden, sum(map(bool, met)), place_in_line, sum(met)

    possible_byes: Sequence[int | None] = field if len(field) % 2 else [None]
    candidates = [
        (pairs, bye) for bye in possible_byes for pairs in _pairings([p for p in field if p != bye])
    ]
    best = min(map(for_the_field, candidates))
    candidates = [candidate for candidate in candidates if for_the_field(candidate) == best]
    pairs, bye = min(candidates, key=lambda candidate: list(_for_each_group(candidate[0], groups)))
    return [(ranked[a], ranked[b]) for a, b in pairs], None if bye is None else ranked[bye]


def _pairings(players: list[int]) -> Iterator[Pairs]:
    if not players:
        yield []
        return
    first, *others = players
    for second in others:
        for rest in _pairings([player for player in others if player != second]):
            yield [(first, second), *rest]


def _for_each_group(pairs: Pairs, groups: list[list[int]]) -> Iterator[tuple[object, ...]]:
    opponent = dict(pairs) | {b: a for a, b in pairs}
    arrivals: list[int] = []
    for group in groups:
        bracket = arrivals + [player for player in group if player in opponent]
        floaters = [player for player in bracket if opponent[player] not in bracket]
        rest = [p for p in bracket if p not in arrivals + floaters and opponent[p] not in arrivals]
        upper, lower = rest[: len(rest) // 2], rest[len(rest) // 2 :]
        preference = lower + upper[::-1]
        yield (
            len(floaters),
            [player in floaters for player in bracket],
            [opponent[player] for player in arrivals if player not in floaters],
            sum(opponent[player] in upper for player in upper),
            [preference.index(opponent[player]) for player in rest if player < opponent[player]],
        )
        arrivals = floaters
