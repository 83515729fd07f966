"""A club that has played before, and the ways to read its ratings and seasons."""

import csv
import io

WEEK = 7 * 24 * 3600


async def evening(club, name, results, options="", *, guests=(), members=(), then=WEEK):
    """A round robin. `results` has a "/result" for each round, in words."""
    await club.begin(f"roundrobin {options} {name}", members=members, guests=guests)
    for said in results:
        assert "✅" in await club.say("Olga", f"/result {name} {said}")
        await club.say("Olga", f"/next {name}")
    await club.wait(then)


async def duel(club, name, options="", *, guests=("Ana", "Ben"), members=(), winner="Ana", then=WEEK):
    await evening(club, name, [f"{winner} won"], options, guests=guests, members=members, then=then)


async def exported(club, words):
    count = len(club.group.documents)
    said = await club.say("Olga", f"/export {words}")
    assert len(club.group.documents) > count, said
    return list(csv.reader(io.StringIO(club.group.documents[-1].content.decode("utf-8-sig"))))


async def ratings(club, name=""):
    """{name: (rating, games)}, best first."""
    heading, *rows = await exported(club, f"ratings {name}")
    assert heading == ["Rank", "Name", "Rating", "Games"]
    return {row[1]: (int(row[2]), int(row[3])) for row in rows}


async def season_points(club, name=""):
    heading, *rows = await exported(club, f"season {name}")
    assert heading[:3] == ["Rank", "Name", "Points"]
    return {row[1]: float(row[2]) for row in rows}


async def reply(club, name, text):
    return await club.say(name, text, reply_to=club.group.last)
