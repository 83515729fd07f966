"""/why in the chat."""

import sqlite3
from contextlib import closing

from bot.app.model import refusals as no


async def five_players(club, *, rounds_played=3):
    """Ana-Cleo, Dev-Ben, Eva bye · Eva-Ana, Ben-Cleo, Dev bye · Ana-Ben, Eva-Dev, Cleo bye."""
    await club.begin("swiss rounds=3 colour=white", members=["Ana", "Ben", "Cleo", "Dev"], guests=["Eva"])
    for results in ("1 1-0, 2 0-1", "1 0-1, 2 1-0", "1 1-0, 2 0-1")[:rounds_played]:
        await club.say("Olga", f"/result {results}")
        await club.say("Olga", "/next")


async def test_why_am_i_third(club):
    await five_players(club)
    answer = await club.say("Dev", "/why am I third?")
    assert "Dev is in place 3 of 5, with 2 points" in answer
    assert "Ben is ahead of Dev on Buchholz, 6 to 4½." in answer
    assert (
        "R2 bye: 1½ (no game, so the player's own score stands in, held down to a draw per round)" in answer
    )
    assert "2 + 1½ + 1 = 4½" in answer
    assert "2 + 1 + 3 = 6" in answer
    message = club.group.last
    await club.tap("Ben", message, "All sums")
    await club.tap("Ben", message, "Sonneborn-Berger")
    assert "0 + 1½ + 1 = 2½" in message.text
    shared = await club.say("Olga", "/why eva")
    assert "Nothing separates Eva and Cleo, so they share the place. Equal for both: Buchholz 6," in shared


async def test_the_group_stays_quiet_for_whoever_can_be_told_privately(club):
    await five_players(club, rounds_played=2)
    for name in ("Dev", "Zoe"):
        await club.tell(name, "/start")
    (sign,) = (await club.say("Dev", "/why")).splitlines()
    assert "private chat" in sign
    count = len(club.group.bot_messages)
    assert "Round 3: Dev has Black against Eva" in club["Dev"].private.last.text
    assert "With a win: place 2 to 3" in club["Dev"].private.last.text
    assert "More in our private chat" in await club.tap("Dev", club.group.find("Standings ·"), "Why?")
    assert "Ana and Ben were the only two" in await club.tap("Ana", club.round, "Why?")

    await club.tap("Zoe", club.round, "Why?")
    spectators = club["Zoe"].private.last
    await club.tap("Zoe", spectators, "Cleo")
    assert "Cleo has the bye" in spectators.text

    tap = club["Yan"].tap(club.round, "Why?")
    await club.settle()
    club["Yan"].follow(tap.url)
    await club.settle()
    assert "Whose place and pairing" in club["Yan"].private.last.text
    assert len(club.group.bot_messages) == count


async def test_questions_are_read_as_people_type_them(club):
    await five_players(club, rounds_played=2)
    for question, words in {
        "did I get the bye in round 2": "Round 2: Dev has the bye",
        "didn't I play Ben?": "Ben",
        "Ana vs Eva": "Ana is ahead of Eva on points, 2 to 1.",
        "what do I need": "What Dev can still reach",
        "cle": "Cleo",
        "CLÉO": "Cleo",
        "Anna": "Whom do you mean by “Anna”?",
        "didn't I get the bye in r1": "Round 1: Eva has the bye",
        "bye": "Round 2: Dev has the bye",
        "Zorro": "Nobody on the list is called “Zorro”",
        "r9": "There is no round “9”",
    }.items():
        assert words in await club.say("Dev", f"/why {question}"), question


async def test_a_pairing_keeps_its_reasons_when_an_earlier_result_is_corrected(club):
    await five_players(club, rounds_played=1)
    before = await club.say("Ana", "/why pairing")
    await club.say("Olga", "/result r1 1 0-1")
    await club.restart_bot()
    assert await club.say("Ana", "/why pairing") == before

    with closing(sqlite3.connect(club.database)) as raw, raw:
        raw.execute("DELETE FROM position")
    assert "not on record" in await club.say("Ana", "/why pairing")


async def test_many_open_games_get_safe_bounds_that_say_so(club):
    await club.begin("simple rounds=2", members=["Ana"], guests=[f"P{n}" for n in range(2, 421)])
    await club.say("Olga", "/result " + ", ".join(f"{board} 1-0" for board in range(1, 211)))
    await club.say("Olga", "/next")
    answer = await club.say("Ana", "/why")
    assert "With a win: ≈ place 1 to 105" in answer
    assert "Safe bounds" in answer


async def test_forged_buttons_are_stale(club):
    await five_players(club, rounds_played=1)
    for data in (
        "why:1:99:a",
        "why:1:1:t7",
        "why:1:1:p9",
        "why:1:1:lv1",
        "why:1:1:zz",
        "card:1:99",
        "cattable:1:0:x",
    ):
        assert (await club.tap("Ana", club.round, data=f"1:{data}")).refusal is no.StaleButton, data


async def test_a_colour_in_a_question_is_no_surname_and_privately_the_slash_is_optional(club):
    await club.begin("swiss colour=white", members=["Ana"], guests=["Tom White", "Cleo", "Dev"])
    assert "Tom" not in await club.tell("Ana", "Why do I have white?")
    assert "Round 1: Ana has White" in club["Ana"].private.last.text
    assert "Tom White" in await club.tell("Ana", "/why white")
