"""A past for the demo club: a season of club nights, typed into the group as its members would."""

import random
from collections.abc import Iterator

from .club import Club
from .standin import Person

WEEKS, WEEK_SECONDS = 4, 7 * 24 * 3600
OPENING, CLOSING = "/season new Autumn best=3", "/club"
_ROUNDS, _BOARDS = 3, 4


def evening(club: Club, week: int, dice: random.Random) -> Iterator[tuple[Person, str]]:
    """Who says what, from the sign-up to the podium."""
    name = f"Club night {week}"
    yield club.admin, f"/new swiss rounds={_ROUNDS} next=manual {name}"
    for member in dice.sample(club.members, 2 * _BOARDS):
        yield member, f"/join {name}"
    yield club.admin, f"/begin {name}"
    for _round in range(_ROUNDS):
        scores = dice.choices(("1-0", "=", "0-1"), (2, 1, 2), k=_BOARDS)
        yield club.admin, f"/result {name} " + ", ".join(f"{n} {each}" for n, each in enumerate(scores, 1))
        yield club.admin, f"/next {name}"
