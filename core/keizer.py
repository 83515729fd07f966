"""Keizer scores. A place has a value, and a result is worth its share of the opponent's value.

There is no standard, so the figures are in `Stage.keizer`.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import ceil, lcm
from operator import mul
from typing import NamedTuple

from core.kinds import RoundKind
from core.model import EntrantId, Keizer, Stage
from core.scoring import ZERO, Result, Scoring, histories

Values = Mapping[EntrantId, int]


class Term(NamedTuple):
    """What one evening adds to a score: `share` of the value of `of`, who is the opponent or the player."""

    result: Result
    share: Fraction
    of: EntrantId


class KeizerTable(NamedTuple):
    order: Sequence[EntrantId]
    """Best first, and then by starting order. Those who have yet to play an evening are not in it."""
    scores: Mapping[EntrantId, Fraction]
    values: Values
    """Those that the scores were counted with."""
    terms: Mapping[EntrantId, Sequence[Term]]


def keizer_table(stage: Stage) -> KeizerTable:
    """After each evening, all evenings so far are scored with the values from the table before it."""
    rules = stage.keizer or Keizer()
    terms = {entrant: _terms(entrant, own, rules) for entrant, own in histories(stage, Scoring()).items()}
    numbers = {entrant: number for number, entrant in enumerate(terms)}
    scale = lcm(2, rules.excused.denominator, rules.duty.denominator, rules.bye.denominator)
    shares = {entrant: [scale * rules.own] for entrant in terms}
    whose = {entrant: [entrant] for entrant in terms}
    order: list[EntrantId] = []
    values: Values = {}
    units: dict[EntrantId, int] = {}
    for index in range(len(stage.rounds)):
        here = [
            entrant for entrant, own in terms.items() if own[index].result.kind is not RoundKind.NOT_ENTERED
        ]
        order = with_newcomers(order, here, numbers)
        for entrant in here:
            if share := (term := terms[entrant][index]).share:
                shares[entrant].append(share.numerator * scale // share.denominator)
                whose[entrant].append(term.of)
        for _pass in range(rules.passes):
            values, before = values_of(order, rules), order
            units = {
                each: sum(map(mul, shares[each], map(values.__getitem__, whose[each]))) for each in order
            }
            order = sorted(order, key=lambda entrant: (-units[entrant], numbers[entrant]))
            if order == before:
                break
    return KeizerTable(order, {each: Fraction(units.get(each, 0), scale) for each in terms}, values, terms)


def next_order(stage: Stage) -> list[EntrantId]:
    """The list that the next evening is paired from."""
    numbers = {entrant.id: number for number, entrant in enumerate(stage.entrants)}
    return with_newcomers(keizer_table(stage).order, list(numbers), numbers)


def with_newcomers(
    order: Sequence[EntrantId], here: Sequence[EntrantId], numbers: Mapping[EntrantId, int]
) -> list[EntrantId]:
    """Each takes the place that they have in the starting order, which is by rating."""
    known, longer = set(order), list(order)
    for place, entrant in enumerate(sorted(known.union(here), key=numbers.__getitem__)):
        if entrant not in known:
            longer.insert(place, entrant)
    return longer


def values_of(order: Sequence[EntrantId], rules: Keizer) -> Values:
    top = rules.top or ceil(3 * len(order) / 2)
    return {entrant: max(top - place, 1) for place, entrant in enumerate(order)}


def share_for(kind: RoundKind, rules: Keizer) -> Fraction:
    """Of a player's own value, for an evening without an opponent."""
    shares = {
        RoundKind.HALF_BYE: rules.excused,
        RoundKind.FULL_BYE: rules.duty,
        RoundKind.PAIRING_BYE: rules.bye,
    }
    return shares.get(kind, ZERO)


def _terms(entrant: EntrantId, history: Sequence[Result], rules: Keizer) -> list[Term]:
    terms, excused = [], 0
    for result in history:
        excused += result.kind is RoundKind.HALF_BYE
        if result.opponent is not None:
            terms.append(Term(result, result.points, result.opponent))
        else:
            is_unpaid = result.kind is RoundKind.HALF_BYE and excused > rules.paid
            terms.append(Term(result, ZERO if is_unpaid else share_for(result.kind, rules), entrant))
    return terms
