"""Check-in and the waiting list; guests, their guardians and their links; organisers."""

import re

from bot.app.model import refusals as no
from tests.support.club import NAMES


async def test_the_waiting_list_moves_up_by_itself(club):
    await club.say("Olga", "/new simple cap=2 seeding=entry")
    card = club.group.last
    await club.tell("Dev", "/start")
    answers = [await club.tap(name, card, "Join") for name in NAMES[:5]]
    assert answers[3] == "The event is full. On the waiting list: Dev, with 1 ahead."
    assert "Now in: Cleo" in await club.say("Ana", "/leave")
    await club.say("Olga", "/set cap=3")
    assert "Now in: Dev" in club["Dev"].private.last.text
    await club.say("Olga", "/undo")
    assert "Back on the waiting list: Dev" in club["Dev"].private.last.text
    assert "on the waiting list" in await club.say("Dev", "/me")
    await club.say("Olga", "/set cap=3")
    assert "Waiting list: Eva" in card.text
    assert "started without Eva" in await club.say("Olga", "/begin")
    assert "All 3 places are taken" in await club.say("Eva", "/join")
    await club.say("Olga", "/undo")
    assert "Waiting list: Eva" in card.text


async def test_only_those_who_check_in_start_and_the_waiting_get_their_places(club):
    await club.say("Olga", "/new simple cap=3 seeding=entry")
    card = club.group.last
    for name in NAMES[:4]:
        await club.tap(name, card, "Join")
    await club.say("Olga", "/checkin")
    roll = club.group.last
    await club.tap("Ana", card, "I'm here")
    await club.say("Dev", "/checkin")
    assert (await club.tap("Ana", roll, "Ben")).refusal is no.NotAnOrganiser
    await club.tap("Olga", roll, "Ben")
    assert "3 checked in\n1. Ana ✓\n2. Ben ✓\n3. Cleo\n" in card.text
    assert "Not checked in: Cleo" in await club.say("Olga", "/begin")
    await club.tap("Olga", club.group.last, "Start without them")
    assert club.entered("Club tournament") == ["Ana", "Ben", "Dev"]


async def test_a_parent_answers_for_two_children(club):
    await club.say("Olga", "/new roundrobin seeding=entry next=manual")
    await club.tell("Pia", "/start")
    await club.tap("Pia", club.group.last, "Bring a guest")
    await club.say("Pia", "Tom 900, Mia", reply_to=club.group.last)
    await club.say("Ana", "/join")
    await club.say("Olga", "/add Ben")
    assert "6 guests at most" in await club.say("Pia", "/bring A, B, C, D, E")
    await club.say("Olga", "/begin")
    assert club["Pia"].private.find("Board 1: ⚪ Tom plays Ben")
    assert "Board 2: ⚪ Mia plays Ana" in await club.tap("Pia", club.round, "My board")
    assert "one more tap, in our private chat" in await club.tap("Pia", club.round, "I won")
    assert club["Pia"].private.last.labels == ["1. Tom", "2. Mia", "Close"]
    assert "Tom beat Ben" in await club.tap("Pia", club["Pia"].private.last, "Tom")
    await club.report("Ana", "Ana won")
    assert "disputed" in await club.tap("Pia", club["Pia"].private.find("Mia plays"), "Object")
    assert "Tom has withdrawn" in await club.say("Pia", "/leave Tom")
    assert (await club.say("Pia", "/leave Ben")).refusal is no.NotAnOrganiser


async def test_next_weeks_guests_are_one_tap_each(club):
    await club.say("Olga", "/new simple Last week")
    await club.say("Olga", "/add Ana 1950, Ben 1900, Typo")
    await club.say("Pia", "/bring Tom 900")
    await club.say("Olga", "/leave Typo")
    await club.say("Olga", "/begin")
    await club.say("Olga", "/finish")
    await club.tap("Olga", club.group.last, "Finish anyway")
    await club.wait(7 * 24 * 3600)
    await club.say("Olga", "/new simple")
    card = club.group.last
    await club.tap("Pia", card, "Bring a guest")
    assert club.group.last.labels[:2] == ["+ Tom 900", "✏️ Somebody new…"]
    await club.tap("Olga", card, "Add guests")
    menu = club.group.last
    assert menu.labels[:5] == [
        "+ All 3 guests of last time",
        "+ Tom 900",
        "+ Ben 1900",
        "+ Ana 1950",
        "✏️ Somebody new…",
    ]
    assert (await club.tap("Pia", menu, "Ana")).refusal is no.StaleButton
    await club.tap("Olga", menu, "Ana")
    assert await club.say("Olga", "/add ben") == "Added 1 guest: Ben · 1900.\nKnown from before: Ben."
    assert "1. Ana · 1950" in card.text
    for _ in range(2):
        await club.say("Olga", "/undo", reply_to=card)
    assert "Sign-up is open" in card.text


async def test_a_guest_is_claimed_once_with_all_results(club):
    await club.begin(members=["Ana"], guests=["Ben", "Cleo", "Dev"])
    await club.play_round()
    await club.say("Olga", "/manage")
    menu = club.group.last
    for label in ("Players", "Ben"):
        await club.tap("Olga", menu, label)
    tap = club["Olga"].tap(menu, "Link to claim")
    await club.settle()
    club["Olga"].follow(tap.url)
    await club.settle()
    link = re.search(r"https://\S+", club["Olga"].private.last.text)[0]
    assert not any(link in message.text for message in club.group.bot_messages)
    for name in ("Ana", "Benny", "Zoe"):
        club[name].follow(link)
        await club.settle()
    assert "already in that event" in club["Ana"].private.last.text
    assert "You now play as Ben" in await club.tap("Benny", club["Benny"].private.last, "Yes")
    assert "has been used" in await club.tap("Zoe", club["Zoe"].private.last, "Yes")
    assert "1. ⚪ Cleo · won" in await club.say("Benny", "/me")
    await club.undo_the_last()
    assert (await club.say("Benny", "/me")).refusal is no.NotEntered


async def test_deputies_and_handing_over(club):
    await club.say("Ana", "/new simple")
    for name in ("Ben", "Cleo"):
        await club.say(name, "/join")
    await club.say("Ana", "/deputy")
    menu = club.group.last
    for label in ("+ Ben", "+ Cleo"):
        await club.tap("Ana", menu, label)
    assert "Only Ana, who is in charge" in await club.tap("Ben", menu, "Remove Cleo")
    assert "Only Ana, who is in charge" in await club.say("Ben", "/handover Ben")
    await club.tap("Ana", menu, "Hand over to Cleo")
    await club.tap("Ana", menu, "Yes")
    assert "Organiser: Cleo, Ben" in club.group.find("🏆").text
    assert (await club.say("Ana", "/begin")).refusal is no.NotAnOrganiser


async def test_an_organiser_who_leaves_the_group_strands_nothing(club):
    await club.say("Ana", "/new simple")
    for name in ("Ben", "Cleo"):
        await club.say(name, "/join")
    club.group.remove(club["Ana"])
    await club.settle()
    call = club.group.last
    assert (await club.tap("Zoe", call, "take it over")).refusal is no.NotEntered
    data = call.button("take it over").data
    await club.tap("Ben", call, data=data)
    assert (await club.tap("Cleo", call, data=data)).refusal is no.StaleButton
    assert "Round 1 of 1" in await club.say("Ben", "/begin")
