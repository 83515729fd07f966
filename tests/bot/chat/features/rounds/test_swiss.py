"""The Dutch system through the bot."""

import asyncio
import random
import re

import pytest

from bot.app.model import refusals as no
from bot.app.unit_of_work import Runner
from tests.core import oracle
from tests.support.club import NAMES
from tests.support.swiss import RATED, begin, play


@pytest.mark.parametrize("options", ["", "accelerated=yes points=2-1-0 bye=1"])
async def test_nine_rounds_of_forty_one_players_pass_fides_checker(club, tmp_path, options):
    chance = random.Random(41)
    await club.say("Olga", f"/new swiss rounds=9 next=manual {options}")
    guests = [f"Guest {a}{b} {chance.randint(1000, 2400)}" for a in "abcdefg" for b in "abcdef"][:41]
    await club.say("Olga", "/add " + "\n".join(guests))
    await club.say("Olga", "/begin")
    field_changes = {2: "/add Late 1800", 3: "/leave Guest aa", 5: "/leave Guest bb", 6: "/add Later 2500"}
    for number in range(1, 10):
        scores = chance.choices(
            ["1-0", "=", "0-1", "+-", "-+", "--"], [8, 5, 7, 1, 1, 0.5], k=len(await club.pairs())
        )
        await club.say("Olga", "/result " + ", ".join(f"{board} {s}" for board, s in enumerate(scores, 1)))
        if number in field_changes:
            await club.say("Olga", field_changes[number])
        await club.say("Olga", "/next")
    assert "after 9 rounds" in club.group.last.text

    await club.say("Olga", "/export trf")
    path = tmp_path / "event.trf"
    path.write_bytes(club.group.documents[-1].content)
    assert oracle.run_gacrux("pairingchecker", path, "-c", "-m", "dutch", "-dT").split()[-2:] == [
        "Check:",
        "True",
    ]


async def test_a_swiss_is_seeded_by_rating_and_a_late_entry_takes_their_proper_number(club):
    await begin(club, [RATED[0], *RATED[2:7]], "rounds=3 next=manual")
    assert "1. ⚪ Ana [0] – ⚫ Eva [0]\n2. ⚪ Finn [0] – ⚫ Cleo [0]" in club.round.text
    await club.say("Olga", f"/add {RATED[1]}")
    await play(club, "1 1-0, 2 0-1, 3 1-0")
    assert await club.pairs() == [("Cleo", "Ana"), ("Ben", "Dev"), ("Eva", "Finn")]
    assert await club.byes() == ["Gus"]


async def test_the_top_seed_can_be_given_black(club):
    await club.begin("swiss colour=black", guests=NAMES[:4])
    assert await club.pairs() == [("Cleo", "Ana"), ("Ben", "Dev")]


async def test_an_accelerated_event_keeps_its_number_of_rounds(club):
    await begin(club, RATED[:8], "rounds=5 accelerated=yes")
    assert await club.pairs() == [("Ana", "Cleo"), ("Dev", "Ben"), ("Eva", "Gus"), ("Hana", "Finn")]
    assert "that is fixed" in await club.say("Olga", "/set rounds=4")


async def test_taps_go_on_during_a_pairing_and_one_that_they_outdate_is_not_published(club, monkeypatch):
    pair, pairing, go_on = Runner.compute, asyncio.Event(), asyncio.Event()

    async def slowly(runner, job, stage):
        pairing.set()
        await go_on.wait()
        return await pair(runner, job, stage)

    await club.tell("Dev", "/start")
    await club.begin("swiss", members=NAMES[:5])
    await club.play_round()
    monkeypatch.setattr(Runner, "compute", slowly)
    club["Olga"].say(club.group, "/next")
    await pairing.wait()
    private = club["Dev"].private
    assert (await club["Dev"].tap(private.last, re.compile("^✓")).answered()).text.startswith("✅ Board 2")
    club["Dev"].say(private, "/leave")
    await club.telegram.until(lambda: club.rows("SELECT 1 FROM entrant WHERE withdrawn"))
    go_on.set()
    await club.settle()
    assert club.round.text.startswith("Round 2")
    assert "Dev" not in club.round.text


async def test_a_large_field_is_paired_in_another_process(club):
    await club.begin(
        "swiss colour=white", guests=[f"{a}{b}{c}" for a in "abcdef" for b in "abcdef" for c in "abcdef"]
    )
    assert (
        "1. ⚪ aaa [0] – ⚫ daa [0]\n2. ⚪ dab [0] – ⚫ aab [0]" in club.group.find("Boards 1–25 of 108").text
    )


async def test_a_finish_button_from_an_old_dead_end_ends_nothing(club):
    await begin(club, RATED[:2], "rounds=3 next=manual")
    assert "Ana, Ben have already played all the others." in await play(club, "1 1-0")
    dead_end = club.group.last
    await club.say("Olga", "/add Cleo, Dev")
    await club.say("Olga", "/next")
    await club.play_round()
    assert (await club.tap("Olga", dead_end, "Finish now")).refusal is no.StaleButton


async def test_a_change_that_the_checker_would_notice_comes_with_a_warning(club):
    await begin(club, RATED[:5])
    assert "Past rounds stay as they were paired" in await club.say("Olga", "/set bye=0.5")
    assert "Past rounds" not in await club.say("Olga", "/set time=5+3")


async def test_after_the_start_a_player_cannot_change_their_own_rating(club):
    await club.begin("swiss", members=NAMES[:2])
    assert (
        await club.say("Ben", "/join 2500")
        == "Ben is already in. After the start, only an organiser changes a rating."
    )


async def test_a_withdrawn_guest_comes_back_by_name_and_books_no_bye_after_the_end(club):
    await begin(club, RATED[:5])
    await club.say("Olga", "/leave Eva")
    assert await club.say("Olga", "/add eva") == "Eva is back, from the next round."
    await club.say("Olga", "/leave Eva")
    await club.say("Olga", "/result 1 1-0")
    await club.say("Olga", "/finish")
    await club.tap("Olga", club.group.last, "Finish anyway")
    assert "1 game has no result" in await club.say("Olga", "/export trf")
    assert b"\n240 " not in club.group.documents[-1].content
