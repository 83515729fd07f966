"""The club's people: their list, careers and games against each other, and what an admin changes."""

from bot.app.model import refusals as no
from tests.support.past import duel, evening, ratings, reply


async def edit(club, name):
    await club.say("Olga", f"/members {name}")
    await club.tap("Olga", menu := club.group.last, "Edit")
    return menu


async def test_last_weeks_player_has_a_career_a_graph_and_games_against_the_others(club):
    await duel(club, "First")
    await evening(club, "Second", ["1 ="], guests=["Ana", "Ben"])
    await club.say("Olga", "/game Ben beat Ana")
    await club.begin("swiss Tonight", guests=["Cleo", "Dev"])
    career = await club.say("Zoe", "/player Ana")
    assert "Career: 1½ from 3 games (+1 =1 −1) · 2 events" in career
    assert "21 Sep 2026 · First · place 1 of 2 · 1/1" in career
    await club.tap("Zoe", club.group.last, "Rating graph")
    assert club.group.documents[-1].content.startswith(b"\x89PNG")
    assert (await club.say("Zoe", "/h2h Ana Ben")).splitlines() == [
        "Ana 1½–1½ Ben",
        "3 games · +1 =1 −1",
        "",
        "5 Oct 2026 · Ben won · casual game",
        "28 Sep 2026 · Draw · Second",
        "21 Sep 2026 · Ana won · First",
    ]
    listed = (await club.say("Zoe", "/members")).splitlines()[2:]
    assert (listed[0], listed[-1]) == ("Ana · 2 events · last on 5 Oct 2026", "Dev · no game yet")


async def test_a_notice_has_the_earlier_games_from_its_readers_side_and_a_card_the_career(club):
    for name in ("Ana", "Ben"):
        await club.tell(name, "/start")
    await duel(club, "First", members=["Ana", "Ben"], guests=())
    await club.say("Olga", "/game Ben drew with Ana")
    await club.say("Olga", "/new team-roundrobin boards=1 Teams")
    for command in ("/add Reds: Ben\nBlues: Ana", "/begin", "/result Ana beat Ben", "/next"):
        await club.say("Olga", command)
    await club.begin("roundrobin Second", members=["Ben", "Ana"])
    assert "Earlier games: 2 won, 1 drawn, 0 lost" in club["Ana"].private.last.text
    assert "Earlier games: 0 won, 1 drawn, 2 lost" in club["Ben"].private.last.text
    assert (await club.say("Ben", "/h2h Ana")).startswith("Ben ½–2½ Ana")
    card = await club.say("Zoe", "/player Second Ana")
    assert card.startswith("Ana · Second")
    assert "Career: 2½ from 3 games" in card


async def test_a_casual_game_reaches_the_notices_of_a_game_that_is_open(club):
    await club.tell("Ana", "/start")
    await club.begin(members=["Ana", "Ben"])
    await club.say("Olga", "/game Ben beat Ana")
    assert "Earlier games: 0 won, 0 drawn, 1 lost" in club["Ana"].private.last.text


async def test_an_admin_renames_rates_and_retires_outside_any_event(club):
    await duel(club, "First", members=["Ana"], guests=["Ben"])
    menu = await edit(club, "Ana")
    assert (await club.tap("Ana", menu, "Name")).refusal is no.NotAnAdmin
    await club.tap("Olga", menu, "Name")
    assert "is taken" in await reply(club, "Olga", "ben")
    await reply(club, "Olga", "Ana Ruiz")
    for label, rating in (("Entry rating", "1950"), ("Starting rating", "1600")):
        await club.tap("Olga", menu, label)
        await reply(club, "Olga", rating)
    assert await ratings(club) == {"Ana Ruiz": (1614, 1), "Ben": (1486, 1)}
    await club.tap("Olga", menu, "Retire")
    assert list(await ratings(club)) == ["Ben"]
    await club.wait(86400)
    await duel(club, "Second", members=["Ana"], guests=["Ben"], winner="Ana Ruiz")
    assert club.rows("SELECT name, rating FROM entrant ORDER BY id DESC LIMIT 1 OFFSET 1") == [
        ("Ana Ruiz", 1950)
    ]
    assert list(await ratings(club)) == ["Ana Ruiz", "Ben"]


async def test_two_are_merged_from_a_members_card(club):
    await duel(club, "First")
    await duel(club, "Second", guests=["Annie", "Ben"], winner="Ben")
    menu = await edit(club, "Ana")
    for label in ("Merge with…", "Annie", "Merge"):
        await club.tap("Olga", menu, label)
    assert {name: games for name, (_rating, games) in (await ratings(club)).items()} == {"Ana": 2, "Ben": 2}


async def test_a_merge_before_any_event_says_what_it_needs(club):
    await club.say("Olga", "/members")
    await club.tap("Olga", club.group.last, "Load a list")
    club["Olga"].upload(club.group, "members.csv", b"Name\nRobert\nBobby\n", reply_to=club.group.last)
    await club.settle()
    await club.tap("Olga", club.group.last, "Add them")
    await club.say("Olga", "/merge Robert, Bobby")
    assert (await club.tap("Olga", club.group.last, "Merge them")).refusal is no.NoEvent


async def test_members_are_loaded_from_a_list_before_any_event_and_start_from_its_ratings(club):
    await club.say("Olga", "/members")
    await club.tap("Olga", club.group.last, "Load a list")
    club["Olga"].upload(
        club.group,
        "members.csv",
        b"Name,Rating,Phone\nAna,1800,555\nBen,1700,556\n",
        reply_to=club.group.last,
    )
    await club.settle()
    assert "Phone" in club.group.last.text
    assert club.rows("SELECT count(*) FROM person") == [(0,)]
    assert (await club.tap("Zoe", club.group.last, "Add them")).refusal is no.NotAnAdmin
    assert "New: 2. Known already: 0." in await club.tap("Olga", club.group.last, "Add them")
    await club.say("Olga", "/game Ana 1-0 Ben")
    assert await ratings(club) == {"Ana": (1814, 1), "Ben": (1686, 1)}

    await club.wait(86400)
    await club.tap("Olga", club.group.find("Members"), "Load a list")
    await reply(club, "Olga", "ana 2000\nCleo")
    assert "New: 1. Known already: 1." in await club.tap("Olga", club.group.last, "Add them")
    assert (await ratings(club))["Ana"] == (1814, 1)
    await club.say("Olga", "/new swiss")
    card = club.group.last
    await club.tap("Olga", card, "Add guests")
    assert any("Cleo" in label for message in club.group.bot_messages[-2:] for label in message.labels)
    await club.say("Olga", "/add Ana")
    assert "Ana · 2000" in card.text


async def test_a_member_states_their_own_details_and_the_group_sees_no_birthday(club):
    await club.say("Ana", "/members")
    await club.tap("Ana", club.group.last, "My details")
    assert await reply(club, "Ana", "2212345 ESP 1990-05-17 f") == "✅ Ana: 2212345 ESP 1990 f"
    await club.tap("Ben", club.group.find("Members"), "My details")
    assert "2212345" in await reply(club, "Ben", "2212345")
    await club.begin(members=["Ana", "Ben"])
    await club.say("Zoe", "/export trf")
    assert club.group.documents[-1].content.count(b"2212345") == 1
