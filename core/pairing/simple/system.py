"""From a stage to ranks, down through the score groups, and back to a round."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby

from core.kinds import RoundKind
from core.model import Bye, EntrantId, Match, Round, Stage
from core.pairing.matching.graph import Vertices, set_of
from core.pairing.matching.weighted import Pair
from core.pairing.simple.bracket import pair_bracket
from core.pairing.simple.floaters import choose_floaters
from core.pairing.simple.meetings import Meetings
from core.scoring import Result, Scoring, histories


def default_rounds(players: int) -> int:
    """⌈log₂ N⌉: enough to leave at most one player who has won every game."""
    return max(players - 1, 1).bit_length()


def pair(stage: Stage, scoring: Scoring, _seed: int) -> Round:
    results = histories(stage, scoring)
    byes = list(stage.absences)
    scores = ranked_scores(stage, scoring, results)
    ranked = list(scores)
    meetings = _meetings(stage, ranked, results)
    players = list(range(len(ranked)))
    if len(players) % 2:
        bye = _choose_bye([_pairing_byes(results[entrant]) for entrant in ranked], meetings)
        players.remove(bye)
        byes.insert(0, Bye(ranked[bye], RoundKind.PAIRING_BYE))
    groups = [set_of(group) for _, group in groupby(players, key=lambda player: scores[ranked[player]])]
    pairs = sorted(_pair_groups(groups, meetings))
    matches = tuple(Match(board, ranked[a], ranked[b]) for board, (a, b) in enumerate(pairs, 1))
    return Round(len(stage.rounds) + 1, matches, tuple(byes))


def ranked_scores(
    stage: Stage, scoring: Scoring, results: Mapping[EntrantId, Sequence[Result]]
) -> dict[EntrantId, Fraction]:
    """Those to be paired, from the top. The sort is stable, so level players go by number."""
    absent = {bye.entrant for bye in stage.absences}
    per_point, present = scoring.denominator, (e.id for e in stage.entrants if e.id not in absent)
    parts = {entrant: _pairing_score(results[entrant], scoring, per_point) for entrant in present}
    points = {total: Fraction(total, per_point) for total in set(parts.values())}
    return {entrant: points[parts[entrant]] for entrant in sorted(parts, key=parts.__getitem__, reverse=True)}


def _pairing_score(history: Sequence[Result], scoring: Scoring, per_point: int) -> int:
    """FIDE C.04.2, 3.1: an unfinished game counts as a draw, for pairing only. Whole numbers add faster."""
    points = [(scoring.draw if r.kind.is_pending else r.points).as_integer_ratio() for r in history]
    return sum([numerator * per_point // denominator for numerator, denominator in points])


def _pairing_byes(history: Sequence[Result]) -> int:
    return sum(result.kind is RoundKind.PAIRING_BYE for result in history)


def _meetings(stage: Stage, ranked: Sequence[EntrantId], results: dict[EntrantId, list[Result]]) -> Meetings:
    """FIDE C.04.2, 3.5: a forfeit is no meeting."""
    rank = {entrant: place for place, entrant in enumerate(ranked)}
    return Meetings(
        [
            Counter(rank[r.opponent] for r in results[entrant] if r.opponent in rank and r.kind.is_meeting)
            for entrant in ranked
        ],
        [[rank[entrant] for entrant in group if entrant in rank] for group in stage.kept_apart],
    )


def _choose_bye(byes_had: Sequence[int], meetings: Meetings) -> int:
    """Rule 2: the first in line without whom the others do best by rule 1."""
    nobody = len(byes_had)
    everyone = (1 << nobody) - 1
    line = sorted(range(nobody), key=lambda player: (byes_had[player], -player))
    if meetings.needs_no_clash(everyone ^ 1 << line[0]):
        return line[0]
    best = meetings.with_fewest_clashes(everyone | 1 << nobody)
    return best.take_first_partner(nobody, lambda options: next(p for p in line if options >> p & 1))


def _pair_groups(groups: Sequence[Vertices], meetings: Meetings) -> Iterator[Pair]:
    arrivals, below = 0, sum(groups)
    for group in groups:
        below ^= group
        leaving = choose_floaters(arrivals | group, below, meetings)
        yield from pair_bracket(arrivals & ~leaving, group & ~leaving, meetings)
        arrivals = leaving
