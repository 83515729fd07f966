"""Berger tables (FIDE C.05, Annex 1), for any number of players."""

from core.limits import MIN_ENTRANTS

Board = tuple[int | None, int | None]
"""White's and Black's pairing numbers. None is the vacant number of an odd field: its opponent rests."""


def berger_table(players: int, *, double: bool = False) -> list[list[Board]]:
    if players < MIN_ENTRANTS:
        raise ValueError(players)
    rounds = round_count(players, double=double)
    return [berger_round(players, number, double=double) for number in range(1, rounds + 1)]


def round_count(players: int, *, double: bool = False) -> int:
    cycle = players if players % 2 else max(players - 1, 0)
    return 2 * cycle if double else cycle


def berger_round(players: int, number: int, *, double: bool = False) -> list[Board]:
    """One round of the table, from 1 to `round_count`."""
    cycle = round_count(players)
    if number > cycle:
        return [(black, white) for white, black in _single_round(players, number - cycle)]
    if double and cycle > 1 and number >= cycle - 1:
        # Swapping the first cycle's last two rounds spares everyone one colour three times running.
        number = cycle if number < cycle else cycle - 1
    return _single_round(players, number)


def _single_round(players: int, number: int) -> list[Board]:
    """The highest number stays put and meets the pivot; the others meet across the circle."""
    circle = round_count(players)
    highest = None if players % 2 else players
    pivot = (number + 1) // 2 if number % 2 else (number + circle + 1) // 2

    def seat(offset: int) -> int:
        return (pivot + offset - 1) % circle + 1

    top = (pivot, highest) if number % 2 else (highest, pivot)
    return [top, *((seat(step), seat(-step)) for step in range(1, circle // 2 + 1))]
