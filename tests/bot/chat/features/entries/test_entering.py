import re

from bot.app.model import refusals as no
from tests.support.club import NAMES


def listed(message):
    return re.findall(r"^\d+\. (.*)", message.text, re.MULTILINE)


async def open_signup(club, options=""):
    await club.say("Olga", f"/new roundrobin {options}")
    return club.group.last


async def open_player(club, label):
    await club.say("Olga", "/manage")
    menu = club.group.last
    await club.tap("Olga", menu, "Players")
    await club.tap("Olga", menu, label)
    return menu


async def test_join_and_leave_are_safe_to_repeat(club):
    card = await open_signup(club)
    assert await club.tap("Ana", card, "Join") == "Ana is in."
    assert await club.tap("Ana", card, "Join") == "Ana is already in."
    await club.tap("Ben", card, "Join")
    await club.tap("Ana", card, "Leave")
    assert (await club.tap("Ana", card, "Leave")).refusal is no.NotEntered
    assert listed(card) == ["Ben"]
    assert club.group.last is card


async def test_a_pasted_list_adds_the_good_lines_and_names_the_rest(club):
    card = await open_signup(club)
    answer = await club.say("Olga", f"/add\n1. Ana 1950\n2) Ben (1800)\n• Cleo\n4. {'x' * 99}\n5. 1700")
    assert listed(card) == ["Ana · 1950", "Ben · 1800", "Cleo"]
    assert re.search("Line 4, .*: a name can have 60 characters at most\nLine 5, .*: no name", answer)


async def test_namesakes_stay_apart_everywhere(club):
    card = await open_signup(club, "seeding=entry")
    club.people["Other Ana"] = club.telegram.user("Ana")
    await club.tap("Ana", card, "Join")
    await club.tap("Other Ana", card, "Join")
    assert await club.say("Olga", "/add ana") == "On the list already: Ana."
    await club.tap("Olga", club.group.last, "Somebody else")
    assert listed(card) == ["Ana", "Ana (2)", "ana (3)"]
    await club.say("Olga", "/begin")
    assert "✅ Board 1: Ana (2) beat ana (3)." in await club.tap("Other Ana", club.round, "I won")


async def test_an_organiser_renames_rates_reorders_and_removes(club):
    card = await open_signup(club)
    await club.say("Olga", "/add Ana, Ben, Cloe, Dev")
    menu = await open_player(club, "Cloe")
    for label, answer in (("Rename", "Cleo"), ("Set rating", "1 850"), ("Move to…", "1")):
        await club.tap("Olga", menu, label)
        await club.say("Olga", answer, reply_to=club.group.last)
    assert listed(card) == ["Cleo · 1850", "Ana", "Ben", "Dev"]

    club["Olga"].tap(menu, "Down")
    await club.tap("Olga", menu, "Down")
    await club.tap("Olga", menu, "Back")
    await club.tap("Olga", menu, "Dev")
    await club.tap("Olga", menu, "Remove")
    await club.say("Olga", "/begin")
    await club.tap("Olga", club.group.find("has started"), "Rules")
    assert listed(club.group.find("Pairing numbers")) == ["Ana", "Cleo · 1850", "Ben"]


async def test_shuffling_decides_the_numbers(club):
    card = await open_signup(club)
    names = [f"Guest {letter}" for letter in "ABCDEFGHIJKLMN"]
    await club.say("Olga", "/add " + ", ".join(names))
    await club.say("Olga", "/manage")
    await club.tap("Olga", club.group.last, "Players")
    await club.tap("Olga", club.group.last, "Shuffle")
    shuffled = listed(card)
    assert shuffled != names
    assert sorted(shuffled) == names
    await club.say("Olga", "/begin")
    await club.tap("Olga", club.group.find("has started"), "Rules")
    assert listed(club.group.find("Pairing numbers")) == shuffled


async def test_seeding_by_rating_remembers_a_members_rating(club):
    await open_signup(club)
    await club.say("Ben", "/join 2100")
    await club.say("Olga", "/add Rival")
    await club.say("Olga", "/begin")
    await club.finish_early()
    card = await open_signup(club, "seeding=rating")
    await club.say("Olga", "/add Zed, Ana 1500, Abe")
    await club.tap("Ben", card, "Join")
    await club.say("Olga", "/begin")
    await club.tap("Olga", club.group.find("has started"), "Rules")
    assert listed(club.group.find("Pairing numbers")) == ["Ben · 2100", "Ana · 1500", "Abe", "Zed"]


async def test_a_latecomer_to_a_swiss_plays_from_the_next_round(club):
    await club.begin("simple", guests=NAMES[:3])
    assert (await club.say("Dev", "/join")).startswith("Dev is in, from the next round.")
    await club.play_round()
    await club.say("Olga", "/next")
    assert await club.pairs() == [("Ana", "Cleo"), ("Ben", "Dev")]
    assert "1. not yet entered" in await club.say("Dev", "/me")
    assert "last round is already paired" in await club.say("Eva", "/join")


async def test_a_withdrawal_asks_about_the_open_game_and_forfeits_the_rest(club):
    await club.begin(members=NAMES[:4])
    assert "Board 1 is still open" in await club.say("Ana", "/leave")
    await club.tap("Ana", club.group.find("Round 1, board 1"), "Ana absent")
    await club.say("Olga", "/result 2 =")
    await club.say("Olga", "/next")
    assert "0-1 by forfeit, after a withdrawal" in club.round.text
    assert club.table["✗Ana"][1:6] == ("0", "2", "0", "0", "2")

    assert "is back" in await club.say("Ana", "/join")
    await club.say("Olga", "/result 1 =, 2 =")
    await club.say("Olga", "/next")
    assert "✅" not in club.round.text


async def test_a_late_tap_on_leave_withdraws_nobody(club):
    card = await open_signup(club)
    leave = card.button("Leave")
    for name in NAMES[:2]:
        await club.tap(name, card, "Join")
    await club.say("Olga", "/begin")
    assert "already started" in await club.tap("Ana", card, leave)
    assert club.entered("Club tournament") == ["Ana", "Ben"]


async def test_when_all_but_one_leave_the_finish_is_offered(club):
    await club.begin("simple", guests=NAMES[:3], options="")
    await club.play_round()
    await club.say("Olga", "/leave ben")
    await club.say("Olga", "/leave Cleo")
    await club.wait(100)
    assert "Too few players are left" in club.round.text
    assert "Too few players are left" in await club.say("Olga", "/next")
    await club.tap("Olga", club.round, "Finish now")
    assert "is over" in club.group.last.text


async def test_start_and_help_offer_the_next_step(club):
    await open_signup(club, "seeding=entry Cup")
    for name, command in (("Ana", "/start"), ("Ben", "/help")):
        await club.say(name, command)
        await club.tap(name, club.group.last, "Join Cup")
    await club.say("Olga", "/begin")
    await club.say("Ana", "/help")
    assert "White against Ben" in await club.tap("Ana", club.group.last, "My board in Cup")


async def test_a_member_with_a_namesake_is_told_apart_by_username(club):
    card = await open_signup(club)
    await club.tap("Olga", card, "Add guests")
    prompt = club.group.last
    await club.say("Olga", "Alex", reply_to=prompt)
    await club.say("Olga", "Ben", reply_to=prompt)
    club.people["Alex"] = club.telegram.user("Alex", username="rook_lift")
    assert await club.tap("Alex", card, "Join") == "Alex (rook_lift) is in."
    assert club.group.last.labels == ["Same person?", "Somebody else"]
    assert listed(card) == ["Alex", "Ben", "Alex (rook_lift)"]
