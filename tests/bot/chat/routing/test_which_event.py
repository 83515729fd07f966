"""Several events in one chat: a command goes to the one that is meant, or asks."""

import pytest

from bot.app.model import refusals as no

ASKS = "Which event is that for?"
MINUTES, WEEK = 60, 7 * 24 * 3600


async def start(club, name, guests, members=(), rules="roundrobin", *, begin=True):
    await club.say("Olga", f"/new {rules} seeding=entry next=manual {name}")
    for member in members:
        await club.say(member, f"/join {name}")
    await club.say("Olga", f"/add {guests}")
    if begin:
        await club.say("Olga", "/begin")
    await club.wait(20 * MINUTES)


@pytest.fixture
async def two(club):
    await start(club, "Rapid", "Mia Lee, Ben, Cleo", ["Ana"], "simple rounds=3")
    await start(club, "Juniors", "Lee, Tom, Zoe", ["Kim"], "simple rounds=3")
    return club


async def test_undo_asks_and_says_what_would_go_in_each(two):
    await two.say("Olga", "/result Juniors 1 0-1")
    await two.say("Ana", "/result 1-0")
    assert (await two.say("Olga", "/undo")).splitlines() == [
        "What shall I take back?",
        "1. Rapid: the result Ana 1-0 Ben, by Ana",
        "2. Juniors: the result Kim 0-1 Tom, by Olga",
    ]
    await two.tap("Olga", two.group.last, "Juniors")
    assert (two.results("Rapid"), two.results("Juniors")) == (["1-0", None], [None, None])


async def test_an_exact_name_outranks_a_partial_one_and_one_holder_needs_no_question(two):
    assert await two.say("Olga", "/leave Lee") != ASKS
    await two.say("Olga", "/leave Cleo")
    assert two.entered("Juniors") == ["Kim", "✗Lee", "Tom", "Zoe"]
    assert two.entered("Rapid") == ["Ana", "Mia Lee", "Ben", "✗Cleo"]


async def test_a_sign_up_does_not_swallow_latecomers_nor_a_running_event_the_finish(club):
    await start(club, "Rapid", "Ana, Ben, Cleo", rules="simple rounds=3")
    await club.say("Olga", "/result 1 1-0")
    await start(club, "Juniors", "Tom", begin=False)
    await club.ask("Dev", "/join", "Rapid")
    await club.ask("Olga", "/add Eva", "Rapid")
    assert (club.entered("Rapid")[3:], club.entered("Juniors")) == (["Dev", "Eva"], ["Tom"])
    await club.ask("Olga", "/finish", "Juniors")
    await club.tap("Olga", club.group.last, "Yes, cancel it")
    assert (club.state("Rapid"), club.state("Juniors")) == ("running", "cancelled")
    assert await club.say("Olga", "/finish") == "Finish Rapid now, after round 1 of 3?"
    assert club.state("Rapid") == "running"


async def test_an_event_that_has_just_finished_counts_for_a_correction_but_not_for_ever(club):
    await start(club, "Rapid", "Ana, Ben, Cleo, Dev")
    await start(club, "Juniors", "Tom, Zoe")
    for command in ("/result Rapid 1 1-0", "/result Juniors 1 1-0", "/finish Juniors"):
        await club.say("Olga", command)
    await club.ask("Olga", "/result r1 1 0-1", "Juniors")
    assert (club.results("Rapid")[0], club.results("Juniors")) == ("1-0", ["0-1"])
    await club.wait(WEEK)
    await club.say("Olga", "/result r1 1 =")
    await club.say("Olga", "/result Juniors r1 1 1-0")
    assert (club.results("Rapid")[0], club.results("Juniors")) == ("½-½", ["1-0"])


@pytest.mark.parametrize("pause", [0, WEEK])
async def test_share_off_reaches_a_finished_events_link(club, pause):
    await start(club, "Juniors", "Tom, Zoe")
    for command in ("/share", "/result 1 1-0", "/finish"):
        await club.say("Olga", command)
    await start(club, "Rapid", "Ana, Ben")
    await club.wait(pause)
    said = await club.say("Olga", "/share off")
    if pause:
        assert "still have a link" in said
        await club.tap("Olga", club.group.last, "Juniors")
    assert club.rows("SELECT * FROM share") == []


