"""A file's rounds as ours are kept: with board numbers, and with one of them the current round."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate

from core.kinds import RoundKind
from core.model import EntrantId, Match, Round, Stage
from core.pairing import FORMATS, RoundNotScheduled
from core.pairing.acceleration import virtual_points
from core.scoring import ZERO, Scoring, histories

_Pair = frozenset[EntrantId]


def in_score_order(stage: Stage, scoring: Scoring) -> Stage:
    """FIDE C.04.2, 3.6, so that the boards are those of the sheet that already hangs on the wall."""
    numbers = {entrant.id: number for number, entrant in enumerate(stage.entrants)}
    running = {
        entrant: list(accumulate((result.points for result in history), initial=ZERO))
        for entrant, history in histories(stage, scoring).items()
    }
    grants = virtual_points(stage, scoring)

    def ordered(round_: Round) -> Round:
        scores = {entrant: totals[round_.number - 1] for entrant, totals in running.items()}
        for grant in (grant for grant in grants if round_.number in grant.rounds):
            scores |= {entrant: scores[entrant] + grant.points for entrant in grant.entrants}

        def order(match: Match) -> tuple[Fraction, Fraction, int]:
            higher, lower = sorted((-scores[side], numbers[side]) for side in (match.first, match.second))
            return higher[0], lower[0], higher[1]

        return _numbered(round_, sorted(round_.matches, key=order))

    return replace(stage, rounds=tuple(map(ordered, stage.rounds)))


def as_scheduled(stage: Stage) -> Stage | None:
    """A round robin with its table's boards, and the rounds ahead unopened. None if it has another table."""
    opened, rounds = _rounds_opened(stage), []
    for round_ in stage.rounds:
        due = _scheduled(stage, round_.number)
        if not all(_fits(match, due, is_kept=round_.number <= opened) for match in round_.matches):
            return None
        rounds.append(_numbered(round_, sorted(round_.matches, key=lambda match: due[_pair(match)].board)))
    ahead = (Round(r.number, tuple(m for m in r.matches if m.outcome)) for r in rounds[opened:])
    return replace(stage, rounds=tuple(rounds[:opened]), early=tuple(r for r in ahead if r.matches))


def with_postponements(stage: Stage) -> Stage:
    """A game that is still open when a later round has been paired is one that its round didn't wait for."""

    def postponed(match: Match) -> Match:
        games = tuple(game if game.outcome else replace(game, postponed=True) for game in match.games)
        return replace(match, games=games)

    earlier = (
        replace(round_, matches=tuple(map(postponed, round_.matches))) if round_.open_boards else round_
        for round_ in stage.rounds[:-1]
    )
    return replace(stage, rounds=(*earlier, *stage.rounds[-1:]))


def _scheduled(stage: Stage, number: int) -> dict[_Pair, Match]:
    schedule = FORMATS[stage.format].schedule
    assert schedule is not None
    try:
        return {_pair(match): match for match in schedule(stage, number).matches}
    except RoundNotScheduled:
        return {}


def _fits(match: Match, due: Mapping[_Pair, Match], *, is_kept: bool) -> bool:
    """A game that is left to the table must have its colours too."""
    scheduled = due.get(_pair(match))
    return scheduled is not None and (is_kept or match.outcome is not None or match.first == scheduled.first)


def _rounds_opened(stage: Stage) -> int:
    """Some programs write the whole schedule ahead. Play is in the last round that is mostly over."""
    rounds = stage.rounds
    published = next(
        (index for index, r in enumerate(rounds) if any(b.kind is RoundKind.EMPTY_SLOT for b in r.byes)),
        len(rounds),
    )
    if published < stage.planned_rounds:
        return published
    begun = max((r.number for r in rounds if _is_mostly_over(r)), default=0)
    is_awaited = begun and rounds[begun - 1].open_boards
    has_results = begun < published and any(m.outcome and m.outcome.played for m in rounds[begun].matches)
    return begun if is_awaited and not has_results else min(begun + 1, published)


def _is_mostly_over(round_: Round) -> bool:
    return 2 * len(round_.open_boards) < len(round_.matches)


def _pair(match: Match) -> _Pair:
    return frozenset((match.first, match.second))


def _numbered(round_: Round, matches: Sequence[Match]) -> Round:
    return replace(round_, matches=tuple(replace(m, board=board) for board, m in enumerate(matches, 1)))
