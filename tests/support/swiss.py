"""Small Swiss events of rated guests: Ana 1950, Ben 1900, and so on down."""

from tests.support.club import NAMES

RATED = [f"{name} {1950 - 50 * place}" for place, name in enumerate(NAMES)]


async def begin(club, guests, options="next=manual", members=()):
    """`members` are those of the guests' names who join by themselves instead."""
    await club.say("Olga", f"/new swiss colour=white {options}")
    for name, rating in (entry.split() for entry in guests if entry.split()[0] in members):
        await club.tell(name, "/start")
        await club.say(name, f"/join {rating}")
    await club.say("Olga", "/add " + ", ".join(e for e in reversed(guests) if e.split()[0] not in members))
    return await club.say("Olga", "/begin")


async def play(club, results=None):
    """By default the higher rated win. Then the next round."""
    by_rating = (
        f"{n} {'1-0' if white < black else '0-1'}" for n, (white, black) in enumerate(await club.pairs(), 1)
    )
    await club.say("Olga", f"/result {results or ', '.join(by_rating)}")
    return await club.say("Olga", "/next")


async def pairing(club):
    """As "Ana-Cleo, Dev-Ben, Eva bye"."""
    return ", ".join([*map("-".join, await club.pairs()), *(f"{name} bye" for name in await club.byes())])