async def test_a_look_never_asks_and_offers_the_others(two):
    assert (await two.say("Kim", "/me")).startswith("Kim · Juniors")
    assert (await two.say("Ana", "/me")).startswith("Ana · Rapid")
    for command in ("/standings", "/pairings", "/rules", "/log", "/crosstable", "/export games", "/print"):
        assert ASKS not in await two.say("Ana", command)
        assert any("↪ Juniors" in message.labels for message in two.group.bot_messages[-2:]), command
    assert "Mia Lee" in await two.say("Ana", "/standings")
    await two.tap("Pia", two.group.last, "↪ Juniors")
    assert "Zoe" in two.group.last.text


async def test_every_command_takes_the_longest_exact_name_first(club):
    await start(club, "Blitz", "Ana, Ben", begin=False)
    await start(club, "Blitz juniors", "Tom, Zoe", begin=False)
    await club.say("Kim", "/join blitz juniors 1200")
    await club.say("Olga", "/add Blitz Juan")
    await club.say("Olga", "/begin Blitz")
    assert (club.state("Blitz"), club.state("Blitz juniors")) == ("running", "signup")
    assert (club.entered("Blitz")[2:], club.entered("Blitz juniors")[2:]) == (["Juan"], ["Kim"])
    await club.say("Olga", "/begin Blitz juniors")
    await club.say("Olga", "/result Blitz juniors 1 0-1")
    await club.say("Olga", "/next Blitz juniors")
    await club.say("Olga", "/export Blitz juniors games")
    assert (club.results("Blitz"), club.results("Blitz juniors")) == ([None], ["0-1", None])
    assert b"Zoe" in club.group.documents[-1].content
    assert "doesn't name one event" in await club.say("Olga", "/next Bullet")


async def test_the_question_keeps_its_order_and_tells_long_names_apart(club):
    names = [f"The winter championship of the club, group {letter}" for letter in "AB"]
    for name in names:
        await start(club, name, "Ana", begin=False)
    await club.ask("Ben", "/join", "1.")
    labels = (await club.ask("Cleo", "/join", "2.")).labels
    assert labels[:2] == [f"1. {names[0]}", f"2. {names[1]}"]
    assert (club.entered(names[0]), club.entered(names[1])) == (["Ana", "Ben"], ["Ana", "Cleo"])


async def test_a_reply_to_any_message_about_an_event_means_it(two):
    about = []
    for command in (
        "/manage Rapid",
        "/standings Rapid",
        "/leave Cleo",
        "/export Rapid games",
        "/bye Rapid Ben 9",
    ):
        await two.say("Olga", command)
        about.append(two.group.last)
    await two.restart_bot()
    for number, message in enumerate(about):
        await two.say("Olga", f"/add Late {'ABCDE'[number]}", reply_to=message)
    assert (len(two.entered("Rapid")), len(two.entered("Juniors"))) == (9, 4)


async def test_a_new_event_takes_its_creators_setting_up_for_ten_minutes(two):
    await two.say("Olga", "/new simple Blitz")
    for command in ("/add Ivo, Jo", "/set rounds=1"):
        assert "Blitz" in await two.say("Olga", command)
    await two.wait(11 * MINUTES)
    assert (await two.say("Olga", "/add Late")).startswith(ASKS)
    assert two.entered("Blitz") == ["Ivo", "Jo"]


async def test_a_players_own_result_goes_to_their_open_game_and_asks_between_two(club):
    await start(club, "Rapid", "Ben", ["Ana"])
    await start(club, "Blitz", "Cleo", ["Ana"])
    await club.ask("Ana", "/result won", "Blitz")
    await club.wait(10 * MINUTES)
    assert await club.say("Ana", "/result lost") == "Rapid · ✅ Board 1: Ben beat Ana."
    assert (club.results("Rapid"), club.results("Blitz")) == (["0-1"], ["1-0"])


async def test_confirmations_and_refusals_name_their_event_only_among_several(club):
    await start(club, "Rapid", "Ana, Ben", begin=False)
    card = club.group.find("🏆 Rapid")
    assert await club.tap("Cleo", card, "Join") == "Cleo is in."
    await start(club, "Juniors", "Tom, Zoe")
    assert await club.tap("Dev", card, "Join") == "Rapid · Dev is in."
    assert (await club.tap("Dev", card, "Start")).startswith("Rapid · Only an organiser")
    assert (await club.say("Olga", "/result 7 1-0")).startswith("Juniors · ")
    assert (await club.say("Olga", "/leave Quentin")).startswith("Rapid, Juniors · Nobody")


