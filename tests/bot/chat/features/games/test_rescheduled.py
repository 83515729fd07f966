"""Postponed games, games played early, playing who is here, and settling at a deadline."""

import re

import pytest

from bot.app.model import refusals as no
from tests.support.club import NAMES
from tests.support.screens import table_in
from tests.support.swiss import RATED, begin, pairing, play


async def test_two_players_postpone_and_the_swiss_pairs_on_as_if_drawn(club):
    await begin(club, RATED[:6], "rounds=2", members=["Ana", "Dev"])
    await club.say("Olga", "/result 2 0-1, 3 1-0")
    assert "I have asked" in await club.say("Ana", "/postpone 12 jan 19:00")
    request = club["Dev"].private.last
    assert "on Tue 12 Jan 2027, 19:00 (UTC)" in request.text
    assert "for the opponent" in await club.tap("Ana", club.round, data=request.button("Agree").data)
    await club.wait(100)
    assert club.round.text.startswith("Round 1")
    await club.tap("Dev", request, "Agree")
    await club.wait(100)
    assert await pairing(club) == "Ben-Cleo, Finn-Ana, Dev-Eva"
    assert club.table["Ana"].points == "0"

    await club.play_round()
    await club.wait(100)
    assert "waits for 1 postponed game" in club.round.text
    assert "1 postponed game would count for nothing" in await club.say("Olga", "/next")
    await club.tell("Dev", "/me")
    await club.tap("Dev", club["Dev"].private.last, "Dev won")
    assert "Dev beat Ana, entered by Dev" in club["Ana"].private.last.text
    await club.wait(100)
    assert table_in(club.group.last)["Dev"].points == "2"


async def test_a_postponement_can_be_declined_and_a_guests_is_the_organisers_to_agree(club):
    await club.begin(members=NAMES[:3], guests=["Dev"])
    await club.say("Ben", "/postpone")
    await club.say("Ben", "-", reply_to=club.group.last)
    await club.tap("Cleo", club.group.find("asks to play"), "Decline")
    await club.say("Ana", "/postpone fri")
    await club.tap("Olga", club.group.find("Ana asks to play Dev"), "Agree")
    assert club.rows("SELECT board FROM game WHERE postponed") == [(1,)]


async def test_a_round_robins_game_is_played_early(club):
    await club.begin(members=NAMES[:4])
    await club.say("Ana", "/games")
    await club.tap("Ana", club.group.last, "Play a game early")
    await club.tap("Ana", club.group.last, "R3 ⚫ Cleo")
    await club.tap("Ana", club.group.find("Round 3, board"), "Ana won")
    assert "Only Ana, Ben or an organiser" in await club.say("Dev", "/result r2 2 1-0")
    await club.say("Olga", "/result r2 1 =")
    assert (club.table["Ana"].points, club.table["Cleo"].points) == ("1", "½")
    assert club.round.text.startswith("Round 1")
    await play(club, "1 1-0, 2 1-0")
    assert "1. ⚪ Dev [0] – ⚫ Cleo [0]\n     ✅ ½-½" in club.round.text
    await play(club, "2 1-0")
    await play(club, "1 1-0")
    assert table_in(club.group.last)["Ana"][1:3] == ("3", "3")
    assert len(await club.games()) == 6


async def test_those_who_are_here_play_until_they_have_all_met(club):
    await club.begin(guests=NAMES[:6])
    await club.say("Olga", "/tonight")
    roll = club.group.last
    for name in ("Ana", "Cleo", "Eva", "Finn"):
        await club.tap("Olga", roll, name)
    await club.tap("Olga", roll, "Pair those")
    played = []
    for _sitting in range(3):
        tonight = club.group.last
        games = re.findall(r"⚪ (\w+) – ⚫ (\w+)", tonight.text)
        assert len(games) == 2
        for white, _black in games:
            await club.tap("Olga", tonight, white)
        played += games
        answer = await club.tap("Olga", tonight, "Next games")
    assert "no game left with each other" in answer
    assert sorted(map("-".join, played)) == [
        "Ana-Finn",
        "Cleo-Ana",
        "Cleo-Finn",
        "Eva-Ana",
        "Eva-Cleo",
        "Finn-Eva",
    ]
    assert sum(int(row.played) for row in club.table.values()) == 12


