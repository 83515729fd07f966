"""The tie-breaks of US Chess rule 34E."""

from collections.abc import Callable

from core.model import EntrantId
from core.standings.crosstable import Crosstable
from core.standings.tiebreaks.record import running_scores
from core.standings.tiebreaks.working import Modifiers, Terms, Working, extremes, total

_ROUNDS_FOR_A_DOUBLE_CUT = 9


def modified_median(entrant: EntrantId, table: Crosstable, _how: Modifiers) -> Working:
    """34E1: a score over half drops the lowest opponent, one under half the highest, and half drops both."""
    terms = table.each(_scores_met)[entrant]
    margin = 2 * sum(map(table.points[entrant].__getitem__, terms)) - table.win * len(terms)
    count = 2 if table.rounds >= _ROUNDS_FOR_A_DOUBLE_CUT else 1
    cut = extremes(terms, count * (margin >= 0), count * (margin <= 0))
    return total(terms, table.scale, cut, terms)


def solkoff(entrant: EntrantId, table: Crosstable, _how: Modifiers) -> Working:
    """34E2."""
    terms = table.each(_scores_met)[entrant]
    return total(terms, table.scale, opposition=terms)


def cumulative(entrant: EntrantId, table: Crosstable, _how: Modifiers) -> Working:
    """34E3: the sum of the running scores, less the points that came without a game."""
    return total(table.each(_cumulative_terms)[entrant], table.scale)


def cumulative_of_opposition(entrant: EntrantId, table: Crosstable, _how: Modifiers) -> Working:
    """34E9."""
    return total(_of_opponents(_cumulative, entrant, table), table.scale)


def _adjusted_score(entrant: EntrantId, table: Crosstable) -> int:
    """34E1: every unplayed round counts as a draw."""
    played = sum(map(table.points[entrant].__getitem__, table.met[entrant]))
    return played + table.draw * len(table.missed(entrant))


def _scores_met(entrant: EntrantId, table: Crosstable) -> Terms:
    return _of_opponents(_adjusted_score, entrant, table)


def _cumulative_terms(entrant: EntrantId, table: Crosstable) -> Terms:
    terms = running_scores(entrant, table)
    for index in table.missed(entrant):
        terms[index] -= table.points[entrant][index]
    return terms


def _cumulative(entrant: EntrantId, table: Crosstable) -> int:
    return sum(table.each(_cumulative_terms)[entrant].values())


def _of_opponents(
    figure: Callable[[EntrantId, Crosstable], int], entrant: EntrantId, table: Crosstable
) -> Terms:
    """34E1: one's own unplayed round is an opponent with 0."""
    theirs = table.each(figure)
    met = {i: theirs[opponent] for i, opponent in table.met[entrant].items()}
    return met | dict.fromkeys(table.missed(entrant), 0) if table.unplayed[entrant] else met
