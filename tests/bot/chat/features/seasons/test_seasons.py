"""Seasons, from the opening to the podium."""

from bot.app.model import refusals as no
from tests.support.club import NAMES
from tests.support.past import duel, evening, exported, reply, season_points

FOUR = NAMES[:4]


async def three_fridays(club):
    await evening(club, "One", ["Ana won, Ben drew", "Ana won, Cleo won", "Ana won, Ben won"], guests=FOUR)
    await evening(club, "Two", ["Ben beat Dev", "Ben beat Ana", "Dev beat Ana"], guests=["Ana", "Ben", "Dev"])
    await evening(
        club, "Three", ["Dev won, Cleo won", "Ana won, Cleo drew", "Cleo won, Dev won"], guests=FOUR
    )


async def test_the_best_two_of_three_fridays(club):
    await club.say("Olga", "/season new Autumn points=10-7-5-3 best=2")
    await three_fridays(club)
    heading, *rows = await exported(club, "season")
    assert heading[3:] == ["One (2026-09-21)", "Two (2026-09-28)", "Three (2026-10-05)"]
    assert [" ".join(row) for row in rows] == [
        "1 Ben 16 6 10 [3]",
        "2 Dev 15.5 [3] 7 8.5",
        "3 Ana 15 10 5 [5]",
        "4 Cleo 14.5 6  8.5",
    ]
    assert "1  16   6 10 (3) Ben" in await club.say("Zoe", "/season")
    why = await club.say("Zoe", "/why season Dev")
    assert "1. One, 21 Sep, place 4 of 4: 3 (dropped)" in why
    assert "3. Three, 5 Oct, sharing places 1–2 of 4: 8½" in why

    podium = await club.say("Olga", "/season close")
    assert "🥇 Ben · 16 points\n🥈 Dev · 15½ points\n🥉 Ana · 15 points" in podium
    await club.tap("Zoe", club.group.last, "Poster")
    await club.say("Zoe", "/print season")
    assert [(each.name, each.content[:4]) for each in club.group.documents[-2:]] == [
        ("Autumn-poster.png", b"\x89PNG"),
        ("Autumn-season.pdf", b"%PDF"),
    ]
    await duel(club, "Too late")
    await club.say("Olga", "/result Two r2 1 1-0")
    assert await season_points(club) != {"Ben": 16, "Dev": 15.5, "Ana": 15, "Cleo": 14.5}
    assert len((await exported(club, "season"))[0]) == 6


async def test_by_buttons_with_a_past_event_added(club):
    await duel(club, "Before")
    await club.say("Olga", "/club")
    menu = club.group.last
    for label in ("Seasons", "New season"):
        await club.tap("Olga", menu, label)
    await reply(club, "Olga", "Winter")
    assert (await club.tap("Zoe", menu, "Points")).refusal is no.NotAnAdmin
    for label in ("Points", "one more than", "Events…", "Before"):
        await club.tap("Olga", menu, label)
    assert await season_points(club) == {"Ana": 2, "Ben": 1}
    await club.tap("Olga", menu, "Before")
    assert "No event counts in Winter" in await club.say("Olga", "/export season")


async def test_two_seasons_weights_categories_and_events_that_stay_out(club):
    await club.say("Olga", "/season new Year points=3-1")
    await club.say("Olga", "/season new Blitz cup points=10-5")
    await duel(club, "Both", "weight=1.5 categories=U1600", guests=["Ana 1800", "Ben 1500"])
    await duel(club, "Only one", "season=year", winner="Ben")
    await duel(club, "Neither", "season=no")
    assert await season_points(club, "Year") == {"Ana": 5.5, "Ben": 4.5}
    assert await season_points(club, "Blitz cup") == {"Ana": 15, "Ben": 7.5}
    await club.say("Zoe", "/season Year U1600")
    assert [row.split()[::4] for row in club.group.last.spans("pre")[0].splitlines()[1:]] == [["1", "Ben"]]
    assert "put the season's name first" in await club.say("Olga", "/season add Neither")
    await club.say("Olga", "/season Year add Neither")
    await club.say("Olga", "/set Both weight=1")
    assert await season_points(club, "Year") == {"Ana": 7, "Ben": 5}


async def test_a_teams_players_get_its_place_and_whoever_never_played_gets_nothing(club):
    await club.say("Olga", "/season new Year points=3-1")
    await club.say("Olga", "/new team-roundrobin boards=1 seeding=entry")
    for command in ("/add Reds: Ana, Reserve\nBlues: Ben", "/begin", "/result Ben beat Ana", "/next"):
        await club.say("Olga", command)
    assert await season_points(club) == {"Ben": 3, "Ana": 1}
    await club.say("Olga", "/undo")
    assert "No event counts" in await club.say("Olga", "/export season")


async def test_a_new_seasons_options_may_stand_before_the_verb(club):
    usual = await club.say("Olga", "/season new Autumn best=2")
    assert await club.say("Olga", "/season best=2 new Winter") == usual.replace("Autumn", "Winter")
