"""The times of several rounds in one message: a line for each, or "sat 10:00, 14:00, sun 10:00"."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from core.times.orders import Order, read_order
from core.times.refusals import NeedsTimeOfDay, RepeatedRound, UnreadableTime

_BETWEEN = re.compile(r"[,;\n]|(?<=:[0-9]{2}) +(?=[0-9]{1,2}:[0-9]{2})")
_MOST_PIECES = 4  # of one time, as in "Sat, Oct 3, 2026, 10:00"


def read_orders(typed: str) -> list[Order]:
    """At least one. What can be read as a single time, commas and all, is that."""
    pieces = [piece for each in _BETWEEN.split(typed) if (piece := each.strip().rstrip(":"))]
    try:
        return [read_order(typed)]
    except (UnreadableTime, NeedsTimeOfDay):
        if len(pieces) < 2:
            raise
    orders: list[Order] = []
    while pieces:
        order, used = _first_order(pieces)
        if orders and order == Order(every=order.every) and orders[-1].when and not orders[-1].every:
            order = replace(orders.pop(), every=order.every)  # "19:00, weekly"
        orders.append(order)
        del pieces[:used]
    return orders


def by_round(orders: Sequence[Order], first: int) -> list[tuple[int, Order]]:
    """In the order of the rounds. One that names no round is for the round after the one before it."""
    found: dict[int, Order] = {}
    number = first - 1
    for order in orders:
        number = number + 1 if order.number is None else order.number
        if found.setdefault(number, order) != order:
            raise RepeatedRound(number)
    return sorted(found.items())


def _first_order(pieces: Sequence[str]) -> tuple[Order, int]:
    """From as few pieces as make one, so that a day goes with the time after it."""
    for count in range(1, min(len(pieces), _MOST_PIECES) + 1):
        with suppress(UnreadableTime, NeedsTimeOfDay):
            return read_order(" ".join(pieces[:count])), count
    for piece in pieces[:2]:  # In "fri, 25:00" the fault is in the second.
        with suppress(NeedsTimeOfDay):
            read_order(piece)
    raise NeedsTimeOfDay(pieces[0])