async def test_a_command_that_waited_for_its_answer_does_not_reach_a_later_round(two):
    await two.say("Olga", "/result 1 0-1")
    question = two.group.last
    await two.wait(MINUTES)
    await two.say("Olga", "/result Rapid 1 1-0, 2 1-0")
    await two.say("Olga", "/next Rapid")
    assert (await two.tap("Olga", question, "Rapid")).refusal is no.StaleButton
    assert two.results("Rapid") == ["1-0", "1-0", None, None]


async def test_a_file_goes_by_the_same_rule(two):
    two["Olga"].upload(two.group, "list.csv", b"Name\nIvo\n", caption="/add Juniors")
    await two.settle()
    await two.tap("Olga", two.group.last, "Add them")
    two["Olga"].upload(two.group, "list.csv", b"Name\nJo\n", reply_to=two.group.find("Standings · Rapid"))
    await two.settle()
    await two.tap("Olga", two.group.last, "Add them")
    assert (two.entered("Juniors")[4:], two.entered("Rapid")[4:]) == (["Ivo"], ["Jo"])


async def test_a_correction_without_its_round_does_not_fall_on_the_running_event(club):
    await start(club, "Rapid", "Ana, Ben, Cleo, Dev")
    await start(club, "Juniors", "Tom, Zoe")
    for command in ("/result Rapid 1 1-0", "/result Juniors 1 1-0", "/finish Juniors"):
        await club.say("Olga", command)
    await club.wait(20 * MINUTES)
    await club.ask("Olga", "/result 1 0-1", "Juniors")
    assert club.results("Juniors") == ["0-1"]
    await club.say("Olga", "/result Tom beat Zoe")
    await club.say("Olga", "/result 2 =")
    assert (club.results("Rapid"), club.results("Juniors")) == (["1-0", "½-½"], ["1-0"])
    await club.say("Olga", "/result Juniors 1 =")
    assert club.results("Juniors") == ["½-½"]


async def test_last_weeks_event_of_the_same_name_is_not_taken_for_this_weeks(club):
    await start(club, "Rápidas", "Ana, Ben")
    await club.wait(WEEK)
    await start(club, "Rápidas", "Cleo, Dev")
    await club.ask("Olga", "/result rapidas 1 0-1", "(2)")
    assert (club.results("Rápidas"), club.results("Rápidas (2)")) == ([None], ["0-1"])


async def test_an_events_name_that_may_be_a_first_name_is_asked_about(club):
    await start(club, "May", "Ana", begin=False)
    await club.ask("Olga", "/add May Chen", "2.")
    assert club.entered("May") == ["Ana", "May Chen"]


async def test_a_slip_in_one_topic_does_not_change_another(club):
    await club.found(kind="forum")
    adults, kids = club.group.create_topic("Adults"), club.group.create_topic("Kids")
    for topic, name, guests in ((adults, "Rapid", "Ana, Ben"), (kids, "Juniors", "Tom, Zoe, Uma, Xi")):
        for command in (f"/new simple {name}", f"/add {guests}", "/begin"):
            await club.say("Olga", command, topic=topic)
    assert (await club.say("Olga", "/result 2 1-0", topic=adults)).startswith(ASKS)
    await club.say("Olga", "/result 1 1-0", topic=adults)
    assert (club.results("Rapid"), club.results("Juniors")) == (["1-0"], [None, None])


async def test_a_named_event_that_has_no_such_file_yet_does_not_yield_anothers(club):
    await club.begin("swiss Blitz", guests=["Ana", "Ben", "Cleo", "Dev"])
    await club.say("Olga", "/new swiss Open")
    assert "Open" in await club.say("Olga", "/export Open xlsx")
    assert club.group.documents == []


async def test_a_reply_to_a_file_may_name_the_event_that_it_is_for(club):
    for name in ("Blitz", "Open"):
        await club.say("Olga", f"/new swiss {name}")
    file = club["Olga"].upload(club.group, "list.csv", b"Name,Rating\nIda Berg,1710\nTom Vega,1485")
    assert "I read 2 players for Blitz" in await club.say("Olga", "/add Blitz", reply_to=file)
    await club.say("Olga", "/add Eva", reply_to=file)
    assert (club.entered("Blitz"), club.entered("Open")) == ([], ["Eva"])
