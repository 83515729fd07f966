"""Tie-breaks from match scores: the card games' shares (Magic Tournament Rules, appendix C), and goals."""

from collections.abc import Mapping
from fractions import Fraction
from math import lcm

from core.kinds import RoundKind
from core.model import EntrantId, Match, Score
from core.scoring import Verdict
from core.standings.crosstable import Crosstable
from core.standings.tiebreaks.working import Modifiers, Working, mean, total

FLOOR = Fraction(100, 3)
"""Shares are in per cent. The rules say 0.33; we take the third that it stands for."""

_GAME_WIN, _GAME_DRAW = 3, 1
_AWAY = frozenset({RoundKind.NOT_ENTERED, RoundKind.WITHDRAWN, RoundKind.ZERO_BYE})


def opponents_match_wins(entrant: EntrantId, table: Crosstable, _how: Modifiers) -> Working:
    """OMW. A bye is no opponent; somebody who didn't come is one."""
    return _mean_of_opponents(entrant, table, table.each(match_win_share))


def game_wins(entrant: EntrantId, table: Crosstable, _how: Modifiers) -> Working:
    """GW. The terms are game points."""
    terms = {index: _game_points(score) for index, score in table.each(game_scores)[entrant].items()}
    return Working(table.each(game_win_share)[entrant], terms)


def opponents_game_wins(entrant: EntrantId, table: Crosstable, _how: Modifiers) -> Working:
    """OGW."""
    return _mean_of_opponents(entrant, table, table.each(game_win_share))


def goal_difference(entrant: EntrantId, table: Crosstable, _how: Modifiers) -> Working:
    return total(
        {index: score.first - score.second for index, score in own_scores(entrant, table).items()}, 1
    )


def goals_scored(entrant: EntrantId, table: Crosstable, _how: Modifiers) -> Working:
    return total({index: score.first for index, score in own_scores(entrant, table).items()}, 1)


def losses(entrant: EntrantId, table: Crosstable, _how: Modifiers) -> Working:
    played = (index for index, half_points in table.half_points[entrant].items() if not half_points)
    forfeited = (index for index, result in table.missed(entrant).items() if result.verdict is Verdict.LOST)
    return total(dict.fromkeys([*played, *forfeited], 1), 1)


def match_win_share(entrant: EntrantId, table: Crosstable) -> Fraction:
    """Of the points to be had in the rounds that they took part in, their byes among them."""
    rounds = [*table.met[entrant], *(i for i, r in table.missed(entrant).items() if r.kind not in _AWAY)]
    return _share(sum(table.points[entrant][index] for index in rounds), table.win * len(rounds))


def game_win_share(entrant: EntrantId, table: Crosstable) -> Fraction:
    scores = table.each(game_scores)[entrant].values()
    return _share(sum(map(_game_points, scores)), _GAME_WIN * sum(score.games for score in scores))


def game_scores(entrant: EntrantId, table: Crosstable) -> dict[int, Score]:
    """From the entrant's side. A bye or a forfeit counts as a clean sweep, such as 2-0."""
    sweep, told = table.stage.best_of // 2 + 1, own_scores(entrant, table)
    scores = {
        index: told[index] if index in told and not told[index].in_goals else _one_game(half_points)
        for index, half_points in table.half_points[entrant].items()
    }
    for index, result in table.missed(entrant).items():
        if result.kind.bars_pairing_bye:
            scores[index] = Score(first=sweep)
        elif result.kind.is_forfeit:
            scores[index] = Score(second=sweep)
    return scores


def _one_game(half_points: int) -> Score:
    return (Score(second=1), Score(drawn=1), Score(first=1))[half_points]


def own_scores(entrant: EntrantId, table: Crosstable) -> dict[int, Score]:
    """Of the matches that were played and have one, from the entrant's side."""
    matches: Mapping[int, Match] = table.scored.get(entrant, {})
    return {
        index: score if match.first == entrant else score.turned
        for index, match in matches.items()
        if (score := match.score)
    }


def _game_points(score: Score) -> int:
    return _GAME_WIN * score.first + _GAME_DRAW * score.drawn


def _share(points: int, possible: int) -> Fraction:
    return max(Fraction(100 * points, possible), FLOOR) if possible else FLOOR


def _mean_of_opponents(
    entrant: EntrantId, table: Crosstable, shares: Mapping[EntrantId, Fraction]
) -> Working:
    theirs = {index: shares[opponent] for index, opponent in table.games(entrant, forfeits=True).items()}
    unit = lcm(*(share.denominator for share in theirs.values()))
    return mean({index: share.numerator * unit // share.denominator for index, share in theirs.items()}, unit)
