"""All the times in one message. The clock starts on Monday 21 September 2026, 14:13 UTC."""

import re

import pytest

from bot.app.model import refusals as no
from tests.bot.chat.features.times.test_times import reply, sign_up

WEEKEND = ["1: Sat 26 Sep, 10:00", "2: Sat 26 Sep, 14:00", "3: Sun 27 Sep, 10:00"]


async def times_of(club):
    return re.findall(r"^Round (\d+: .*)", await club.say("Ana", "/time"), re.MULTILINE)


@pytest.mark.parametrize(
    "typed",
    [
        "sat 10:00, 14:00, sun 10:00",
        "sat 10:00 14:00; 10:00",
        "r3 27 sep 10am\nr1 sat 10am\nr2 2pm",
        "1. sat 10:00\n2) sat 14:00\n3: sun 10:00",
        "Saturday:\n10:00\n14:00\nSunday:\n10:00",
        "Round 1: Sat 26 Sep, 10:00\nRound 2: Sat 26 Sep, 14:00\nRound 3: Sun 27 Sep, 10:00",
        "sat 10:00, every 4 hours\nr3 sun 10:00",
    ],
)
async def test_one_message_moves_all_rounds_and_one_undo_takes_it_back(club, typed):
    await sign_up(club, "swiss rounds=3")
    await club.say("Olga", "/time thu 19:00 daily")
    before = await times_of(club)
    assert "Round 3 starts on Sun 27 Sep, 10:00" in await club.say("Olga", f"/time {typed}")
    assert await times_of(club) == WEEKEND
    await club.say("Olga", "/undo")
    assert await times_of(club) == before


async def test_times_without_days_keep_each_rounds_day(club):
    await sign_up(club, "swiss rounds=3")
    await club.say("Olga", "/time fri, 7pm, weekly")
    await club.say("Olga", "/time r2 20:00, 18:00")
    assert await times_of(club) == ["1: Fri 25 Sep, 19:00", "2: Fri 2 Oct, 20:00", "3: Fri 9 Oct, 18:00"]


async def test_a_time_for_every_round_begins_with_the_one_that_is_paired(club):
    await sign_up(club, "swiss rounds=3")
    await club.say("Olga", "/begin")
    await club.say("Olga", "/time sat 10:00, 14:00, sun 10:00")
    assert await times_of(club) == WEEKEND


async def test_one_fault_sets_none_of_them(club):
    await sign_up(club, "swiss rounds=3")
    for typed, cause in {
        "sat 10:00, soon, 16:00": "can't read “soon”",
        "sat 10:00, sun, 25:00": "can't read “25:00”",
        "sat 10:00, sun": "“sun” is only a day",
        "sat 10:00, 12:00, 14:00, 16:00": "no round 4",
        "r1 sat 10:00, r1 sat 14:00": "Round 1 has two times",
        "27 sep 10:00, 26 sep 10:00": "choose a later time for round 2",
        "sat 10:00, today 9:00": "has passed",
    }.items():
        assert cause in await club.say("Olga", f"/time {typed}")
    assert (await club.say("Ana", "/time sat 10:00, 14:00")).refusal is no.NotAnOrganiser
    assert await times_of(club) == []


async def test_a_button_asks_for_them_and_then_for_the_zone(club):
    await club.say("Olga", "/new swiss rounds=3")
    await club.tap("Olga", await club.manage("Times"), "Type all the times")
    assert "from round 1 on" in club.group.last.text
    assert "can't read “later”" in await reply(club, "sat 10:00\nlater")
    assert "where?" in await reply(club, "sat 10:00\n14:00\nsun 10:00")
    await reply(club, "Madrid")
    assert await times_of(club) == WEEKEND
