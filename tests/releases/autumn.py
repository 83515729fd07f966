"""One club's autumn: ratings, a season, a series, web links, and an open that is half played."""

from tests.support.past import WEEK, exported

_FIELD = """Name,Rating,Club
Cleo,2100,Oak
Дев,2000,Oak
Eva,1900,Elm
Finn,1850,Elm
Gus,1700,Oak
Hana,1600,Oak
Ivo,1500,Elm
Jo,,Elm"""
_SO_FAR = (
    "/timezone Madrid",
    "/season new Autumn points=10-7-5-3 best=2",
    "/new roundrobin repeat=weekly next=manual Blitz",
    "/add Cleo 2100, Дев 2000",
    "/begin",
    "/result Cleo beat Дев",
    "/next",
    "/game Дев 1-0 Cleo rated=rapid",
    "/new swiss rounds=2 sections=Open,U1800 tables=running apart=club clubscore=2 next=manual Cup",
    f"/add {_FIELD}",
    "/prizes Open €100+cup 60 30",
    "/prizes Cup · U1800 €40 20",
    "/begin",
    "/result Open 1 1-0, 2 ½-0",
    "/result U1800 3 0-0, 4 1-0",
    "/next Open",
    "/next U1800",
    "/result U1800 3 1-0, 4 0-1",
    "/next U1800",
)
_EXPORTS = (
    *("ratings", "ratings rapid", "season", "Open games", "Open csv"),
    *("U1800 games", "U1800 csv", "U1800 prizes", "U1800 clubs"),
)


async def files(club):
    return {words: await exported(club, words) for words in _EXPORTS}


async def play_halfway(club, web):
    for command in _SO_FAR:
        await club.say("Olga", command)
    await club.ask("Olga", "/expel U1800 Ivo", "Expel, and the games stand")
    links = [(await web.share(words)).removeprefix(web.root) for words in ("Cup", "club")]
    made = await files(club)
    assert "½-0" in [row[-1] for row in made["Open games"]]
    assert (club.state("Cup · Open"), club.state("Cup · U1800")) == ("running", "finished")
    return {"files": made, "links": links}


async def play_on(club, kept):
    assert await files(club) == kept["files"]
    await club.say("Olga", "/result Open 1 1-0, 2 1-0")
    await club.say("Olga", "/next Open")
    assert sum(float(row[2] or 0) for row in (await exported(club, "Open prizes"))[1:]) == 190
    assert "Cup · Open (2026-09-21)" in (await exported(club, "season"))[0]
    assert await exported(club, "ratings") != kept["files"]["ratings"]
    await club.wait(WEEK - 24 * 3600)
    assert club.rows("SELECT name FROM event WHERE state = 'signup'") == [("Blitz 28 Sep",)]
