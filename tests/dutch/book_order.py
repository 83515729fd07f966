"""A bracket's candidates in their order of generation: FIDE C.04.3, articles 3 and 4.

Players are given by rank, so a player's place in a list is their bracket sequence number.
"""

from itertools import combinations, permutations


def candidates(movers, residents, count):
    """3.7: every way to make `count` pairs. The higher ranked stands first in each pair."""
    for m1 in range(min(len(movers), count), -1, -1):
        if 2 * count - m1 > len(residents):
            continue
        for s1 in combinations(movers, m1):
            for opponents in transpositions(residents, m1):
                remainder = [player for player in residents if player not in opponents]
                for pairs in _homogeneous(remainder, count - m1):
                    yield (*zip(s1, opponents, strict=True), *pairs)


def transpositions(s2, length):
    """4.2: `permutations` yields them in lexicographic order."""
    return permutations(s2, length)


def exchanges(s1, s2):
    """4.3: the numbers leaving S1 and those leaving S2, starting with no exchange at all."""
    for size in range(min(len(s1), len(s2)) + 1):
        swaps = [(down, up) for down in combinations(s1, size) for up in combinations(s2, size)]
        yield from sorted(swaps, key=_precedence)


def _precedence(swap):
    down, up = swap
    return sum(up) - sum(down), [-number for number in reversed(down)], up


def _homogeneous(players, count):
    """3.6: all transpositions, then the next exchange of the original halves."""
    s1, s2 = range(count), range(count, len(players))
    for down, up in exchanges(s1, s2):
        upper, lower = sorted({*s1, *up} - {*down}), sorted({*s2, *down} - {*up})
        for opponents in transpositions(lower, count):
            yield [(players[min(pair)], players[max(pair)]) for pair in zip(upper, opponents, strict=True)]