@pytest.mark.parametrize(
    ("choice", "result"), [("All drawn", "½-½"), ("All forfeited", "--"), ("All postponed", "")]
)
async def test_all_open_boards_are_settled_in_one_step(club, choice, result):
    await club.begin(members=NAMES[:6])
    await club.say("Ana", "/result 1-0")
    await club.say("Finn", "/result 0-1")
    await club.say("Olga", "/next")
    await club.tap("Olga", club.group.last, "Open boards")
    menu = club.group.last
    assert (await club.tap("Ana", menu, choice)).refusal is no.NotAnOrganiser
    await club.tap("Olga", menu, choice)
    assert [game["result"] for game in await club.games()] == ["1-0", result, result]
    assert "Round 2" in await club.say("Olga", "/next")


async def test_nobody_is_called_while_still_playing_or_by_last_weeks_ticks(club):
    await club.tell("Ana", "/start")
    await club.begin(members=NAMES[:6])
    await club.say("Olga", "/tonight")
    for label in ("Everybody", "Pair those"):
        await club.tap("Olga", club.group.last, label)
    tonight = club.group.last
    assert club["Ana"].private.last.labels == ["Ana won", "Draw", "Finn won", "📅 Postpone"]
    await club.tap("Olga", tonight, "Ben")
    assert "those still playing" in await club.tap("Olga", tonight, "Next games")
    await club.tap("Olga", tonight, "Cleo")
    await club.tap("Olga", tonight, "Next games")
    called = re.findall(r"⚪ (\w+) – ⚫ (\w+)", club.group.last.text)
    assert (called[0], sorted(name for game in called for name in game)) == (("Ana", "Finn"), NAMES[:6])
    await club.wait(7 * 24 * 3600)
    assert "no game left" in await club.tap("Olga", club.group.last, "Next games")
    assert "0 of 6" in await club.say("Olga", "/tonight")


async def test_a_lone_score_never_lands_on_the_wrong_game(club):
    await club.tell("Dev", "/start")
    await club.begin(members=NAMES[:4])
    assert "Fri 25 Sep" in await club.say("Olga", "/postpone 1 fri 19:00")
    await play(club, "2 =")
    await club.play_round()
    assert "name the round" in await club.say("Ana", "/result 0-1")
    await club.say("Ana", "/result r1 1-0")
    assert "an organiser will decide" in await club.tap("Dev", club["Dev"].private.last, "Object")


async def test_a_parent_says_for_which_child(club):
    await club.say("Olga", "/new roundrobin seeding=entry")
    await club.say("Pia", "/bring Tom, Mia")
    await club.say("Olga", "/add Ana, Ben")
    await club.say("Olga", "/begin")
    for command in ("/postpone", "/leave"):
        assert "Say for whom, Tom, Mia" in await club.say("Pia", command)
    assert "Mia asks to play Ana" in await club.say("Pia", "/postpone mia 12 jan")


async def test_a_round_says_that_an_early_game_is_disputed_and_not_that_it_is_postponed(club):
    await club.begin(members=NAMES[:4])
    await club.say("Ana", "/result r3 2 1-0")
    await club.say("Cleo", "/result r3 2 0-1")
    assert "is disputed, and an organiser will decide" in club.round.text
    for _ in range(2):
        await club.play_round()
        await club.say("Olga", "/next")
    await club.say("Olga", "/result 1 1-0")
    assert "1 game played outside its round is disputed" in club.round.text
    assert "postponed" not in club.round.text
